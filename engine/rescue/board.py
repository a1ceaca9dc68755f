"""A position: what lies on the table, and the little that is hidden.

A face-down pile is kept as a sorted tuple, since its contents are public and only its order is
not. The shuffle is put off until a card is drawn (see `engine.chance`), which comes to the same.
"""

from functools import cached_property
from typing import Literal

from msgspec import Struct

from engine import game
from engine.rescue.cards import Attribute, Card, Layout
from engine.rescue.effects import powers
from engine.rescue.effects.kinds import Twist
from engine.rescue.effects.terms import STANDARD, Rulebook, Terms, terms_of
from engine.rescue.effects.twists import TWISTS
from engine.rescue.lore import Ballad, Deed, Lore, Road

Cards = tuple[Card, ...]
Spot = tuple[int, int]
"""A row and a place in it."""

Phase = Literal[
    "leaders", "scheme", "starter", "ruse", "turn", "recruit", "auction", "refine", "over", "road"
]

WALL, COURTYARD, SHERIFFS_ROW = range(3)
CASTLE = 2
"""The period of the day at the castle."""
BAND_SIZE = 4
DECK_SIZE = 8


class Day(Struct, frozen=True):
    period: int
    """Which layouts it uses: 0 early, 1 late, 2 the castle."""
    keep: int = 0
    """The size that decks are refined to afterwards, or 0 if they are not."""


class Row(Struct, frozen=True):
    villagers: Cards = ()
    guards: Cards = ()
    """From the villagers outwards, so the end guard is the last."""


class Band(Struct, frozen=True, omit_defaults=True):
    """A player's trackers and tokens."""

    wit: int = 0
    brawn: int = 0
    stealth: int = 0
    jolliness: int = 0
    cookery: int = 0
    scouting: int = 0
    prayer: int = 0
    mead: int = 0

    def value(self, name: str) -> int:
        value: int = getattr(self, name)
        return value


class Outlaw(Struct, frozen=True, dict=True):
    """A player's cards."""

    offer: Cards = ()
    """The leaders still to choose from."""
    leader: Card | None = None
    deck: Cards = ()
    drawn: Cards = ()
    discards: Cards = ()
    renown: int = 0

    @cached_property
    def villagers(self) -> Cards:
        return tuple(sorted(self.deck + self.drawn + self.discards))

    @cached_property
    def by_name(self) -> dict[str, Card]:
        return {villager.name: villager for villager in self.villagers}

    @cached_property
    def knacks(self) -> tuple[str, ...]:
        """Those of today's band."""
        return tuple([villager.rule for villager in self.drawn if villager.rule])


class Turn(Struct, frozen=True):
    seat: int = 0
    used: tuple[Attribute, ...] = ()
    allowed: int = 2
    brawn_spent: int = 0
    brawn_failed: bool = False

    @property
    def attacks_left(self) -> int:
        return self.allowed - len(self.used)


class Outwitting(Struct, frozen=True, tag=True):
    row: int
    faced: int


class Sneaking(Struct, frozen=True, tag=True):
    row: int
    picks: tuple[int, ...] = ()


class Scouting(Struct, frozen=True, tag=True):
    row: int
    owner: int
    picks: tuple[int, ...] = ()


class Moving(Struct, frozen=True, tag=True):
    row: int
    owner: int
    picks: tuple[int, ...] = ()


class Smiting(Struct, frozen=True, tag=True):
    row: int
    owners: tuple[int, int]


class Keeping(Struct, frozen=True, tag=True):
    kept: Cards = ()


class Bidding(Struct, frozen=True, tag=True):
    villager: Card
    named_by: int
    high: int = 0
    bidder: int | None = None


Pending = Outwitting | Sneaking | Scouting | Moving | Smiting | Keeping | Bidding
"""A choice of several steps that is under way."""


