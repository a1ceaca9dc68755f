"""The numbered puzzles, and one for each day.

`python -m engine.rescue.puzzles.curating` made the numbered ones. Progress is kept by number, so
new puzzles go at the end of their file.
"""

from functools import cache
from importlib.resources import files

from engine.chance import one_of, stream
from engine.rescue.puzzles.generator import Recipe, difficulty, puzzles
from engine.rescue.puzzles.puzzle import Puzzle

DAILY_RECIPES = (
    Recipe("carry", "robin", 2, 1, 3, jolliness=1, cheer=1),
    Recipe("cheer", "robin", 2, 2, 3, cheer=3),
    Recipe("gift", "robin", 2, 1, 4, jolliness=3, cheer=1),
    Recipe("cookery", "robin", 2, 2, 3, jolliness=1, cookery=2),
    Recipe("starter", "robin", 2, 2, 3, jolliness=2, cheer=1),
    Recipe("dump", "robin", 2, 1, 4, jolliness=1, prayer=1, cheer=1),
    Recipe("robin", "sheriff", 2, None, 4, 2, jolliness=2),
)
"""All are quick to search, since a day's puzzle is made when it is asked for."""
DAILY_BITS = (5.0, 9.0)


@cache
def collection() -> tuple[Puzzle, ...]:
    """In rising difficulty. Puzzle 1 is the first."""
    lines = files("engine.rescue").joinpath("data/puzzles.txt").read_text("utf-8").splitlines()
    return tuple(Puzzle.parse(line) for line in lines if not line.startswith("#"))


def puzzle_of_the_day(date: str) -> Puzzle:
    """The same for everybody who gives this date, such as "2026-12-25"."""
    luck = stream(date, "puzzle")
    easiest, hardest = DAILY_BITS
    tries = puzzles(one_of(DAILY_RECIPES, luck), luck)
    return next(puzzle for puzzle in tries if puzzle and easiest <= difficulty(puzzle) <= hardest)
