"""Sends a terminal only what it is not already showing.

Textual sends whole lines, and a new screen three times over, which a slow link would feel.
"""

from collections import defaultdict
from collections.abc import Iterable

from rich.cells import cached_cell_len
from rich.color import ColorSystem
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

Piece = tuple[int, int, Iterable[Segment]]
"""A column, a line, and what is to be shown from there on."""
Run = tuple[int, int, str, Style | None]
"""Text in one style, after the columns where it starts and ends."""


class Frames:
    def __init__(self) -> None:
        self._shown: defaultdict[int, list[Run]] = defaultdict(list)

    def forget(self) -> None:
        """The terminal may be showing anything."""
        self._shown.clear()

    def changes(self, pieces: Iterable[Piece]) -> str:
        output: list[str] = []
        cursor, pen = None, None
        for x, y, segments in pieces:
            for start, end, text, style in self._new_runs(x, y, segments):
                if cursor != (start, y):
                    output.append(f"\x1b[{y + 1};{start + 1}H")
                if style is not pen:
                    codes = Strip.render_ansi(style, ColorSystem.TRUECOLOR) if style else ""
                    output.append(f"\x1b[0;{codes}m" if codes else "\x1b[0m")
                output.append(text)
                cursor, pen = (end, y), style
        return "".join(output) + "\x1b[0m" * bool(pen)

    def _new_runs(self, x: int, y: int, segments: Iterable[Segment]) -> list[Run]:
        runs: list[Run] = []
        end = x
        for text, style, _ in segments:
            start, end = end, end + (len(text) if text.isascii() else cached_cell_len(text))
            if end > start:
                runs.append((start, end, text, style))
        before = self._shown[y]
        self._shown[y] = [run for run in before if run[1] <= x or run[0] >= end] + runs
        return [run for run in runs if run not in before]
