"""Every change to a game in progress.

A change is applied, then saved, then published, so nobody is shown a move that a crash could lose.
Changes happen one at a time.
"""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Coroutine, Sequence
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from msgspec.structs import replace

from engine import Action, EngineError, IllegalActionError, StaleMoveError, State, team
from engine.flow import Steps
from engine.store import Change
from engine.team.calls import Call, TokenCall, TryCall
from robin_tui.deals.seating import SaveMeta
from robin_tui.live import held
from robin_tui.live.autosave import Autosave
from robin_tui.live.lending import owners_of
from robin_tui.live.seats import Move, Seats
from robin_tui.live.talk import Talk, lapsed
from robin_tui.live.updates import Proposal, Reply, Request

P = ParamSpec("P")


def alone(
    change: Callable[Concatenate["Table", P], Awaitable[None]],
) -> Callable[Concatenate["Table", P], Coroutine[Any, Any, None]]:
    """Runs a change under the table's lock, and to its end even if whoever asked has gone."""

    @wraps(change)
    async def shielded(table: "Table", /, *args: P.args, **kwargs: P.kwargs) -> None:
        async def locked() -> EngineError | None:
            """A refusal is returned, since it is no fault if nobody is left to hear it."""
            try:
                async with table.lock:
                    if table.closed:
                        raise StaleMoveError("This table has closed.")
                    await change(table, *args, **kwargs)
            except EngineError as refusal:
                return refusal
            return None

        if refusal := await asyncio.shield(locked()):
            raise refusal

    return shielded


