"""The App: the one place that knows every screen, and goes between them.

A screen is imported only when it is chosen, which keeps the launch quick.
"""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, assert_never, cast

from textual import events
from textual.binding import Binding
from textual.screen import Screen

from engine import EngineError
from robin_tui.games import GAMES
from robin_tui.menus.title import Place, Rulebook, Title
from robin_tui.screens.base import RobinScreen
from robin_tui.screens.messages import Go, SavingChanged
from robin_tui.screens.title import TitleScreen
from robin_tui.session.book import OpenBook
from robin_tui.session.dialogs import Ask, Confirm, Done, Leave, Menu, Notice, Play, Quit, SetUp
from robin_tui.session.options import Job, Next, run
from robin_tui.session.profile import Profile
from robin_tui.storage import unsaved, writer
from robin_tui.storage.assets import shipped
from robin_tui.tally.page import TallyPage
from robin_tui.terminal.abilities import Abilities
from robin_tui.terminal.app import TerminalApp
from robin_tui.terminal.keyboard import QUIT_KEYS
from robin_tui.text.errors import RobinError
from robin_tui.widgets.canvas import roomy

if TYPE_CHECKING:
    from robin_tui.screens.stage import Stage
    from robin_tui.session.base import Session
    from robin_tui.tally.session import TallySession

Opening = Callable[["RobinApp"], Awaitable[None]]
STYLES = shipped("styles")


