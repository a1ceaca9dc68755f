"""Filters that fit each line to one App's terminal.

Rich keeps a style's escape codes on the style, and all Apps share styles. So every console stays
in true colour, and a lesser terminal is given other styles.
"""

from collections.abc import Callable
from functools import cache, lru_cache

from rich.color import Color, ColorSystem
from rich.segment import Segment
from rich.style import Style
from textual.color import Color as Background
from textual.filter import LineFilter

from robin_tui.drawing.palette import Palette
from robin_tui.terminal.abilities import Colours
from robin_tui.terminal.ascii import to_ascii

_SYSTEMS = {"256": ColorSystem.EIGHT_BIT, "16": ColorSystem.STANDARD}
_BLACK = Color.parse("black")
_WHITE = Color.parse("bright_white")


class ColourFilter(LineFilter):
    def __init__(self, colours: Colours) -> None:
        super().__init__(enabled=colours != "true")
        self.colours = colours
        self.highlight: Color | None = None
        """The ground of what is selected. With no colours, it becomes reverse video."""

    def apply(self, segments: list[Segment], background: Background) -> list[Segment]:
        fitted = self.colours, self.highlight
        return [Segment(text, style and downgrade(style, *fitted)) for text, style, _ in segments]


class AsciiFilter(LineFilter):
    def apply(self, segments: list[Segment], background: Background) -> list[Segment]:
        return [
            segment if segment.text.isascii() else Segment(to_ascii(segment.text), segment.style)
            for segment in segments
        ]


@cache
def styles_for(palette: Palette, colours: Colours) -> Callable[[str], Style]:
    """By role, and already as `ColourFilter` would leave them."""
    if colours == "true":
        return cache(palette.style)
    highlight = palette.style("accent").color
    return cache(lambda role: downgrade(palette.style(role), colours, highlight))


@lru_cache(maxsize=4096)
def downgrade(style: Style, colours: Colours, highlight: Color | None = None) -> Style:
    """The style keeps its `meta`, by which a click finds its target."""
    if colours == "none":
        plain = style.without_color
        if highlight and style.bgcolor and style.bgcolor.triplet == highlight.triplet:
            plain += Style(reverse=True)
        if style.meta:
            plain += Style.from_meta(style.meta)
        return plain
    system = _SYSTEMS[colours]
    ink = style.color and style.color.downgrade(system)
    paper = style.bgcolor and style.bgcolor.downgrade(system)
    if ink and paper and ink.number == paper.number and _was_legible(style):
        ink = _BLACK if _brightness(paper) > 0.5 else _WHITE
    return style + Style.from_color(ink, paper)


def _was_legible(style: Style) -> bool:
    ink = style.color
    paper = style.bgcolor
    if not (ink and paper and ink.triplet):  # A named colour is never changed.
        return False
    return abs(_brightness(ink) - _brightness(paper)) > 0.1


def _brightness(colour: Color) -> float:
    return Background(*colour.get_truecolor()).brightness
