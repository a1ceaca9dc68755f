"""Making puzzles: deal a hopeless one, and strengthen its bands until it can just be solved."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import log2
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from engine.arithmetic import add_up
from engine.chance import one_of, shuffled
from engine.piles import put
from engine.rescue.board import Band
from engine.rescue.cards import ATTRIBUTES
from engine.rescue.puzzles.puzzle import Puzzle
from engine.rescue.puzzles.siege import CASTLE, MORTAL, SHERIFF, Defender, Goal, Idea, Shift, Siege
from engine.rescue.puzzles.solver import Solver

STRONGEST = 14
MOST_POSITIONS = 4000
"""A larger search is too much for two minutes, and would keep a player waiting for a hint."""


class Recipe(NamedTuple):
    idea: Idea
    goal: Goal
    bands: int
    wall: int | None
    """The guards behind the Castle; None if the Wall has fallen already."""
    courtyard: int
    sheriffs: int = 1
    jolliness: int = 0
    cookery: int = 0
    prayer: int = 0
    cheer: int = 0


def puzzles(recipe: Recipe, luck: Random) -> Iterator[Puzzle | None]:
    """Endless tries. Each is a puzzle that cannot be solved without the recipe's idea, or None."""
    while True:
        puzzle = _just_solvable(_deal(recipe, luck), luck)
        yield puzzle if puzzle and needs(puzzle, recipe.idea) else None


def needs(puzzle: Puzzle, idea: Idea) -> bool:
    if idea == "split":
        return True
    solver = Solver(puzzle, without=idea)
    return not any(map(solver.wins, solver.openings()))


def difficulty(puzzle: Puzzle) -> float:
    """In bits: at 5, one try in 32 succeeds if each move is drawn from those that do not fail."""
    solver = Solver(puzzle)

    @cache
    def chance(siege: Siege) -> float:
        if solver.tactics.won(siege) or not solver.wins(siege):
            return float(solver.wins(siege))
        choices: dict[object, float] = {}
        for move, after in solver.tactics.moves(siege):
            # A player who moves the right guard to the right row will find his place in it.
            choice = move._replace(place=0) if isinstance(move, Shift) else move
            choices[type(move), choice] = max(choices.get((type(move), choice), 0), chance(after))
        return _mean(list(choices.values()))

    return -log2(_mean([chance(siege) for siege in solver.openings()]))


def _mean(values: Sequence[float]) -> float:
    return add_up(values) / len(values)


def _just_solvable(puzzle: Puzzle, luck: Random) -> Puzzle | None:
    while True:
        solver = Solver(puzzle)
        solvable = any(map(solver.wins, solver.openings()))
        if len(solver.judged) > MOST_POSITIONS:
            return None
        if solvable:
            return puzzle
        seat = one_of(range(len(puzzle.bands)), luck)
        name = one_of(ATTRIBUTES, luck)
        if puzzle.bands[seat].value(name) == STRONGEST:
            return None
        puzzle = replace(puzzle, bands=_given(puzzle.bands, seat, name))


def _given(bands: tuple[Band, ...], seat: int, name: str) -> tuple[Band, ...]:
    return put(bands, seat, replace(bands[seat], **{name: bands[seat].value(name) + 1}))


def _deal(recipe: Recipe, luck: Random) -> Puzzle:
    bands = tuple(Band(*_spread(luck, (1, 2), (1, 4), (2, 5))) for _ in range(recipe.bands))
    for name in ("jolliness", "cookery", "prayer"):
        for _ in range(getattr(recipe, name)):
            bands = _given(bands, one_of(range(recipe.bands), luck), name)
    castle = one_of(range(5, 9), luck)
    sheriff = one_of(range(4, 8), luck)
    wall: tuple[Defender, ...] = ()
    if recipe.wall is not None:
        wall = (*_guards(recipe.wall, luck), (castle, castle, castle, CASTLE))
    sheriffs = ((sheriff, sheriff, sheriff, SHERIFF), *_guards(recipe.sheriffs, luck))
    rows = (wall, _guards(recipe.courtyard, luck), sheriffs)
    return Puzzle(recipe.goal, recipe.idea, bands, rows, recipe.cheer, recipe.idea == "starter")


def _guards(count: int, luck: Random) -> tuple[Defender, ...]:
    """Each has a weak side and a strong one."""
    blue = ((1, 2), (2, 4), (4, 6))
    red = ((2, 3), (4, 6), (6, 9))
    return tuple((*_spread(luck, *one_of((blue, blue, red), luck)), MORTAL) for _ in range(count))


def _spread(luck: Random, *spans: tuple[int, int]) -> tuple[int, ...]:
    """A value from each span, in any order."""
    return shuffled([one_of(range(low, high + 1), luck) for low, high in spans], luck)
