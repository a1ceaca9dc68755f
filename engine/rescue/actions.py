"""Every action of the standard game. Rows, places and seats count from 1 in the text."""

from engine.actions import Action, Index
from engine.rescue.cards import Attribute


class Lead(Action, frozen=True):
    template = "lead {name}"
    name: str


class StartWith(Action, frozen=True):
    template = "start with {seat}"
    seat: Index


class Boost(Action, frozen=True):
    template = "boost {attribute}"
    attribute: Attribute


class Drink(Action, frozen=True):
    template = "drink mead"


class SpendsToken(Action, frozen=True):
    """The base of the actions that name a token's owner."""

    owner: Index

    @property
    def owners(self) -> tuple[int, ...]:
        return (self.owner,)


class Cook(SpendsToken, frozen=True):
    template = "cook {attribute} from {owner}"
    attribute: Attribute


class Scout(SpendsToken, frozen=True):
    """Followed by two `Pick`s if the row has more than two face-down guards."""

    template = "scout {row} from {owner}"
    row: Index


class PrayMove(SpendsToken, frozen=True):
    """Followed by a `Pick` and a `Put`."""

    template = "pray to move in {row} from {owner}"
    row: Index


class PrayDefeat(SpendsToken, frozen=True):
    """Followed by a `Pick`."""

    template = "pray to defeat in {row} from {owner} and {second}"
    second: Index
    row: Index

    @property
    def owners(self) -> tuple[int, ...]:
        return (self.owner, self.second)


class Pick(Action, frozen=True):
    """A guard of the row in question, counted from the villagers."""

    template = "pick {place}"
    place: Index


class Put(Action, frozen=True):
    """The place that the picked guard will have."""

    template = "put {row}.{place}"
    row: Index
    place: Index


class AttackWit(Action, frozen=True):
    template = "attack wit {row}"
    row: Index


class PressOn(Action, frozen=True):
    template = "press on"


class Stop(Action, frozen=True):
    template = "stop"


class AttackBrawn(Action, frozen=True):
    template = "attack brawn {row}"
    row: Index


class Sneak(Action, frozen=True):
    """Followed by one or more `Pick`s and `AttackStealth`."""

    template = "sneak into {row}"
    row: Index


class AttackStealth(Action, frozen=True):
    template = "attack stealth"


class EndTurn(Action, frozen=True):
    template = "end turn"


class Recruit(Action, frozen=True):
    template = "recruit {name}"
    name: str


class Pass(Action, frozen=True):
    template = "pass"


class Keep(Action, frozen=True):
    template = "keep {name}"
    name: str


class Refine(Action, frozen=True):
    template = "refine"


class TakeRoad(Action, frozen=True):
    """In `greenwood` and in ballads."""

    template = "road {road}"
    road: Index


STANDARD = (
    Lead,
    StartWith,
    Boost,
    Drink,
    Cook,
    Scout,
    PrayMove,
    PrayDefeat,
    Pick,
    Put,
    AttackWit,
    PressOn,
    Stop,
    AttackBrawn,
    Sneak,
    AttackStealth,
    EndTurn,
    Recruit,
    Pass,
    Keep,
    Refine,
)
