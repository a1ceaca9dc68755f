"""The first screen. What it leads to is imported only when it is chosen."""

from collections.abc import Sequence

from msgspec.structs import replace

from robin_tui.drawing.scenery import ARROW, LOGO, Canvas
from robin_tui.drawing.spans import Block, Span, centred, fit, line
from robin_tui.screens.dialogs import MenuPage
from robin_tui.screens.page import Key
from robin_tui.storage.saves import Entry
from robin_tui.widgets.menu import Item, menu

MENU_WIDTH = 24


class TitlePage(MenuPage):
    def __init__(self, welcome: bool = True) -> None:
        super().__init__()
        self._latest: Entry | None = None
        self._welcome = welcome
        self._stale = welcome

    def hidden(self) -> None:
        self._stale = True

    async def shown(self) -> None:
        if self._stale:
            latest = await self.robin.on_disk(self.robin.storage.saves.latest)
            self.index = self.index if latest == self._latest else 0
            self._stale, self._latest = False, latest
        if self._welcome and not self.robin.progress.welcomed:
            await self.robin.remember(replace(self.robin.progress, welcomed=True))
        else:
            self._welcome = False

    def items(self) -> Sequence[Item]:
        app, latest = self.robin, self._latest
        learn = Item("Tutorial", self._tutorial, "Learn to play in ten minutes.", "t")
        items = [
            *app.title_items(),
            Item("New game", self._new_game, "Two games, alone or with friends and bots.", "n"),
            learn,
            Item("Today's deal", app.play_daily, "The same cards for everyone today.", "d"),
            Item("Load", self._load, "Continue, review, rename or delete a saved game.", "l"),
            Item("Results", self._results, "Your wins and streaks.", "r"),
            Item("Settings", self._settings, "Theme, pace and more.", "s"),
            Item("Quit", app.quit, "Every game is saved as you play.", "q"),
        ]
        if latest and latest.summary:
            title = latest.meta.title if latest.meta else ""
            about = ": ".join(filter(None, [title, latest.summary.progress]))
            items.insert(0, Item("Continue", lambda: app.resume(latest.path), about, "c"))
        return items

    def keys(self) -> list[Key]:
        return [*super().keys(), Key("ctrl+q", self.robin.quit, "Ctrl+Q", "Quit")]

    async def _new_game(self) -> None:
        from robin_tui.screens.setup import SetupPage

        await self.robin.open(SetupPage(self.robin.begin))

    async def _tutorial(self) -> None:
        from robin_tui.tutorial.contents import ContentsPage

        await self.robin.open(ContentsPage())

    async def _load(self) -> None:
        from robin_tui.screens.load import LoadPage

        await self.robin.open(LoadPage())

    async def _results(self) -> None:
        from robin_tui.screens.results import results_page

        await self.robin.open(
            results_page(await self.robin.on_disk(self.robin.storage.results.all))
        )

    async def _settings(self) -> None:
        from robin_tui.screens.settings import SettingsPage

        await self.robin.open(SettingsPage())

    def paint(self, width: int, height: int) -> Block:
        items = self.items()
        below = len(items) + 1 + (height > 26) * 3
        scenery = Canvas(width, min(22, height - below))
        top = max(0, scenery.height - 13) // 2
        scenery.stars(scenery.height - 8)
        scenery.forest(clearing=29)
        scenery.castle()
        clear = [row.ljust(len(LOGO[0])).replace(" ", "`") for row in LOGO]
        scenery.put(clear, scenery.middle(LOGO), top, "accent")
        scenery.put([ARROW], scenery.middle([ARROW]), top + len(LOGO), "bronze")
        rows = menu(items, self.index, MENU_WIDTH)
        if self._welcome:
            at = [item.label for item in items].index("Tutorial")
            rows[at] = line(rows[at], Span(" ← New? Start here.", "good bold", at))
        margin = " " * ((width - MENU_WIDTH) // 2)
        about = fit(items[(self.index or 0) % len(items)].about, width, "centre", role="dim")
        gap: Block = [[]] * (height > 26)
        page = [*scenery.block(), *gap, *(line(margin, row) for row in rows), *gap, about]
        return centred(page, width, height)
