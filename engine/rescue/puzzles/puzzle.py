"""A puzzle: its few numbers, the line of text that stores them, and the game that they set up."""

from typing import Self, cast

from msgspec import Struct

from engine.game import State
from engine.rescue.board import Band, Board, Outlaw, Row, Turn
from engine.rescue.cards import ATTRIBUTES, Card, Kind, RowPlan
from engine.rescue.puzzles.siege import CASTLE, MORTAL, SHERIFF, Defender, Goal, Idea, Rows
from engine.setup import new_game

ROBIN = Card("robin", "Robin Hood", wit=4, brawn=4, stealth=4, jolliness=2)
"""Weaker than in a campaign, which keeps the sums small."""
VILLAGERS_PER_CHEER = 3

_LETTERS = {name[0].upper(): name for name in (*ATTRIBUTES, "jolliness", "cookery", "prayer")}
_RANKS = {"": MORTAL, "C": CASTLE, "S": SHERIFF}
_LEADERS = (
    ("Maid Marian", "Sir Richard", "Alan-a-Dale"),
    ("Little John", "Much the Cook", "Friar Tuck"),
    ("Will Scarlet", "Clorinda", "Alan-a-Dale"),
)
_GUARDS = {"blue": ("Bailiff", "Pikeman", "Lookout"), "red": ("Captain", "Knight", "Forester")}
"""Leaders and guards are named for their best attribute."""


class Puzzle(Struct, frozen=True):
    """A last day, given by its numbers alone. It depends on no card set."""

    goal: Goal
    idea: Idea
    bands: tuple[Band, ...]
    rows: Rows
    cheer: int = 0
    """The Jolliness that defeating the Castle brings."""
    choose_starter: bool = False

    def __str__(self) -> str:
        """Such as `robin carry first 1 | W3 B9 S2, W6 B1 S4 J1 | 253 C666 | 341 | S555`.

        That is the goal, the idea, who starts and the cheer, then the bands, then the three rows.
        A guard is the digits of his Wit, Brawn and Stealth.
        """
        starter = "any" if self.choose_starter else "first"
        bands = ", ".join(map(_band_text, self.bands))
        rows = (" ".join(map(_guard_text, row)) for row in self.rows)
        return " | ".join([f"{self.goal} {self.idea} {starter} {self.cheer}", bands, *rows])

    @classmethod
    def parse(cls, text: str) -> Self:
        head, bands, *rows = text.split("|")
        goal, idea, starter, cheer = head.split()
        return cls(
            cast(Goal, goal),
            cast(Idea, idea),
            tuple(map(_band, bands.split(","))),
            tuple(tuple(map(_guard, row.split())) for row in rows),
            int(cheer),
            starter == "any",
        )

    def start(self) -> State:
        """An ordinary game on its last day, in which nothing is hidden."""
        fresh = new_game("rescue", len(self.bands), seed=0, first=0)
        position = fresh.position
        board: Board = position.board
        rows = tuple(tuple(map(_card, row)) for row in self.rows)
        position.hidden.rows = rows
        board.day = len(board.schedule)
        board.turn = Turn(0)
        board.phase = "starter" if self.choose_starter else "turn"
        board.rows = tuple(Row(guards=row) for row in rows)
        kinds = [[guard.kind for guard in row] for row in rows]
        board.layout = tuple(RowPlan((), row.count("blue"), row.count("red")) for row in kinds)
        board.bands = self.bands
        board.outlaws = self._outlaws()
        friends = range(1, VILLAGERS_PER_CHEER * self.cheer + 1)
        board.forest = tuple(Card("starting", f"Villager {number}") for number in friends)
        board.unseen = ((), ())
        board.piles = ((), (), ())
        board.box = board.spare_leaders = ()
        board.robin = ROBIN
        board.sheriff = rows[-1][0]
        board.castle = rows[0][-1] if rows[0] else Card("castle", "The Castle")
        return State.at(fresh.options, position)

    def solved(self, state: State) -> bool:
        board: Board = state.position.board
        if self.goal == "robin":
            return board.robin_free
        return not board.rows[-1].guards

    def _outlaws(self) -> tuple[Outlaw, ...]:
        """Each band is a single card, its leader's."""
        leaders: dict[str, Card] = {}
        for band in self.bands:
            fitting = _LEADERS[_best((band.wit, band.brawn, band.stealth))]
            name = next(name for name in fitting if name not in leaders)
            values = (band.wit, band.brawn, band.stealth, band.jolliness, band.cookery)
            leaders[name] = Card("leader", name, *values, prayer=band.prayer)
        return tuple(Outlaw(leader=leader) for leader in leaders.values())


def rows_of(board: Board) -> Rows:
    """Every guard must lie face up."""
    ranks = {"castle": CASTLE, "sheriff": SHERIFF}
    return tuple(
        tuple((g.wit, g.brawn, g.stealth, ranks.get(g.kind, MORTAL)) for g in row.guards)
        for row in board.rows
    )


def _best(values: tuple[int, ...]) -> int:
    return values.index(max(values))


def _card(guard: Defender) -> Card:
    wit, brawn, stealth, rank = guard
    if rank == CASTLE:
        return Card("castle", "The Castle", wit, brawn, stealth)
    if rank == SHERIFF:
        return Card("sheriff", "The Sheriff", wit, brawn, stealth)
    values = (wit, brawn, stealth)
    strong = max(values) > 6 or (min(values) > 1 and sum(values) > 12)
    kind: Kind = "red" if strong else "blue"
    return Card(kind, _GUARDS[kind][_best(values)], wit, brawn, stealth)


def _band_text(band: Band) -> str:
    values = ((letter, band.value(name)) for letter, name in _LETTERS.items())
    return " ".join(f"{letter}{value}" for letter, value in values if value)


def _band(text: str) -> Band:
    return Band(**{_LETTERS[word[0]]: int(word[1:]) for word in text.split()})


def _guard_text(guard: Defender) -> str:
    *values, rank = guard
    return list(_RANKS)[rank] + "".join(map(str, values))


def _guard(text: str) -> Defender:
    return (*map(int, text[-3:]), _RANKS[text[:-3]])
