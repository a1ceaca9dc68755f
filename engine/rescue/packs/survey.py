"""What must be known of a workbook's sheets before calamine reads them.

calamine fills the whole rectangle up to a sheet's last cell, so one value in the far corner takes
gigabytes. It also reads `#REF!`, and a formula that was never worked out, as an empty cell, which
would pass for 0. It tells of no hidden row or column, and of no merged cell in an ods file.
"""

import re
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

from msgspec import Struct

DEEPEST = 20
"""Levels of XML in a sheet. A spreadsheet writes about ten."""
_TRUE = ("1", "true")


class Area(Struct):
    rows: range
    columns: range


class Survey(Struct):
    """One sheet. Rows and columns count from 1."""

    rows: int = 0
    columns: int = 0
    text: int = 0
    """Characters in all, with every repeat."""
    faults: dict[tuple[int, int], str] = {}
    """What to show for the cells that have no value, by row and column."""
    merged: list[Area] = []
    hidden_rows: list[range] = []
    hidden_columns: list[range] = []

    @property
    def cells(self) -> int:
        return self.rows * self.columns

    def reach(self, row: int, column: int, text: int) -> None:
        self.rows = max(self.rows, row)
        self.columns = max(self.columns, column)
        self.text += text


def survey(parts: dict[str, Element]) -> dict[str, Survey]:
    """By sheet name. `parts` has the archive's XML by lower-case file name."""
    if "content.xml" in parts and "xl/workbook.xml" not in parts:
        tables = _shallow(parts["content.xml"]).iterfind(".//{*}table")
        return _unique([(_get(table, "name"), _ods_sheet(table)) for table in tables])
    if "xl/workbook.xml" not in parts or "content.xml" in parts:
        raise ValueError("it is neither xlsx nor ods")
    strings = parts.get("xl/sharedstrings.xml", Element("sst"))
    lengths = [_length(string) for string in _shallow(strings).iterfind(".//{*}si")]
    targets = {
        link.get("Id"): "xl/" + link.get("Target", "").lower().lstrip("/").removeprefix("xl/")
        for link in parts["xl/_rels/workbook.xml.rels"]
    }
    return _unique(
        [
            (_get(sheet, "name"), _xlsx_sheet(parts[targets[_get(sheet, "id")]], lengths))
            for sheet in parts["xl/workbook.xml"].iterfind("{*}sheets/{*}sheet")
        ]
    )


def _shallow(root: Element) -> Element:
    """Rows within rows would be measured again at every level."""
    level = [root]
    for _ in range(DEEPEST):
        level = [child for element in level for child in element]
    if level:
        raise ValueError("it is nested too deeply")
    return root


def _unique(sheets: list[tuple[str, Survey]]) -> dict[str, Survey]:
    if len(dict(sheets)) < len(sheets):
        raise ValueError("two sheets have one name")
    return dict(sheets)


def _xlsx_sheet(sheet: Element, shared_lengths: list[int]) -> Survey:
    found = Survey()
    number = 0
    for row in _shallow(sheet).iterfind(".//{*}row"):
        number = int(row.get("r", number + 1))
        if row.get("hidden") in _TRUE:
            found.hidden_rows.append(range(number, number + 1))
        column = 0
        for cell in row.iterfind("{*}c"):
            if "r" in cell.attrib:
                at, column = _place(cell.attrib["r"])
            else:
                at = number
                column += 1
            if not len(cell):
                continue
            kind = cell.get("t")
            value = cell.findtext("{*}v")
            formula = cell.findtext("{*}f")
            found.reach(at, column, shared_lengths[int(value)] if kind == "s" and value else 0)
            if kind == "e":
                found.faults[at, column] = value or "#ERROR"
            elif formula is not None and not value and kind != "str":
                found.faults[at, column] = f"={formula}"
    for columns in sheet.iterfind("{*}cols/{*}col"):
        if columns.get("hidden") in _TRUE:
            last = int(columns.attrib["max"])
            found.hidden_columns.append(range(int(columns.attrib["min"]), last + 1))
    for merge in sheet.iterfind("{*}mergeCells/{*}mergeCell"):
        corners = merge.attrib["ref"].split(":")
        top, left = _place(corners[0])
        bottom, right = _place(corners[-1])
        found.merged.append(Area(range(top, bottom + 1), range(left, right + 1)))
    return found


def _place(reference: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"([A-Z]{1,3})([1-9][0-9]{0,6})", reference.upper())):
        raise ValueError(f"there is no cell {reference}")
    column = 0
    for letter in match[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(match[2]), column


def _ods_sheet(table: Element) -> Survey:
    found = Survey()
    rows = list(_repeated(table.findall(".//{*}table-row"), "number-rows-repeated"))
    columns = _repeated(table.findall(".//{*}table-column"), "number-columns-repeated")
    found.hidden_rows = _hidden(rows)
    found.hidden_columns = _hidden(columns)
    for first, last, row in rows:
        for left, right, cell in _repeated(list(row), "number-columns-repeated"):
            formula = _get(cell, "formula")
            valued = any(name.endswith("value") for name in cell.attrib)
            if not (len(cell) or formula or valued or _get(cell, "value-type")):
                continue
            spaces = sum(abs(int(_get(run, "c") or 1)) for run in cell.iterfind(".//{*}s"))
            text = _length(cell) + spaces + len(_get(cell, "string-value"))
            found.reach(last, right, text * (last - first + 1) * (right - left + 1))
            if "error" in cell.attrib.values():
                found.faults[first, left] = "".join(cell.itertext()).strip() or "#ERROR"
            elif formula and not valued and not len(cell):
                found.faults[first, left] = formula.removeprefix("of:")
            height = int(_get(cell, "number-rows-spanned") or 1)
            width = int(_get(cell, "number-columns-spanned") or 1)
            if height > 1 or width > 1:
                found.merged.append(Area(range(first, last + height), range(left, right + width)))
    return found


def _hidden(lines: Iterable[tuple[int, int, Element]]) -> list[range]:
    return [
        range(first, last + 1)
        for first, last, element in lines
        if _get(element, "visibility") in ("collapse", "filter")
    ]


def _repeated(elements: list[Element], attribute: str) -> Iterator[tuple[int, int, Element]]:
    """Each with the first and the last position that it stands for."""
    last = 0
    for element in elements:
        first = last + 1
        last += max(1, int(_get(element, attribute) or 1))
        yield first, last, element


def _get(element: Element, name: str) -> str:
    """An attribute in whichever namespace."""
    return next((v for key, v in element.attrib.items() if key.rpartition("}")[2] == name), "")


def _length(element: Element) -> int:
    return sum(map(len, element.itertext()))
