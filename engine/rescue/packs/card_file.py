"""`cards.csv`, or a workbook in its place: a row for each card."""

import re
from collections.abc import Sequence
from decimal import Decimal
from itertools import product
from typing import Any

from msgspec.structs import replace

from engine.errors import PackError
from engine.rescue.cards import ATTRIBUTES, COLOURS, SKILLS, TIERS, Card
from engine.rescue.effects.powers import POWERS
from engine.rescue.packs import doubts
from engine.rescue.packs.kinds import KINDS, kind_of
from engine.rescue.packs.sheet import Sheet
from engine.rescue.parsing import limits
from engine.rescue.parsing.findings import Findings
from engine.rescue.parsing.text import all_of, any_of, line_of, mismatch, name_of, quoted, word

FILE = "cards.csv"
NUMBERS = (*ATTRIBUTES, "jolliness", *SKILLS)
COLUMNS = ("kind", "name", *NUMBERS)
OPTIONAL = ("count", "portrait", "line", "power")

_DISPENSABLE = ("portrait", "line", "power")
"""A fault in one of these is only noted, since older packs used these names as they liked."""
_CHOSEN_BY_NAME = ("leader", "starting", *TIERS)
_ONLY = {
    **dict.fromkeys((*COLOURS, "castle", "sheriff"), ATTRIBUTES),
    "robin": (*ATTRIBUTES, "jolliness"),
}
"""The numbers that the rules read from these kinds of card."""
_DASHES = ("-", "--", "‐", "–", "—", "−")
_NOTHING = ("", *_DASHES)


class CardFile:
    """Reads on past a faulty cell, so that `problems` has them all and cards can be counted."""

    def __init__(self, file: str, sheets: Sequence[Sheet]) -> None:
        self.file = file
        self.unread = 0
        """Rows that could be a card of any kind."""
        self._problems = Findings()
        self._notes = Findings()
        self._named: dict[str, str] = {}
        rows = sum(len(sheet.rows) for sheet in sheets)
        if not 0 < rows <= limits.CARDS:
            raise PackError(mismatch(file, f"1 to {limits.CARDS} cards", rows))
        _refuse_copies(file, sheets)
        self.cards: tuple[Card, ...] = ()
        for sheet in sheets:
            self._read(sheet)
        self.problems = self._problems.messages()
        self.notes = self._notes.messages()
        """What was read in a way that its writer might not expect."""

    def _read(self, sheet: Sheet) -> None:
        sheet.require_once(column for column in OPTIONAL if column in sheet.header)
        self._find_strays(sheet)
        doubts.note_columns(sheet, (*COLUMNS, *OPTIONAL), self._notes)
        if sheet.separator:
            self._note_gaps(sheet)
        for row, cells in sheet.rows.items():
            if _is_heading(sheet, cells):
                self._notes.add(sheet.where(row), "taken for a heading, not a card")
            elif reason := sheet.misshapen(cells):
                self._problems.add(sheet.where(row), reason)
                self.unread += 1
            else:
                self.cards += tuple(self._cards(sheet, row, cells))
            if len(self.cards) > limits.CARDS:
                raise PackError(f"{sheet.where(row)}: with this, more than {limits.CARDS} cards")

    def _find_strays(self, sheet: Sheet) -> None:
        """A title may be "Robin Hood" too, but has no numbers."""
        for row, cells in sheet.titles.items():
            numbered = any(word(sheet.cell(cells, column))[:1].isdigit() for column in NUMBERS)
            if numbered and kind_of(sheet.cell(cells, "kind")) and not sheet.misshapen(cells):
                text = f"a card above the header, which is in row {sheet.header_row}"
                self._problems.add(sheet.where(row), text)
                self.unread += 1

    def _note_gaps(self, sheet: Sheet) -> None:
        """Saved as CSV, a merged cell leaves its value followed by empty cells.

        A file may leave every 0 out, but a guard or the castle has all three attributes.
        """
        rows = {row: cells for row, cells in sheet.rows.items() if not _is_heading(sheet, cells)}
        zeros = any(
            word(sheet.cell(cells, column)) in ("0", *_DASHES)
            for cells, column in product(rows.values(), NUMBERS)
        )
        for row, cells in rows.items():
            kind = kind_of(sheet.cell(cells, "kind")) or ""
            for column in _ONLY.get(kind, NUMBERS):
                usual = kind in _ONLY and column in ATTRIBUTES
                if (zeros or usual) and not word(sheet.cell(cells, column)):
                    text = "empty, so read as 0; a CSV file keeps no merged cells, so fill it in"
                    self._notes.add(sheet.where(row, column), text)

    def _cards(self, sheet: Sheet, row: int, cells: list[str]) -> list[Card]:
        fields: dict[str, Any] = {}
        for column in (*COLUMNS, *OPTIONAL):
            text = sheet.cell(cells, column)
            try:
                fields[column] = _value(column, text, fields.get("kind"))
            except ValueError as expected:
                place = sheet.where(row, column)
                if column in _DISPENSABLE:
                    self._notes.expected(place, expected, text.strip(), "; the cell is ignored")
                else:
                    self._problems.expected(place, expected, text.strip())
            if "kind" not in fields:  # It may be no card at all, but a row of totals.
                self.unread += 1
                return []
        count = fields.pop("count", 1)
        card = Card(**{k: v for k, v in fields.items() if v})
        doubts.note_name(sheet.where(row, "name"), card.name, self._notes)
        return self._copies(card, count, sheet.where(row))

    def _copies(self, card: Card, count: int, row: str) -> list[Card]:
        """A move names its card, so the copies of a leader or a villager are numbered."""
        if card.kind not in _CHOSEN_BY_NAME or not card.name:
            return [card] * count
        names = [card.name, *(f"{card.name} {number}" for number in range(2, count + 1))][:count]
        where = f"{row}, column name"
        for name in names:
            if (first := self._named.setdefault(word(name), row)) != row:
                first = first.removeprefix(f"{self.file}, ")
                text = f"expected a name of its own, not that of {first}, found {quoted(name)}"
                self._problems.add(where, text, rule="a name of its own")
                break
        if count > 1 and len(names[-1]) > limits.NAME_LENGTH:
            expected = f"a name of at most {limits.NAME_LENGTH} characters with its number"
            self._problems.expected(where, expected, names[-1])
        elif count > 1:
            text = f"its {count} cards are named {all_of(names, 3)}"
            self._notes.add(where, text, rule="copies are numbered")
        return [replace(card, name=name) for name in names]


