"""Shows a source's frames, each on the screen that its view's phase chooses."""

from collections.abc import Callable, Mapping
from typing import Any

from textual.app import App

from robin_tui.screens.game import GameScreen
from robin_tui.screens.source import Source
from robin_tui.session.frame import Frame
from robin_tui.text.errors import RobinError

MakeScreen = Callable[[Source, Frame], GameScreen]


class Stage:
    def __init__(self, app: App[Any], source: Source, screens: Mapping[str, MakeScreen]) -> None:
        """`screens` are the game's, by phase."""
        self.app, self.source, self.screens = app, source, screens
        self.screen: GameScreen | None = None
        self._kind: MakeScreen | None = None
        self.problem = ""
        self._due = self._closed = False
        source.app, source.changed = app, self._changed

    @property
    def in_sight(self) -> bool:
        return self.screen is None or self.app.screen is self.screen

    async def open(self) -> None:
        await self.source.open()
        await self._refresh()

    async def close(self) -> None:
        self._closed = True
        await self.source.close()

    def _changed(self) -> None:
        if not self._due:
            self._due = True
            self.app.call_later(self._refresh)

    async def _refresh(self) -> None:
        self._due = False
        if self._closed or not self.app.screen_stack:
            return
        try:
            await self.source.advance(self.in_sight)
        except RobinError as error:  # Such as a player's own bot that cannot go on.
            self.problem = str(error)
            await self.app.action_quit()
            return
        frame = self.source.frame()
        kind = self.screens[frame.screen or frame.view.board.phase]  # type: ignore[attr-defined]
        if self.screen is not None and kind is self._kind:
            self.screen.show(frame)
        elif self.in_sight:
            old, self.screen, self._kind = self.screen, kind(self.source, frame), kind
            with self.app.batch_update():
                await (self.app.switch_screen if old else self.app.push_screen)(self.screen)
