"""One player at work on a plan. Nothing is spent, and nobody else sees it until it is sent."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from msgspec import structs

from engine import IllegalActionError
from engine.rescue.bots.plans.chances import chances
from engine.rescue.orders import still_to_begin
from engine.rescue.view import RescueView
from engine.team.calls import Orders, PlanCall
from robin_tui.live.thinking import think
from robin_tui.session.base import Session
from robin_tui.session.dialogs import Done, Leave
from robin_tui.session.frame import Frame, Hint, Note, Question, Seating
from robin_tui.session.hints import Hints
from robin_tui.session.options import Option, StepsOrUndos, TakeBack
from robin_tui.session.plan_sheet import PlanSheet
from robin_tui.session.planning.desk import Desk, can_plan
from robin_tui.session.profile import Profile

STILLNESS = 0.2
"""The seconds without a change after which the chances are worked out."""


class PlanSession(Session):
    plays = True

    def __init__(self, profile: Profile, desk: Desk) -> None:
        super().__init__(profile, "rescue")
        self.desk = desk
        self.view = RescueView.of(desk.view())
        self.sheet = PlanSheet(self.view.board)
        self._moment = len(self.view.log)
        self._earlier: list[Orders] = []
        self._hints = Hints(self._draft, self.publish)
        self._reckoning: asyncio.Task[None] | None = None
        self._unsubscribe: Callable[[], None] | None = None

    async def open(self, spoken: bool = False) -> None:
        """With what remains of the player's unsent plan of today, or else of the table's."""
        await super().open(spoken)
        if self.desk.subscribe:
            self._unsubscribe = self.desk.subscribe(self.publish)
        unsent = next((plan for plan in self.desk.unsent if plan.day == self.view.day), None)
        self._show(self._remaining(unsent) or self._remaining(self.standing))

    async def close(self) -> None:
        await super().close()
        self._hints.stop()
        if self._reckoning:
            self._reckoning.cancel()
        if self._unsubscribe:
            self._unsubscribe()

    @property
    def standing(self) -> PlanCall | None:
        return next((call for call in self.desk.calls() if isinstance(call, PlanCall)), None)

    def _remaining(self, plan: PlanCall | None) -> Orders:
        return still_to_begin(self.view, plan) if plan else ()

    def _as_a_call(self) -> PlanCall:
        assert self.view.seat is not None
        return PlanCall(self.view.seat, self.view.day, self.sheet.orders, self._moment)

    # What to show

    async def advance(self, in_sight: bool = True) -> None:
        """At a shared table, lines drop out as the others play."""
        view = RescueView.of(self.desk.view())
        if view.board != self.view.board:
            laid_out = self._as_a_call()
            if view.day == self.view.day and can_plan(view):
                self.view = view
                self._moment = len(view.log)
                self._earlier = []
                self._show(self._remaining(laid_out))
            elif not self.note:
                self.note = Note("The day's attacks are over.", "problem")
        self._hints.follow(self._moment)
        self.hint = self._hints.hint or self.hint

    @property
    def thinking(self) -> bool:
        return self._hints.thinking

    @property
    def reckoning(self) -> bool:
        return self._reckoning is not None and not self._reckoning.done()

    def frame(self) -> Frame:
        odds = self.profile.settings.odds
        seating = Seating(self.desk.seats, odds=odds, plan=self.sheet, caption=self.desk.caption)
        question = Question(
            (self._moment, self.sheet.orders, self.standing),
            "Plan the day",
            "move",
            tuple(self._options()),
            note=Note("Thinking…", "thinking") if self.thinking else self.note,
            hint=None if self.thinking else self.hint,
        )
        return Frame(self.view, seating, question, "plan", self.desk.explanation)

    def _options(self) -> list[Option]:
        about = "Make this the table's plan. Bots follow it, and people have it suggested."
        send = Option("Send", id="send", job=self._send, key="e", about=about)
        if self.standing and not self.sheet.orders:
            send = structs.replace(send, label="Withdraw", about="Leave the table without a plan.")
        about = "Go back to the table without sending. Your lines are kept."
        return [send, Option("Leave", id="leave", job=Leave, about=about)]

    def menu(self) -> list[Option]:
        about = "Begin the plan afresh."
        return [Option("Clear the plan", id="clear", job=lambda: self.change(()), about=about)]

    async def reckoned(self) -> None:
        """For a listener, who waits for the chances."""
        if self._reckoning:
            await self._reckoning

    def _show(self, orders: Orders) -> None:
        self.sheet = PlanSheet(self.view.board, orders)
        if self._reckoning:
            self._reckoning.cancel()
        if self.profile.settings.odds:
            self._reckoning = asyncio.create_task(self._reckon())

    async def _reckon(self) -> None:
        await asyncio.sleep(0 if self.spoken else STILLNESS)
        found = await think(self.profile.reviews, chances, self._light_view(), self.sheet.orders)
        self.sheet = replace(self.sheet, chances=found)
        self.publish()

    def _light_view(self) -> RescueView:
        """It is quicker to send to a worker."""
        return structs.replace(self.view, log=(), events=())

    # What the player does

    def change(self, orders: Orders) -> None:
        if orders != self.sheet.orders:
            self._earlier.append(self.sheet.orders)
            self._show(orders)
            self.desk.unsent[:] = [self._as_a_call()]

    def clear_prompt(self) -> None:
        super().clear_prompt()
        self._hints.stop()

    async def ask_for_hint(self) -> None:
        self.clear_prompt()
        self._hints.wanted = True
        self._hints.follow(self._moment)
        self.publish()

    async def _draft(self) -> Hint:
        drafted = await self.desk.draft()
        with suppress(IllegalActionError):  # The table may have moved on.
            self.change(self.sheet.checked(drafted))
        return Hint("Send this plan, or change it first.", ("send",), self._send)

    async def _play(self, steps: StepsOrUndos) -> None:
        if steps != (TakeBack(),) or not self._earlier:
            raise IllegalActionError("There is nothing to take back.")
        self._show(self._earlier.pop())
        self.desk.unsent[:] = [self._as_a_call()]

    async def _send(self) -> Leave:
        if self.sheet.orders:
            await self.desk.send(self._as_a_call())
            self.desk.unsent.clear()
            return Leave()
        if not self.standing:
            raise IllegalActionError("The plan has no lines yet. A hint fills it in.")
        await self.desk.withdraw(self.standing)
        return Leave(then=Done("The plan is withdrawn."))
