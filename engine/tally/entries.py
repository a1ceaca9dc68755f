"""What people at a real table report. A board is the list of these, and is stored as that."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from engine.rescue.cards import Attribute, Card

LARGEST = 999
MOST_SPENT = 99
MOST_GUARDS = 40
MOST_PLAYERS = 5

Tracker = Literal["wit", "brawn", "stealth", "jolliness", "cookery", "scouting", "prayer", "mead"]
TRACKERS: tuple[Tracker, ...] = get_args(Tracker)
Number = Annotated[int, Meta(ge=0, le=LARGEST)]
Spent = Annotated[int, Meta(ge=0, le=MOST_SPENT)]
Seat = Annotated[int, Meta(ge=0, lt=MOST_PLAYERS)]
Names = Annotated[tuple[str, ...], Meta(min_length=1, max_length=MOST_PLAYERS)]


class Amount(Struct, frozen=True, omit_defaults=True):
    value: Annotated[int, Meta(ge=-LARGEST, le=LARGEST)]
    more: bool = False
    """It is added to what was there, in place of replacing it."""

    def after(self, before: int) -> int:
        return before + self.value if self.more else self.value


class _Entry(Struct, frozen=True, tag_field="entry", tag=str.lower, omit_defaults=True):
    pass


class Begin(_Entry, frozen=True):
    """A new board."""

    names: Names


class Rename(_Entry, frozen=True):
    names: Names


class Count(_Entry, frozen=True):
    """What today's villagers bring to a band, or what its leader brings every day."""

    seat: Seat
    amounts: dict[Tracker, Amount]
    leader: bool = False


class Boost(_Entry, frozen=True):
    """Jolliness, and then Mead."""

    attribute: Attribute
    points: Spent = 1


class Cook(_Entry, frozen=True):
    attribute: Attribute
    owner: Seat
    tokens: Spent = 1


class Spend(_Entry, frozen=True):
    """Tokens that act on the cards, or the active player's Mead."""

    token: Literal["scouting", "prayer", "mead"]
    owner: Seat
    tokens: Spent = 1


class Attack(_Entry, frozen=True):
    """Wit goes on from any guards that it has already faced."""

    attribute: Attribute
    guards: Annotated[tuple[Number, ...], Meta(min_length=1)]


class Stop(_Entry, frozen=True):
    """Wit defeats the guards that it has faced."""


class End(_Entry, frozen=True):
    pass


class Night(_Entry, frozen=True):
    """The day is over, whoever has yet to take a turn."""


class Start(_Entry, frozen=True):
    seat: Seat


class SetDay(_Entry, frozen=True):
    day: Number


class Sherwood(_Entry, frozen=True):
    villagers: Amount


class Castle(_Entry, frozen=True):
    """The active player has defeated it."""


class Free(_Entry, frozen=True):
    """Robin joins the active band."""

    values: dict[Tracker, Number]


class Guards(_Entry, frozen=True):
    """A row to give the chances for."""

    red: Number = 0
    blue: Number = 0
    end: dict[Attribute, Number] = {}
    """What is known of the last of those."""


Entry = (
    (Begin | Rename | Start | SetDay)
    | (Count | Sherwood | Guards)
    | (Boost | Cook | Spend | Attack | Stop)
    | (End | Night | Castle | Free)
)


class Tally(Struct, frozen=True):
    entries: tuple[Entry, ...] = ()
    """Those of the board in play, after those of the one before, which undo can bring back."""
    pack: str = ""
    cards: tuple[Card, ...] = ()
    """A copy of the owner's pack, if there is one."""
