"""Reading a ballad's file, and finding every problem with it. docs/ballads.md gives the format."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from msgspec import Struct

from engine.errors import PackError
from engine.rescue.ballads import greenwood, scaling
from engine.rescue.ballads.cast import Cast, CastReader, replacing
from engine.rescue.ballads.days import ROW_LENGTH, DayReader, perhaps
from engine.rescue.ballads.greenwood import Sheriff
from engine.rescue.cards import COLOURS, TIERS, Card, RowPlan
from engine.rescue.effects.reading import key_of
from engine.rescue.effects.twists import TWISTS
from engine.rescue.lore import Ballad, Goal, Verse
from engine.rescue.packs import built_in, files
from engine.rescue.parsing import limits, toml
from engine.rescue.parsing.findings import Findings
from engine.rescue.parsing.table import Table
from engine.rescue.parsing.text import word

OUTLAWS = len(scaling.USUAL)
GIVEN = 4
"""The most villagers that a band is given."""
PERCENT = range(10, 401)


class Script(Struct, frozen=True):
    """All that a ballad's file says."""

    ballad: Ballad
    """With its rows as they are written."""
    cast: Cast
    """Its own cards and rules."""
    scale: tuple[int, ...]
    powers: bool
    leaders: tuple[str, ...]
    bands: tuple[tuple[str, ...], ...]
    sheriff: Sheriff | None
    clock: int


def read(path: Path) -> Script:
    """Raises PackError, with every problem."""
    if not path.is_file():
        raise PackError(f"{path}: there is no such file")
    data = files.read(path, limits.BALLAD_BYTES)
    return _script(path.name, data)


@lru_cache(maxsize=16)
def _script(name: str, data: bytes) -> Script:
    """A simulation reads its ballad again for every game."""
    return parse(name, files.decode(name, data)[0])


def parse(name: str, text: str) -> Script:
    problems = Findings()
    file = Table(name, toml.parse(name, text), problems)
    script = _Reader(file).script()
    file.finish()
    if messages := problems.messages():
        raise PackError(*messages)
    return script


def people_of(own: Cast) -> tuple[Card, ...]:
    """The villagers and officers whom a ballad may name. Its own replace those of their names."""
    common = greenwood.content()
    plain = [card for card in built_in().cards if card.kind in TIERS]
    known = replacing(plain, common.cast.villagers + common.cast.officers + common.companions)
    return replacing(known, own.villagers + own.officers)


def rows_of(days: tuple[Verse, ...]) -> Iterator[RowPlan]:
    return (row for day in days for road in day.roads for row in road.rows)


def named_in(days: tuple[Verse, ...]) -> set[str]:
    """The prisoners and the officers."""
    return {name for row in rows_of(days) for name in row.names}


