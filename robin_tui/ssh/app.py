"""A visitor's App: the whole product, with the lobby added."""

import asyncio
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from textual import events
from textual.driver import Driver

from robin_tui.app import RobinApp
from robin_tui.errors import RobinError
from robin_tui.live.launcher import Launcher
from robin_tui.screens.page import Page
from robin_tui.ssh.people import Person
from robin_tui.ssh.room import Room
from robin_tui.ssh.screens.lobby import LobbyPage
from robin_tui.ssh.stay import Stay
from robin_tui.storage.saves import InUseError
from robin_tui.terminal.abilities import Abilities
from robin_tui.widgets.menu import Item

if TYPE_CHECKING:
    from robin_tui.ssh.server import Server

TAKEOVER_TRIES = 30


class VisitorApp(RobinApp):
    def __init__(
        self,
        server: "Server",
        person: Person,
        username: str,
        address: str,
        abilities: Abilities,
        driver: Callable[..., Driver] | None = None,
    ) -> None:
        storage = server.hall.people.storage(person.id)
        super().__init__(storage, abilities, None, server.reviews, driver_class=driver)
        self.leave_streams_alone()
        self.server, self.hall = server, server.hall
        self.person, self.username, self.address = person, username, address
        self.stay: Stay | None = None
        self._bookmark = ""

    async def on_mount(self, event: events.Mount) -> None:  # type: ignore[override]
        event.prevent_default()  # Textual would run the base class's after this one.
        await super().on_mount()
        await self._pick_up()

    async def _pick_up(self) -> None:
        """Whoever did not get up from a table is put straight back at it."""
        self._bookmark = await self.hall.people.bookmark(self.person)
        if room := self.hall.rooms.get(self._bookmark):
            try:
                await self.visit(room)
            except RobinError as error:
                await self.tell(room.charter.title, str(error))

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
            await self.set_bookmark("")

    async def set_bookmark(self, table: str) -> None:
        if table != self._bookmark:
            self._bookmark = table
            await self.hall.people.set_bookmark(self.person, table)

    @property
    def waits_for_others(self) -> bool:
        return self.stay is not None and self.stay.waits_for_others

    async def become(self, person: Person) -> None:
        """Go on as the guest whose code was typed."""
        self.person, self.storage = person, self.hall.people.storage(person.id)
        self.__dict__.pop("tables", None)
        self.progress = await self.on_disk(self.storage.load_progress)
        await self.change_settings((await self.on_disk(self.storage.load_settings))[0])
        await self._pick_up()

    # Games of one's own

    @cached_property
    def tables(self) -> Launcher:
        return Launcher(self.storage, self.server.bots)

    async def resume(self, path: Path) -> None:
        """A connection that has died unnoticed may still hold the save, so the newer one wins."""
        for _ in range(TAKEOVER_TRIES):
            try:
                return await super().resume(path)
            except InUseError:
                for app, end in self.server.apps.items():
                    if app is not self and app.save_path() == path.resolve():
                        end("Your game has gone on in another terminal.")
                await asyncio.sleep(0.1)
        return await super().resume(path)

    # The end

    async def let_go(self) -> None:
        """However the App has ended. A table that crashed it is not gone straight back to."""
        if self.stay:
            await self.stay.end()
        if self.error:
            await self.set_bookmark("")
