"""`cards.csv`: a row for each card."""

import re
from decimal import Decimal
from typing import Any, get_args

from engine.errors import PackError
from engine.rescue.cards import ATTRIBUTES, COLOURS, SKILLS, TIERS, Card, Kind
from engine.rescue.packs import limits
from engine.rescue.packs.sheet import Sheet
from engine.rescue.packs.text import any_of, mismatch, name_of, word

FILE = "cards.csv"
KINDS: tuple[Kind, ...] = get_args(Kind)
NUMBERS = (*ATTRIBUTES, "jolliness", *SKILLS)

_CHOSEN_BY_NAME = ("leader", "starting", *TIERS)
_ONLY = {
    **dict.fromkeys((*COLOURS, "castle", "sheriff"), ATTRIBUTES),
    "robin": (*ATTRIBUTES, "jolliness"),
}
"""The numbers that the rules read from these kinds of card."""


class CardFile:
    """Reads on past a faulty cell, so that `problems` has them all and cards can be counted."""

    def __init__(self, text: str) -> None:
        self.problems: list[str] = []
        self._sheet = sheet = Sheet(FILE, text, ("kind", "name", *NUMBERS))
        self._named: dict[str, int] = {}
        if not 0 < len(sheet.rows) <= limits.CARDS:
            raise PackError(mismatch(FILE, f"1 to {limits.CARDS} cards", len(sheet.rows)))
        strays = [
            f"{sheet.where(row)}: a card above the header, which is in row {sheet.header_row}"
            for row, cells in sheet.titles.items()
            if word(sheet.cell(cells, "kind")) in KINDS and not sheet.misshapen(cells)
        ]
        self.problems += strays
        self.cards = tuple(filter(None, (self._card(*row) for row in sheet.rows.items())))
        self.unread = len(strays) + len(sheet.rows) - len(self.cards)
        """Rows that could be a card of any kind."""

    def _card(self, row: int, cells: list[str]) -> Card | None:
        sheet = self._sheet
        if reason := sheet.misshapen(cells):
            self.problems.append(f"{sheet.where(row)}: {reason}")
            return None
        fields: dict[str, Any] = {}
        for column in ("kind", "name", *NUMBERS):
            text, kind = sheet.cell(cells, column), fields.get("kind")
            try:
                if column == "kind":
                    fields[column] = _kind(text)
                elif column == "name":
                    fields[column] = self._name(text, kind, row)
                else:
                    fields[column] = _number(text, kind, column)
            except ValueError as expected:
                self.problems.append(mismatch(sheet.where(row, column), expected, text.strip()))
        return Card(**fields) if "kind" in fields else None

    def _name(self, text: str, kind: str | None, row: int) -> str:
        name = name_of(text)
        if not name and kind not in (None, *COLOURS):
            raise ValueError("a name")
        if kind in _CHOSEN_BY_NAME and (first := self._named.setdefault(word(name), row)) != row:
            raise ValueError(f"a name of its own, not that of row {first}")
        return name


def _kind(text: str) -> str:
    if (kind := word(text)) not in KINDS:
        raise ValueError(any_of(KINDS))
    return kind


def _number(text: str, kind: str | None, column: str) -> int:
    most = limits.TOKENS if column in SKILLS else limits.ATTRIBUTE
    expected = f"a whole number from 0 to {most}"
    digits = word(text) or "0"
    if re.fullmatch(r"[1-9][0-9]{0,2}[.,]000", digits):
        raise ValueError(f"{expected} that cannot be read as thousands")
    if not re.fullmatch(r"\+?[0-9]{1,20}([.,][0-9]{0,20})?(e[+-]?[0-9]{1,2})?", digits):
        raise ValueError(expected)
    value = Decimal(digits.replace(",", "."))
    if value > most or value != int(value):
        raise ValueError(expected)
    if value and column not in _ONLY.get(kind or "", NUMBERS):
        raise ValueError(f"0, since a {kind} card has no {column.title()}")
    return int(value)
