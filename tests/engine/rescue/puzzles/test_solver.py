"""The solver's short cuts, held against a search that takes none."""

from random import Random

import msgspec
import pytest

from engine.rescue.puzzles import Puzzle, Solver, collection
from tests.engine.playing import play

TINY = [
    "robin dump first 1 | W3 B5 S1 P1 | C555 | 263 341 | S444",
    "robin carry any 1 | B4 J1, W2 B2 S1 | C444 | 543 | S444",
    "robin cookery first 0 | W1 B2 C1, B1 J1 |  | 632 424 | S444",
    "sheriff smite first 0 | W1 B1 S1 P2 |  | 526 | S555 777",
    "sheriff robin first 0 | W2 B1, W1 S2 J1 |  | 232 | S666 351",
]


def every_position(puzzle):
    """Each position that legal steps can reach, and whether some of them then solve it."""
    known = {}

    def search(state):
        key = msgspec.msgpack.encode(state.position)
        if key not in known:
            onward = () if puzzle.solved(state) else state.legal_actions()
            results = [search(state.apply(step)) for step in onward]
            known[key] = state, puzzle.solved(state) or any(results)
        return known[key][1]

    search(puzzle.start())
    return list(known.values())


@pytest.mark.parametrize("text", TINY)
def test_it_agrees_with_trying_everything(text):
    puzzle = Puzzle.parse(text)
    solver, positions = Solver(puzzle), every_position(puzzle)
    assert {solvable for _, solvable in positions} == {True, False}
    for state, solvable in positions:
        assert solver.solvable(state) == solvable, [str(move) for move in state.moves]


def test_from_any_detour_that_it_allows_its_hints_reach_the_goal():
    luck = Random(1)
    for puzzle in collection()[::5]:
        solver, state = Solver(puzzle), puzzle.start()
        while not puzzle.solved(state):
            detour = state.apply(luck.choice(state.legal_actions()))
            state = detour if solver.solvable(detour) else play(state, solver.next_move(state)[0])
        assert solver.next_move(state) == ()
