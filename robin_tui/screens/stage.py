"""Shows a session's frames, each on the screen that its view's phase chooses."""

from collections.abc import Callable, Mapping
from typing import Any

from textual.app import App

from robin_tui.screens.game import GameScreen
from robin_tui.session.base import Session
from robin_tui.session.frame import Frame
from robin_tui.text.errors import RobinError

MakeScreen = Callable[[Session, Frame], GameScreen]
Screens = Mapping[str, MakeScreen]
"""A game's, by phase."""
CONFIRMING_KEYS = ("enter", "space")


class Stage:
    def __init__(self, app: App[Any], session: Session, screens: Screens) -> None:
        self.app = app
        self.session = session
        self.screen: GameScreen | None = None
        self.problem = ""
        self._screens = screens
        self._kind: MakeScreen | None = None
        self._due = False
        self._closed = False
        self._unsubscribe = session.subscribe(self.changed)

    @property
    def in_sight(self) -> bool:
        return self.screen is None or self.app.screen is self.screen

    async def open(self) -> None:
        await self.session.open()
        await self._show()

    async def close(self) -> None:
        self._closed = True
        self._unsubscribe()
        await self.session.close()

    def ready_for(self, key: str) -> bool:
        """Asked before each key, until it says yes."""
        self.session.chance.give_way()
        if key in CONFIRMING_KEYS:
            return not self.session.thinking
        return not self.session.interrupt()

    def changed(self) -> None:
        self.show_soon()

    def show_soon(self) -> None:
        """In the App's own queue, since the session may publish from another terminal's."""
        if not self._due:
            self._due = True
            self.app.call_later(self._show)

    async def _show(self) -> None:
        self._due = False
        if self._closed or not self.app.screen_stack:
            return
        try:
            await self.session.advance(self.in_sight)
        except RobinError as error:  # Such as a player's own bot that cannot go on.
            self.problem = str(error)
            await self.app.action_quit()
            return
        frame = self.session.frame()
        kind = self._screens[frame.screen or frame.view.board.phase]  # type: ignore[attr-defined]
        if self.screen is not None and kind is self._kind:
            self.screen.show(frame)
        elif self.in_sight:
            go_to = self.app.push_screen if self.screen is None else self.app.switch_screen
            self.screen = kind(self.session, frame)
            self._kind = kind
            await go_to(self.screen)
