"""The stage of a shared table, whose repaints give way to other visitors' keys."""

import time
from typing import Any

from textual.app import App

from robin_tui.screens.stage import Screens, Stage
from robin_tui.server.rooms.visitor import Visitor
from robin_tui.session.base import Session

ANSWER_SECONDS = 0.15


class SharedStage(Stage):
    def __init__(self, app: App[Any], session: Session, screens: Screens, visitor: Visitor) -> None:
        super().__init__(app, session, screens)
        self._terminal = visitor.terminal
        self._lulls = visitor.commons.lulls

    def changed(self) -> None:
        """What follows this player's own key is shown at once. The rest can wait for a lull."""
        if time.monotonic() - self._terminal.last_key < ANSWER_SECONDS:
            self.show_soon()
        else:
            self._lulls.put_off(self.show_soon)

    def ready_for(self, key: str) -> bool:
        if self._lulls.withdraw(self.show_soon):
            self.show_soon()
            return False
        return super().ready_for(key)

    async def close(self) -> None:
        self._lulls.withdraw(self.show_soon)
        await super().close()
