"""Sends a terminal only what it is not already showing.

Textual sends whole lines, and a new screen three times over, which a slow link would feel.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from rich.cells import cached_cell_len
from rich.color import ColorSystem
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

RESET = "\x1b[0m"
NOT_BOLD_OR_DIM = 22

Piece = tuple[int, int, Strip]
"""A column, a line, and what is to be shown from there on."""
Run = tuple[int, int, str, Style | None]
"""Text in one style, after the columns where it starts and ends."""


class Frames:
    def __init__(self) -> None:
        self._shown: defaultdict[int, list[Run]] = defaultdict(list)
        self._strips: defaultdict[int, dict[int, Strip]] = defaultdict(dict)
        """By line and column. A widget hands the same one back for a line that has not changed."""

    def forget(self) -> None:
        """Assume nothing about what the terminal shows, so that the next frame is sent whole."""
        self._shown.clear()
        self._strips.clear()

    def changes(self, pieces: Iterable[Piece]) -> str:
        output: list[str] = []
        cursor: tuple[int, int] | None = None
        pen: Style | None = None
        for x, y, strip in pieces:
            if self._is_shown(x, y, strip):
                continue
            for start, end, text, style in self._new_runs(x, y, strip):
                if cursor != (start, y):
                    output.append(f"\x1b[{y + 1};{start + 1}H")
                if style is not pen:
                    output.append(_switch(pen, style))
                output.append(text)
                cursor = end, y
                pen = style
        if pen:
            output.append(RESET)
        return "".join(output)

    def _is_shown(self, x: int, y: int, strip: Strip) -> bool:
        before = self._strips[y]
        end = x + strip.cell_length
        if before.get(x) is strip:
            return True
        beside = {at: s for at, s in before.items() if at >= end or at + s.cell_length <= x}
        self._strips[y] = beside | {x: strip}
        return False

    def _new_runs(self, x: int, y: int, segments: Iterable[Segment]) -> list[Run]:
        runs: list[Run] = []
        end = x
        for text, style, _ in segments:
            start = end
            end += len(text) if text.isascii() else cached_cell_len(text)
            if end > start:
                runs.append((start, end, text, style))
        before = self._shown[y]
        self._shown[y] = [run for run in before if run[1] <= x or run[0] >= end] + runs
        starting_at = {run[0]: run for run in before}
        return [run for run in runs if run != starting_at.get(run[0])]


def _switch(pen: Style | None, style: Style | None) -> str:
    if not style or not (codes := _codes(style)):
        return RESET
    if pen and pen.bgcolor == style.bgcolor and (shorter := _change_of_ink(pen, style)):
        return shorter
    return f"\x1b[0;{codes}m"


@lru_cache(maxsize=256)
def _change_of_ink(pen: Style, style: Style) -> str:
    """Most often only the ink and its weight change. Empty if anything else does."""
    ink = Style(color=style.color, bold=bool(style.bold))
    if style.color and not pen.dim and _codes(pen + ink) == _codes(style):
        return f"\x1b[{NOT_BOLD_OR_DIM};{_codes(ink)}m"
    return ""


def _codes(style: Style) -> str:
    return Strip.render_ansi(style, ColorSystem.TRUECOLOR)
