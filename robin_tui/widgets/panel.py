"""The one widget: a rectangle that shows what a plain function draws."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import groupby
from operator import itemgetter
from typing import TYPE_CHECKING, cast

from rich.segment import Segment
from textual import events
from textual.geometry import Region, Size
from textual.reactive import reactive
from textual.strip import Strip
from textual.widget import Widget

from robin_tui.drawing.spans import Block, cells, fit, padded

if TYPE_CHECKING:
    from robin_tui.app import RobinApp

Painter = Callable[[int, int], Block]
"""Given a width and a height, and only ever in a window that is `roomy`."""


def roomy(window: Size) -> bool:
    return window.width >= 80 and window.height >= 24


class _Row(Strip):
    """A Strip keeps itself in its own cache, and then only the garbage collector can free it."""

    __slots__ = ()

    def divide(self, cuts: Iterable[int]) -> Sequence[Strip]:
        cuts = list(cuts)
        return [self] if cuts == [self.cell_length] else super().divide(cuts)


class Panel(Widget):
    """Only the lines that differ from the last picture are sent to the terminal."""

    ALLOW_SELECT = False
    picture: reactive[Block] = reactive(list, repaint=False, init=False)

    def __init__(self, id: str, paint: Painter) -> None:
        super().__init__(id=id)
        self.paint = paint
        self.auto_links = False
        self._painted_at = Size(0, 0)
        self._strips: dict[int, Strip] = {}

    @property
    def robin(self) -> "RobinApp":
        return cast("RobinApp", self.app)

    def redraw(self) -> None:
        if self._painted_at and self.display:
            self.picture = self._painted()
        else:
            self._painted_at = Size(0, 0)

    def restyle(self) -> None:
        """Start afresh, after a change of theme or of the window's size."""
        self._painted_at = Size(0, 0)
        self.refresh()

    def on_unmount(self) -> None:
        self._strips.clear()

    def watch_picture(self, before: Block, after: Block) -> None:
        changed = [y for y, row in enumerate(after) if y >= len(before) or row != before[y]]
        for y in changed:
            self._strips.pop(y, None)
        self.refresh(*(Region(0, y, self._painted_at.width, 1) for y in changed))

    def render_lines(self, crop: Region) -> list[Strip]:
        if self._cramped:
            self._painted_at = Size(0, 0)
            return [Strip.blank(crop.width)] * crop.height
        if self._painted_at != self.outer_size:
            self._painted_at = self.outer_size
            self._strips.clear()
            self.set_reactive(Panel.picture, self._painted())
        return [self.render_line(y).crop(crop.x, crop.right) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        if y not in self._strips:
            app, width = self.robin, self._painted_at.width
            spans = fit(self.picture[y] if y < len(self.picture) else [], width)
            segments = [
                Segment("".join([span.text for span in run]), app.palette.style(role))
                for role, run in groupby(spans, itemgetter(1))
            ]
            for line_filter in app.get_line_filters():
                segments = line_filter.apply(segments, self.styles.background)
            self._strips[y] = _Row(segments, width)
        return self._strips[y]

    @property
    def _cramped(self) -> bool:
        """By the page's size, which follows the App's late, or not at all while it is covered."""
        return self.id != "too-small" and not roomy(self.screen.outer_size)

    def _painted(self) -> Block:
        width, height = self._painted_at
        return padded(self.paint(width, height), height)

    def target_at(self, x: int, y: int) -> Hashable:
        for span in self.picture[y] if 0 <= y < len(self.picture) else ():
            x -= cells(span.text)
            if x < 0:
                return span.target
        return None

    def on_click(self, event: events.Click) -> None:
        if event.button == 1:
            self.app.call_later(self.robin.click, self.screen, self.target_at(event.x, event.y))