class Board(game.Board, kw_only=True):
    variant: str | None
    schedule: tuple[Day, ...]
    layouts: tuple[tuple[Layout, ...], ...]
    day: int = 0
    phase: Phase = "leaders"
    starter: int
    turn: Turn = Turn()
    pending: Pending | None = None
    passes: int = 0
    lending: bool = True
    """Whether players may spend each other's tokens."""
    ruses: int = 0
    standing: tuple[str, ...] = ()
    """The twists that were chosen for the campaign, with a rank's banes."""
    omens: tuple[str, ...] | None = None
    """Each day's omen, as far as they have been drawn; None in a game without omens."""
    twists: tuple[str, ...] = ()
    """The twists in force, from a day's deal until its rows are cleared."""

    outlaws: tuple[Outlaw, ...]
    bands: tuple[Band, ...]
    layout: Layout = ()
    rows: tuple[Row, ...] = ()
    rescued: Cards = ()
    forest: Cards = ()
    jail: Cards = ()
    piles: tuple[Cards, ...]
    """Bronze, silver and gold: the public top card, then the rest sorted."""
    unseen: tuple[Cards, ...]
    """Blue and red: the guards in the deck or face down in a row (rule 18)."""
    discards: Cards = ()
    spare_leaders: Cards
    box: Cards
    """Starting villagers in no deck: all of them while leaders are chosen (rule 8)."""
    robin: Card
    castle: Card
    sheriff: Card
    robin_free: bool = False

    lore: Lore | None = None
    """None but in `greenwood` and in a ballad, which alone use the fields from here on."""
    roads: tuple[Road, ...] = ()
    """The two that the team is choosing between."""
    road: str = ""
    """The title of today's."""
    orders: tuple[str, ...] = ()
    """The rules of the officers in the rows, and the schemes that have been carried out."""
    wings: Cards = ()
    """Officers who have not been dealt, and villagers who are set aside for a row."""
    retinue: Cards = ()
    """The officers who were left standing, and wait at the castle."""
    fallen: Cards = ()
    """The officers who were defeated."""
    ticks: int = 0
    """The attacks that have advanced the Sheriff's clock."""
    freed: tuple[Deed, ...] = ()
    defeated: tuple[Deed, ...] = ()
    failures: int = 0

    @property
    def at_castle(self) -> bool:
        return self.day == len(self.schedule) and self.schedule[-1].period == CASTLE

    @property
    def has_castle(self) -> bool:
        """A ballad may end on the road."""
        return self.schedule[-1].period == CASTLE

    @property
    def last_day(self) -> bool:
        return self.day == len(self.schedule)

    @property
    def ballad(self) -> Ballad | None:
        return self.lore.ballad if self.lore else None

    @property
    def book(self) -> Rulebook:
        """Any rule by its name: a twist, a power, a knack, an officer's, or a scheme."""
        return self.lore.book if self.lore else STANDARD

    @property
    def scheme(self) -> Twist | None:
        """The Sheriff's next, while he has Robin."""
        lore = self.lore
        if lore is None or not lore.schemes or self.robin_free:
            return None
        return lore.book[lore.schemes[self.ticks // lore.clock % len(lore.schemes)]]

    @property
    def scheme_in(self) -> int:
        """After how many more attacks at the castle he carries it out; 0 if he has none."""
        if self.lore and self.scheme:
            return self.lore.clock - self.ticks % self.lore.clock
        return 0

    @property
    def today(self) -> Day:
        return self.schedule[self.day - 1]

    @property
    def band(self) -> Band:
        """The band whose turn it is."""
        return self.bands[self.turn.seat]

    def after(self, seat: int) -> int:
        """The next outlaw clockwise."""
        return (seat + 1) % len(self.outlaws)

    def place_in_order(self, seat: int) -> int:
        """0 for the outlaw who starts the day, 1 for the next, and so on."""
        return (seat - self.starter) % len(self.outlaws)

    def on_offer(self, seat: int) -> Cards:
        """The leaders dealt to the seat, or in an open draft all who are left."""
        return self.outlaws[seat].offer or self.spare_leaders

    @property
    def next_to_attack(self) -> int | None:
        """Who takes a turn after this one; None if this is the day's last."""
        seat = self.after(self.turn.seat)
        return None if seat == self.starter else seat

    @property
    def attacks_to_come(self) -> int:
        """How many the outlaws have left today, in this turn and those after it."""
        attacks = self.turn.attacks_left
        seat = self.after(self.turn.seat)
        while seat != self.starter:
            attacks += self.terms(seat).attacks
            seat = self.after(seat)
        return attacks

    @property
    def brawn_passed_on(self) -> int:
        """All of it if unused, the surplus after a win, none after a loss (rule 31)."""
        if self.turn.brawn_failed:
            return 0
        return self.terms().passed_on("brawn", self.band.brawn - self.turn.brawn_spent)

    @property
    def jolliness_passed_on(self) -> int:
        return self.terms().passed_on("jolliness", self.band.jolliness)

    @property
    def lenders(self) -> range:
        """The seats whose skill tokens the active player may spend (rule 22)."""
        seat = self.turn.seat
        return range(len(self.bands)) if self.lending else range(seat, seat + 1)

    @property
    def open_rows(self) -> list[int]:
        """The rows that can be attacked: at the castle, only the first with guards (rule 35)."""
        guarded = []
        for index, row in enumerate(self.rows):
            if row.guards:
                guarded.append(index)
        return guarded[:1] if self.at_castle else guarded

    def terms(self, seat: int | None = None) -> Terms:
        """What today's rules, its power and its knacks allow a band; by default, the active one."""
        if seat is None:
            seat = self.turn.seat
        leader = self.outlaws[seat].leader
        power = leader.power if leader else ""
        if self.lore is None:
            return terms_of(self.twists, power)
        rules = self.twists + self.orders + self.outlaws[seat].knacks
        return terms_of(rules, power, self.lore.book)

    @property
    def common_terms(self) -> Terms:
        """Today's rules without any power or knack. The deal and the guards follow these."""
        return terms_of(self.twists + self.orders, "", self.book)

    def castle_terms(self, leader: Card | None = None) -> Terms:
        """The last day's terms for this leader's band, as far as they are known now."""
        return terms_of(self.castle_rules, leader.power if leader else "", self.book)

    @property
    def castle_rules(self) -> tuple[str, ...]:
        """The last day's twists, and the rules of the officers who wait there."""
        rules = self.twists_on(len(self.schedule))
        if self.retinue and self.has_castle:
            rules += tuple([officer.rule for officer in self.retinue])
        return rules

    def warden(self, row: int) -> Card | None:
        """The officer who keeps Prayer from taking any guard of the row."""
        if self.orders and (warding := self.common_terms.warding):
            return next((guard for guard in self.rows[row].guards if guard.rule in warding), None)
        return None

    def reach(self, attribute: Attribute, row: int) -> int:
        """How many of the row's guards one attack of the active band may take."""
        return self.terms().reach(attribute, len(self.rows[row].guards))

    def gate_bars(self, source: int, row: int) -> bool:
        """Whether a twist keeps Prayer from moving a guard between these rows."""
        return row == SHERIFFS_ROW and source != row and not self.terms().gate_open

    def power(self, seat: int) -> Twist | None:
        return powers.power_of(self.outlaws[seat].leader)

    @property
    def in_force(self) -> tuple[Twist, ...]:
        return tuple(self.book[name] for name in self.twists)

    @property
    def omen(self) -> Twist | None:
        """Tomorrow's twist, in a game with omens."""
        drawn = self.omens or ()
        return TWISTS.get(drawn[self.day]) if self.day < len(drawn) else None

    def twists_on(self, day: int) -> tuple[str, ...]:
        """The twists of any day of the campaign, as far as they are known now."""
        names = [*self.standing]
        names += [name for plan in self._layout_on(day) for name in plan.twists]
        names += (self.omens or ())[day - 1 : day]
        at_castle = self.schedule[day - 1].period == CASTLE
        known = filter(None, dict.fromkeys(names))
        return tuple([name for name in known if self.book[name].holds(at_castle)])

    def _layout_on(self, day: int) -> Layout:
        """Empty while it is not known. A layout lasts for a period, and a road for a day."""
        if self.lore is None:
            same_period = self.day and self.schedule[day - 1].period == self.today.period
            return self.layout if same_period else ()
        if day == self.day:
            return self.layout
        if self.ballad and len(roads := self.ballad.days[day - 1].roads) == 1:
            return roads[0].rows
        return ()


class Hidden(game.Hidden, kw_only=True):
    rows: tuple[Cards, ...] = ()
    """The guards of `Board.rows`, place for place, with their faces."""
    marked: Spot | None = None
    """The first guard of a swap that the Sheriff is making."""
    swaps: int = 0


Position = game.Position[Board, Hidden]
