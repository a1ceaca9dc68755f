"""Makes the numbered puzzles: `python -m engine.rescue.puzzles.curating` prints their file."""

from itertools import islice

from engine.bots import new_bot
from engine.chance import stream
from engine.rescue.puzzles.generator import Recipe, difficulty, puzzles
from engine.rescue.puzzles.puzzle import Puzzle

COUNT = 64
EASIEST = 1.5
HARDEST = 9.0
"""Both are in the bits of `difficulty`."""
TRIES = 800
"""How many deals are tried for each recipe."""
MOST = 60
"""How many puzzles of one recipe are enough."""
FRESH = 4
"""An idea does not come back within this many puzzles."""

RECIPES = (
    Recipe("split", "robin", 1, None, 3),
    Recipe("split", "robin", 1, None, 5),
    Recipe("split", "robin", 2, 2, 4),
    Recipe("jolliness", "robin", 1, None, 4, jolliness=3),
    Recipe("jolliness", "robin", 2, 2, 4, jolliness=4),
    Recipe("cookery", "robin", 1, None, 4, jolliness=1, cookery=2),
    Recipe("cookery", "robin", 2, 2, 4, jolliness=1, cookery=2, cheer=1),
    Recipe("cheer", "robin", 1, 1, 2, jolliness=1, cheer=3),
    Recipe("cheer", "robin", 2, 2, 4, cheer=3),
    Recipe("dump", "robin", 1, None, 4, prayer=1),
    Recipe("dump", "robin", 1, 1, 3, jolliness=2, prayer=2, cheer=1),
    Recipe("dump", "robin", 2, 2, 4, jolliness=1, prayer=1, cheer=1),
    Recipe("carry", "robin", 2, None, 5),
    Recipe("carry", "robin", 2, 1, 3, jolliness=1, cheer=1),
    Recipe("carry", "robin", 3, 3, 5, cheer=1),
    Recipe("gift", "robin", 2, 1, 3, jolliness=3),
    Recipe("gift", "robin", 3, 2, 5, jolliness=2, cheer=2),
    Recipe("starter", "robin", 2, 1, 3, cheer=1),
    Recipe("starter", "robin", 3, 2, 4, jolliness=1, cheer=1),
    Recipe("robin", "sheriff", 1, None, 3, 2, jolliness=2),
    Recipe("robin", "sheriff", 2, 1, 2, 2, jolliness=1, cookery=1, cheer=1),
    Recipe("reorder", "sheriff", 1, None, 4, 1, prayer=1),
    Recipe("pull", "sheriff", 1, None, 2, 3, jolliness=1, prayer=1),
    Recipe("pull", "sheriff", 2, 1, 2, 2, prayer=1, cheer=1),
    Recipe("push", "sheriff", 1, 1, 2, 1, jolliness=2, prayer=1, cheer=1),
    Recipe("push", "sheriff", 2, 2, 2, 1, prayer=1, cheer=2),
    Recipe("smite", "sheriff", 1, None, 3, 1, prayer=2),
    Recipe("smite", "sheriff", 1, 1, 1, 1, prayer=2),
)


def greedy_solves(puzzle: Puzzle) -> bool:
    state = puzzle.start()
    greedy = new_bot("rescue", "greedy")
    while state.to_act is not None and not puzzle.solved(state):
        state = state.apply(greedy.choose(state.view(state.to_act)))
    return puzzle.solved(state)


def candidates() -> dict[Puzzle, float]:
    """Puzzles of every recipe, with the difficulty of each."""
    tries = (islice(puzzles(recipe, stream(repr(recipe))), TRIES) for recipe in RECIPES)
    found = (puzzle for made in tries for puzzle in islice(filter(None, made), MOST))
    return {puzzle: difficulty(puzzle) for puzzle in found}


def curate(pool: dict[Puzzle, float]) -> list[Puzzle]:
    """Up an even slope of difficulty, taking at each step the idea that has been used least."""
    chosen: list[Puzzle] = []
    rise = (HARDEST - EASIEST) / COUNT
    for number in range(COUNT):
        ideas = [puzzle.idea for puzzle in chosen]
        floor = EASIEST + number * rise
        fitting = [
            puzzle
            for puzzle, bits in pool.items()
            if floor <= bits < floor + rise and len(puzzle.bands) <= 1 + number // 6
        ]
        fitting.sort(key=lambda p: (p.idea in ideas[-FRESH:], ideas.count(p.idea), _size(p)))
        hard = number >= COUNT // 3
        chosen.append(next(p for p in fitting if not (hard and greedy_solves(p))))
    return chosen


def _size(puzzle: Puzzle) -> int:
    return sum(map(len, puzzle.rows)) + 2 * len(puzzle.bands)


if __name__ == "__main__":
    print("# A puzzle to a line, as engine/rescue/puzzles/puzzle.py describes.")
    print(*curate(candidates()), sep="\n")
