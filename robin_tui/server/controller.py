"""One terminal's time in a room: it keeps the right screen up, and rings for their turn."""

from engine import EngineError
from robin_tui.app import RobinApp
from robin_tui.screens.modals import Notice
from robin_tui.server.rooms import wording
from robin_tui.server.rooms.room import Room
from robin_tui.server.rooms.visitor import Visitor
from robin_tui.server.screens.chat import AtTable
from robin_tui.server.screens.gathering import GatheringScreen
from robin_tui.server.screens.source import SharedSource
from robin_tui.text.errors import RobinError

ALERT_SECONDS = 10


class RoomController:
    """It opens its screens over the one that is on top. All but `_wake` runs in the App's queue."""

    def __init__(self, app: RobinApp, visitor: Visitor, room: Room) -> None:
        self.app, self.visitor, self.room = app, visitor, room
        self.table: AtTable
        self.source: SharedSource | None = None
        self.over = False
        self._depth = len(app.screen_stack)
        self._round: int | None = None
        self._woken = self._called = self._clearing = False

    async def begin(self, take_seat: bool) -> None:
        me = await self.visitor.enter(self.room, take_seat, self._wake)
        self.table = AtTable(self.visitor, self.room, me)
        await self._sync()

    async def notice_leaving(self) -> None:
        """Call this when a screen has closed: it may have been the table's."""
        if len(self.app.screen_stack) <= self._depth and not (self._clearing or self.over):
            await self._end()

    async def _end(self) -> None:
        self.over, self.source = True, None
        await self.visitor.leave()
        await self.visitor.bookmark(None)

    def _wake(self) -> None:
        if not self._woken:
            self._woken = True
            self.app.call_later(self._sync)

    async def _sync(self) -> None:
        self._woken = False
        if self.over or self.app.return_code is not None:
            return
        try:
            if reason := self.room.shuts_out(self.table.me.player):
                raise RobinError(reason)
            if self._round != self.room.config.round:
                await self._open_screen()
        except (RobinError, EngineError) as error:
            await self._clear()
            await self._end()
            await self.app.push_screen(Notice(self.room.config.title, str(error)))
            return
        for listener in self.table.listeners:
            listener()
        if self.source:
            self.source.changed()
        self._call()

    async def _open_screen(self) -> None:
        with self.app.batch_update():
            await self._clear()
            self._round = self.room.config.round
            if self._round:
                client = await self.room.sit(self.table.me)
                self.source = SharedSource(self.table, client, self.app.profile)
                await self.app.show(self.source)
            else:
                await self.app.push_screen(GatheringScreen(self.table))
        await self.visitor.bookmark(self.room)
        if going := await self.visitor.make_room():
            await self.app.push_screen(Notice("Finished games", going))

    async def _clear(self) -> None:
        self._clearing = True
        while len(self.app.screen_stack) > self._depth:
            await self.app.back()
        self._clearing = False

    def _call(self) -> None:
        """Ring once when the table starts to wait for this player, and for each alert."""
        app, me = self.app, self.table.me
        my_turn = self.room.waits_for(me.player)
        app.set_title(wording.window_title([self.room], my_turn))
        if me.alert or (my_turn and not self._called):
            app.bell()
        if me.alert and not (app.stage and app.stage.source is self.source):
            app.notify(me.alert, timeout=ALERT_SECONDS, markup=False)
        self._called, me.alert = my_turn, ""
