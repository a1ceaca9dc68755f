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
from robin_tui.widgets.breakpoints import SMALLEST, SMALLEST_NARROW, for_touch

_segment = partial(tuple.__new__, Segment)
"""As `Segment(...)`, at a third of the cost."""

UNSET: Any = None
"""A reactive's value until it is bound."""


def roomy(window: Size) -> bool:
    """Whether the window is large enough to play in."""
    return any(
        window.width >= least.width and window.height >= least.height
        for least in (SMALLEST, SMALLEST_NARROW)
    )


class _Row(Strip):
    """A Strip keeps itself in its own cache, and then only the garbage collector can free it."""

    __slots__ = ()

    def divide(self, cuts: Iterable[int]) -> Sequence[Strip]:
        cuts = list(cuts)
        if cuts == [self.cell_length]:
            return [self]
        return super().divide(cuts)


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

    @property
    def touch(self) -> bool:
        """Whether everything to tap must be at least two cells high and four wide."""
        return for_touch(self)

    def refresh(self, *regions: Region, **options: bool) -> Self:
        """A move changes several reactives, and the first has already asked for a repaint."""
        if self._stale and not options.get("layout"):
            return self
        self._stale = True
        return super().refresh(*regions, **options)

    def render_lines(self, crop: Region) -> list[Strip]:
        app = cast(TerminalApp, self.app)
        look = self.outer_size, app.palette, app.get_line_filters()
        if look != self._painted_for:
            self._painted_for = look
            self.picture = []
            self._stale = True
        if self._stale:
            self._stale = False
            self._repaint(app)
        return [strip.crop(crop.x, crop.right) for strip in self._strips[crop.y : crop.bottom]]

    def _repaint(self, app: TerminalApp) -> None:
        """A line that has not changed keeps its strip."""
        width, height = self.outer_size
        before = self.picture
        self.picture = padded(self.paint(width, height) if self.ready else [], height)
        strips = []
        for y, spans in enumerate(self.picture):
            if before and spans == before[y]:
                strips.append(self._strips[y])
            else:
                strips.append(_strip(app, spans, width))
        self._strips = strips

    def on_unmount(self) -> None:
        self.picture = []
        self._strips = []

    def on_click(self, event: events.Click) -> None:
        target = self._target_at(event.x, event.y)
        if event.button == 1 and target is not None:
            self.post_message(self.Clicked(target))

    def _target_at(self, x: int, y: int) -> Hashable:
        if 0 <= y < len(self.picture):
            for span in self.picture[y]:
                x -= cells(span.text)
                if x < 0:
                    return self.target if span.target is None else span.target
        return self.target


def _strip(app: TerminalApp, spans: Line, width: int) -> Strip:
    """Neighbouring spans of one role become one segment."""
    if not app.shows_pictures:
        spans = without_pixels(spans)
    style_of = app.style_of
    segments: list[Segment] = []
    last_role = None
    for text, role, _ in fit(spans, width):
        if not text:
            continue
        if role == last_role:
            text = segments.pop().text + text
        segments.append(_segment((text, style_of(role), None)))
        last_role = role
    return _Row(app.in_own_glyphs(segments), width)


class Picture(Canvas):
    """Shows the lines that it is given. With `height: auto` it is as tall as they are."""

    lines: reactive[Block] = reactive(list, layout=True)

    def paint(self, width: int, height: int) -> Block:
        return self.lines

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.lines)
