"""A visitor's App: the whole product, with the lobby added."""

from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import Any

from textual import events
from textual.driver import Driver
from textual.screen import Screen

from robin_tui.app import RobinApp
from robin_tui.live.game import LiveGame
from robin_tui.screens.messages import Place, Quit
from robin_tui.screens.modals import Notice, offer
from robin_tui.screens.title import TitleScreen, Way
from robin_tui.server.controller import RoomController
from robin_tui.server.rooms import wording
from robin_tui.server.rooms.room import Room
from robin_tui.server.rooms.visitor import Visitor
from robin_tui.server.screens.lobby import LobbyScreen
from robin_tui.server.screens.menus import attempt
from robin_tui.server.screens.messages import CreateTable, CutOff, GoToTable
from robin_tui.server.screens.welcome import CodeUsed, WelcomeBox
from robin_tui.widgets.canvas import Canvas
from robin_tui.widgets.controls import Item

TURN = "turn"


class VisitorApp(RobinApp):
    def __init__(self, visitor: Visitor, driver: Callable[..., Driver] | None = None) -> None:
        self.visitor, self.hall = visitor, visitor.hall
        super().__init__(visitor.new_profile(), visitor.terminal.abilities, driver_class=driver)
        self.leave_streams_alone()
        self.table: RoomController | None = None
        self._hall_changed = False

    def apply_settings(self) -> None:
        super().apply_settings()
        self.visitor.rename(self.profile.settings.name)

    async def on_mount(self, event: events.Mount) -> None:  # type: ignore[override]
        event.prevent_default()  # Textual would run the base class's after this one.
        self.hall.listeners.append(self._hear_hall)
        with self.batch_update():
            await super().on_mount()
            await self._pick_up()
        self._name_window()
        if oversize := self.visitor.terminal.oversize:
            await self.push_screen(Notice("Window", oversize))

    def stop_listening(self) -> None:
        super().stop_listening()
        if self._hear_hall in self.hall.listeners:
            self.hall.listeners.remove(self._hear_hall)

    async def on_quit(self, message: Quit) -> None:  # type: ignore[override]
        """The server goes on trying to save, so there is nothing to ask."""
        message.prevent_default()
        await self.action_quit()

    async def _pick_up(self) -> None:
        """Whoever did not get up from a table, or was sent its link, goes straight to it."""
        visitor = self.visitor
        if visitor.notice:
            await self._open_lobby(partial(self._tell, "Link", visitor.notice))
        elif room := visitor.bookmarked:
            await self._open_lobby(partial(self._go_to, room))
        elif save := visitor.open_game:
            await visitor.note_open_game(None)
            async with self.reporting():
                await self.resume(save)
        elif visitor.in_browser and not visitor.name:
            await self._open_lobby()

    async def _tell(self, title: str, text: str) -> None:
        await self.push_screen(Notice(title, text))

    # The title screen

    def title_screen(self) -> TitleScreen:
        return TitleScreen(self.profile, first=self._ways())

    def _ways(self) -> list[Way]:
        ways = [Way("Shared tables", "Play with the other people on this server.", "lobby")]
        if rooms := self.hall.waiting_for(self.visitor.person.id):
            label = f"Your turn: {wording.where(rooms)}"
            ways.insert(0, Way(label, wording.turns_line(rooms), TURN))
        return ways

    def _hear_hall(self) -> None:
        if not self._hall_changed and self.visitor.room is None:
            self._hall_changed = True
            self.call_later(self._follow_hall)

    def _follow_hall(self) -> None:
        self._hall_changed = False
        self._name_window()
        for screen in self.screen_stack:
            if isinstance(screen, LobbyScreen):
                screen.follow()
            elif isinstance(screen, TitleScreen) and screen.first != (ways := self._ways()):
                screen.first = ways
                screen.list_ways()

    def _name_window(self) -> None:
        """Away from the tables, the window's title still says that one of them is waiting."""
        if self.visitor.room is None:
            rooms = self.hall.waiting_for(self.visitor.person.id)
            self.set_title(wording.window_title(rooms, bool(rooms)))

    async def open(self, place: Place) -> None:
        if place not in ("lobby", TURN):
            await super().open(place)
            return
        rooms = self.hall.waiting_for(self.visitor.person.id) if place != "lobby" else []
        await self._open_lobby(partial(self._go_to, rooms[0]) if len(rooms) == 1 else None)

    # The lobby

    async def _open_lobby(self, then: Callable[[], Awaitable[None]] | None = None) -> None:
        """A newcomer is first asked their name."""

        async def go_on(answer: str | CodeUsed | None = None) -> None:
            if isinstance(answer, CodeUsed):
                await (self._go_to(answer.room) if answer.room else self.on_start_again())
                return
            if answer:
                await self.profile.change(name=answer)
            if then:
                await then()

        def answered(answer: str | CodeUsed | None) -> None:
            self.call_later(attempt, self, partial(go_on, answer))

        await self.push_screen(LobbyScreen(self.visitor, self.profile))
        if self.visitor.name:
            await attempt(self, go_on)
        else:
            await self.push_screen(WelcomeBox(self.visitor), answered)

    async def on_create_table(self, message: CreateTable) -> None:
        async with self.reporting():
            await self._sit_down(await self.visitor.create(message.config))

    async def on_go_to_table(self, message: GoToTable) -> None:
        async with self.reporting():
            await self._go_to(message.room)

    async def on_cut_off(self, message: CutOff) -> None:
        async with self.reporting():
            await self.visitor.cut_off(message.login)
            if message.login == self.visitor.person.login:
                await self.on_start_again()

    async def on_start_again(self) -> None:
        """As the person whom the visitor has become."""
        with self.batch_update():
            await self.home()
            self.profile = self.visitor.new_profile()
            self.profile.settings_changed = self.apply_settings
            self.apply_settings()
            await self.switch_screen(self.title_screen())
            room = self.visitor.bookmarked
            await self._open_lobby(partial(self._go_to, room) if room else None)
        self.notify(f"You are now {self.visitor.name_shown}.", markup=False)

    # Tables

    async def _go_to(self, room: Room) -> None:
        """A seat shows its hand, so nobody is given one without asking for it."""
        if not self.visitor.has_choice_at(room):
            await self._sit_down(room)
            return
        items = [
            Item(label, partial(attempt, self, partial(self._sit_down, room, take_seat)))
            for label, take_seat in (("Join", True), ("Watch", False))
        ]
        offer(
            self, room.config.title, items, f"{wording.game_line(room)} {wording.people_line(room)}"
        )

    async def _sit_down(self, room: Room, take_seat: bool = False) -> None:
        with self.batch_update():
            lobby: Screen[Any]
            while not isinstance(lobby := self.screen, LobbyScreen):
                await self.back()
            lobby.selected = room.id
            self.table = RoomController(self, self.visitor, room)
            hidden = [canvas for screen in self.screen_stack for canvas in screen.query(Canvas)]
            await self.table.begin(take_seat)
            for canvas in hidden:  # Their lines take memory, and are painted again on return.
                canvas.on_unmount()
                canvas.refresh()

    async def back(self) -> None:
        await super().back()
        if self.table:
            await self.table.notice_leaving()
        if not self.stages:
            await self.visitor.note_open_game(None)

    # Games of their own

    async def play_at(self, game: LiveGame) -> None:
        await super().play_at(game)
        await self.visitor.note_open_game(self.save_path())

    async def resume(self, path: Path) -> None:
        await self.visitor.taking_over(path, partial(super().resume, path))
