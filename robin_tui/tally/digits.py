"""Numbers of any size, drawn in half blocks."""

from functools import lru_cache

_FONT = {
    "0": "### #.# #.# #.# ###",
    "1": "##. .#. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# ### ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# ..# ..# ..#",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
}
SMALLEST = 3
"""In lines."""
_BLOCKS = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


def lines_for(width: int, height: int, count: int = 2) -> int:
    """The height of the tallest digits of which so many fit. 1 if they must be ordinary text."""
    fitting = (lines for lines in range(height, SMALLEST - 1, -1) if _span(lines, count) <= width)
    return next(fitting, 1)


def _stroke(lines: int) -> int:
    return max(1, lines // 3)


def _inside(lines: int) -> int:
    return max(1, lines // 2 + (lines > 6))


def _span(lines: int, count: int) -> int:
    stroke = _stroke(lines)
    return count * (2 * stroke + _inside(lines)) + (count - 1) * stroke


@lru_cache(maxsize=512)
def large(text: str, lines: int, halves: bool = True) -> tuple[str, ...]:
    """Without `halves` it uses whole cells, which ASCII can stand in for, and needs five lines."""
    per_line = 2 if halves else 1
    stroke = _stroke(lines)
    bar = stroke if halves else max(1, stroke // 2)
    gap = (lines * per_line - 3 * bar) // 2
    if gap < 1:
        return (*[""] * (lines // 2), text, *[""] * ((lines - 1) // 2))
    pixels = []
    for y, tall in enumerate((bar, gap, bar, gap, bar)):
        rows = (_row(_FONT[digit].split()[y], digit, lines) for digit in text)
        pixels += [("." * stroke).join(rows)] * tall
    pixels[:0] = ["." * len(pixels[0])] * (lines * per_line - len(pixels))
    pairs = zip(pixels[::per_line], pixels[per_line - 1 :: per_line], strict=True)
    return tuple("".join(_BLOCKS[a + b] for a, b in zip(*pair, strict=True)) for pair in pairs)


def _row(marks: str, digit: str, lines: int) -> str:
    stroke = _stroke(lines)
    widths = (stroke, stroke if digit == "1" else _inside(lines), stroke)
    return "".join(mark * width for mark, width in zip(marks, widths, strict=True))
