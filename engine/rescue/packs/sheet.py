"""A table as a spreadsheet holds it: a title above, and columns in any order."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from engine.errors import PackError
from engine.rescue.parsing.text import all_of, word

SEPARATORS = ",;\t"

Grid = dict[int, list[str]]
"""The rows that are not empty. They count from 1, as a spreadsheet numbers them."""


def put(cells: list[str], column: int, text: str) -> None:
    """Columns count from 1."""
    cells += [""] * (column - len(cells))
    cells[column - 1] = text


def letters(column: int) -> str:
    """A column's name in a spreadsheet: A for 1, and AA for 27."""
    before, last = divmod(column - 1, 26)
    return (letters(before) if before else "") + chr(ord("A") + last)


def find_header(rows: Iterable[tuple[int, list[str]]], columns: Sequence[str]) -> tuple[int, int]:
    """How many of the columns the likeliest header lacks, and its row."""
    best = (len(columns), 0)
    for number, cells in islice(rows, 1000):
        best = min(best, (len(set(columns) - set(map(word, cells))), number))
        if not best[0]:
            break
    return best


class Sheet:
    """The rows under a header. `separator` is None unless they were split from text."""

    def __init__(
        self, place: str, rows: Grid, columns: Sequence[str], separator: str | None = None
    ) -> None:
        self.place = place
        """The file, and in a workbook the sheet."""
        self.separator = separator
        self._columns = columns
        self.header_row = find_header(rows.items(), columns)[1]
        self.header = [word(cell) for cell in rows.get(self.header_row, ())]
        if not self.header:
            between = "separated by commas, semicolons or tabs"
            raise PackError(f"{place}: expected a header row of {', '.join(columns)}, {between}")
        self.require_once(columns)
        self._index = {name: index for index, name in enumerate(self.header)}
        self.titles = {n: cells for n, cells in rows.items() if n < self.header_row}
        self.rows = {
            n: cells
            for n, cells in rows.items()
            if n > self.header_row and [word(cell) for cell in cells] != self.header
        }
        widths = Counter(map(len, self.rows.values()))
        self._widest = max([len(self.header), *(width for width, _ in widths.most_common(1))])

    @classmethod
    def of_text(cls, file: str, text: str, columns: Sequence[str]) -> "Sheet":
        """Split the text with whichever separator gives the best header."""
        separator = min(SEPARATORS, key=lambda s: find_header(_split(file, text, s), columns))
        return cls(file, dict(_split(file, text, separator)), columns, separator)

    def require_once(self, columns: Iterable[str]) -> None:
        counts = {column: self.header.count(column) for column in columns}
        problems = [
            f"expected one column named {column}, found {count}"
            for column, count in counts.items()
            if count > 1
        ]
        if missing := [column for column, count in counts.items() if not count]:
            these = "one column" if len(missing) == 1 else "columns"
            problems.append(f"expected {these} named {all_of(missing)}, found none")
        if problems:
            raise PackError(*(f"{self.where(self.header_row)}: {text}" for text in problems))

    def where(self, row: int, column: str | None = None) -> str:
        return f"{self.place}, row {row}" + (f", column {column}" if column else "")

    def cell(self, cells: list[str], column: str) -> str:
        """Empty for a column that the sheet does not have."""
        index = self._index.get(column, len(cells))
        return cells[index] if index < len(cells) else ""

    def misshapen(self, cells: list[str]) -> str | None:
        """Why there is no telling which column each of a row's cells belongs to."""
        if self.separator is None:
            return None
        width = len(self.header)
        later_lines = (line for cell in cells for line in cell.split("\n")[1:])
        if any(line.count(self.separator) >= len(self._columns) - 1 for line in later_lines):
            return "a quotation mark is not closed, and swallows the rows below"
        counted = f"expected {width} cells as in the header, found {len(cells)}"
        if len(cells) > self._widest or any(cell.strip() for cell in cells[width:]):
            return f"{counted}; a cell that holds {self.separator!r} needs quotation marks"
        if len(cells) <= max(self._index[c] for c in self._columns):
            return counted
        return None


def _split(file: str, text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        yield from ((n, cells) for n, cells in enumerate(reader, 1) if "".join(cells).strip())
    except csv.Error as error:
        raise PackError(f"{file}, line {reader.line_num}: {error}") from error
