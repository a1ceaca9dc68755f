"""A campaign with tips."""

from msgspec.structs import replace

from robin_tui.screens import asking
from robin_tui.tutorial.guided import GuidedPage
from robin_tui.tutorial.tips import due, tips
from robin_tui.widgets.menu import Item


class TipsPage(GuidedPage):
    _tipped_at: int | None = None
    """The revision of the last decision for which a tip was looked for."""

    async def catch_up(self) -> None:
        await super().catch_up()
        news = self.news
        if news.revision == self._tipped_at:
            return
        self.remark = None
        if self.app.screen is self and not self.beats and asking.has_the_move(news):
            self._tipped_at = news.revision
            if name := due(news.view, self.robin.progress.tips):
                self.remark = replace(tips()[name], say=f"`Tip:` {tips()[name].say}")
                await self._have_seen(name)
        self.redraw()

    async def _have_seen(self, *names: str) -> None:
        progress = self.robin.progress
        seen = tuple(dict.fromkeys((*progress.tips, *names)))
        await self.robin.remember(replace(progress, tips=seen))

    async def _stop_tips(self) -> None:
        self.remark = None
        await self._have_seen(*tips())

    def menu_items(self) -> list[Item]:
        back, *rest = super().menu_items()
        more = any(name not in self.robin.progress.tips for name in tips())
        return [back, *[Item("No more tips", self._stop_tips)] * more, *rest]
