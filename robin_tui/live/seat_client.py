"""One terminal's place at a table. It is handed views of its own seats, and nothing else."""

import asyncio
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from engine import Action, IllegalActionError, StaleMoveError, State, View, WrongSeatError, team
from engine.flow import Steps
from engine.judge.advice import Advice, advise, advise_in_haste
from engine.store import Change
from engine.team.calls import Call, CallAdvice, LoanAdvice
from robin_tui.deals.seating import Allies
from robin_tui.live.runner import Runner
from robin_tui.live.seats import Move
from robin_tui.live.updates import Proposal, Remark, Reply, Request, SeatUpdate
from robin_tui.live.viewpoint import Viewpoint

__all__ = ["Reply", "Request", "SeatClient", "SeatUpdate"]


class SeatClient:
    def __init__(self, runner: Runner, seats: Collection[int], remark: str = "") -> None:
        self.seats = tuple(seats)
        self.remark = remark
        self.attentive = False
        self.wake: Callable[[], object] = lambda: None
        """Called when there is an update to collect, perhaps from another terminal's task."""
        self._runner, self._table = runner, runner.table
        self._eyes = Viewpoint(self._table, seats)
        self._inbox: list[SeatUpdate] = []
        self._latest = self._eyes.update(None, ())
        self._aimed: Steps = ()

    # Updates

    def collect(self) -> list[SeatUpdate]:
        """What has happened since the last call, oldest first."""
        if self._runner.failure:
            raise self._runner.failure
        updates, self._inbox = self._inbox, []
        return updates

    def attend(self, attentive: bool = True) -> None:
        """Say whether the table is in sight, and all that happened has been shown."""
        self.attentive = attentive and not self._inbox
        self._table.stirred.set()

    def hear(self, change: Change | None = None, said: tuple[Remark, ...] = ()) -> None:
        last, update = self._latest, self._eyes.update(change, said)
        if last.ahead or update.ahead:  # Choices made at the same time do not touch each other.
            same = last.view.legal == update.view.legal
        else:
            same = change is None and last.view.seat == update.view.seat
        aim, self._aimed = ((), ()) if change else (last.aim, self._aimed)
        self.attentive = False
        self._deliver(replace(update, revision=last.revision + (not same), aim=aim))

    def hear_aim(self, steps: Steps) -> None:
        if self._inbox:
            self._latest = self._inbox[-1] = replace(self._latest, aim=steps)
        else:
            self._deliver(replace(self._latest, moved=False, before=None, said=(), aim=steps))

    def _deliver(self, update: SeatUpdate) -> None:
        self._latest = update
        self._inbox.append(update)
        self.wake()

    def reseat(self, seats: Collection[int]) -> None:
        """Play these seats from now on. What was not yet collected for the old ones is dropped."""
        self.seats, self._inbox = tuple(seats), []
        self._eyes = Viewpoint(self._table, seats)
        self._table.announce()

    def lift_curtain(self) -> None:
        if self._eyes.curtain is not None:
            self._eyes.lift_curtain()
            self.hear()

    # Moves

    async def play(self, action: Action, revision: int) -> None:
        await self.play_all((action,), revision)

    async def play_all(self, steps: Iterable[Action], revision: int) -> None:
        """A whole move: saved once, published once and undone as one."""
        seat, table = self._own_seat(), self._table
        self._check_fresh(revision)
        if self._latest.ahead or self._latest.held:
            await table.choose_ahead(seat, tuple(steps))
        else:
            await table.make(Move(seat, tuple(steps), table.store.revision, table.decider(seat)))

    async def undo(self, revision: int, step: Action | None = None) -> None:
        seats = {self._own_seat()}
        self._check_fresh(revision)
        if (caller := self._eyes.caller) is not None and self._eyes.led:
            seats |= {caller, *self._eyes.led}
        await self._table.undo(seats, self._table.store.revision, step)

    async def answer(self, request: Request, reply: Reply) -> None:
        if request.owner not in self.seats:
            raise WrongSeatError("That token is not yours to lend.")
        await self._table.answer(request, reply)

    async def stop_lending(self) -> None:
        """Take back an answer of "always"."""
        await self._table.change_meta(lambda meta: meta.lending(self.seats, False))

    def _own_seat(self) -> int:
        seat = self._eyes.viewer
        if seat is None or not self._eyes.decides_for(seat):
            raise WrongSeatError("Not just now." if self.seats else "You are only watching.")
        return seat

    def _check_fresh(self, revision: int) -> None:
        if revision != self._latest.revision:
            raise StaleMoveError("The table has changed since that move was chosen.")

    # The team

    def aim(self, steps: Iterable[Action]) -> None:
        """Show the others the move that is selected here. Only allies show their aim."""
        latest, aimed = self._latest, tuple(steps)
        shows = latest.deciding and not latest.ahead and latest.view.seat in self._table.team
        if shows and aimed != self._aimed:
            self._aimed = aimed
            for client in self._table.clients:
                if client is not self:
                    client.hear_aim(aimed)

    async def call(self, call: Call) -> None:
        await self._table.call(self._ours(call))

    async def withdraw(self, call: Call) -> None:
        await self._table.withdraw(self._ours(call))

    async def suggest(self, steps: Iterable[Action]) -> None:
        """Call "Try this" to the ally who is to act."""
        await self.call(team.suggestion(self.callers_view(), steps))

    async def take_suggestion(self, update: SeatUpdate) -> None:
        if not update.suggestion:
            raise IllegalActionError("Nobody has suggested a move.")
        await self.play_all(update.suggestion, update.revision)

    async def set_allies(self, allies: Allies) -> None:
        """From now on the team's bots play on their own, ask this player, or are played here."""
        captain = self.callers_view().seat
        await self._table.change_meta(lambda meta: replace(meta, allies=allies, captain=captain))

    async def agree(self, proposal: Proposal) -> None:
        captain = self._table.captain_of(proposal.seat)
        if captain is None or captain not in self.seats:
            raise WrongSeatError("That ally is not asking you.")
        await self._table.agree(proposal, captain)

    def callers_view(self) -> View:
        """The view of the seat in whose name this client makes calls."""
        if self._eyes.caller is None:
            raise WrongSeatError("You have no allies in this game.")
        return self._table.store.look(self._eyes.caller).view

    def _ours(self, call: Call) -> Call:
        if call.seat not in self.seats:
            raise WrongSeatError("That call is not yours.")
        return call

    # Advice

    async def advise(self, update: SeatUpdate) -> Advice:
        await self._mark_hinted()
        work = advise_in_haste if self._runner.is_behind else advise
        return await self._runner.think(work, update.view.refused_by(update.refused))

    async def advise_call(self, update: SeatUpdate) -> CallAdvice:
        view = self.callers_view()
        await self._mark_hinted()
        return await self._runner.think(team.advise_call, view, update.calls)

    async def advise_loan(self, update: SeatUpdate) -> LoanAdvice:
        if update.request is None or update.request.owner != update.view.seat:
            raise IllegalActionError("Nobody is asking you for a token.")
        await self._mark_hinted()
        return await self._runner.think(team.advise_loan, update.view, update.request.steps)

    async def _mark_hinted(self) -> None:
        if not all(map(self._table.meta.has_hinted, self.seats)):
            with suppress(StaleMoveError):
                await self._table.mark_hinted(self.seats)

    # The table

    def automate(self) -> None:
        """From now on, the table makes the moves that leave a person no choice."""
        if not self._table.automatic:
            self._table.automatic = True
            self._table.announce()

    def set_pace(self, pace: str) -> None:
        if len(self._table.clients) == 1:
            self._runner.pace = pace

    def hurry(self) -> None:
        """Let the bots play without pauses until a person is needed."""
        if self.seats or len(self._table.clients) == 1:
            self._runner.hurried.set()
            self._table.stirred.set()

    @property
    def hurried(self) -> bool:
        return self._runner.hurried.is_set()

    def finished_game(self) -> State | None:
        """The whole game, hidden cards and seed included, once it is over."""
        state = self._table.store.state
        return state if state.outcome else None

    @property
    def save_path(self) -> Path | None:
        slot = self._table.autosave.slot
        return slot.path if slot else None

    async def leave(self) -> None:
        table = self._table
        if self in table.clients:
            table.clients.remove(self)
            table.announce()
            if not table.clients:
                await asyncio.shield(self._runner.close())
