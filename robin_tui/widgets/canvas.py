"""A widget that paints lines of spans.

A card as a widget of its own costs several times as much for each key, so a row of cards is one
widget that paints its own lines.
"""

from collections.abc import Hashable, Iterable, Sequence
from functools import partial
from typing import Any, Self, cast

from rich.segment import Segment
from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.reactive import reactive
from textual.strip import Strip
from textual.widget import Widget

from robin_tui.drawing.pixels import without_pixels
from robin_tui.drawing.spans import Block, Line, cells, fit, padded
from robin_tui.terminal.app import TerminalApp
from robin_tui.widgets.breakpoints import SMALLEST

_segment = partial(tuple.__new__, Segment)
"""As `Segment(...)`, at a third of the cost."""

UNSET: Any = None
"""A reactive's value until it is bound."""


def roomy(window: Size) -> bool:
    """Whether the window is large enough to play in."""
    return window.width >= SMALLEST.width and window.height >= SMALLEST.height


class _Row(Strip):
    """A Strip keeps itself in its own cache, and then only the garbage collector can free it."""

    __slots__ = ()

    def divide(self, cuts: Iterable[int]) -> Sequence[Strip]:
        cuts = list(cuts)
        return [self] if cuts == [self.cell_length] else super().divide(cuts)


class Canvas(Widget):
    """A subclass provides `paint`, which runs again whenever one of its reactives changes."""

    ALLOW_SELECT = False
    target: Hashable = None
    """What a click means where the span under it has no target of its own."""

    class Clicked(Message):
        """The span under the pointer has this target."""

        def __init__(self, target: Hashable) -> None:
            super().__init__()
            self.target = target

    def __init__(self, id: str | None = None, classes: str | None = None) -> None:
        self.picture: Block = []
        self._strips: list[Strip] = []
        self._painted_for: object = None
        self._stale = True
        super().__init__(id=id, classes=classes)
        self.auto_links = False

    def paint(self, width: int, height: int) -> Block:
        raise NotImplementedError

    @property
    def ready(self) -> bool:
        """Whether there is anything to paint."""
        return roomy(self.screen.outer_size)

    @property
    def pictures(self) -> bool:
        """Whether the terminal can show portraits and scenery."""
        return cast(TerminalApp, self.app).shows_pictures

    def refresh(self, *regions: Region, **options: bool) -> Self:
        """A move changes several reactives, and the first has already asked for a repaint."""
        if self._stale and not options.get("layout"):
            return self
        self._stale = True
        return super().refresh(*regions, **options)

    def render_lines(self, crop: Region) -> list[Strip]:
        app, size = cast(TerminalApp, self.app), self.outer_size
        look = size, app.palette, app.get_line_filters()
        if look != self._painted_for:
            self._painted_for, self.picture, self._stale = look, [], True
        if self._stale:
            self._stale = False
            before = self.picture
            self.picture = padded(self.paint(*size) if self.ready else [], size.height)
            self._strips = [
                self._strips[y] if before and spans == before[y] else self._strip(app, spans)
                for y, spans in enumerate(self.picture)
            ]
        return [strip.crop(crop.x, crop.right) for strip in self._strips[crop.y : crop.bottom]]

    def _strip(self, app: TerminalApp, spans: Line) -> Strip:
        width, style = self.outer_size.width, app.style_of
        spans = spans if app.shows_pictures else without_pixels(spans)
        segments, last = list[Segment](), None
        for text, role, _ in fit(spans, width):
            text = segments.pop().text + text if role == last else text
            segments.append(_segment((text, style(role), None)))
            last = role
        return _Row(app.in_own_glyphs(segments), width)

    def on_unmount(self) -> None:
        self.picture, self._strips = [], []

    def on_click(self, event: events.Click) -> None:
        x, target = event.x, self.target
        for span in self.picture[event.y] if 0 <= event.y < len(self.picture) else ():
            x -= cells(span.text)
            if x < 0:
                target = target if span.target is None else span.target
                break
        if event.button == 1 and target is not None:
            self.post_message(self.Clicked(target))


class Picture(Canvas):
    """Shows the lines that it is given. With `height: auto` it is as tall as they are."""

    lines: reactive[Block] = reactive(list, layout=True)

    def paint(self, width: int, height: int) -> Block:
        return self.lines

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.lines)
