"""A game in progress, and every change to it.

A change is applied, then saved, then published by the store, so nobody is shown a move that a
crash could lose. Changes happen one at a time.
"""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Coroutine, Sequence
from concurrent.futures import Executor
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from msgspec.structs import replace

from engine import Action, EngineError, IllegalActionError, StaleMoveError, State, Store, team
from engine.flow import Steps
from engine.store import Change
from engine.team.calls import Call, PlanCall, TokenCall, TryCall
from robin_tui.deals.seating import SaveMeta
from robin_tui.live import held
from robin_tui.live.lending import owners_of
from robin_tui.live.runner import Runner
from robin_tui.live.seats import Client, Move, Seats
from robin_tui.live.talk import Talk, lapsed
from robin_tui.live.updates import Proposal, Remark, Reply, Request
from robin_tui.storage.saves import Slot

P = ParamSpec("P")

Follow = Callable[[State, SaveMeta], None]
"""Writes what a save implies, such as its result. It may be given the same save again."""


def alone(
    change: Callable[Concatenate["LiveGame", P], Awaitable[None]],
) -> Callable[Concatenate["LiveGame", P], Coroutine[Any, Any, None]]:
    """Runs a change under the game's lock, and to its end even if whoever asked has gone."""

    @wraps(change)
    async def shielded(game: "LiveGame", /, *args: P.args, **kwargs: P.kwargs) -> None:
        async def locked() -> EngineError | None:
            """A refusal is returned, since it is no fault if nobody is left to hear it."""
            try:
                async with game.lock:
                    if game.closed:
                        raise StaleMoveError("This table has closed.")
                    await change(game, *args, **kwargs)
            except EngineError as refusal:
                return refusal
            return None

        if refusal := await asyncio.shield(locked()):
            raise refusal

    return shielded


