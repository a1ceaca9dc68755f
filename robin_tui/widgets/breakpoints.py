"""The window sizes at which layouts change. A screen has one class from each list, for the CSS.

It also has `-touch` where everything to tap must be at least two cells high and four wide.
"""

from typing import cast

from textual.geometry import Size
from textual.widget import Widget

from robin_tui.terminal.app import TerminalApp

SMALLEST = Size(80, 24)
SMALLEST_NARROW = Size(44, 30)
REGULAR = 80
WIDE = 110
VAST = 170
TALL = 34
TOWERING = 50

WIDTHS = [(0, "-narrow"), (REGULAR, "-regular"), (WIDE, "-wide"), (VAST, "-vast")]
HEIGHTS = [(0, "-short"), (TALL, "-tall"), (TOWERING, "-towering")]


def classes_for(window: Size) -> tuple[str, str]:
    return _reached(WIDTHS, window.width), _reached(HEIGHTS, window.height)


def is_narrow(widget: Widget) -> bool:
    return widget.app.size.width < REGULAR


def for_touch(widget: Widget) -> bool:
    """A narrow window may be an SSH client on a phone, which does not say that it is one."""
    return cast(TerminalApp, widget.app).abilities.touch or is_narrow(widget)


def _reached(breakpoints: list[tuple[int, str]], length: int) -> str:
    return next(name for least, name in reversed(breakpoints) if length >= least)
