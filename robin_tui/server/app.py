"""A visitor's App: the whole product, with the lobby added."""

from collections.abc import Callable
from functools import partial

from textual import events
from textual.driver import Driver
from textual.widget import Widget

from robin_tui.app import RobinApp
from robin_tui.games import GAMES
from robin_tui.menus.title import Title
from robin_tui.screens.chat import ChatPanel
from robin_tui.screens.lobby import LobbyScreen
from robin_tui.screens.stage import Stage
from robin_tui.screens.title import TitleScreen
from robin_tui.server.at_table import AtTable, Invitation, OpenChat
from robin_tui.server.controller import RoomController
from robin_tui.server.lobby import FinishedGames, HallLobby, VisitorProfile, pick_up, title_options
from robin_tui.server.rooms import wording
from robin_tui.server.rooms.terminal import TextBox
from robin_tui.server.screens.finished import FinishedScreen
from robin_tui.server.screens.invitation import InvitationBox
from robin_tui.server.screens.shared_stage import SharedStage
from robin_tui.session.base import Session
from robin_tui.session.dialogs import Notice
from robin_tui.session.options import Next
from robin_tui.session.playing.play_session import PlaySession
from robin_tui.widgets.canvas import Canvas
from robin_tui.widgets.controls import TextField


class VisitorApp(RobinApp):
    profile: VisitorProfile

    def __init__(
        self, profile: VisitorProfile, driver: Callable[..., Driver] | None = None
    ) -> None:
        self.visitor = profile.visitor
        super().__init__(profile, self.visitor.terminal.abilities, driver_class=driver)
        self.leave_streams_alone()
        self.table: RoomController | None = None
        self._text_box: TextBox | None = None
        self._hall_changed = False
        self._stop_hearing_hall = self.visitor.hall.subscribe(self._hear_hall)

    async def on_mount(self, event: events.Mount) -> None:  # type: ignore[override]
        event.prevent_default()  # Textual would run the base class's after this one.
        with self.batch_update():
            await super().on_mount()
            await self.go(partial(pick_up, self.profile))
        self._name_window()
        if oversize := self.visitor.terminal.oversize:
            await self.follow(Notice("Window", oversize))

    def stop_listening(self) -> None:
        super().stop_listening()
        self._stop_hearing_hall()

    async def ask_to_quit(self) -> None:
        """The server goes on trying to save, so there is nothing to ask."""
        await self.action_quit()

    def post_display_hook(self) -> None:
        show = self.visitor.terminal.show_text_box
        if show and self.screen_stack and (box := _text_box(self.focused)) != self._text_box:
            self._text_box = box
            show(box)

    # The title screen

    def title_menu(self) -> Title:
        return Title(self.profile, partial(title_options, self.profile))

    def _hear_hall(self) -> None:
        if not self._hall_changed and self.visitor.room is None:
            self._hall_changed = self.call_later(self._follow_hall)

    def _follow_hall(self) -> None:
        self._hall_changed = False
        self._name_window()
        if self.screen_stack and isinstance(self.screen, TitleScreen):
            self.screen.list_options()

    def _name_window(self) -> None:
        """Away from the tables, the window's title still says that one of them is waiting."""
        if self.visitor.room is None:
            rooms = self.visitor.hall.waiting_for(self.visitor.person.id)
            self.set_title(wording.window_title(rooms, bool(rooms)))

    # Pages

    async def open(self, page: Next) -> None:
        match page:
            case HallLobby():
                await super().open(page)
                await self.go(page.arrive)
            case AtTable():
                await self._sit_down(page)
            case OpenChat():
                await self.screen.query_one(ChatPanel).action_talk()
            case Invitation():
                await self.push_screen(InvitationBox(self, page))
            case FinishedGames():
                await self.push_screen(FinishedScreen(page))
            case PlaySession(company=None):
                await super().open(page)
                await self.visitor.note_open_game(self.profile.save_path)
            case _:
                await super().open(page)

    def stage_for(self, session: Session) -> Stage:
        if session.company:
            return SharedStage(self, session, GAMES[session.game].screens(), self.visitor)
        return super().stage_for(session)

    async def _sit_down(self, table: AtTable) -> None:
        with self.batch_update():
            if isinstance(self.screen, LobbyScreen):
                self.screen.selected = table.room.id
            hidden = [canvas for screen in self.screen_stack for canvas in screen.query(Canvas)]
            await table.enter()
            self.table = RoomController(self, table)
            await self.table.sync()
            for canvas in hidden:  # Their lines take memory, and are painted again on return.
                canvas.on_unmount()
                canvas.refresh()

    async def back(self) -> None:
        await super().back()
        if self.table:
            await self.table.notice_leaving()
        if not self.stages:
            await self.visitor.note_open_game(None)


def _text_box(field: Widget | None) -> TextBox | None:
    if not isinstance(field, TextField) or not field.screen.can_view_entire(field):
        return None
    return TextBox(
        id=id(field),
        region=field.region,
        text=field.value,
        placeholder=field.placeholder,
        length=field.max_length or 0,
        ink=field.styles.color.css,
        ground=field.styles.background.css,
    )
