"""`layouts.toml`: the pack's name, and the rows to deal for each number of players."""

import re
from collections.abc import Collection
from typing import Any

from msgspec.structs import replace

from engine.rescue.board import COURTYARD
from engine.rescue.cards import COLOURS, TIERS, Layout, RowPlan, Tier
from engine.rescue.effects.twists import TWISTS
from engine.rescue.packs.kinds import kind_of
from engine.rescue.packs.pack import ADJUSTABLE, Adjustment, Layouts
from engine.rescue.parsing import limits, toml
from engine.rescue.parsing.findings import Findings
from engine.rescue.parsing.text import any_of, name_of, word
from engine.rescue.rules.days import Campaign

FILE = "layouts.toml"
UNNAMED = "Custom"
PERIODS = {"days_1_2": False, "days_3_4": False, "day_5": True, "short_castle": True}
"""The lists of layouts, each with whether it is for the castle."""

_UNREAD = RowPlan((), 0, 0)


def where(players: int, period: str, layout: int | None = None) -> str:
    """A place in the file. `layout` counts from 0 here, and from 1 in the text."""
    place = f"{FILE}, players.{players}.{period}"
    if layout is not None:
        place += f", layout {layout + 1}"
    return place


class LayoutFile:
    """Reads on past a faulty part, leaving it empty, so that `problems` has them all."""

    def __init__(self, text: str) -> None:
        self._problems = Findings()
        data = self._table(FILE, toml.parse(FILE, text), ("name", "players"))
        self.name = self._name(data.get("name", UNNAMED))
        counts = [str(count) for count in Campaign.traits().seats]
        tables = self._table(f"{FILE}, players", data.get("players", {}), counts)
        if not data.get("players"):
            self._problems.expected(FILE, "a section such as [players.3]", None)
        self.plans = {int(count): self._plans(int(count), table) for count, table in tables.items()}
        self.problems = self._problems.messages()

    def _table(self, place: str, data: object, keys: Collection[str]) -> dict[str, Any]:
        """The entries with these keys. Any other is a problem, since it may be a misspelling."""
        if not isinstance(data, dict):
            self._problems.expected(place, f"a table with the keys {any_of(keys)}", data)
            return {}
        for key in data:
            if key not in keys:
                self._problems.expected(place, f"the key {any_of(keys)}", key)
        return {key: value for key, value in data.items() if key in keys}

    def _name(self, value: object) -> str:
        try:
            if isinstance(value, str) and (name := name_of(value)):
                return name
            raise ValueError("a name in quotation marks")
        except ValueError as expected:
            self._problems.expected(f"{FILE}, name", expected, value)
            return UNNAMED

    def _plans(self, players: int, value: object) -> Layouts:
        data = self._table(f"{FILE}, players.{players}", value, Layouts.__struct_fields__)
        early, late, last = (
            self._period(players, period, data.get(period))
            for period in ("days_1_2", "days_3_4", "day_5")
        )
        short = last
        if "short_castle" in data:
            short = self._period(players, "short_castle", data["short_castle"])
        place = where(players, "adjust")
        adjust = {
            name: self._adjustment(f"{place}.{name}", change)
            for name, change in self._table(place, data.get("adjust", {}), ADJUSTABLE).items()
        }
        return Layouts(early, late, last, short, adjust)

    def _period(self, players: int, period: str, value: object) -> tuple[Layout, ...]:
        if not isinstance(value, list) or not 0 < len(value) <= limits.LAYOUTS:
            found = len(value) if isinstance(value, list) else value
            self._problems.expected(
                where(players, period), f"a list of 1 to {limits.LAYOUTS} layouts", found
            )
            return ()
        return tuple(
            self._layout(where(players, period, index), rows, PERIODS[period])
            for index, rows in enumerate(value)
        )

    def _layout(self, place: str, value: object, at_castle: bool) -> Layout:
        if not isinstance(value, list):
            self._problems.expected(place, "three rows in square brackets", value)
            return (_UNREAD,) * 3
        count = len(value[:3]) + sum(map(_is_row, value[3:]))
        if count != 3:
            self._problems.expected(place, "three rows", count)
            return (_UNREAD,) * 3
        rows = []
        for index, text in enumerate(value[:3]):
            try:
                rows.append(_row(text, at_castle, guarded=not at_castle or index == COURTYARD))
            except ValueError as expected:
                self._problems.expected(f"{place}, row {index + 1}", expected, text)
                rows.append(_UNREAD)
        if len(value) > 3:
            rows[0] = replace(rows[0], twists=self._twists(f"{place}, twists", value[3:]))
        return tuple(rows)

    def _twists(self, place: str, texts: list[object]) -> tuple[str, ...]:
        if len(texts) > 1 or not isinstance(texts[0], str):
            expected = 'names in one pair of quotation marks, such as "fog, mud"'
            self._problems.expected(place, expected, texts)
            return ()
        parts = filter(None, map(word, word(texts[0]).removeprefix("twists:").split(",")))
        names = dict.fromkeys(part.replace(" ", "-") for part in parts)
        for name in names:
            if name not in TWISTS:
                expected = f"three rows, then only twists ({any_of(sorted(TWISTS))})"
                self._problems.expected(place, expected, name)
        return tuple(name for name in names if name in TWISTS)

    def _adjustment(self, place: str, value: object) -> Adjustment:
        most = limits.ADJUSTMENT
        changes = {}
        for key, amount in self._table(place, value, Adjustment.__struct_fields__).items():
            if type(amount) in (int, float) and amount in range(-most, most + 1):
                changes[key] = int(amount)
            else:
                self._problems.expected(
                    f"{place}.{key}", f"a whole number from -{most} to {most}", amount
                )
        return Adjustment(**changes)


def _is_row(text: object) -> bool:
    """Whether it was meant for one, and not for twists."""
    return isinstance(text, str) and any(_cards(word(part)) for part in text.split(","))


def _row(text: object, at_castle: bool, guarded: bool) -> RowPlan:
    """Raises ValueError with what was expected instead."""
    if not isinstance(text, str):
        raise ValueError('a row in quotation marks, such as "silver, 2 blue, 1 red"')
    cards: list[Any] = []
    for part in filter(None, map(word, text.split(","))):
        if (these := _cards(part)) is None:
            raise ValueError('tiers and guards between commas, such as "silver, 2 blue, 1 red"')
        cards += these
    villagers: tuple[Tier, ...] = tuple(card for card in cards if card in TIERS)
    if at_castle and villagers:
        raise ValueError("no villagers at the castle")
    if not at_castle and len(villagers) not in (1, 2):
        raise ValueError("one or two villagers")
    if not guarded <= len(cards) - len(villagers) <= limits.GUARDS_IN_ROW:
        raise ValueError(f"{guarded:d} to {limits.GUARDS_IN_ROW} guards")
    return RowPlan(villagers, cards.count("blue"), cards.count("red"))


def _cards(part: str) -> list[str] | None:
    """The kind of each card in a part of a row, such as "2 blue"."""
    found = re.fullmatch("([0-9]{1,3})?(.*)", part)
    if not found or (kind := kind_of(found[2])) not in (*TIERS, *COLOURS):
        return None
    return [kind] * min(int(found[1] or 1), limits.GUARDS_IN_ROW + 1)
