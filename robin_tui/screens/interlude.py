"""A page between decisions, such as the drawing of the bands."""

from textual.timer import Timer

from robin_tui.drawing.spans import Block
from robin_tui.presenter import Interlude
from robin_tui.screens.page import Key, Page, heading

FRAME_SECONDS = 0.3


class InterludePage(Page):
    def __init__(self, interlude: Interlude) -> None:
        super().__init__()
        self.interlude = interlude
        self.frame = 0
        self._ticker: Timer | None = None

    def shown(self) -> None:
        if not self.robin.settings.animation:
            self._to_frame(self.interlude.frames - 1)
        elif self.frame == 0:
            self._ticker = self.set_interval(FRAME_SECONDS, lambda: self._to_frame(self.frame + 1))

    def _to_frame(self, frame: int) -> None:
        self.frame = min(frame, self.interlude.frames - 1)
        if self._ticker and self.frame == self.interlude.frames - 1:
            self._ticker.stop()
        self.redraw()

    async def press(self, key: str) -> None:
        if self.frame < self.interlude.frames - 1:
            self._to_frame(self.interlude.frames)
        else:
            await super().press(key)

    def keys(self) -> list[Key]:
        done = self.frame == self.interlude.frames - 1
        return [Key("enter space escape q", self.robin.back, "Enter", "Go on" if done else "Skip")]

    def paint(self, width: int, height: int) -> Block:
        body = self.interlude.paint(self.frame, width, height - 1)
        return [heading(self.interlude.title, width), *body]
