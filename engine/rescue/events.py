"""What can happen in a campaign, but for a variant's own events. All of it is public."""

from engine.game import Event, Outcome
from engine.rescue.board import Band, Cards
from engine.rescue.cards import Attribute, Card
from engine.rescue.lore import Road

Places = tuple[int, ...]
"""Where each of an event's `guards` stood in its row, counted from the villagers."""


class LeaderChosen(Event, frozen=True):
    seat: int
    leader: Card


class LeadersDealt(Event, frozen=True):
    final = True
    seats: tuple[int, ...]


class GuardsReshuffled(Event, frozen=True):
    final = True
    colour: str


class DayBegan(Event, frozen=True):
    final = True
    day: int
    guards: int
    villagers: int


class TwistsBegan(Event, frozen=True):
    day: int
    twists: tuple[str, ...]


class OmenSeen(Event, frozen=True):
    final = True
    day: int
    """The day on which it will hold."""
    twist: str


class BandsDrawn(Event, frozen=True):
    final = True
    drawn: tuple[Cards, ...]
    bands: tuple[Band, ...]


class StarterChosen(Event, frozen=True):
    seat: int


class TurnBegan(Event, frozen=True):
    lifts_refusals = True
    seat: int


class Boosted(Event, frozen=True):
    seat: int
    attribute: Attribute


class Drank(Event, frozen=True):
    seat: int


class Cooked(Event, frozen=True):
    seat: int
    owner: int
    attribute: Attribute
    amount: int


class Scouted(Event, frozen=True):
    seat: int
    owner: int
    row: int


class TurnedUp(Event, frozen=True):
    final = True
    row: int
    guards: Cards
    places: Places


class GuardMoved(Event, frozen=True):
    seat: int
    owner: int
    guard: Card
    source: int
    row: int
    place: int


class PrayedAway(Event, frozen=True):
    seat: int
    owners: tuple[int, int]
    row: int
    guards: Cards
    places: Places


class Attack(Event, frozen=True):
    """The base of the events that weigh a band against guards."""

    lifts_refusals = True
    seat: int
    attribute: Attribute
    row: int
    strength: int
    guards: Cards
    places: Places

    @property
    def total(self) -> int:
        return sum(guard.value(self.attribute) for guard in self.guards)


class Outwitted(Attack, frozen=True):
    """A Wit attack holds so far, and the player may stop or press on."""


class AttackWon(Attack, frozen=True):
    pass


class AttackFailed(Attack, frozen=True):
    pass


class GuardPosted(Event, frozen=True):
    """A rule adds a blue guard to a row, face down."""

    final = True
    twist: str
    row: int
    place: int


class Rewarded(Event, frozen=True):
    """A rule adds to one of a band's trackers or tokens, or gives it an "attack"."""

    seat: int
    twist: str
    what: str
    amount: int


class Rescued(Event, frozen=True):
    row: int
    villagers: Cards


class CastleFell(Event, frozen=True):
    seat: int
    jolliness: int


class RobinFreed(Event, frozen=True):
    seat: int
    robin: Card


class SheriffFell(Event, frozen=True):
    seat: int
    freed: Cards


class TurnEnded(Event, frozen=True):
    ends_move = True
    seat: int
    heir: int | None
    brawn: int
    jolliness: int


class Recruited(Event, frozen=True):
    ends_move = True
    seat: int
    villager: Card


class Passed(Event, frozen=True):
    ends_move = True
    seat: int


class DayEnded(Event, frozen=True):
    final = True
    day: int
    jailed: Cards
    to_forest: Cards
    mead: tuple[int, ...]
    """The Mead that each seat brewed from unspent Cookery."""


class Refined(Event, frozen=True):
    ends_move = True
    seat: int
    kept: Cards
    to_forest: Cards


class RoadsSeen(Event, frozen=True):
    final = True
    day: int
    """The day that they are for."""
    roads: tuple[Road, ...]


class RoadTaken(Event, frozen=True):
    ends_move = True
    seat: int
    road: Road


class OfficerAppeared(Event, frozen=True):
    row: int
    officer: Card


class OfficerFell(Event, frozen=True):
    seat: int
    officer: Card


class OfficerEscaped(Event, frozen=True):
    """He was left standing at nightfall, and joins the castle if there is one."""

    officer: Card


class SchemeCarriedOut(Event, frozen=True):
    twist: str


class GameEnded(Event, frozen=True):
    outcome: Outcome
