"""The last day with nothing hidden, cut down to what a search needs (rules 19–39).

Boosts are bought with the attack that needs them, since unspent ones pass on, and an attack that
would fail is left out, since it shows nothing. The tests hold this to the rules proper.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import Literal, NamedTuple

from engine.piles import put
from engine.rescue.board import COURTYARD, SHERIFFS_ROW, WALL

Goal = Literal["robin", "sheriff"]
Idea = Literal[
    "split", "jolliness", "cookery", "cheer", "dump", "carry", "gift", "starter",
    "robin", "reorder", "pull", "push", "smite",
]  # fmt: skip
"""What a puzzle turns on. `Tactics.without` can bar each of them but `split`."""

WIT, BRAWN, STEALTH, JOLLINESS = range(4)
RANK = 3
MORTAL, CASTLE, SHERIFF = range(3)
COOKERY_BONUS = 2

Defender = tuple[int, ...]
"""Wit, Brawn, Stealth, and at `RANK` one of `MORTAL`, `CASTLE` and `SHERIFF`."""
Rows = tuple[tuple[Defender, ...], ...]
Strengths = tuple[int, ...]
"""Wit, Brawn, Stealth and Jolliness."""


class Siege(NamedTuple):
    rows: Rows
    band: Strengths
    """The band whose turn it is. After a Brawn attack, its Brawn is what it would pass on."""
    waiting: tuple[Strengths, ...]
    cookery: int
    prayer: int
    unused: tuple[int, ...] = (WIT, BRAWN, STEALTH)
    attacks: int = 2
    brawn_failed: bool = False


class Strike(NamedTuple):
    attribute: int
    row: int
    places: tuple[int, ...]
    jolliness: int
    cookery: int


class Shift(NamedTuple):
    source: int
    picked: int
    row: int
    place: int


class Smite(NamedTuple):
    row: int
    place: int


Ploy = Strike | Shift | Smite | None
"""None ends the turn."""
Moves = Iterator[tuple[Ploy, Siege]]


def robin_free(rows: Rows) -> bool:
    return not rows[WALL] and not rows[COURTYARD]


class Tactics(NamedTuple):
    """What stays the same throughout a siege, and the moves that follow from it."""

    goal: Goal
    robin: Strengths
    cheer: int
    """The Jolliness for defeating the Castle."""
    alone: bool
    without: Idea | None = None

    def won(self, siege: Siege) -> bool:
        if self.goal == "robin":
            return robin_free(siege.rows)
        return not siege.rows[SHERIFFS_ROW]

    def moves(self, siege: Siege) -> Moves:
        """Every move that could matter, with where it leads. The plainest come first."""
        if siege.attacks:
            yield from self._strikes(siege)
        if siege.attacks and siege.prayer:
            yield from self._prayers(siege)
        if siege.waiting:
            yield None, self._next_turn(siege)

    def _strikes(self, siege: Siege) -> Moves:
        row = _open_row(siege.rows)
        guards = siege.rows[row]
        band = siege.band
        jolliness = 0 if self.without == "jolliness" else band[JOLLINESS]
        cookery = 0 if self.without == "cookery" else siege.cookery
        for attribute in siege.unused:
            unused = tuple([other for other in siege.unused if other != attribute])
            for places in _targets(attribute, guards):
                short = sum([guards[place][attribute] for place in places]) - band[attribute]
                for songs, meals in _payments(short, jolliness, cookery):
                    spare = songs + meals * COOKERY_BONUS - short if attribute == BRAWN else 0
                    left = put(put(band, attribute, spare), JOLLINESS, band[JOLLINESS] - songs)
                    after = Siege(
                        siege.rows,
                        left,
                        siege.waiting,
                        siege.cookery - meals,
                        siege.prayer,
                        unused,
                        siege.attacks - 1,
                        siege.brawn_failed,
                    )
                    move = Strike(attribute, row, places, songs, meals)
                    yield move, self._defeat(after, row, places)

    def _prayers(self, siege: Siege) -> Moves:
        rows = siege.rows
        spent = siege._replace(prayer=siege.prayer - 1)
        for source, guards in enumerate(rows):
            for picked, guard in enumerate(guards):
                if guard[RANK] != MORTAL:
                    continue
                lifted = put(rows, source, guards[:picked] + guards[picked + 1 :])
                for row, place in self._destinations(lifted, source):
                    moved = put(lifted, row, (*lifted[row][:place], guard, *lifted[row][place:]))
                    if moved != rows:
                        yield Shift(source, picked, row, place), self._settle(spent, moved)
                smiting = self.goal == "sheriff" and self.without != "smite"
                if smiting and siege.prayer > 1 and source == _open_row(rows):
                    both = siege._replace(prayer=siege.prayer - 2)
                    yield Smite(source, picked), self._defeat(both, source, (picked,))

    def _destinations(self, rows: Rows, source: int) -> Iterator[tuple[int, int]]:
        if self.goal == "robin":
            # The Sheriff's row need never be fought, so no other use of a Prayer does better.
            if source != SHERIFFS_ROW and self.without != "dump":
                yield SHERIFFS_ROW, len(rows[SHERIFFS_ROW])
            return
        for row, guards in enumerate(rows):
            if guards and _idea_of_move(source, row) != self.without:
                first = guards[0][RANK] == SHERIFF
                last = len(guards) - (guards[-1][RANK] == CASTLE)
                yield from ((row, place) for place in range(first, last + 1))

    def _defeat(self, siege: Siege, row: int, places: tuple[int, ...]) -> Siege:
        guards = siege.rows[row]
        if guards[-1][RANK] == CASTLE and len(guards) - 1 in places and self.without != "cheer":
            cheered = put(siege.band, JOLLINESS, siege.band[JOLLINESS] + self.cheer)
            siege = siege._replace(band=cheered)
        staying = tuple([guard for place, guard in enumerate(guards) if place not in places])
        return self._settle(siege, put(siege.rows, row, staying))

    def _settle(self, siege: Siege, rows: Rows) -> Siege:
        """The siege with these rows, and with Robin in the band if they have just freed him."""
        if self.goal == "robin":
            rows = (rows[WALL], rows[COURTYARD], rows[SHERIFFS_ROW][:1])
        if robin_free(siege.rows) or not robin_free(rows) or self.without == "robin":
            return Siege(rows, *siege[1:])
        band = tuple([own + his for own, his in zip(siege.band, self.robin, strict=True)])
        return siege._replace(rows=rows, band=band, attacks=siege.attacks + self.alone)

    def _next_turn(self, siege: Siege) -> Siege:
        wit, brawn, stealth, jolliness = siege.waiting[0]
        if not siege.brawn_failed and self.without != "carry":
            brawn += siege.band[BRAWN]
        if self.without != "gift":
            jolliness += siege.band[JOLLINESS]
        band = (wit, brawn, stealth, jolliness)
        return Siege(siege.rows, band, siege.waiting[1:], siege.cookery, siege.prayer)


def _idea_of_move(source: int, row: int) -> Idea:
    if row == source:
        return "reorder"
    if row < source:
        return "pull"
    return "push"


def _open_row(rows: Rows) -> int:
    if rows[WALL]:
        return WALL
    if rows[COURTYARD]:
        return COURTYARD
    return SHERIFFS_ROW


def _targets(attribute: int, guards: tuple[Defender, ...]) -> list[tuple[int, ...]]:
    """The sets of places that this attack can go for, the largest first."""
    size = len(guards)
    if attribute == BRAWN:
        return [tuple(range(size))]
    if attribute == WIT:
        return [tuple(range(first, size)) for first in range(size)]
    free = range(guards[0][RANK] == SHERIFF, size)
    parts = [places for count in range(size - 1, 0, -1) for places in combinations(free, count)]
    return [tuple(range(size)), *parts]


def _payments(short: int, jolliness: int, cookery: int) -> list[tuple[int, int]]:
    """Each amount of Jolliness and Cookery that makes up the shortfall with no token to spare."""
    if short <= 0:
        return [(0, 0)]
    most = min(cookery, -(-short // COOKERY_BONUS))
    ways = [(max(0, short - meals * COOKERY_BONUS), meals) for meals in range(most + 1)]
    return [(songs, meals) for songs, meals in ways if songs <= jolliness]
