"""The villagers, officers, twists and schemes that a file defines."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from engine.rescue.cards import ATTRIBUTES, SKILLS, TIERS, Card
from engine.rescue.effects import reading
from engine.rescue.effects.kinds import Holder, Twist
from engine.rescue.effects.powers import POWERS
from engine.rescue.effects.twists import TWISTS
from engine.rescue.parsing import limits
from engine.rescue.parsing.table import Table
from engine.rescue.parsing.text import word

_VALUES = range(limits.ATTRIBUTE + 1)
_TOKENS = range(limits.TOKENS + 1)


class Cast(Struct, frozen=True):
    villagers: tuple[Card, ...] = ()
    officers: tuple[Card, ...] = ()
    rules: tuple[Twist, ...] = ()

    def held_by(self, holder: Holder) -> tuple[Twist, ...]:
        return tuple(rule for rule in self.rules if rule.holder == holder)


def replacing(old: Iterable[Card], new: Iterable[Card]) -> tuple[Card, ...]:
    """All the cards, but for the old ones whose names the new ones have."""
    added = tuple(new)
    names = {word(card.name) for card in added}
    return (*(card for card in old if word(card.name) not in names), *added)


class CastReader:
    """No two things in a file have one name, since a row and an event name them by it."""

    def __init__(self, file: Table, reserved: Iterable[str] = ()) -> None:
        self.file = file
        self.rules: list[Twist] = []
        self._taken = {*TWISTS, *POWERS, *map(reading.key_of, reserved)}

    def read(self) -> Cast:
        villagers = self.villagers("villagers")
        officers = tuple(map(self._officer, self.file.tables("officers", "officer")))
        holders: tuple[Holder, ...] = ("twist", "scheme")
        for holder in holders:
            for table in self.file.tables(f"{holder}s", holder):
                self._rule(table, holder, self._name(table))
        return Cast(villagers, officers, tuple(self.rules))

    def villagers(self, key: str) -> tuple[Card, ...]:
        return tuple(map(self._villager, self.file.tables(key, "villager")))

    def _name(self, table: Table) -> str:
        name = table.name("name")
        if "," in name:
            table.expected("name", "a name with no comma", name)
        elif name and reading.key_of(name) in self._taken:
            table.expected("name", "a name that nothing else has", name)
        self._taken.add(reading.key_of(name))
        if name:
            table.place += f" ({name})"
        return name

    def _rule(self, table: Table, holder: Holder, title: str) -> str:
        """It goes by its title, so that an event which names it can be told without the file."""
        self.rules.append(replace(reading.rule(table, holder, title), name=title))
        return title

    def _villager(self, table: Table) -> Card:
        name = self._name(table)
        tier = table.word("tier", TIERS, "bronze")
        values = [table.number(key, _VALUES, 0) for key in (*ATTRIBUTES, "jolliness")]
        wit, brawn, stealth, jolliness = values
        cookery, scouting, prayer = (table.number(key, _TOKENS, 0) for key in SKILLS)
        return Card(
            *(tier, name, wit, brawn, stealth, jolliness, cookery, scouting, prayer),
            portrait=table.text("portrait", limits.PORTRAIT_LENGTH),
            line=table.text("line", limits.LINE_LENGTH),
            rule=self._rule(table, "knack", name) if table.get("effects") else "",
            family=word(table.text("family", limits.NAME_LENGTH)),
        )

    def _officer(self, table: Table) -> Card:
        name = self._name(table)
        wit, brawn, stealth = (table.number(key, _VALUES[1:]) for key in ATTRIBUTES)
        return Card(
            *("red", name, wit, brawn, stealth),
            portrait=table.text("portrait", limits.PORTRAIT_LENGTH),
            line=table.text("line", limits.LINE_LENGTH),
            rule=self._rule(table, "officer", name),
        )
