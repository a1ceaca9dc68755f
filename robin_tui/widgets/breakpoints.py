"""The window sizes at which layouts change. A screen has one class from each list, for the CSS."""

from textual.geometry import Size

SMALLEST = Size(80, 24)
WIDE = 110
VAST = 170
TALL = 34
TOWERING = 50

WIDTHS = [(0, "-narrow"), (WIDE, "-wide"), (VAST, "-vast")]
HEIGHTS = [(0, "-short"), (TALL, "-tall"), (TOWERING, "-towering")]


def classes_for(window: Size) -> tuple[str, str]:
    return _reached(WIDTHS, window.width), _reached(HEIGHTS, window.height)


def _reached(breakpoints: list[tuple[int, str]], length: int) -> str:
    return next(name for least, name in reversed(breakpoints) if length >= least)