class RobinApp(TerminalApp, inherit_bindings=False):
    CSS_PATH = [STYLES / "base.tcss", STYLES / "title.tcss"]
    TITLE = "Robin"
    BINDINGS = [
        Binding(",".join(QUIT_KEYS), "quit", "Quit at once", False, "Ctrl+Q", priority=True),
        Binding("ctrl+z", "suspend_process", show=False, priority=True),
        Binding("ctrl+l", "repaint", show=False, priority=True),
    ]

    def __init__(
        self, profile: Profile, abilities: Abilities, opening: Opening | None = None, **options: Any
    ) -> None:
        """`opening` goes on from the title screen at once."""
        super().__init__(abilities, theme=profile.settings.theme, **options)
        self.profile = profile
        self.stages: list[Stage] = []
        self.exit_error = ""
        """Bad news to print after the screen has gone."""
        self._opening = opening
        self._styled = False
        self._warned = False
        profile.subscribe(self.apply_settings)
        self.apply_settings()

    def apply_settings(self) -> None:
        self.set_look(self.profile.settings.theme, self.profile.settings.ascii)

    def title_menu(self) -> Title:
        title = Title(self.profile)
        title.is_new = title.is_new and self._opening is None
        return title

    async def on_mount(self) -> None:
        writer.listeners.append(self._hear_writer)
        self.screen_change_signal.subscribe(
            self, lambda _: self.on_saving_changed(), immediate=True
        )
        await self.push_screen(TitleScreen(self.title_menu()))
        if self._opening:
            await self._opening(self)
        if self.profile.problem:
            await self.follow(Notice("Your files", self.profile.problem))

    async def on_unmount(self) -> None:  # type: ignore[override]
        self.stop_listening()
        await self.close_stages()

    # Where an option leads

    async def on_go(self, message: Go) -> None:
        await self.go(message.to)

    async def go(self, to: Next | Job | None) -> None:
        """If what the player asked for cannot be done, say why."""
        try:
            await self.follow(await run(to) if callable(to) else to)
        except (RobinError, EngineError) as error:
            await self.follow(Notice("That did not work", str(error)))

    async def follow(self, to: Next | None) -> None:
        match to:
            case None | Done():
                pass
            case Menu() | Confirm() | Notice() | Ask():
                from robin_tui.screens.modals import box_for

                await self.push_screen(box_for(to))
            case Leave():
                with self.batch_update():
                    await (self.home() if to.to_title else self.back())
                    await self.follow(to.then)
            case Quit():
                await self.ask_to_quit()
            case Play(game):
                from robin_tui.session.playing.play_session import PlaySession

                await self.home()
                await self.open(PlaySession.of_ones_own(self.profile, game))
            case SetUp(like):
                from robin_tui.menus.setup import Draft

                await self.home()
                await self.open(Draft(self.profile, like))
            case OpenBook(like):
                from robin_tui.menus.book import Book
                from robin_tui.rescue.screens.book import BookScreen

                book = await asyncio.to_thread(Book, self.profile, like)
                await self.push_screen(BookScreen(book))
            case Place():
                await self.push_screen(await self._screen_at(to))
            case _:
                await self.open(to)

    async def open(self, page: Next) -> None:
        from robin_tui.session.base import Session

        if isinstance(page, Session):
            with self.batch_update():
                self.stages.append(self.stage_for(page))
                await self.stages[-1].open()
        else:
            await self.push_screen(self._screen_for(page))

    def stage_for(self, session: "Session") -> "Stage":
        from robin_tui.screens.stage import Stage

        return Stage(self, session, GAMES[session.game].screens())

    async def _screen_at(self, place: Place) -> Screen[Any]:
        match place.name:
            case "results":
                from robin_tui.screens.results import ResultsScreen

                return ResultsScreen(self.profile)
            case "gallery":
                from robin_tui.gallery.greenwood import built_in_sections
                from robin_tui.gallery.screen import GalleryScreen

                sections = await asyncio.to_thread(built_in_sections, self.profile.storage)
                return GalleryScreen(self.profile, sections)
            case "ladder":
                from robin_tui.rescue.screens.ladder import LadderScreen

                return LadderScreen(self.profile)
        assert_never(place.name)

    def _screen_for(self, page: Next) -> Screen[Any]:
        if isinstance(page, Rulebook):
            from robin_tui.screens.reader import rulebook

            return rulebook(self.profile.presenter_of(page.game))
        if isinstance(page, TallyPage):
            from robin_tui.tally.screen import TallyScreen

            return TallyScreen(cast("TallySession", page))
        from robin_tui.screens.pages import screen_for

        return screen_for(page)

    # The stack of screens

    def push_screen(self, screen: Any, *arguments: Any, **options: Any) -> Any:
        """The other screens' CSS is read with the first of them, which keeps the launch quick."""
        if not isinstance(screen, TitleScreen) and not self._styled:
            self.stylesheet.read_all([*sorted({*STYLES.glob("*.tcss")} - {*self.css_path})])
            self._styled = True
        return super().push_screen(screen, *arguments, **options)

    @property
    def stage(self) -> "Stage | None":
        """The one whose game screen is on top, if any is."""
        return self.stages[-1] if self.stages and self.stages[-1].in_sight else None

    async def back(self) -> None:
        if self.stage:
            await self._close_stage()
        await self.pop_screen()

    async def home(self) -> None:
        with self.batch_update():
            while not isinstance(self.screen, TitleScreen):
                await self.back()

    async def close_stages(self) -> None:
        while self.stages:
            await self._close_stage()

    async def _close_stage(self) -> None:
        stage = self.stages.pop()
        await stage.close()
        self.exit_error = stage.problem or self.exit_error

    # Saving and quitting

    def save_path(self) -> Path | None:
        return self.profile.save_path

    def _hear_writer(self) -> None:
        """From any thread."""
        self.post_message(SavingChanged())

    def stop_listening(self) -> None:
        """However the App has ended."""
        if self._hear_writer in writer.listeners:
            writer.listeners.remove(self._hear_writer)

    def on_saving_changed(self) -> None:
        warning = self.profile.unsaved()
        if warning or self._warned:
            for screen in self.screen_stack:
                if isinstance(screen, RobinScreen):
                    screen.show_unsaved(warning)
        self._warned = bool(warning)

    async def ask_to_quit(self) -> None:
        await asyncio.to_thread(writer.retry)
        if owed := self.profile.storage.owed():
            text = f"{unsaved.at_risk(owed)} Robin goes on trying. If you quit, that is lost."
            await self.follow(Confirm("Not saved", text, "Stay", "Quit", self.action_quit))
        else:
            await self.action_quit()

    async def action_quit(self) -> None:
        await self.close_stages()
        self.exit()

    # Input

    def action_repaint(self) -> None:
        self.repaint()

    def ready_for(self, event: events.Event) -> bool:
        if not super().ready_for(event):
            return False
        if isinstance(event, events.Key) and self.stage and not self.typing:
            if not self.stage.ready_for(event.key):
                self.keyboard.skip_to_quit()
                return False
            return self.at_rest
        return True

    def accepts(self, event: events.Event) -> bool:
        """A window that is too small shows no question, so it takes no answer."""
        quits = isinstance(event, events.Key) and event.key in QUIT_KEYS
        return self.return_code is None and (quits or roomy(self.size))
