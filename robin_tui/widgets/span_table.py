"""Textual's DataTable, to read and not to choose from, with lines of spans as its cells."""

from collections.abc import Callable, Sequence
from typing import cast

from rich.text import Text
from textual.widgets import DataTable

from robin_tui.drawing.spans import Line, Part, clip, line, width_of
from robin_tui.terminal.app import TerminalApp

TableCell = Part | Callable[[int], Line]
"""A function draws the cell, given the width of its column."""
TableRow = Sequence[TableCell]
"""It may stop short of the last column."""


class SpanTable(DataTable[Text], can_focus=False):
    def __init__(
        self,
        headings: Sequence[str],
        rows: Sequence[TableRow],
        stretch: str = "",
        show_header: bool = True,
    ) -> None:
        """The column with the heading `stretch` takes whatever width the others leave."""
        super().__init__(show_header=show_header, show_cursor=False)
        self._headings = headings
        self._cells = [[*row, *[""] * (len(headings) - len(row))] for row in rows]
        self._stretch = stretch
        self._filled_for: list[int] = []

    def on_mount(self) -> None:
        self._fill()

    def on_resize(self) -> None:
        self._fill()

    def on_unmount(self) -> None:
        self.clear()  # A cache that all DataTables share would keep this one, and its App, alive.

    def _fill(self) -> None:
        widths = self._widths()
        if widths == self._filled_for:
            return
        self._filled_for = widths
        self.clear(columns=True)
        for heading, width in zip(self._headings, widths, strict=True):
            self.add_column(Text(heading), width=width)
        for row in self._cells:
            self.add_row(*map(self._text, row, widths))

    def _widths(self) -> list[int]:
        widths = []
        for index, heading in enumerate(self._headings):
            cells = [row[index] for row in self._cells]
            if self.show_header:
                cells.append(heading)
            drawn = [line(cell) for cell in cells if not callable(cell)]
            widths.append(max([1, *map(width_of, drawn)]))
        if self._stretch:
            index = self._headings.index(self._stretch)
            spare = self.size.width - sum(widths) - 2 * self.cell_padding * len(widths)
            widths[index] = max(1, widths[index] + spare)
        return widths

    def _text(self, cell: TableCell, width: int) -> Text:
        """A DataTable would read a bare string as markup."""
        if callable(cell):
            cell = cell(width)
        style_of = cast(TerminalApp, self.app).style_of
        parts = [(span.text, style_of(span.role)) for span in clip(cell, width)]
        return Text.assemble(*parts, no_wrap=True, end="")