class _Reader:
    def __init__(self, file: Table) -> None:
        self.file = file
        reserved = [card.name for card in built_in().cards if card.kind in ("leader", "starting")]
        reserved += [rule.title for rule in greenwood.content().cast.held_by("scheme")]
        self.cast = CastReader(file, [*reserved, *TIERS, *COLOURS]).read()
        self.people = {word(card.name): card for card in people_of(self.cast)}
        self.days = self._days()

    def script(self) -> Script:
        file = self.file
        ballad = Ballad(
            title=file.name("title"),
            story=file.text("story", limits.STORY_LENGTH),
            days=self.days,
            goal=self._goal("goal"),
            flourish=self._goal("flourish") if file.get("flourish") is not None else None,
            won=file.text("won", limits.STORY_LENGTH),
            lost=file.text("lost", limits.STORY_LENGTH),
        )
        self._check_rules()
        return Script(
            ballad,
            self.cast,
            self._scale(),
            file.switch("powers"),
            self._leaders(),
            self._bands(),
            self._sheriff(),
            file.number("clock", range(1, limits.AMOUNT + 1), greenwood.CLOCK),
        )

    def _check_rules(self) -> None:
        """A rule of its own may not hide the rule of a card that stays in the game."""
        own = self.cast.villagers + self.cast.officers
        others = {card.rule for card in self.people.values() if card not in own}
        for rule in self.cast.rules:
            if rule.name and key_of(rule.name) in map(key_of, others):
                self.file.complain(f"the {rule.holder} {rule.title} has the name of a card")

    def _days(self) -> tuple[Verse, ...]:
        twists = {**TWISTS, **{key_of(rule.name): rule for rule in self.cast.held_by("twist")}}
        reader = DayReader(self.people, twists)
        days = tuple(map(reader.day, self.file.tables("days", "day", limits.DAYS)))
        if not self.file.get("days"):
            self.file.expected("days", "at least one [[days]] section", None)
        for number, day in enumerate(days[:-1], start=1):
            if day.castle:
                self.file.complain(f"day {number} is at the castle, which only the last may be")
        return days

    def _goal(self, key: str) -> Goal:
        table = self.file.table(key)
        rows = list(rows_of(self.days))
        goal = Goal(
            robin=table.switch("robin"),
            sheriff=table.switch("sheriff"),
            free=self._among(table, "free", [name for row in rows for name in row.prisoners]),
            defeat=self._among(table, "defeat", [name for row in rows for name in row.officers]),
            rescues=table.number("rescues", range(6 * limits.DAYS + 1), 0),
            by=table.number("by", range(limits.DAYS + 1), 0),
            mead=table.number("mead", range(100), 0),
            failures=table.number("failures", range(100)) if "failures" in table else None,
        )
        table.finish()
        if not isinstance(self.file.get(key, {}), dict):
            return goal
        if goal == Goal(by=goal.by) and not table.faulty:
            self.file.expected(key, 'something to do, such as { free = "Fair Ellen" }', None)
        elif self.days and not table.faulty:
            for fault in self._impossible(goal):
                table.complain(fault)
        return goal

    def _among(self, table: Table, key: str, dealt: list[str]) -> tuple[str, ...]:
        known = {word(name): self.people[word(name)] for name in dealt}
        names = []
        for name in _names(table, key):
            if word(name) in known:
                names.append(known[word(name)].name)
            else:
                who = "a villager" if key == "free" else "an officer"
                table.expected(key, f"{who} whom a row names", name, perhaps(name, known))
        return tuple(dict.fromkeys(names))

    def _impossible(self, goal: Goal) -> Iterator[str]:
        days = self.days[: goal.by or None]
        if (goal.robin or goal.sheriff) and not self.days[-1].castle:
            yield "Robin and the Sheriff are at the castle, so the last day needs castle = true"
        if goal.by > len(self.days):
            yield f"by is {goal.by}, but the last day is day {len(self.days)}"
        if goal.by and not (goal.free or goal.defeat or goal.rescues):
            yield "by goes with free, defeat or rescues"
        named = named_in(days)
        for name in (name for name in goal.free + goal.defeat if name not in named):
            yield f"{name} is in no row by day {goal.by}"
        held = 0
        for day in days:
            counts = [sum(len(r.villagers + r.prisoners) for r in road.rows) for road in day.roads]
            held += max(counts, default=0)
        if goal.rescues > held:
            yield f"it asks for {goal.rescues} rescues, and the rows hold {held} villagers"

    def _scale(self) -> tuple[int, ...]:
        scale = self.file.numbers("scale", PERCENT) or scaling.USUAL
        if len(scale) != OUTLAWS:
            self.file.expected("scale", "five percentages, for one to five outlaws", len(scale))
        supply = Counter[str](card.kind for card in built_in().cards)
        for number, day in enumerate(self.days, start=1):
            for colour in COLOURS:
                written = [sum(getattr(row, colour) for row in road.rows) for road in day.roads]
                if (most := max(written, default=0) * max(scale) // 100) > supply[colour]:
                    self.file.complain(
                        f"day {number} takes {most} {colour} guards at the largest table, "
                        f"and there are {supply[colour]}"
                    )
        return scale

    def _leaders(self) -> tuple[str, ...]:
        known = {word(card.name): card for card in built_in().cards if card.kind == "leader"}
        leaders: list[str] = []
        for name in _names(self.file, "leaders"):
            if word(name) not in known:
                self.file.expected("leaders", "a leader's name", name, perhaps(name, known))
            elif known[word(name)].name in leaders:
                self.file.expected("leaders", "each leader once", name)
            else:
                leaders.append(known[word(name)].name)
        return tuple(leaders)

    def _bands(self) -> tuple[tuple[str, ...], ...]:
        taken = {name for row in rows_of(self.days) for name in row.prisoners}
        villagers = {key: card for key, card in self.people.items() if not card.officer}
        bands = []
        for number, text in enumerate(self.file.texts("bands", ROW_LENGTH), start=1):
            place = f"band {number}"
            band = []
            for name in filter(None, map(str.strip, text.split(","))):
                if word(name) not in villagers:
                    expected = "a bronze, silver or gold villager's name"
                    self.file.expected(place, expected, name, perhaps(name, villagers))
                elif (card := villagers[word(name)]).name in taken:
                    self.file.expected(place, "a villager who is in no row and no other band", name)
                else:
                    taken.add(card.name)
                    band.append(card.name)
            if len(band) > GIVEN:
                self.file.expected(place, f"at most {GIVEN} villagers", len(band))
            bands.append(tuple(band))
        if len(bands) > OUTLAWS:
            self.file.expected("bands", f"at most {OUTLAWS}", len(bands))
        return tuple(bands)

    def _sheriff(self) -> Sheriff | None:
        """One of `greenwood`'s, or one who has the file's own schemes."""
        name = self.file.text("sheriff", limits.NAME_LENGTH)
        own = tuple(rule.name for rule in self.cast.held_by("scheme"))
        if (name or own) and self.days and not self.days[-1].castle:
            self.file.complain("a Sheriff and his schemes need castle = true on the last day")
        if own:
            return Sheriff(name or "The Sheriff", "", "", own)
        known = {word(sheriff.name): sheriff for sheriff in greenwood.content().sheriffs}
        if name and word(name) not in known:
            names = ", ".join(sheriff.name for sheriff in known.values())
            self.file.expected("sheriff", f"[[schemes]] for him, or one of {names}", name)
        return known.get(word(name))


def _names(table: Table, key: str) -> list[str]:
    """In a list, or between commas."""
    parts = [part.strip() for text in table.texts(key, ROW_LENGTH) for part in text.split(",")]
    return [part for part in parts if part]
