"""The App: one terminal's storage, settings and stack of pages.

Keys, clicks and news are all handled in the App's own queue, one at a time and each to its end,
so keys typed ahead always act on the screen that the keys before them led to.
"""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Sequence
from concurrent.futures import Executor
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from textual import events

from engine import EngineError
from robin_tui.assets import shipped
from robin_tui.drawing.palette import Palette, palette
from robin_tui.errors import RobinError
from robin_tui.screens.dialogs import Dialog
from robin_tui.screens.page import Job, Page, do
from robin_tui.screens.title import TitlePage
from robin_tui.storage import Storage
from robin_tui.storage.settings import Progress, Settings
from robin_tui.terminal.abilities import Abilities
from robin_tui.terminal.app import TerminalApp
from robin_tui.widgets.menu import Item
from robin_tui.widgets.panel import roomy

if TYPE_CHECKING:
    from robin_tui.catalogue import GameRequest
    from robin_tui.live.game import LiveGame
    from robin_tui.live.launcher import Launcher

T = TypeVar("T")
Opening = Callable[["RobinApp"], Awaitable[None]]


class RobinApp(TerminalApp, inherit_bindings=False):
    CSS_PATH = [*sorted(shipped("styles").glob("*.tcss"))]
    TITLE = "Robin"

    def __init__(
        self,
        storage: Storage,
        abilities: Abilities,
        opening: Opening | None = None,
        workers: Executor | None = None,
        **options: Any,
    ) -> None:
        """`opening` goes on from the title screen at once. Bots and reviews think on `workers`."""
        super().__init__(abilities, **options)
        self.storage = storage
        self.thinkers = workers
        self.settings, self._settings_problem = storage.load_settings()
        self.progress = storage.load_progress()
        self.exit_error = ""
        """Bad news to print after the screen has gone."""
        self.exit_message = ""
        """A daily's result, printed too, where it is easy to copy."""
        self._opening = opening
        self._last_save: Path | None = None
        self.set_ascii(self.settings.ascii)

    async def on_mount(self) -> None:
        await self.open(TitlePage(welcome=self._opening is None))
        if self._opening:
            await self._opening(self)
        if self._settings_problem:
            await self.tell("Settings", f"{self._settings_problem} The defaults are in use.")

    def title_items(self) -> Sequence[Item]:
        """What a server adds to the title screen."""
        return ()

    # Pages

    @property
    def page(self) -> Page | None:
        stack = self.screen_stack
        return stack[-1] if stack and isinstance(stack[-1], Page) else None

    @property
    def pages(self) -> list[Page]:
        return [screen for screen in self.screen_stack if isinstance(screen, Page)]

    async def open(self, page: Page) -> None:
        if self.page:
            self.page.hidden()
        await self.push_screen(page)
        await self._bring_up()

    async def back(self) -> None:
        await self.back_to(self.pages[-2])

    async def home(self) -> None:
        await self.back_to(self.pages[0])

    async def back_to(self, wanted: Page) -> None:
        while self.page and self.page is not wanted:
            await self.page.closing()
            await self.pop_screen()
        await self._bring_up()

    async def _bring_up(self) -> None:
        if self.page:
            await do(self.page.shown)
        if self.page:
            self.page.redraw()

    async def tell(self, title: str, text: str) -> None:
        await self.open(Dialog(title, text))

    async def quit(self) -> None:
        for page in reversed(self.pages):
            await page.closing()
        self.exit()

    # Input

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key):
            text = event.character if event.is_printable else None
            await self.press(text if text and text != " " else event.key, text)
        else:
            await super().on_event(event)

    async def press(self, key: str, text: str | None = None) -> None:
        if key in ("ctrl+q", "ctrl+c"):
            await self.quit()
        elif key == "ctrl+l":
            self.repaint()
        elif page := self.page:
            await self.handle(page, lambda: (text and page.typed(text)) or page.press(key))

    async def click(self, page: Page, target: Hashable) -> None:
        if target is not None:
            await self.handle(page, lambda: page.clicked(target))

    async def handle(self, page: Page, job: Job) -> None:
        """Do what a player asked of the top page. If it cannot be done, say why."""
        if page is not self.page or self.too_small or self.return_code is not None:
            return
        try:
            await do(job)
        except (RobinError, EngineError) as error:
            await self.tell("That did not work", str(error))
        if self.page:
            self.page.redraw()

    # The look

    @property
    def too_small(self) -> bool:
        return not roomy(self.size)

    @property
    def palette(self) -> Palette:
        return palette(self.settings.theme, self.abilities.colours)

    def restyle(self) -> None:
        for page in self.pages:
            page.restyle()

    # Storage

    async def on_disk(self, work: Callable[..., T], *arguments: object) -> T:
        return await asyncio.to_thread(work, *arguments)

    async def change_settings(self, settings: Settings) -> None:
        """They apply even if they cannot be saved."""
        self.settings = settings
        self.set_ascii(settings.ascii)
        self.restyle()
        await self.on_disk(self.storage.save_settings, settings)

    async def remember(self, progress: Progress) -> None:
        """Forgetting a lesson or a tip is not worth an interruption, so this never fails."""
        self.progress = progress
        try:
            await self.on_disk(self.storage.save_progress, progress)
        except RobinError:
            return

    def save_path(self) -> Path | None:
        return self._last_save

    # Games

    @cached_property
    def tables(self) -> "Launcher":
        from robin_tui.live.launcher import Launcher

        return Launcher(self.storage, self.thinkers)

    async def begin(self, order: "GameRequest") -> None:
        await self.play_at(await self.on_disk(self.tables.new, order))

    async def resume(self, path: Path) -> None:
        await self.play_at(await self.on_disk(self.tables.resume, path))

    async def play_daily(self) -> None:
        await self.play_at(await self.on_disk(self.tables.daily, self.settings.name))

    async def play_at(self, table: "LiveGame") -> None:
        """Seat this keyboard's people at a table of their own."""
        from robin_tui.screens.game import GamePage
        from robin_tui.tutorial.tips import TipsPage

        client = table.sit(table.meta.people)
        self._last_save = client.save_path
        if len(self.pages) > 1:
            await self.home()
        await self.open(TipsPage(client) if table.meta.tips else GamePage(client))
