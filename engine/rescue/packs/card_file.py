"""`cards.csv`, or a workbook in its place: a row for each card."""

import re
from decimal import Decimal
from typing import Any, get_args

from msgspec.structs import replace

from engine.errors import PackError
from engine.rescue.cards import ATTRIBUTES, COLOURS, SKILLS, TIERS, Card, Kind
from engine.rescue.packs import limits
from engine.rescue.packs.sheet import Sheet
from engine.rescue.packs.text import all_of, any_of, line_of, mismatch, name_of, quoted, word
from engine.rescue.powers import POWERS

FILE = "cards.csv"
KINDS: tuple[Kind, ...] = get_args(Kind)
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


class CardFile:
    """Reads on past a faulty cell, so that `problems` has them all and cards can be counted."""

    def __init__(self, sheet: Sheet) -> None:
        self.file = sheet.file
        self.problems: list[str] = []
        self.notes: list[str] = []
        """What was read in a way that its writer might not expect."""
        self._sheet = sheet
        self._named: dict[str, int] = {}
        sheet.require_once(column for column in OPTIONAL if column in sheet.header)
        if not 0 < len(sheet.rows) <= limits.CARDS:
            raise PackError(mismatch(self.file, f"1 to {limits.CARDS} cards", len(sheet.rows)))
        strays = [
            f"{sheet.where(row)}: a card above the header, which is in row {sheet.header_row}"
            for row, cells in sheet.titles.items()
            if word(sheet.cell(cells, "kind")) in KINDS and not sheet.misshapen(cells)
        ]
        self.problems += strays
        self.unread = len(strays)
        """Rows that could be a card of any kind."""
        self._note_ignored_columns()
        cards: list[Card] = []
        for row, cells in sheet.rows.items():
            cards += self._cards(row, cells)
            if len(cards) > limits.CARDS:
                raise PackError(f"{sheet.where(row)}: with this, more than {limits.CARDS} cards")
        self.cards = tuple(cards)

    def _note_ignored_columns(self) -> None:
        known = ("", *COLUMNS, *OPTIONAL)
        if others := [quoted(name) for name in self._sheet.header if name not in known]:
            these = "the column {} is" if len(others) == 1 else "the columns {} are"
            self.notes.append(f"{self.file}: {these.format(all_of(others))} ignored")

    def _cards(self, row: int, cells: list[str]) -> list[Card]:
        sheet = self._sheet
        fields: dict[str, Any] = {}
        if reason := sheet.misshapen(cells):
            self.problems.append(f"{sheet.where(row)}: {reason}")
        for column in () if reason else (*COLUMNS, *OPTIONAL):
            text = sheet.cell(cells, column)
            try:
                fields[column] = _value(column, text, fields.get("kind"))
            except ValueError as expected:
                message = mismatch(sheet.where(row, column), expected, text.strip())
                if column in _DISPENSABLE:
                    self.notes.append(f"{message}; the cell is ignored")
                else:
                    self.problems.append(message)
        if "kind" not in fields:
            self.unread += 1
            return []
        count = fields.pop("count", 1)
        return self._copies(Card(**{k: v for k, v in fields.items() if v}), count, row)

    def _copies(self, card: Card, count: int, row: int) -> list[Card]:
        """A move names its card, so the copies of a leader or a villager are numbered."""
        if card.kind not in _CHOSEN_BY_NAME or not card.name:
            return [card] * count
        names = [card.name, *(f"{card.name} {number}" for number in range(2, count + 1))][:count]
        where = self._sheet.where(row, "name")
        for name in names:
            if (first := self._named.setdefault(word(name), row)) != row:
                expected = f"a name of its own, not that of row {first}"
                self.problems.append(mismatch(where, expected, name))
        if count > 1 and len(names[-1]) > limits.NAME_LENGTH:
            expected = f"a name of at most {limits.NAME_LENGTH} characters with its number"
            self.problems.append(mismatch(where, expected, names[-1]))
        elif count > 1:
            self.notes.append(f"{where}: its {count} cards are named {all_of(names, 3)}")
        return [replace(card, name=name) for name in names]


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
            power = word(text).replace(" ", "-")
            if power and kind != "leader":
                raise ValueError("nothing, since only a leader has a power")
            if power and power not in POWERS:
                raise ValueError(any_of(POWERS))
            return power
        case "portrait":
            if not re.fullmatch(f"[ -~]{{0,{limits.PORTRAIT_LENGTH}}}", word(text)):
                raise ValueError(f"English words, {limits.PORTRAIT_LENGTH} characters at most")
            return word(text)
    value = _whole(word(text) or "0", limits.TOKENS if column in SKILLS else limits.ATTRIBUTE)
    if value and column not in _ONLY.get(kind or "", NUMBERS):
        raise ValueError(f"0, since a {kind} card has no {column.title()}")
    return value


def _kind(text: str) -> str:
    if (kind := word(text)) not in KINDS:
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
