"""The App: the one place that knows every screen, and goes between them.

A screen is imported only when it is chosen, which keeps the launch quick.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from textual import events
from textual.binding import Binding
from textual.screen import Screen

from engine import EngineError
from robin_tui.deals.catalogue import GameRequest
from robin_tui.screens import messages
from robin_tui.screens.base import RobinScreen
from robin_tui.screens.modals import Confirm, Notice
from robin_tui.screens.title import TitleScreen
from robin_tui.session.profile import Profile
from robin_tui.storage import unsaved, writer
from robin_tui.storage.assets import shipped
from robin_tui.terminal.abilities import Abilities
from robin_tui.terminal.app import TerminalApp
from robin_tui.terminal.keyboard import QUIT_KEYS
from robin_tui.text.errors import RobinError
from robin_tui.widgets.canvas import roomy

if TYPE_CHECKING:
    from robin_tui.live.game import LiveGame
    from robin_tui.screens.source import Source
    from robin_tui.screens.stage import Stage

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
        self.exit_message = ""
        """A result to print there too, where it is easy to copy."""
        self._opening = opening
        self._styled = False
        self._warned = False
        self._last_save: Path | None = None
        profile.settings_changed = self.apply_settings
        self.apply_settings()

    def apply_settings(self) -> None:
        self.set_look(self.profile.settings.theme, self.profile.settings.ascii)

    def title_screen(self) -> TitleScreen:
        return TitleScreen(self.profile, welcome=self._opening is None)

    async def on_mount(self) -> None:
        writer.listeners.append(self._hear_writer)
        self.screen_change_signal.subscribe(self, lambda _: self._show_unsaved(), immediate=True)
        await self.push_screen(self.title_screen())
        if self._opening:
            await self._opening(self)
        if self.profile.problem:
            await self.push_screen(Notice("Your files", self.profile.problem))

    def _hear_writer(self) -> None:
        """From any thread."""
        self.post_message(messages.SavingChanged())

    def on_saving_changed(self) -> None:
        self._show_unsaved()

    def _show_unsaved(self) -> None:
        warning = self.profile.unsaved()
        if warning or self._warned:
            for screen in self.screen_stack:
                if isinstance(screen, RobinScreen):
                    screen.show_unsaved(warning)
        self._warned = bool(warning)

    def stop_listening(self) -> None:
        """However the App has ended."""
        if self._hear_writer in writer.listeners:
            writer.listeners.remove(self._hear_writer)

    @asynccontextmanager
    async def reporting(self) -> AsyncIterator[None]:
        """If what the player asked for cannot be done, say why."""
        try:
            yield
        except (RobinError, EngineError) as error:
            await self.push_screen(Notice("That did not work", str(error)))

    # Going between screens

    def push_screen(self, screen: Any, *arguments: Any, **options: Any) -> Any:
        """The other screens' CSS is read with the first of them, which keeps the launch quick."""
        if not isinstance(screen, TitleScreen) and not self._styled:
            self.stylesheet.read_all([*sorted({*STYLES.glob("*.tcss")} - {*self.css_path})])
            self._styled = True
        return super().push_screen(screen, *arguments, **options)

    async def on_open(self, message: messages.Open) -> None:
        async with self.reporting():
            await self.open(message.place)

    async def open(self, place: messages.Place) -> None:
        if place == "daily":
            name = self.profile.settings.name
            await self.play_at(await asyncio.to_thread(self.profile.launcher.daily, name))
        elif place == "code":
            await self._ask_for_deal()
        else:
            await self.push_screen(self.screen_for(place))

    async def _ask_for_deal(self) -> None:
        from robin_tui.deals import deal_codes
        from robin_tui.screens.ask_text import Ask

        async def read(code: str) -> GameRequest:
            packs = self.profile.storage.packs()
            return await asyncio.to_thread(deal_codes.find, code, packs, self.profile.settings.name)

        def play(request: GameRequest | None) -> None:
            if request:
                self.post_message(messages.StartGame(request))

        text = "Type or paste its code, or the line of a day's deal."
        box = Ask("A friend's deal", text, deal_codes.LONGEST, read)
        await self.push_screen(box, play)

    def screen_for(self, place: messages.Place) -> Screen[Any]:
        module, name = {
            "setup": ("screens.setup", "SetupScreen"),
            "settings": ("screens.settings", "SettingsScreen"),
            "load": ("screens.load", "LoadScreen"),
            "results": ("screens.results", "ResultsScreen"),
            "ladder": ("rescue.screens.ladder", "LadderScreen"),
            "gallery": ("gallery.screen", "GalleryScreen"),
            "tutorial": ("screens.lessons", "LessonsScreen"),
            "puzzles": ("screens.puzzles", "PuzzlesScreen"),
        }[place]
        screen: Screen[Any] = getattr(import_module(f"robin_tui.{module}"), name)(self.profile)
        return screen

    async def on_leave(self, message: messages.Leave) -> None:
        await (self.home() if message.to_title else self.back())

    async def back(self) -> None:
        if self.stage:
            await self._close_stage()
        await self.pop_screen()

    async def home(self) -> None:
        with self.batch_update():
            while not isinstance(self.screen, TitleScreen):
                await self.back()

    def on_say_on_exit(self, message: messages.SayOnExit) -> None:
        self.exit_message = message.text

    async def on_quit(self) -> None:
        async def answered(yes: bool | None) -> None:
            if yes:
                await self.action_quit()

        await asyncio.to_thread(writer.retry)
        if owed := self.profile.storage.owed():
            text = f"{unsaved.at_risk(owed)} Robin goes on trying. If you quit, that is lost."
            await self.push_screen(Confirm("Not saved", text, "Stay", "Quit"), answered)
        else:
            await self.action_quit()

    async def action_quit(self) -> None:
        await self.close_stages()
        self.exit()

    async def on_unmount(self) -> None:  # type: ignore[override]
        self.stop_listening()
        await self.close_stages()

    async def close_stages(self) -> None:
        while self.stages:
            await self._close_stage()

    async def _close_stage(self) -> None:
        stage = self.stages.pop()
        await stage.close()
        self.exit_error = stage.problem or self.exit_error

    def action_repaint(self) -> None:
        self.repaint()

    # Games

    @property
    def stage(self) -> "Stage | None":
        """The one whose game screen is on top, if any is."""
        return self.stages[-1] if self.stages and self.stages[-1].in_sight else None

    async def show(self, source: "Source", instead: bool = False) -> None:
        """Open the game screens on a source of views."""
        from robin_tui.screens.stage import Stage

        screens: Mapping[str, Any] = import_module(f"robin_tui.{source.game}.screens").SCREENS
        with self.batch_update():
            if instead:
                await self.back()
            self.stages.append(Stage(self, source, screens))
            await self.stages[-1].open()

    async def play_at(self, game: "LiveGame") -> None:
        """Seat this keyboard's people at a table of their own."""
        from robin_tui.playing.source import LiveSource
        from robin_tui.screens.tips_source import TipsSource

        await self.home()
        client = game.sit(game.meta.people)
        self._last_save = client.save_path
        await self.show((TipsSource if game.meta.tips else LiveSource)(client, self.profile))

    async def begin(self, request: GameRequest) -> None:
        await self.play_at(await asyncio.to_thread(self.profile.launcher.new, request))

    async def resume(self, path: Path) -> None:
        await self.play_at(await asyncio.to_thread(self.profile.launcher.resume, path))

    def save_path(self) -> Path | None:
        return self._last_save

    async def on_show_source(self, message: messages.ShowSource) -> None:
        async with self.reporting():
            await self.show(message.source, message.instead)

    async def on_play_from(self, message: messages.PlayFrom) -> None:
        start = self.profile.launcher.starting_from
        async with self.reporting():
            await self.play_at(await asyncio.to_thread(start, message.state, message.meta))

    async def on_resume(self, message: messages.Resume) -> None:
        async with self.reporting():
            await self.resume(message.path)

    async def on_start_game(self, message: messages.StartGame) -> None:
        async with self.reporting():
            if message.ask_first:
                from robin_tui.screens.setup import SetupScreen

                await self.home()
                await self.push_screen(SetupScreen(self.profile, message.request))
            else:
                await self.begin(message.request)

    async def on_review(self, message: messages.Review) -> None:
        from robin_tui.screens.review_source import ReviewSource

        await self.show(ReviewSource(message.state, message.meta, message.seats, self.profile))

    # Input

    def ready_for(self, event: events.Event) -> bool:
        if not super().ready_for(event):
            return False
        if isinstance(event, events.Key) and self.stage and not self.typing:
            if not self.stage.source.ready_for(event.key):
                self.keyboard.skip_to_quit()
                return False
            return self.at_rest
        return True

    def accepts(self, event: events.Event) -> bool:
        """A window that is too small shows no question, so it takes no answer."""
        quits = isinstance(event, events.Key) and event.key in QUIT_KEYS
        return self.return_code is None and (quits or roomy(self.size))
