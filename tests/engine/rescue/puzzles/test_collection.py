"""The shipped puzzles and the days', proved on the rules proper."""

from collections import Counter
from itertools import chain

import pytest

from engine.rescue.puzzles import Puzzle, Solver, collection, puzzle_of_the_day
from engine.rescue.puzzles.collection import DAILY_BITS
from engine.rescue.puzzles.curating import greedy_solves
from engine.rescue.puzzles.generator import difficulty, needs
from tests.engine.playing import play, table

PUZZLES = collection()


def solved_by_the_rules(puzzle):
    start = puzzle.start()
    return puzzle.solved(play(start, *chain(*Solver(puzzle).solution(start))))


def test_each_of_sixty_or_more_is_solved_by_legal_moves():
    assert len(set(PUZZLES)) >= 60
    assert [n for n, puzzle in enumerate(PUZZLES, 1) if not solved_by_the_rules(puzzle)] == []


def test_greedy_fails_the_harder_half_but_not_all():
    solved = [n for n, puzzle in enumerate(PUZZLES, 1) if greedy_solves(puzzle)]
    assert solved and max(solved) <= len(PUZZLES) // 2


def test_they_grow_harder():
    bits = list(map(difficulty, PUZZLES))
    assert bits == sorted(bits) and bits[-1] > bits[0] + 6


def test_each_needs_its_idea_and_the_ideas_vary():
    assert all(needs(puzzle, puzzle.idea) for puzzle in PUZZLES)
    ideas = Counter(puzzle.idea for puzzle in PUZZLES)
    assert len(ideas) >= 12 and max(ideas.values()) <= 8


def test_nothing_is_hidden_and_no_value_comes_from_the_built_in_cards():
    puzzle = Puzzle.parse("sheriff pull any 2 | W3 B9 P1, S4 J1 C2 | 253 C666 | 941 | S555 123")
    board = table(puzzle.start())
    values = [[(g.wit, g.brawn, g.stealth) for g in row.guards] for row in board.rows]
    assert values == [[(2, 5, 3), (6, 6, 6)], [(9, 4, 1)], [(5, 5, 5), (1, 2, 3)]]
    assert (board.bands[0].brawn, board.bands[1].cookery, len(board.forest)) == (9, 2, 6)
    assert board.phase == "starter" and board.at_castle
    assert Puzzle.parse(str(puzzle)) == puzzle


@pytest.mark.parametrize("day", range(1, 9))
def test_each_day_has_a_puzzle_of_middling_difficulty(day):
    puzzle = puzzle_of_the_day(f"2027-01-{day:02}")
    assert solved_by_the_rules(puzzle)
    assert DAILY_BITS[0] <= difficulty(puzzle) <= DAILY_BITS[1]
    assert puzzle not in (puzzle_of_the_day(f"2027-02-{day:02}"), *PUZZLES)


def test_a_days_puzzle_is_the_same_on_every_machine():
    assert str(puzzle_of_the_day("2027-01-01")) == (
        "robin cookery first 0 | W2 B3 S2 J1 C1, W3 B1 S3 C1 "
        "| 692 125 C666 | 622 325 135 | S444 412"
    )
