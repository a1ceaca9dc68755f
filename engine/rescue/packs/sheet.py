"""A table as a spreadsheet saves it: any separator, a title above, columns in any order."""

import csv
import io
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from engine.errors import PackError
from engine.rescue.packs.text import word

SEPARATORS = ",;\t"


class Sheet:
    """Rows count from 1, as a spreadsheet numbers them. Other columns than these are ignored."""

    def __init__(self, file: str, text: str, columns: Sequence[str]) -> None:
        self.file = file
        _, self.header_row, self._separator = min(self._guess(text, s, columns) for s in SEPARATORS)
        rows = dict(self._split(text, self._separator))
        self._header = [word(cell) for cell in rows.get(self.header_row, ())]
        self._check_header(columns)
        self._places = {column: self._header.index(column) for column in columns}
        self.titles = {n: cells for n, cells in rows.items() if n < self.header_row}
        self.rows = {
            n: cells
            for n, cells in rows.items()
            if n > self.header_row and [word(cell) for cell in cells] != self._header
        }
        widths = Counter(map(len, self.rows.values()))
        self._widest = max([len(self._header), *(width for width, _ in widths.most_common(1))])

    def where(self, row: int, column: str | None = None) -> str:
        return f"{self.file}, row {row}" + (f", column {column}" if column else "")

    def cell(self, cells: list[str], column: str) -> str:
        place = self._places[column]
        return cells[place] if place < len(cells) else ""

    def misshapen(self, cells: list[str]) -> str | None:
        """Why there is no telling which column each of a row's cells belongs to."""
        width = len(self._header)
        later_lines = (line for cell in cells for line in cell.split("\n")[1:])
        if any(line.count(self._separator) >= len(self._places) - 1 for line in later_lines):
            return "a quotation mark is not closed, and swallows the rows below"
        counted = f"expected {width} cells as in the header, found {len(cells)}"
        if len(cells) > self._widest or any(cell.strip() for cell in cells[width:]):
            return f"{counted}; a cell that holds {self._separator!r} needs quotation marks"
        return counted if len(cells) <= max(self._places.values()) else None

    def _split(self, text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
        """The rows that are not empty, with their numbers."""
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        try:
            yield from ((n, cells) for n, cells in enumerate(reader, 1) if "".join(cells).strip())
        except csv.Error as error:
            raise PackError(f"{self.file}, line {reader.line_num}: {error}") from error

    def _guess(self, text: str, separator: str, columns: Sequence[str]) -> tuple[int, int, str]:
        """How many columns this separator's likeliest header lacks, and its row."""
        best = (len(columns), 0, separator)
        for number, cells in islice(self._split(text, separator), 1000):
            best = min(best, (len(set(columns) - set(map(word, cells))), number, separator))
            if not best[0]:
                break
        return best

    def _check_header(self, columns: Sequence[str]) -> None:
        if not self._header:
            raise PackError(
                f"{self.file}: expected a header row of {', '.join(columns)}, "
                "separated by commas, semicolons or tabs"
            )
        counts = {column: self._header.count(column) for column in columns}
        problems = [
            f"{self.where(self.header_row)}: expected one column named {column}, "
            f"found {count or 'none'}"
            for column, count in counts.items()
            if count != 1
        ]
        if problems:
            raise PackError(*problems)
