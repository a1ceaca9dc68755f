"""Castle puzzles: last days with every guard face up, so that no luck is left."""

from engine.rescue.puzzles.collection import collection, puzzle_of_the_day
from engine.rescue.puzzles.puzzle import Puzzle
from engine.rescue.puzzles.solver import Solver

__all__ = ["Puzzle", "Solver", "collection", "puzzle_of_the_day"]
