"""`cards.xlsx` and `cards.ods`: from a workbook to the sheets that hold the cards."""

import io
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from xml.etree import ElementTree

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from engine.errors import PackError
from engine.rescue.packs.merges import merged_text, spread
from engine.rescue.packs.sheet import Grid, Sheet, find_header, letters, put
from engine.rescue.packs.survey import Survey, survey
from engine.rescue.parsing import limits
from engine.rescue.parsing.findings import Findings
from engine.rescue.parsing.text import quoted, word

_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, LookupError)
_ODS_PARTS = {
    "mimetype": b"application/vnd.oasis.opendocument.spreadsheet",
    "META-INF/manifest.xml": b"<manifest/>",
}
"""calamine insists on these. They hold no cards, and some programs leave them out."""


def sheets_of(file: str, data: bytes, columns: Sequence[str]) -> tuple[list[Sheet], list[str]]:
    """Every visible sheet that has the header, and notes on what its writer may not have seen."""
    sheets: list[Sheet] = []
    problems: list[str] = []
    notes = Findings()
    for name, (rows, found) in _read(file, data, columns).items():
        place = f"{file}, sheet {quoted(name)}"
        if _meant_for_cards(rows, columns):
            try:
                sheets.append(Sheet(place, rows, columns))
            except PackError as error:
                problems += error.problems
            else:
                _note_hidden(sheets[-1], found, notes)
        elif rows:
            notes.add(place, "not read, since it has no header row of cards")
    if problems:
        raise PackError(*problems)
    if not sheets:
        raise PackError(f"{file}: expected a header row of {', '.join(columns)} on a visible sheet")
    return sheets, notes.messages()


def _meant_for_cards(rows: Grid, columns: Sequence[str]) -> bool:
    """A header with a slip in it counts. A table of totals for each kind has no names."""
    lacking, number = find_header(rows.items(), columns)
    return lacking < len(columns) / 2 and "name" in map(word, rows[number])


def _note_hidden(sheet: Sheet, found: Survey, notes: Findings) -> None:
    for row in _among(sheet.rows, found.hidden_rows):
        notes.add(sheet.where(row), "a hidden row, which is read like any other")
    headed = (number for number, name in enumerate(sheet.header, start=1) if name)
    for column in _among(headed, found.hidden_columns):
        place = f"{sheet.place}, column {letters(column)}"
        notes.add(place, "a hidden column, which is read like any other")


def _among(numbers: Iterable[int], spans: list[range]) -> Iterator[int]:
    """The numbers, which rise, that are in some span."""
    waiting = sorted(spans, key=lambda span: span.start, reverse=True)
    for number in numbers:
        while waiting and waiting[-1].stop <= number:
            waiting.pop()
        if waiting and number in waiting[-1]:
            yield number


def _read(file: str, data: bytes, columns: Sequence[str]) -> dict[str, tuple[Grid, Survey]]:
    """The visible sheets, by name."""
    try:
        archive, parts = _unzip(file, data)
        surveys = survey(parts)
        if sum(sheet.cells for sheet in surveys.values()) > limits.WORKBOOK_CELLS:
            raise PackError(
                f"{file}: its sheets span more than the {limits.WORKBOOK_CELLS:,} cells that "
                "they may; delete whatever lies far below or beside the cards"
            )
        text = sum(sheet.text for sheet in surveys.values())
        if text > limits.UNZIPPED_BYTES:
            raise _too_large(file)
        book = CalamineWorkbook.from_filelike(archive)
        sheets = {}
        for sheet in book.sheets_metadata:
            if sheet.visible == SheetVisibleEnum.Visible and (found := surveys.get(sheet.name)):
                rows = _rows(book, sheet.name, found)
                text += merged_text(rows, found)
                if text > limits.UNZIPPED_BYTES:
                    raise _too_large(file)
                spread(rows, found, columns)
                sheets[sheet.name] = (rows, found)
        return sheets
    except PackError:
        raise
    except (*_DAMAGE, CalamineError) as error:
        raise PackError(
            f"{file}: not a workbook that can be read ({quoted(str(error))}); "
            "save it again without a password, or as cards.csv"
        ) from error


def _unzip(file: str, data: bytes) -> tuple[io.BytesIO, dict[str, ElementTree.Element]]:
    """The XML parts, and a new archive of just those. calamine reads only what was measured."""
    copy = io.BytesIO()
    parts = {}
    room = limits.UNZIPPED_BYTES
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(copy, "w") as target:
        for member in {info.filename.lower(): info for info in source.infolist()}.values():
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise ValueError("an unusual kind of compression")
            with source.open(member) as part:
                content = part.read(room + 1)
            if (room := room - len(content)) < 0:
                raise _too_large(file)
            if b"<!ENTITY" in content.replace(b"\0", b""):
                raise ValueError("it defines XML entities")
            with suppress(ElementTree.ParseError):  # A picture, say.
                parts[member.filename.lower()] = ElementTree.fromstring(content)
                target.writestr(member.filename, content)
        for name, content in _ODS_PARTS.items():
            if "content.xml" in parts and name not in target.namelist():
                target.writestr(name, content)
    copy.seek(0)
    return copy, parts


def _too_large(file: str) -> PackError:
    most = limits.UNZIPPED_BYTES // 10**6
    return PackError(f"{file}: unpacked, it is larger than the {most} MB that it may be")


def _rows(book: CalamineWorkbook, name: str, found: Survey) -> Grid:
    values = book.get_sheet_by_name(name).to_python(skip_empty_area=False)
    rows = {number: list(map(_text, cells)) for number, cells in enumerate(values, start=1)}
    for (row, column), fault in found.faults.items():
        put(rows.setdefault(row, []), column, fault)
    return {number: cells for number, cells in sorted(rows.items()) if "".join(cells).strip()}


def _text(value: object) -> str:
    """As the spreadsheet would write it to a CSV file."""
    return f"{value:.15g}" if isinstance(value, float) else str(value)