class Table(Seats):
    def __init__(self, state: State, meta: SaveMeta, autosave: Autosave) -> None:
        super().__init__(state, lapsed(state, meta))
        self.autosave = autosave
        self.talk = Talk()
        self.listeners: list[Callable[[], object]] = []
        """Called after every change that is no secret."""
        self.sight = 0.0
        """How much there was to see in the last move."""
        self.closed = False
        self.lock = asyncio.Lock()
        self.stirred = asyncio.Event()
        self._asking: Move | None = None

    def announce(self, change: Change | None = None) -> None:
        said, secret = self.talk.take(), change is not None and change.secret
        for client in list(self.clients):
            if not secret or self.store.state.to_act in client.seats:
                client.hear(change, said)
        for listener in [] if secret else list(self.listeners):
            listener()
        self.stirred.set()

    @alone
    async def make(self, move: Move) -> None:
        """Make the move, or first ask the people whose tokens it spends."""
        if move.decision and (self.request or self.decider(move.seat) is not None):
            raise StaleMoveError("A person has taken this decision over.")
        await self._make(move)

    async def play(self, seat: int, action: Action, revision: int) -> None:
        await self.make(Move(seat, (action,), revision, by=seat))

    @alone
    async def choose_ahead(self, seat: int, steps: Steps) -> None:
        """Hold the steps until the seat's turn, which may have come since they were chosen."""
        if seat == self.store.state.to_act:
            await self._make(Move(seat, steps, self.store.revision, by=seat))
        else:
            await self._record(held.holding(self.store.state, self.meta, seat, steps))

    @alone
    async def propose(self, move: Move) -> None:
        if move.revision == self.store.revision and move.decision:
            self.talk.answer(self.store.look(move.seat).view, move.decision.answers)
            self.proposed = move
            self.announce()

    @alone
    async def agree(self, proposal: Proposal, captain: int) -> None:
        if self.proposed is None or proposal != self.proposal:
            raise StaleMoveError("That proposal no longer stands.")
        await self._make(replace(self.proposed, by=captain))

    @alone
    async def answer(self, request: Request, reply: Reply) -> None:
        if request != self.request or self._asking is None:
            raise StaleMoveError("That request has been taken back.")
        self.lending.request = None
        if reply == "no":
            self.lending.refused |= {request.owner}
            self.proposed = None
            self.announce()
            return
        if reply == "always":
            self.meta = self.meta.lending([request.owner], True)
        if reply == "turn":
            self.lending.all_turn |= {request.owner}
        self.lending.grant(request.owner, request.steps)
        await self._make(self._asking)

    @alone
    async def undo(self, seats: Collection[int], revision: int, step: Action | None = None) -> None:
        """Take back the last thing that these seats did: a request, a held choice or a move."""
        state = self.store.state
        holder = next((seat for seat in seats if held.steps_of(state, self.meta, seat)), None)
        if self.request and self.request.seat in seats:
            self.lending.request = None
            self.announce()
        elif holder is not None:
            await self._record(held.released(self.meta, holder))
        else:
            seat = self.store.last_to_move(seats)
            seat = min(seats) if seat is None else seat
            await self._commit(self.store.plan_undo(seat, revision, self.bots, step), self.meta)

    @alone
    async def call(self, call: Call) -> None:
        meta = self.talk.call(self.store.state, self.meta, call)
        self.proposed = None
        if isinstance(call, TryCall) or (isinstance(call, TokenCall) and not call.mine):
            self.lending.refused -= {call.seat}
        if isinstance(call, TryCall) and self.bot_at(call.to):
            self.coached = True
        asking, request = self._asking, self.request
        if asking and request and asking.by is None:
            self.lending.request = None  # The bot thinks again.
        await self._record(meta)

    @alone
    async def withdraw(self, call: Call) -> None:
        self.proposed = None
        await self._record(replace(self.meta, calls=team.withdraw(self.meta.calls, call)))

    @alone
    async def change_meta(self, change: Callable[[SaveMeta], SaveMeta]) -> None:
        """For a change of who sits where or decides what. Open questions are asked afresh."""
        self.lending.request, self.proposed, self.steered = None, None, False
        await self._record(change(self.meta))

    @alone
    async def mark_hinted(self, seats: Sequence[int]) -> None:
        self.meta = self.meta.hinting(seats)
        await self.autosave.write(self.store.state, self.meta)

    @alone
    async def let_bots_stand_in(self, seats: Collection[int]) -> None:
        """These people's seats, and no others, are played by a bot for now."""
        self.stand_ins, self.lending.request = frozenset(seats), None
        self.announce()

    @alone
    async def catch_up(self) -> None:
        """Do what a crash left undone."""
        await self._play_held()

    async def _make(self, move: Move) -> None:
        change = self.store.plan_moves(move.seat, move.steps, move.revision, move.final)
        if self.request:
            raise IllegalActionError("Wait for the answer, or undo to take your request back.")
        for owner in self.lending.refused.intersection(owners_of(move.steps)):
            name = self.meta.seats[owner].name
            raise IllegalActionError(f"{name} has refused, until after the next attack.")
        if (asked := self.owner_to_ask(move)) is not None:
            self.lending.request = Request(move.seat, asked, move.plan or move.steps, move.revision)
            self._asking = move
            self.announce()
            return
        meta, for_a_bot = self.meta, move.seat in self.bots and move.by is not None
        if move.decision:
            meta = self.talk.declare(self.store.state, meta, move.decision)
            if move.seat in self.stand_ins:
                meta = meta.standing_in([move.seat])
        elif for_a_bot and not self.flow.is_the_teams(self.store.state.view(None)):
            meta = replace(meta, allies_played=True)
        self.lending.spend(move.steps)
        await self._commit(change, meta, steered=for_a_bot and not move.decision)
        await self._play_held()

    async def _play_held(self) -> None:
        while (seat := self.store.state.to_act) in [choice.seat for choice in self.meta.held]:
            assert seat is not None
            steps = held.steps_of(self.store.state, self.meta, seat)
            meta = held.released(self.meta, seat)
            if steps:
                await self._commit(self.store.plan_moves(seat, steps, self.store.revision), meta)
            else:
                await self._record(meta)

    async def _record(self, meta: SaveMeta) -> None:
        await self.autosave.write(self.store.state, meta)
        self.meta = meta
        self.announce()

    async def _commit(self, change: Change, meta: SaveMeta, steered: bool = False) -> None:
        state, sight = change.state, self.flow.sight(change.events)
        meta = lapsed(state, meta)
        if sight and state.to_act in meta.people and meta.allies != "play":
            meta = self.talk.advise(state, meta)
        await self.autosave.write(state, meta)
        self.meta, self.lending.request, self.proposed = meta, None, None
        self.sight, self.steered = sight, steered and not sight
        if any(event.lifts_refusals for event in change.events):
            self.lending.forget()
        if any(event.kind == "turn_ended" for event in change.events):
            self.lending.all_turn = frozenset()
        self.store.commit(change)
        self.announce(change)
