"""One terminal's time in a room: it keeps the right page up, and calls the player to their turn."""

from typing import TYPE_CHECKING

from engine import EngineError
from robin_tui.errors import RobinError
from robin_tui.rooms.chat import Said
from robin_tui.rooms.presence import Presence
from robin_tui.rooms.room import Room
from robin_tui.rooms.screens.chat import ChatPage
from robin_tui.rooms.screens.game import SharedGamePage
from robin_tui.rooms.screens.gathering import GatheringPage
from robin_tui.screens.dialogs import Field
from robin_tui.screens.page import Page

if TYPE_CHECKING:
    from robin_tui.rooms.app import VisitorApp

FRESH_SECONDS = 6.0


class Stay:
    """All but `_wake` runs in its own App's queue."""

    def __init__(self, app: "VisitorApp", room: Room) -> None:
        self.app, self.room = app, room
        self.me: Presence
        self.page: Page | None = None
        self.draft: Field = Field(app.hall.limits.chat_length + 1)
        """One more than may be said, so that a line too long is refused and not cut short."""
        self.fresh: Said | None = None
        """A line of chat that has only just come."""
        self.read = self._heard = room.chat.count
        self._round: int | None = None
        self._woken = self._called = False

    @property
    def seat(self) -> int | None:
        return self.room.config.seat_of(self.me.player)

    @property
    def is_creator(self) -> bool:
        return self.room.config.creator == self.me.player

    @property
    def unread(self) -> int:
        return sum(bool(said.speaker) for said in self.room.chat.since(self.read))

    @property
    def my_turn(self) -> bool:
        return isinstance(self.page, SharedGamePage) and self.page.needs_me

    @property
    def waits_for_others(self) -> bool:
        if self.room.match.finished:
            return self.me.player in self.room.eager
        return not self.my_turn

    async def begin(self, take_seat: bool) -> None:
        self.me = await self.app.visitor.enter(self.room, take_seat, self._wake)
        self.app.stay = self
        self.mark_read()
        await self.sync()

    async def end(self) -> None:
        if self.app.stay is self:
            self.app.stay = self.page = None
            self.app.set_title(self.app.TITLE or "")
            await self.app.visitor.leave()

    async def left(self, page: Page) -> None:
        if page is self.page:
            await self.end()

    def _wake(self) -> None:
        if not self._woken:
            self._woken = True
            self.app.call_later(self.sync)

    async def sync(self) -> None:
        self._woken = False
        if self.app.stay is not self:
            return
        try:
            if reason := self.room.shuts_out(self.me.player):
                raise RobinError(reason)
            if self._round != self.room.config.round:
                await self._turn_page()
        except (RobinError, EngineError) as error:
            await self.end()
            await self._clear_pages()
            await self.app.tell(self.room.config.title, str(error))
            return
        self._listen()
        self.call()
        self._redraw()

    async def _turn_page(self) -> None:
        """Somebody in the middle of a line stays in the chat, so that it is not taken for moves."""
        chatting, self.page = isinstance(self.app.page, ChatPage), None
        await self._clear_pages()
        self._round = self.room.config.round
        if self._round:
            self.page = SharedGamePage(self, await self.room.sit(self.me))
        else:
            self.page = GatheringPage(self)
        await self.app.open(self.page)
        if chatting:
            await self.chat()
        await self.app.visitor.bookmark(self.room)

    async def _clear_pages(self) -> None:
        await self.app.back_to(self.app.lobby or self.app.pages[0])

    def _redraw(self) -> None:
        for page in self.app.pages[-2:]:
            page.redraw()

    def call(self) -> None:
        """Ring once when the table starts to wait for this player."""
        title = f"{self.room.config.title} - {self.app.TITLE}"
        self.app.set_title(f"Your turn! {title}" if self.my_turn else title)
        if self.my_turn and not self._called:
            self.app.bell()
        self._called = self.my_turn

    # Chat

    async def chat(self) -> None:
        await self.app.open(ChatPage(self))

    def mark_read(self) -> None:
        self.read = self._heard = self.room.chat.count
        self.fresh = None

    def _listen(self) -> None:
        if isinstance(self.app.page, ChatPage | GatheringPage):
            self.mark_read()
        elif lines := self.room.chat.since(self._heard):
            self._heard, self.fresh = self.room.chat.count, lines[-1]
            self.app.set_timer(FRESH_SECONDS, lambda: self._fade(lines[-1]))

    def _fade(self, said: Said) -> None:
        if self.fresh is said:
            self.fresh = None
            self._redraw()
