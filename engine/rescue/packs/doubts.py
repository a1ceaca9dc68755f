"""Warnings of what a spreadsheet shows in one way and a pack may read in another."""

import re
from collections.abc import Collection

from engine.rescue.packs.sheet import Sheet, letters
from engine.rescue.parsing.findings import Findings
from engine.rescue.parsing.text import all_of, quoted, word

_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_DATE = re.compile(rf"\d+[-/.:]\d+([-/.: t]\d+)*( [ap]m)?|\d+-{_MONTH}(-\d+)?|{_MONTH}-\d+")
_ERROR = re.compile(r"#[a-z/0]+[!?]|#n/a|#error|=.+")


def note_columns(sheet: Sheet, known: Collection[str], notes: Findings) -> None:
    """Note the columns that are not read."""
    if others := [quoted(name) for name in sheet.header if name and name not in known]:
        if len(others) == 1:
            notes.add(sheet.place, f"the column {others[0]} is ignored")
        else:
            notes.add(sheet.place, f"the columns {all_of(others)} are ignored")
    seen = {number for number, name in enumerate(sheet.header, start=1) if name}
    for row, cells in sheet.rows.items():
        for column, text in enumerate(cells, start=1):
            if column not in seen and word(text):
                seen.add(column)
                what = f"this column has no header, so {quoted(text)} and all below it is ignored"
                notes.add(sheet.where(row, letters(column)), what, rule="no header")


def note_name(place: str, name: str, notes: Findings) -> None:
    """A spreadsheet turns "March 3" or "1-2" into a date as it is typed."""
    if _DATE.fullmatch(word(name)):
        what = f"{quoted(name)} looks like a date or a time; format the cell as text and retype it"
        notes.add(place, what, rule="a date")
    elif _ERROR.fullmatch(word(name)):
        notes.add(place, f"{quoted(name)} looks like a formula that failed", rule="an error")