class LiveGame:
    def __init__(
        self,
        state: State,
        meta: SaveMeta,
        slot: Slot | None = None,
        *,
        workers: Executor | None = None,
        pace: str = "normal",
        follow: Follow | None = None,
    ) -> None:
        """The slot holds this game already. Bots think on `workers`."""
        self.store = Store(state)
        self.seats = Seats(self.store, lapsed(state, meta))
        self.runner = Runner(self, workers, pace)
        self.slot = slot
        self.remark = ""
        """Something to tell whoever sits down."""
        self.said: tuple[Remark, ...] = ()
        """What goes with the update that the store is publishing."""
        self.aim: Steps = ()
        """The move that the ally who is to act has selected."""
        self.closed = False
        self.lock = asyncio.Lock()
        self._follow = follow
        self._talk = Talk()
        self._asking: Move | None = None

    @property
    def meta(self) -> SaveMeta:
        return self.seats.meta

    # Coming and going

    def arrive(self, client: Client) -> None:
        self.seats.clients.append(client)
        self.runner.start()
        self.store.republish()

    async def depart(self, client: Client) -> None:
        """The last to leave closes the game."""
        if client in self.seats.clients:
            self.seats.clients.remove(client)
            self.store.republish()
            if not self.seats.clients:
                await asyncio.shield(self.close())

    async def close(self) -> None:
        """Stop the bots, and give the save up to others."""
        async with self.lock:
            if not self.closed:
                self.closed = True
                self.runner.stop()
                if self.slot:
                    self.slot.close()

    # Moves

    @alone
    async def make(self, move: Move) -> None:
        """Make the move, or first ask the people whose tokens it spends."""
        if move.decision and (self.seats.request or self.seats.decider(move.seat) is not None):
            raise StaleMoveError("A person has taken this decision over.")
        await self._make(move)

    @alone
    async def choose_ahead(self, seat: int, steps: Steps) -> None:
        """Hold the steps until the seat's turn, which may have come since they were chosen."""
        if seat == self.store.state.to_act:
            await self._make(Move(seat, steps, self.store.revision, by=seat))
        else:
            await self._record(held.holding(self.store.state, self.meta, seat, steps))

    @alone
    async def undo(self, own: Collection[int], revision: int, step: Action | None = None) -> None:
        """Take back the last thing that these seats did: a request, a held choice or a move."""
        request = self.seats.request
        holders = [seat for seat in own if held.steps_of(self.store.state, self.meta, seat)]
        if request and request.seat in own:
            self.seats.lending.request = None
            self._publish()
        elif holders:
            await self._record(held.released(self.meta, holders[0]))
        else:
            seat = self.store.last_to_move(own)
            if seat is None:
                seat = min(own)
            change = self.store.plan_undo(seat, revision, self.seats.bots, step)
            await self._commit(change, self.meta.crediting(len(change.state.moves) + 1, None))

    @alone
    async def catch_up(self) -> None:
        """Do what a crash left undone."""
        await self._play_held()

    # The team

    @alone
    async def propose(self, move: Move) -> None:
        if move.revision == self.store.revision and move.decision:
            self._talk.answer(self.store.look(move.seat).view, move.decision.answers)
            self.seats.proposed = move
            self._publish()

    @alone
    async def agree(self, proposal: Proposal, captain: int) -> None:
        if self.seats.proposed is None or proposal != self.seats.proposal:
            raise StaleMoveError("That proposal no longer stands.")
        await self._make(replace(self.seats.proposed, by=captain))

    @alone
    async def answer(self, request: Request, reply: Reply) -> None:
        lending = self.seats.lending
        if request != lending.request or self._asking is None:
            raise StaleMoveError("That request has been taken back.")
        lending.request = None
        if reply == "no":
            lending.refused |= {request.owner}
            self.seats.proposed = None
            self._publish()
            return
        if reply == "always":
            self.seats.meta = self.meta.lending([request.owner], True)
        if reply == "turn":
            lending.all_turn |= {request.owner}
        lending.grant(request.owner, request.steps)
        await self._make(self._asking)

    @alone
    async def call(self, call: Call) -> None:
        seats = self.seats
        meta = self._talk.call(self.store.state, self.meta, call)
        seats.proposed = None
        if isinstance(call, TryCall | PlanCall) or (isinstance(call, TokenCall) and not call.mine):
            seats.lending.refused -= {call.seat}
        if isinstance(call, TryCall) and seats.bot_at(call.to):
            seats.coached = True
        if self._asking and self._asking.by is None:
            seats.lending.request = None  # The bot thinks again.
        await self._record(meta)

    @alone
    async def withdraw(self, call: Call) -> None:
        self.seats.proposed = None
        await self._record(replace(self.meta, calls=team.withdraw(self.meta.calls, call)))

    def show_aim(self, steps: Steps) -> None:
        if steps != self.aim and len(self.seats.clients) > 1:
            self.aim = steps
            self.store.republish()

    # Who decides

    @alone
    async def change_meta(self, change: Callable[[SaveMeta], SaveMeta]) -> None:
        """For a change of who sits where or decides what. Open questions are asked afresh."""
        self.seats.lending.request = None
        self.seats.proposed = None
        self.seats.steered = False
        await self._record(change(self.meta))

    @alone
    async def mark_hinted(self, seats: Sequence[int]) -> None:
        self.seats.meta = self.meta.hinting(seats)
        await self.save(self.store.state, self.meta)

    @alone
    async def let_bots_stand_in(self, seats: Collection[int]) -> None:
        """These people's seats, and no others, are played by a bot for now."""
        self.seats.stand_ins = frozenset(seats)
        self.seats.lending.request = None
        self._publish()

    # Apply, save, publish

    async def _make(self, move: Move) -> None:
        seats = self.seats
        change = self.store.plan_moves(move.seat, move.steps, move.revision, move.final)
        if seats.request:
            raise IllegalActionError("Wait for the answer, or undo to take your request back.")
        for owner in seats.lending.refused.intersection(owners_of(move.steps)):
            name = self.meta.seats[owner].name
            raise IllegalActionError(f"{name} has refused, until after the next attack.")
        if (asked := seats.owner_to_ask(move)) is not None:
            steps = move.plan or move.steps
            seats.lending.request = Request(move.seat, asked, steps, move.revision)
            self._asking = move
            self._publish()
            return
        meta = self.meta
        for_a_bot = move.seat in seats.bots and move.by is not None
        if move.decision:
            meta = self._talk.declare(self.store.state, meta, move.decision)
            if move.seat in seats.stand_ins:
                meta = meta.standing_in([move.seat])
        elif for_a_bot and not seats.flow.is_the_teams(self.store.state.view(None)):
            meta = replace(meta, allies_played=True)
        meta = meta.crediting(len(change.state.moves), _author(move, for_a_bot))
        seats.lending.spend(move.steps)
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
        await self.save(self.store.state, meta)
        self.seats.meta = meta
        self._publish()

    async def _commit(self, change: Change, meta: SaveMeta, steered: bool = False) -> None:
        seats = self.seats
        sight = seats.flow.sight(change.events)
        meta = lapsed(change.state, meta)
        if sight and change.state.to_act in meta.people and meta.allies != "play":
            meta = self._talk.advise(change.state, meta)
        await self.save(change.state, meta)
        seats.meta = meta
        seats.proposed = None
        seats.steered = steered and not sight
        seats.lending.follow(change.events)
        self.runner.sight = sight
        self.aim = ()
        self._publish(change)

    async def save(self, state: State, meta: SaveMeta) -> None:
        def write(slot: Slot) -> None:
            slot.write(state, meta)
            if self._follow:
                self._follow(state, meta)

        if self.slot:
            await asyncio.to_thread(write, self.slot)

    def _publish(self, change: Change | None = None) -> None:
        self.said = self._talk.take()
        try:
            if change:
                self.store.commit(change)
            else:
                self.store.republish()
        finally:
            self.said = ()


def _author(move: Move, for_a_bot: bool) -> int | None:
    """Who chose the move for a bot: by playing it, or by a suggestion or plan that it followed."""
    if move.decision is None:
        return move.by if for_a_bot else None
    followed = (answer.call for answer in move.decision.answers if answer.followed)
    return next((call.seat for call in followed if isinstance(call, TryCall | PlanCall)), None)
