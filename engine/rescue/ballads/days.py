"""A ballad's days: their roads, and the rows of each."""

import re
from collections import Counter
from collections.abc import Mapping
from difflib import get_close_matches

from msgspec.structs import replace

from engine.rescue.board import COURTYARD
from engine.rescue.cards import COLOURS, TIERS, Card, RowPlan, Tier
from engine.rescue.effects.kinds import Twist
from engine.rescue.effects.reading import key_of
from engine.rescue.lore import Road, Verse
from engine.rescue.packs.kinds import kind_of
from engine.rescue.parsing import limits
from engine.rescue.parsing.table import Table
from engine.rescue.parsing.text import word

ROW_LENGTH = 200
_EXAMPLE = '"silver, 3 blue, 1 red"'


def perhaps(name: str, known: Mapping[str, Card | Twist]) -> str:
    """What to add to a problem with a name that may be misspelt."""
    for key in get_close_matches(word(name), known, n=1):
        meant = known[key]
        return f"; did you mean {meant.title if isinstance(meant, Twist) else meant.name}?"
    return ""


class DayReader:
    def __init__(self, people: Mapping[str, Card], twists: Mapping[str, Twist]) -> None:
        self.people = people
        """The villagers and officers whom a row may name."""
        self.twists = twists

    def day(self, table: Table) -> Verse:
        story = table.text("story", limits.STORY_LENGTH)
        castle = table.switch("castle")
        if "roads" not in table:
            return Verse(story, (self._road(table, "", castle),), castle)
        roads = [
            self._road(road, road.name("name"), castle) for road in table.tables("roads", "road")
        ]
        if len(roads) != 2:
            table.expected("roads", "two roads", len(roads))
        return Verse(story, tuple(roads), castle)

    def _road(self, table: Table, title: str, castle: bool) -> Road:
        texts = table.texts("rows", ROW_LENGTH)
        twists = self._twists(table, castle)
        if len(texts) != 3:
            table.expected("rows", f"three rows, each such as {_EXAMPLE}", len(texts))
        rows = [self._row(table, index, text, castle) for index, text in enumerate(texts[:3])]
        named = Counter(name for row in rows for name in row.names)
        for name in (name for name, count in named.items() if count > 1):
            table.complain(f"names {name} twice")
        if rows:
            rows[0] = replace(rows[0], twists=twists)
        return Road(title, tuple(rows))

    def _twists(self, table: Table, castle: bool) -> tuple[str, ...]:
        names = []
        for text in table.texts("twists", ROW_LENGTH):
            for name in filter(None, map(key_of, text.split(","))):
                if name not in self.twists:
                    expected = "one of this file's twists, or of those that 'robin twists' lists"
                    table.expected("twists", expected, name, perhaps(name, self.twists))
                elif not self.twists[name].holds(castle):
                    days = "at the castle" if castle else "before the castle"
                    table.complain(f"the twist {name} does nothing {days}")
                else:
                    names.append(self.twists[name].name)
        if len(set(names)) > limits.TWISTS_IN_DAY:
            table.expected("twists", f"at most {limits.TWISTS_IN_DAY}", len(set(names)))
        return tuple(dict.fromkeys(names))

    def _row(self, table: Table, index: int, text: str, castle: bool) -> RowPlan:
        place = f"row {index + 1}"
        counts = Counter[str]()
        people = []
        understood = True
        for part in filter(word, text.split(",")):
            if word(part) in self.people:
                people.append(self.people[word(part)])
            elif found := _counted(word(part)):
                counts.update(found)
            else:
                expected = f"a villager's or an officer's name, or cards such as {_EXAMPLE}"
                table.expected(place, expected, part.strip(), perhaps(part, self.people))
                understood = False
        tiers: list[Tier] = [tier for tier in TIERS[::-1] for _ in range(min(counts[tier], 3))]
        row = RowPlan(
            tuple(tiers),
            counts["blue"],
            counts["red"],
            prisoners=tuple(card.name for card in people if not card.officer),
            officers=tuple(card.name for card in people if card.officer),
            up=min(counts["up"], limits.GUARDS_IN_ROW),
        )
        if understood and (expected := _fault(row, index, castle)):
            table.expected(place, expected, text)
        return row


def _counted(part: str) -> dict[str, int]:
    """What a part such as "2 blue", "silver" or "all up" stands for; nothing if it is none."""
    if re.fullmatch("all (face[ -])?up", part):
        return {"up": limits.GUARDS_IN_ROW}
    found = re.fullmatch("([0-9]{1,3})? ?(.*)", part)
    assert found is not None
    count = int(found[1] or 1)
    if re.fullmatch("(face[ -])?up", found[2]):
        return {"up": count}
    kind = kind_of(found[2])
    return {kind: count} if kind and kind in (*TIERS, *COLOURS) else {}


def _fault(row: RowPlan, index: int, castle: bool) -> str:
    """What was expected instead. An officer may be gone, so he is not counted as a guard."""
    villagers = len(row.villagers + row.prisoners)
    fewest = int(not castle or index == COURTYARD)
    if castle and villagers:
        return "no villagers at the castle"
    if not castle and villagers not in (1, 2):
        return "one or two villagers"
    if not fewest <= row.blue + row.red <= limits.GUARDS_IN_ROW:
        return f"{fewest} to {limits.GUARDS_IN_ROW} blue and red guards"
    if len(row.officers) > limits.OFFICERS_IN_ROW:
        return f"at most {limits.OFFICERS_IN_ROW} officers"
    if castle and row.officers and index > COURTYARD:
        return "officers on the Wall or in the Courtyard only"
    return ""
