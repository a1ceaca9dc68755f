"""Textual's DataTable, to read and not to choose from, with lines of spans as its cells."""

from collections.abc import Callable, Sequence
from typing import cast

from rich.text import Text
from textual.widgets import DataTable

from robin_tui.drawing.spans import Line, Part, clip, fit, joined, line, text_of, width_of, wrap
from robin_tui.terminal.app import TerminalApp
from robin_tui.widgets.breakpoints import is_narrow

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
        below: Sequence[str] = (),
    ) -> None:
        """The column with the heading `stretch` takes whatever width the others leave.

        In a narrow window, the columns with the headings `below` go under the others.
        """
        super().__init__(show_header=show_header, show_cursor=False)
        self._headings = headings
        self._cells = [[*row, *[""] * (len(headings) - len(row))] for row in rows]
        self._stretch = stretch
        self._below = below
        self._headed = show_header
        self._filled_for: list[int] = []

    def on_mount(self) -> None:
        self._fill()

    def on_resize(self) -> None:
        self._fill()

    def on_unmount(self) -> None:
        self.clear()  # A cache that all DataTables share would keep this one, and its App, alive.

    def _fill(self) -> None:
        widths = self._widths()
        if [self.size.width, *widths] == self._filled_for:
            return
        self._filled_for = [self.size.width, *widths]
        self.clear(columns=True)
        self.show_header = self._headed and not self._is_stacked
        if self._is_stacked:
            self._stack(widths)
            return
        for heading, width in zip(self._headings, widths, strict=True):
            self.add_column(Text(heading), width=width)
        for row in self._cells:
            self.add_row(*map(self._text, row, widths))

    @property
    def _is_stacked(self) -> bool:
        return bool(self._below) and is_narrow(self)

    def _stack(self, widths: list[int]) -> None:
        """As one column."""
        room = max(1, self.size.width - 2 * self.cell_padding)
        self.add_column("", width=room)
        for row in self._cells:
            above: list[Line] = []
            under: list[Line] = []
            for heading, cell, width in zip(self._headings, row, widths, strict=True):
                if heading not in self._below:
                    above.append(fit(_drawn(cell, width), width))
                elif text_of(spans := _drawn(cell, room - 2)):
                    under.append(spans)
            lines = [joined(above, "  ")]
            lines += [line("  ", each) for each in wrap(joined(under, "  "), room - 2)]
            text = Text("\n").join(self._text(each, room) for each in lines)
            self.add_row(text, height=len(lines))

    def _widths(self) -> list[int]:
        widths = []
        for index, heading in enumerate(self._headings):
            if self._is_stacked and heading in self._below:
                widths.append(0)
                continue
            cells = [row[index] for row in self._cells]
            if self._headed:
                cells.append(heading)
            drawn = [line(cell) for cell in cells if not callable(cell)]
            widths.append(max([1, *map(width_of, drawn)]))
        if self._stretch:
            index = self._headings.index(self._stretch)
            spare = self.size.width - sum(widths) - 2 * self.cell_padding * sum(map(bool, widths))
            widths[index] = max(1, widths[index] + spare)
        return widths

    def _text(self, cell: TableCell, width: int) -> Text:
        """A DataTable would read a bare string as markup."""
        style_of = cast(TerminalApp, self.app).style_of
        parts = [(span.text, style_of(span.role)) for span in clip(_drawn(cell, width), width)]
        return Text.assemble(*parts, no_wrap=True, end="")


def _drawn(cell: TableCell, width: int) -> Line:
    return cell(width) if callable(cell) else line(cell)
