"""Who sits where, and all else that a save keeps beside the game itself."""

import secrets
from collections.abc import Sequence
from typing import Literal, cast, get_args

from msgspec import Struct, field
from msgspec.structs import replace

from engine import State
from engine.team.calls import Calls
from robin_tui.text.names import NAME_LENGTH, TITLE_LENGTH, clean

BotName = Literal["random", "novice", "greedy", "expert"]
Standing = Literal["counted", "seeded", "practice", "repeat"]
"""Only a counted game enters the results: not a chosen seed, a branch or a daily played again."""
Allies = Literal["own", "ask", "play"]
"""Bots on a person's team play on their own, ask before each move, or leave it to the person."""
ALLIES: dict[Allies, str] = {"own": "On their own", "ask": "Ask me first", "play": "I play them"}

OWN_BOT_LENGTH = 400
BOT_NAMES = ("Wren", "Bram", "Isolde", "Corin", "Sabeth", "Aldous")


class Seat(Struct, frozen=True, omit_defaults=True):
    name: str
    bot: BotName | None = None
    """None for a person."""
    lends: bool = False
    """The person has answered "always" when asked for a token."""
    own_bot: str = ""
    """How the command line named a player's own bot. Where it is not at hand, `bot` plays."""


class Held(Struct, frozen=True):
    """A choice made before its turn, as the text of its steps."""

    seat: int
    steps: tuple[str, ...]


class SaveMeta(Struct, frozen=True):
    """A save's `table` part."""

    seats: tuple[Seat, ...]
    title: str = ""
    standing: Standing = "counted"
    daily: str | None = None
    """The UTC date, if this is its deal."""
    tips: bool = False
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    """Names the game in the results. It says nothing of the deal."""
    allies: Allies = "own"
    captain: int | None = None
    """The person whom the allies ask, or who plays them. None means the team's first."""
    hinted: bool = False
    """A person has asked for advice."""
    hinted_seats: tuple[int, ...] = ()
    """Which did. A save that does not say is taken to mean all."""
    allies_played: bool = False
    """A person has chosen a move for a bot."""
    authors: tuple[tuple[int, int], ...] = ()
    """For each move that one seat chose for a bot: the number of moves after it, and that seat."""
    stood_in: tuple[int, ...] = ()
    """The people's seats that a bot has played for a while."""
    calls: Calls = ()
    held: tuple[Held, ...] = ()
    players: tuple[str, ...] = ()
    """At a shared table: the id of each seat's player, or "". It is fixed by the last move."""
    own_seat: int | None = None
    """In a player's copy of a shared game, which names nobody's id: the seat that they had."""

    @classmethod
    def default(cls, state: State) -> "SaveMeta":
        """For a save that a script wrote: a person in every seat."""
        return cls(seat_players(["human"] * state.players), standing="practice")

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(index for index, seat in enumerate(self.seats) if seat.bot is None)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def own_seats(self) -> tuple[int, ...]:
        """Whom a review is to follow."""
        return tuple(seat for seat in self.people if seat == self.own_seat) or self.people

    def has_hinted(self, seat: int) -> bool:
        return self.hinted and (seat in self.hinted_seats or not self.hinted_seats)

    def hinting(self, seats: Sequence[int]) -> "SaveMeta":
        seats = sorted({*seats, *filter(self.has_hinted, range(len(self.seats)))})
        return replace(self, hinted=True, hinted_seats=tuple(seats))

    def author_of(self, moves: int) -> int | None:
        return dict(self.authors).get(moves)

    def crediting(self, moves: int, author: int | None) -> "SaveMeta":
        """For the move that makes so many. Any that were taken back are forgotten."""
        authors = [(count, seat) for count, seat in self.authors if count < moves]
        if author is not None:
            authors.append((moves, author))
        return replace(self, authors=tuple(authors))

    def standing_in(self, seats: Sequence[int]) -> "SaveMeta":
        return replace(self, stood_in=tuple(sorted({*self.stood_in, *seats})))

    def lending(self, who: Sequence[int], always: bool) -> "SaveMeta":
        seats = (replace(s, lends=always) if i in who else s for i, s in enumerate(self.seats))
        return replace(self, seats=tuple(seats))

    def cleaned(self) -> "SaveMeta":
        """With text that is safe to show, wherever it came from."""
        seats = tuple(
            replace(
                seat,
                name=clean(seat.name, NAME_LENGTH) or f"Player {index + 1}",
                own_bot=clean(seat.own_bot, OWN_BOT_LENGTH),
            )
            for index, seat in enumerate(self.seats)
        )
        daily = self.daily and clean(self.daily, NAME_LENGTH)
        return replace(self, seats=seats, title=clean(self.title, TITLE_LENGTH), daily=daily)


def seat_players(kinds: Sequence[str], names: Sequence[str] = ()) -> tuple[Seat, ...]:
    """Seats for "human" and bots' kinds. The names go to the people first, then to the bots."""
    order = sorted(range(len(kinds)), key=lambda index: kinds[index] != "human")
    given = dict(zip(order, names, strict=False))
    return tuple(new_seat(index, kind, given.get(index, "")) for index, kind in enumerate(kinds))


def new_seat(index: int, kind: str, name: str = "") -> Seat:
    name = clean(name, NAME_LENGTH)
    if kind == "human":
        return Seat(name or f"Player {index + 1}")
    if kind in get_args(BotName):
        return Seat(name or BOT_NAMES[index % len(BOT_NAMES)], cast(BotName, kind))
    return Seat(name or clean(short_name(kind), NAME_LENGTH), "greedy", own_bot=kind)


def short_name(own_bot: str) -> str:
    """What to call a player's own bot at the table: its class, or its installed name."""
    return own_bot.rpartition(":")[2]
