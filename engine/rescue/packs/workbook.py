"""`cards.xlsx` and `cards.ods`: from a workbook to the sheet that holds the cards."""

import io
import zipfile
import zlib
from collections.abc import Sequence
from contextlib import suppress
from xml.etree import ElementTree

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from engine.errors import PackError
from engine.rescue.packs import limits
from engine.rescue.packs.sheet import Rows, Sheet, find_header
from engine.rescue.packs.survey import Survey, survey
from engine.rescue.packs.text import all_of, quoted, word

_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, LookupError)


def sheet_of(file: str, data: bytes, columns: Sequence[str]) -> Sheet:
    """The sheet named "cards", or else the one that has the header."""
    sheets = _read(file, data)
    lacking = {name: find_header(rows.items(), columns)[0] for name, rows in sheets.items()}
    fewest = min(lacking.values(), default=0)
    best = [name for name in sheets if lacking[name] == fewest]
    best = [name for name in best if word(name) == "cards"] or best
    if len(best) > 1 and not fewest:
        names = all_of([quoted(name) for name in best])
        raise PackError(f"{file}: the sheets {names} all hold cards; name one of them 'cards'")
    return Sheet(file, sheets[best[0]] if best else {}, columns)


def _read(file: str, data: bytes) -> dict[str, Rows]:
    try:
        archive, parts = _unzip(file, data)
        surveys = survey(parts)
        if sum(sheet.cells for sheet in surveys.values()) > limits.WORKBOOK_CELLS:
            raise PackError(
                f"{file}: its sheets span more than the {limits.WORKBOOK_CELLS:,} cells that "
                "they may; delete whatever lies far below or beside the cards"
            )
        if sum(sheet.text for sheet in surveys.values()) > limits.UNZIPPED_BYTES:
            raise _too_large(file)
        book = CalamineWorkbook.from_filelike(archive)
        return {
            sheet.name: _rows(book, sheet.name, surveys[sheet.name])
            for sheet in book.sheets_metadata
            if sheet.visible == SheetVisibleEnum.Visible and sheet.name in surveys
        }
    except PackError:
        raise
    except (*_DAMAGE, CalamineError) as error:
        raise PackError(
            f"{file}: not a workbook that can be read ({quoted(str(error))}); "
            "save it again without a password, or as cards.csv"
        ) from error


def _unzip(file: str, data: bytes) -> tuple[io.BytesIO, dict[str, ElementTree.Element]]:
    """The XML parts, and a new archive of just those. calamine reads only what was measured."""
    copy, parts, room = io.BytesIO(), {}, limits.UNZIPPED_BYTES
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
                if member.filename != "mimetype":
                    parts[member.filename.lower()] = ElementTree.fromstring(content)
                target.writestr(member.filename, content)
    copy.seek(0)
    return copy, parts


def _too_large(file: str) -> PackError:
    most = limits.UNZIPPED_BYTES // 10**6
    return PackError(f"{file}: unpacked, it is larger than the {most} MB that it may be")


def _rows(book: CalamineWorkbook, name: str, found: Survey) -> Rows:
    values = book.get_sheet_by_name(name).to_python(skip_empty_area=False)
    rows = {number: list(map(_text, cells)) for number, cells in enumerate(values, start=1)}
    for (row, column), fault in found.faults.items():
        cells = rows.setdefault(row, [])
        cells += [""] * (column - len(cells))
        cells[column - 1] = fault
    return {number: cells for number, cells in sorted(rows.items()) if "".join(cells).strip()}


def _text(value: object) -> str:
    """As the spreadsheet would write it to a CSV file."""
    return f"{value:.15g}" if isinstance(value, float) else str(value)
