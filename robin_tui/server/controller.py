"""Keeps the right screen up for a shared table, and rings for the player's turn."""

from engine import EngineError
from robin_tui.app import RobinApp
from robin_tui.server.at_table import AtTable
from robin_tui.server.rooms import wording
from robin_tui.server.screens.gathering import GatheringScreen
from robin_tui.session.dialogs import Notice
from robin_tui.text.errors import RobinError

ALERT_SECONDS = 10


class RoomController:
    """It opens its screens over the one that is on top. All but `_wake` runs in the App's queue."""

    def __init__(self, app: RobinApp, table: AtTable) -> None:
        self.app = app
        self.table = table
        self.over = False
        self._depth = len(app.screen_stack)
        self._woken = False
        self._clearing = False
        table.subscribe(self._wake)

    async def notice_leaving(self) -> None:
        """Call this when a screen has closed: it may have been the table's."""
        if len(self.app.screen_stack) <= self._depth and not (self._clearing or self.over):
            await self._end()

    async def _end(self) -> None:
        self.over = True
        await self.table.leave()

    def _wake(self) -> None:
        if not self._woken:
            self._woken = True
            self.app.call_later(self.sync)

    async def sync(self) -> None:
        self._woken = False
        if self.over or self.app.return_code is not None:
            return
        try:
            if self.table.outdated:
                await self._open_screen()
        except (RobinError, EngineError) as error:
            await self._clear()
            await self._end()
            await self.app.follow(Notice(self.table.room.config.title, str(error)))
        else:
            self._ring()

    async def _open_screen(self) -> None:
        with self.app.batch_update():
            await self._clear()
            if session := await self.table.sit():
                await self.app.open(session)
            else:
                await self.app.push_screen(GatheringScreen(self.table))
        if going := await self.table.visitor.make_room():
            await self.app.follow(Notice("Finished games", going))

    async def _clear(self) -> None:
        self._clearing = True
        while len(self.app.screen_stack) > self._depth:
            await self.app.back()
        self._clearing = False

    def _ring(self) -> None:
        app = self.app
        app.set_title(wording.window_title([self.table.room], self.table.is_awaited()))
        rings, alert = self.table.take_alert()
        if rings:
            app.bell()
        if alert and not (app.stage and app.stage.session.company):
            app.notify(alert, timeout=ALERT_SECONDS, markup=False)
