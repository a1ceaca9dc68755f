"""Who decides for each seat just now: its person, a bot, or the person who leads the allies."""

from collections.abc import Sequence
from typing import Protocol

from engine import State, Store, team
from engine.flow import Steps
from engine.store import Change
from robin_tui.live.updates import Remark
from robin_tui.seating import SaveMeta

STAND_IN = "greedy"


class Client(Protocol):
    """What a table needs of a `SeatClient`."""

    seats: tuple[int, ...]
    attentive: bool

    def hear(self, change: Change | None = None, said: tuple[Remark, ...] = ()) -> None: ...

    def hear_aim(self, steps: Steps) -> None: ...


class Seats:
    """The part of a table that only answers questions."""

    def __init__(self, state: State, meta: SaveMeta) -> None:
        self.store = Store(state)
        self.meta = meta
        self.clients: list[Client] = []
        self.stand_ins: frozenset[int] = frozenset()
        self.team: Sequence[int] = team.allies(state.view(None))
        """The seats that can call to each other."""

    @property
    def absent(self) -> frozenset[int]:
        return frozenset(self.meta.people) - {s for client in self.clients for s in client.seats}

    @property
    def bots(self) -> list[int]:
        return [seat for seat, sitter in enumerate(self.meta.seats) if sitter.bot]

    def bot_at(self, seat: int) -> str | None:
        return self.meta.seats[seat].bot or (STAND_IN if seat in self.stand_ins else None)

    def captain_of(self, seat: int) -> int | None:
        """The person whom this seat's bot asks first or who plays it, while they are here."""
        meta = self.meta
        if meta.allies == "own" or seat not in self.team or not meta.seats[seat].bot:
            return None
        people = [person for person in meta.people if person in self.team]
        captain = meta.captain if meta.captain in people else next(iter(people), None)
        return None if captain in self.absent | self.stand_ins else captain

    def together(self, one: int, other: int) -> bool:
        """Whether two people share a keyboard."""
        return one == other or any({one, other} <= {*client.seats} for client in self.clients)