def _refuse_copies(file: str, sheets: Sequence[Sheet]) -> None:
    """An earlier draft beside the cards would have every name, and Robin, twice."""
    whole = [
        sheet.place.removeprefix(f"{file}, ")
        for sheet in sheets
        if {"leader", "robin", "castle", "sheriff"}
        <= {kind_of(sheet.cell(cells, "kind")) for cells in sheet.rows.values()}
    ]
    if len(whole) > 1:
        raise PackError(f"{file}: {all_of(whole)} each hold a whole pack; hide all but one")


def _is_heading(sheet: Sheet, cells: list[str]) -> bool:
    """Words such as "Blue Guards", alone in their row or merged across it."""
    text = sheet.cell(cells, "kind")
    filled = [cell for cell in cells if cell.strip()]
    if set(filled) != {text} or re.search(r"[0-9,;\t\n]", text):
        return False
    if len(filled) == 1:
        return word(text) not in KINDS  # A bare "blue" is a guard with no name and no strength.
    return len(filled) > 2  # Two are a kind and a name, as in "Sheriff,Sheriff".


def _value(column: str, text: str, kind: str | None) -> object:
    """Raises ValueError with what was expected instead."""
    match column:
        case "kind":
            return _kind(text)
        case "name":
            if not (name := name_of(text)) and kind not in (None, *COLOURS):
                raise ValueError("a name")
            return name
        case "count":
            return _whole(word(text) or "1", limits.CARDS)
        case "line":
            return line_of(" ".join(text.split()), "a sentence", limits.LINE_LENGTH)
        case "power":
            if (power := word(text).replace(" ", "-")) in _NOTHING:
                return ""
            if kind != "leader":
                raise ValueError("nothing, since only a leader has a power")
            if power not in POWERS:
                raise ValueError(any_of(POWERS))
            return power
        case "portrait":
            if not re.fullmatch(f"[ -~]{{0,{limits.PORTRAIT_LENGTH}}}", word(text)):
                raise ValueError(f"English words, {limits.PORTRAIT_LENGTH} characters at most")
            return word(text)
    if word(text) in _NOTHING:
        return 0
    value = _whole(word(text), limits.TOKENS if column in SKILLS else limits.ATTRIBUTE)
    if value and column not in _ONLY.get(kind or "", NUMBERS):
        raise ValueError(f"0, since a {kind} card has no {column.title()}")
    return value


def _kind(text: str) -> str:
    if not (kind := kind_of(text)):
        raise ValueError(any_of(KINDS))
    return kind


def _whole(digits: str, most: int) -> int:
    expected = f"a whole number from 0 to {most}"
    if re.fullmatch(r"[1-9][0-9]{0,2}[.,]000", digits):
        raise ValueError(f"{expected} that cannot be read as thousands")
    if not re.fullmatch(r"\+?[0-9]{1,20}([.,][0-9]{0,20})?(e[+-]?[0-9]{1,2})?", digits):
        raise ValueError(expected)
    value = Decimal(digits.replace(",", "."))
    if value > most or value != int(value):
        raise ValueError(expected)
    return int(value)
