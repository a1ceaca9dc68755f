"""A visitor's App: the whole product, with the lobby added."""

import asyncio
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path

from textual import events
from textual.driver import Driver

from robin_tui.app import RobinApp
from robin_tui.errors import RobinError
from robin_tui.live.launcher import Launcher
from robin_tui.rooms.people import Person
from robin_tui.rooms.room import Room
from robin_tui.rooms.screens.lobby import LobbyPage
from robin_tui.rooms.stay import Stay
from robin_tui.rooms.visitor import Visitor
from robin_tui.screens.page import Page
from robin_tui.storage.saves import InUseError
from robin_tui.widgets.menu import Item

TAKEOVER_TRIES = 30


class VisitorApp(RobinApp):
    def __init__(self, visitor: Visitor, driver: Callable[..., Driver] | None = None) -> None:
        abilities, reviews = visitor.terminal.abilities, visitor.company.reviews
        super().__init__(visitor.storage, abilities, None, reviews, driver_class=driver)
        self.leave_streams_alone()
        self.visitor, self.hall = visitor, visitor.hall
        self.stay: Stay | None = None

    @property
    def person(self) -> Person:
        return self.visitor.person

    async def on_mount(self, event: events.Mount) -> None:  # type: ignore[override]
        event.prevent_default()  # Textual would run the base class's after this one.
        await super().on_mount()
        await self._pick_up()
        if self.visitor.terminal.oversize:
            await self.tell("A large window", self.visitor.terminal.oversize)

    async def _pick_up(self) -> None:
        """Whoever did not get up from a table is put straight back at it."""
        if room := self.visitor.bookmarked:
            try:
                await self.visit(room)
            except RobinError as error:
                await self.tell(room.config.title, str(error))

    def title_items(self) -> Sequence[Item]:
        about = "Play with the other people on this server."
        return [Item("Shared tables", lambda: self.open(LobbyPage()), about, "m")]

    async def press(self, key: str, text: str | None = None) -> None:
        await asyncio.sleep(0)  # Other visitors get a turn between one key and the next.
        await super().press(key, text)

    # Shared tables

    @property
    def name_shown(self) -> str:
        return self.settings.name or "Guest"

    @property
    def lobby(self) -> LobbyPage | None:
        return next((page for page in self.pages if isinstance(page, LobbyPage)), None)

    async def visit(self, room: Room, take_seat: bool = False) -> None:
        if self.lobby is None:
            await self.open(LobbyPage())
        await Stay(self, room).begin(take_seat)

    async def back_to(self, wanted: Page) -> None:
        await super().back_to(wanted)
        if self.stay is None:
            await self.visitor.bookmark(None)

    async def become(self) -> None:
        """Go on as the person whose code was typed."""
        self.storage = self.visitor.storage
        self.__dict__.pop("tables", None)
        self.progress = await self.on_disk(self.storage.load_progress)
        await self.change_settings((await self.on_disk(self.storage.load_settings))[0])
        await self._pick_up()

    # Games of one's own

    @cached_property
    def tables(self) -> Launcher:
        return Launcher(self.storage, self.hall.bots)

    async def resume(self, path: Path) -> None:
        """A connection that has died unnoticed may still hold the save, so the newer one wins."""
        for _ in range(TAKEOVER_TRIES):
            try:
                return await super().resume(path)
            except InUseError:
                self.visitor.take_over(path)
                await asyncio.sleep(0.1)
        return await super().resume(path)
