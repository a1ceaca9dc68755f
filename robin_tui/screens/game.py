"""A live game as it is played: what each key does."""

import time
from collections.abc import Hashable
from functools import partial
from itertools import takewhile

from engine import Action, EngineError
from engine.advice import Advice
from robin_tui.cursor import BACK, Option, Steps, TakeBack
from robin_tui.drawing.spans import Span, line
from robin_tui.live.seat_client import SeatClient, SeatUpdate
from robin_tui.presenter import Shortcut
from robin_tui.screens import asking
from robin_tui.screens.decision import DecisionPage
from robin_tui.screens.dialogs import Dialog, confirm
from robin_tui.screens.ending import EndingPage, ending_items
from robin_tui.screens.hints import Hints
from robin_tui.screens.page import Key, arrows
from robin_tui.screens.settings import SettingsPage
from robin_tui.widgets.menu import Item
from robin_tui.words import listed

STRAY_ENTER_SECONDS = 0.4
"""An Enter this soon after the last one was meant to skip the bots, not to make a move."""


class GamePage(DecisionPage):
    def __init__(self, client: SeatClient) -> None:
        super().__init__(client)
        self.hints = Hints(self.advise, lambda: self.app.call_later(self._show_hint))
        self._skipped_at = -STRAY_ENTER_SECONDS

    async def game_ended(self) -> None:
        await super().game_ended()
        self.waiting.append(self.ending())

    def ending(self) -> EndingPage:
        return EndingPage(self.presenter, self.client, self.news, self.ending_items())

    def ending_items(self) -> list[Item]:
        return ending_items(self.robin, self.client, self.news)

    async def closing(self) -> None:
        self.hints.close()
        await super().closing()

    # Keys

    def keys(self) -> list[Key]:
        deciding = asking.has_the_move(self.news)
        tabs = {option.key: option.label for option in self.cursor.tabs if option.key}
        letters = {o.key for row in self.cursor.top for o in row if o.key} | tabs.keys()
        return [
            *arrows(self.cursor.move, "Arrows", "Choose"),
            Key("enter space", self.confirm, "Enter", "Do it", "Do what is selected"),
            *(Key(key, partial(self.cursor.seek, key)) for key in letters),
            Key("", lambda: None, " ".join(tabs), about=f"Select {listed(tabs.values(), 'or')}"),
            *(
                Key(s.keys, partial(self.shortcut, s), s.shown, s.label * deciding, s.about)
                for s in self.presenter.shortcuts
            ),
            Key("backspace", self.go_back, "Backspace", about="Go back a step"),
            Key("escape", self.cursor.back),
            Key("h", self.hint, "h", "Hint", "Select the expert's move, and say why"),
            Key("u", self.undo, "u", "Undo", "Take a move back, unless it revealed something"),
            Key("m q", self.menu, "m", "Menu", "Settings, or leave the table"),
            *self.reading_keys(),
        ]

    async def press(self, key: str) -> None:
        if key in ("h", "enter") and (self.hints.ahead or (self.hints.wanted and key == "enter")):
            self.hints.ahead.append(key)
            return
        if key != "h":
            self.hints.forget()
        if key not in ("enter", "space"):
            self._skipped_at = -STRAY_ENTER_SECONDS
        if self.beats:
            await self.skip_beats()
            if key in ("enter", "space") or self.app.screen is not self:
                return
        if key not in ("enter", "space", "h"):
            self.note, self.agreed = [], ()
        await super().press(key)

    async def clicked(self, target: Hashable) -> None:
        """A move is selected by one click and made by another. Other tabs act at once."""
        if isinstance(target, str) or self.beats:
            await self.press(target if isinstance(target, str) else "enter")
            return
        self.hints.forget()
        selected, self.note, self._skipped_at = self.cursor.option, [], -STRAY_ENTER_SECONDS
        if isinstance(target, int) and self.cursor.option.label and target < len(self.cursor.grid):
            self.cursor.y = target
        elif isinstance(target, Action | Option) and self.cursor.seek(target):
            aimed = isinstance(target, Option) and (target.command or target.opens)
            if aimed or self.cursor.option == selected:
                await self.confirm()

    async def confirm(self) -> None:
        option, now = self.cursor.option, time.monotonic()
        if option.command != "wait" and now - self._skipped_at < STRAY_ENTER_SECONDS:
            return
        if option.opens:
            self.note = []
            self.cursor.open()
            usable = (o for o in self.cursor.grid[self.cursor.y] if o.usable(self.news.view))
            if self.cursor.option.label:
                self.cursor.seek(next(usable, None))
        elif option.command:
            await self.command(option.command)
        elif option.steps:
            await self.take(option.steps)
        elif option.action:
            if option.action in self.agreed:
                await self.take(self.agreed)
            elif caution := self.caution(option.action):
                self.agreed = (option.action,)
                self.complain(f"{caution} Enter again to go on regardless.")
            else:
                await self.take((option.action,))

    def caution(self, action: Action) -> str:
        view = self.news.view.refused_by(self.news.refused)
        return (
            self.presenter.caution(view, action, self.scene.names) if action in view.legal else ""
        )

    async def command(self, name: str) -> None:
        match name:
            case "back":
                self.cursor.back()
            case "menu":
                await self.menu()
            case "undo":
                await self.undo()
            case "ending":
                await self.robin.open(self.ending())
            case "wait":
                self.client.hurry()
                if self.robin.settings.pace != "instant":
                    self._skipped_at = time.monotonic()
            case "lift":
                self.client.lift_curtain()
                await self.catch_up()
            case "yes" | "always" | "no" if self.news.request:
                try:
                    await self.client.answer(self.news.request, name)
                except EngineError as error:
                    self.complain(str(error))
                await self.catch_up()

    async def take(self, steps: Steps) -> None:
        """Make these moves and undos, as far as the table allows."""
        if self.cursor.aims:
            self.aim = self.cursor.y
        for step in steps:
            try:
                if isinstance(step, TakeBack):
                    await self.client.undo(self.news.revision, step.step)
                else:
                    await self.client.play(step, self.news.revision)
            except EngineError as error:
                await self.catch_up()
                self.complain(str(error))
                return
            self.last = step.step if isinstance(step, TakeBack) else step
            await self.catch_up()

    async def undo(self) -> None:
        await self.take((TakeBack(),))

    async def go_back(self) -> None:
        way_back = [option for option in self.cursor.tabs if option.label == BACK.label]
        if not self.cursor.back() and way_back:
            await self.take(way_back[0].steps)

    async def shortcut(self, shortcut: Shortcut) -> None:
        if not asking.has_the_move(self.news):
            self.complain("It is not your turn.")
        elif isinstance(steps := shortcut.steps(self.news.view, self.cursor.option), str):
            self.complain(steps)
        else:
            selected = self.cursor.option.action
            await self.take(steps)
            self.cursor.seek(selected)

    # Hints

    async def advise(self, news: SeatUpdate) -> Advice:
        return await self.client.advise(news)

    async def hint(self) -> None:
        if asking.has_the_move(self.news):
            self.note = [Span("Thinking…", "dim")]
            self.hints.ask(self.news)
            await self._show_hint()
        else:
            self.cursor.seek(self.cursor.top[0][0])

    async def _show_hint(self) -> None:
        advice = self.hints.take(self.news)
        if advice is None:
            return
        self.cursor.seek(advice.action)
        # One Enter spends a whole run of equal steps, such as five points of Jolliness.
        self.agreed = tuple(takewhile(lambda step: step == advice.action, advice.best.steps))
        self.note = line(Span("Hint: ", "accent bold"), self.presenter.colour(self.reason(advice)))
        self.redraw()
        ahead = self.hints.ahead.copy()
        self.hints.ahead.clear()
        while ahead and not self.hints.wanted:
            await self.robin.press(ahead.popleft())
        self.hints.ahead += ahead

    def reason(self, advice: Advice) -> str:
        return self.presenter.coach(self.news.view, advice, self.scene.names)

    # The menu

    async def menu(self) -> None:
        await self.robin.open(Dialog("Menu", items=self.menu_items()))

    def menu_items(self) -> list[Item]:
        lends = any(self.news.meta.seats[seat].lends for seat in self.client.seats)
        return [
            Item("Back to the table", lambda: None),
            Item("Hint", self.hint),
            Item("Undo", self.undo),
            Item("Cards and log", self.read),
            Item("Help", self.help),
            *[Item("Ask me again before my tokens are spent", self.client.stop_lending)] * lends,
            Item("Settings", lambda: self.robin.open(SettingsPage())),
            Item("Leave the table", self.leave),
            Item("Quit", self.robin.quit),
        ]

    async def leave(self) -> None:
        if self.news.warning:
            text = f"{self.news.warning} If you leave now, the moves since the last save are lost."
            await self.robin.open(confirm("Not saved", text, "Stay", "Leave", self.robin.back))
        else:
            await self.robin.back()
