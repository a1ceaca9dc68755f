"""Who decides what just now: a seat's person, a bot, the allies' captain or a token's owner."""

from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct

from engine import Store, team
from engine.flow import Steps, flow_of
from engine.team.calls import Decision
from robin_tui.deals.seating import SaveMeta
from robin_tui.live import held
from robin_tui.live.lending import Lending, owners_of
from robin_tui.live.updates import Proposal, Request

STAND_IN = "greedy"


class Move(Struct, frozen=True):
    seat: int
    steps: Steps
    revision: int
    by: int | None = None
    """The person who chose it, or agreed to it."""
    decision: Decision | None = None
    """The bot's, if it chose the steps."""
    plan: Steps = ()
    """The steps and those known to follow, which a request for tokens covers too."""
    final: bool = False


class Client(Protocol):
    """What a game knows of a terminal."""

    seats: tuple[int, ...]
    attentive: bool
    """The table is in sight, and all that has happened has been shown."""


class Seats:
    """It only answers questions. `LiveGame` makes every change."""

    def __init__(self, store: Store, meta: SaveMeta) -> None:
        state = store.state
        self.store = store
        self.meta = meta
        self.clients: list[Client] = []
        self.stand_ins: frozenset[int] = frozenset()
        self.team: Sequence[int] = team.allies(state.view(None))
        """The seats that can call to each other."""
        self.flow = flow_of(state.game)
        self.lending = Lending()
        self.proposed: Move | None = None
        """The move that an ally who asks first is waiting to make."""
        self.steered = False
        """The captain has begun a move in place of an ally's proposal, and is to finish it."""
        self.coached = False
        """The bots' last move was suggested to them, so they leave time for another suggestion."""
        self.automatic = False
        """The table makes the moves that leave a person no choice."""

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
        if seat not in self.team or not meta.seats[seat].bot:
            return None
        if meta.allies == "own" and not self.flow.is_the_teams(self.store.state.view(None)):
            return None
        people = [person for person in meta.people if person in self.team]
        captain = meta.captain if meta.captain in people else next(iter(people), None)
        return None if captain in self.absent | self.stand_ins else captain

    def together(self, one: int, other: int) -> bool:
        """Whether two people share a keyboard."""
        return one == other or any({one, other} <= {*client.seats} for client in self.clients)

    @property
    def request(self) -> Request | None:
        return self.lending.request

    @property
    def proposal(self) -> Proposal | None:
        move = self.proposed
        if move is None or self.captain_of(move.seat) is None:
            return None
        return Proposal(move.seat, move.steps)

    def decider(self, seat: int) -> int | None:
        """The person who chooses this seat's next move, or None if a bot does."""
        if not self.bot_at(seat):
            return seat
        led = self.meta.allies == "play" or self.proposed or self.steered
        return self.captain_of(seat) if led else None

    @property
    def waiting_for(self) -> frozenset[int]:
        """The people who could decide something now."""
        if self.request:
            return frozenset({self.request.owner})
        state = self.store.state
        decider = None if state.to_act is None else self.decider(state.to_act)
        in_turn = {s for client in self.clients if len(client.seats) > 1 for s in client.seats}
        people = held.waiting_for(state, self.meta) - self.stand_ins - in_turn
        return people if decider is None else people | {decider}

    def forced(self) -> Steps:
        """The move that the table is about to make for a person who has no choice."""
        seat = self.store.state.to_act
        if seat is None or not self.automatic or self.decider(seat) is None:
            return ()
        view = self.store.look(seat).view
        could_undo = self.store.last_to_move([seat]) is not None
        if could_undo and not self.flow.is_midway(view):
            return ()
        return self.flow.forced(view)

    def owner_to_ask(self, move: Move) -> int | None:
        """The first person who has yet to agree to the spending of their tokens."""
        for owner in owners_of(move.steps):
            free = owner == move.seat or self.bot_at(owner) or self.meta.seats[owner].lends
            if free or (move.by is not None and self.together(move.by, owner)):
                continue
            view = self.store.look(owner).view
            offered = team.offered(view, self.meta.calls, move.steps, owner)
            if not offered and not self.lending.has_granted(owner, move.steps):
                return owner
        return None
