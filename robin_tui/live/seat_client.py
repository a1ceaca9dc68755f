"""One terminal's place at a table: it may act for its own seats, and for no others."""

from collections.abc import Collection, Iterable
from contextlib import suppress

from msgspec.structs import replace

from engine import Action, IllegalActionError, StaleMoveError, State, View, WrongSeatError, team
from engine.judge.advice import Advice, advise, advise_in_haste
from engine.team.calls import Call, CallAdvice, LoanAdvice, Orders, PlanCall
from robin_tui.deals.seating import Allies
from robin_tui.live.game import LiveGame
from robin_tui.live.seats import Move
from robin_tui.live.updates import Proposal, Reply, Request, SeatUpdate
from robin_tui.live.viewpoint import Viewpoint


class SeatClient:
    def __init__(self, game: LiveGame, seats: Collection[int]) -> None:
        """It sits down at once. With no seats, it watches."""
        self.game = game
        self.seats = tuple(seats)
        self.attentive = False
        game.arrive(self)
        self.viewpoint = Viewpoint(game, seats)

    def attend(self, attentive: bool = True) -> None:
        """Say whether the table is in sight, and all that happened has been shown."""
        self.attentive = attentive
        self.game.runner.stir()

    def reseat(self, seats: Collection[int]) -> None:
        self.seats = self.viewpoint.seats = tuple(seats)
        self.viewpoint.viewer = None
        self.game.store.republish()

    async def leave(self) -> None:
        await self.game.depart(self)

    # Moves

    async def play(self, steps: Iterable[Action], revision: int) -> None:
        """A whole move: saved once, published once and undone as one."""
        game = self.game
        seat = self._own_seat(revision)
        latest = self.viewpoint.latest
        if latest.ahead or latest.held:
            await game.choose_ahead(seat, tuple(steps))
        else:
            await game.make(Move(seat, tuple(steps), game.store.revision, game.seats.decider(seat)))

    async def undo(self, revision: int, step: Action | None = None) -> None:
        seats = {self._own_seat(revision)}
        caller = self.viewpoint.caller
        if caller is not None and self.viewpoint.led:
            seats |= {caller, *self.viewpoint.led}
        await self.game.undo(seats, self.game.store.revision, step)

    def _own_seat(self, revision: int) -> int:
        seat = self.viewpoint.viewer
        if seat is None or not self.viewpoint.decides_for(seat):
            raise WrongSeatError("Not just now." if self.seats else "You are only watching.")
        if revision != self.viewpoint.latest.revision:
            raise StaleMoveError("The table has changed since that move was chosen.")
        return seat

    # The team

    async def answer(self, request: Request, reply: Reply) -> None:
        if request.owner not in self.seats:
            raise WrongSeatError("That token is not yours to lend.")
        await self.game.answer(request, reply)

    async def stop_lending(self) -> None:
        """Take back an answer of "always"."""
        await self.game.change_meta(lambda meta: meta.lending(self.seats, False))

    def aim(self, steps: Iterable[Action]) -> None:
        """Show the others the move that is selected here. Only allies show their aim."""
        latest = self.viewpoint.latest
        if latest.deciding and not latest.ahead and latest.view.seat in self.game.seats.team:
            self.game.show_aim(tuple(steps))

    async def call(self, call: Call) -> None:
        await self.game.call(self._ours(call))

    async def withdraw(self, call: Call) -> None:
        """The plan is the whole team's."""
        if not isinstance(call, PlanCall) or self.viewpoint.caller is None:
            self._ours(call)
        await self.game.withdraw(call)

    async def suggest(self, steps: Iterable[Action]) -> None:
        """Call "Try this" to the ally who is to act."""
        await self.call(team.suggestion(self.callers_view(), steps))

    async def set_allies(self, allies: Allies) -> None:
        """From now on the team's bots play on their own, ask this player, or are played here."""
        captain = self.callers_view().seat
        await self.game.change_meta(lambda meta: replace(meta, allies=allies, captain=captain))

    async def agree(self, proposal: Proposal) -> None:
        captain = self.game.seats.captain_of(proposal.seat)
        if captain is None or captain not in self.seats:
            raise WrongSeatError("That ally is not asking you.")
        await self.game.agree(proposal, captain)

    def callers_view(self) -> View:
        """The view of the seat in whose name this client makes calls."""
        if self.viewpoint.caller is None:
            raise WrongSeatError("You have no allies in this game.")
        return self.game.store.look(self.viewpoint.caller).view

    def _ours(self, call: Call) -> Call:
        if call.seat not in self.seats:
            raise WrongSeatError("That call is not yours.")
        return call

    # Advice

    async def advise(self, update: SeatUpdate) -> Advice:
        await self._mark_hinted()
        work = advise_in_haste if self.game.runner.is_behind else advise
        return await self.game.runner.think(work, update.view.refused_by(update.refused))

    async def advise_call(self, update: SeatUpdate) -> CallAdvice:
        view = self.callers_view()
        await self._mark_hinted()
        return await self.game.runner.think(team.advise_call, view, update.calls)

    async def advise_plan(self) -> Orders:
        view = self.callers_view()
        await self._mark_hinted()
        return await self.game.runner.think(team.advise_plan, view)

    async def advise_loan(self, update: SeatUpdate) -> LoanAdvice:
        if update.request is None or update.request.owner != update.view.seat:
            raise IllegalActionError("Nobody is asking you for a token.")
        await self._mark_hinted()
        return await self.game.runner.think(team.advise_loan, update.view, update.request.steps)

    async def _mark_hinted(self) -> None:
        if not all(map(self.game.meta.has_hinted, self.seats)):
            with suppress(StaleMoveError):
                await self.game.mark_hinted(self.seats)

    # The bots' pace

    def automate(self) -> None:
        """From now on, the table makes the moves that leave a person no choice."""
        if not self.game.seats.automatic:
            self.game.seats.automatic = True
            self.game.store.republish()

    def set_pace(self, pace: str) -> None:
        if len(self.game.seats.clients) == 1:
            self.game.runner.pace = pace

    def hurry(self) -> None:
        """Let the bots play without pauses until a person is needed."""
        if self.seats or len(self.game.seats.clients) == 1:
            self.game.runner.hurried = True
            self.game.runner.stir()

    def finished_game(self) -> State | None:
        """The whole game, hidden cards and seed included, once it is over."""
        state = self.game.store.state
        return state if state.outcome else None
