"""A live game with tips under the table."""

from functools import partial

from robin_tui.live.seat_client import SeatClient
from robin_tui.playing.source import LiveSource
from robin_tui.session.lessons.tips import Tips, seen, tips
from robin_tui.session.profile import Profile
from robin_tui.widgets.controls import Item
from robin_tui.widgets.remarks import RemarkPanel


class TipsSource(LiveSource):
    def __init__(self, client: SeatClient, profile: Profile) -> None:
        super().__init__(client, profile)
        self.tips = Tips()
        self._panel: RemarkPanel | None = None

    def panel(self) -> RemarkPanel:
        self._panel = RemarkPanel(self.presenter.colour, "Tip: ")
        self._show_tip()
        return self._panel

    @property
    def _asking(self) -> bool:
        return self.update.deciding and not self.reveals.current

    async def advance(self, in_sight: bool) -> None:
        await super().advance(in_sight)
        progress = self.profile.progress
        if in_sight and self._asking:
            names = self.tips.look(self.update.view, self.decision, progress).tips
            if names != progress.tips:
                await self.profile.remember(partial(seen, names))
        self._show_tip()

    def _show_tip(self) -> None:
        if self._panel:
            self._panel.remark = self.tips.remark if self._asking else None

    def menu(self) -> list[Item]:
        more = tips().keys() - set(self.profile.progress.tips)
        stop = Item("No more tips", self._stop_tips)
        return [stop, *super().menu()] if more else super().menu()

    async def _stop_tips(self) -> None:
        await self.profile.remember(self.tips.stop)
        self.changed()
