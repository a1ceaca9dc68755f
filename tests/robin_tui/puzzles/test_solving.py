"""A puzzle under way, with no screen."""

import pytest

from engine import IllegalActionError
from engine.game import rules_of
from engine.rescue.puzzles import Puzzle
from robin_tui.games import presenter_of
from robin_tui.session.puzzles import listing
from robin_tui.session.puzzles.solving import Solving
from robin_tui.storage.settings import Progress
from robin_tui.text.errors import RobinError

SPLIT = "robin jolliness first 0 | W2 B3 S1 J1 |  | 624 424 262 | S666 621"
SOLUTION = ("attack wit 2", "stop", "boost brawn", "attack brawn 2")
ORDER = "robin starter any 0 | W6 B3 S7, B4 | 117 C666 | 979 | S666"

RESCUE = presenter_of("rescue")


@pytest.fixture
def solving(monkeypatch):
    def at(text):
        monkeypatch.setattr(listing, "puzzle_for", lambda key: Puzzle.parse(text))
        return Solving("1")

    return at


def make(puzzle, *moves):
    puzzle.play(map(rules_of("rescue").action, moves))


def take(puzzle, label):
    return next(way for way in (*puzzle.ways(), *puzzle.menu()) if way.label == label).take()


@pytest.mark.parametrize("key", [*listing.numbers()[::3], "2027-01-01"])
def test_hints_solve_it_and_earn_half_the_credit(key):
    puzzle = Solving(key)
    while not puzzle.reading:
        hint = puzzle.hint(RESCUE)
        assert hint.words.endswith(".")
        puzzle.play(hint.steps)
    assert puzzle.title.startswith("Solved")
    assert puzzle.credit(Progress()) == Progress(puzzles=(key,), puzzles_helped=(key,))
    assert puzzle.credit(Progress(puzzles=(key,))) == Progress(puzzles=(key,))


def test_a_hint_names_the_castle_and_what_an_ended_turn_is_for(solving):
    puzzle, said = solving("robin carry first 0 | B4, W1 B2 | 119 C959 | 199 | S666"), []
    while not puzzle.reading:
        hint = puzzle.hint(RESCUE)
        said.append(hint.words)
        puzzle.play(hint.steps)
    assert said[:2] == [
        "End the turn, and pass 4 Brawn on.",
        "Attack the Wall with Brawn, against the Castle and one guard (1 + 5).",
    ]


def test_solving_it_alone_earns_the_rest(solving):
    puzzle, helped = solving(SPLIT), Progress(puzzles=("1",), puzzles_helped=("1",))
    make(puzzle, "attack wit 2", "stop")
    assert puzzle.credit(Progress()) == Progress()
    assert puzzle.hint(RESCUE).words == (
        "Spend 1 Jolliness, then attack the Courtyard with Brawn, against two guards (2 + 2)."
    )
    puzzle = solving(SPLIT)
    puzzle.recall(helped)
    make(puzzle, *SOLUTION)
    assert puzzle.credit(helped) == Progress(puzzles=("1",))
    assert puzzle.explanation.say == "Robin is free again, with no hints."


@pytest.mark.parametrize(
    ("first_visit", "praise"),
    [
        (lambda puzzle: None, "at the first try!"),
        (lambda puzzle: take(puzzle, "Nudge"), "at the first try!"),
        (lambda puzzle: puzzle.hint(RESCUE), "with hints."),
        (lambda puzzle: make(puzzle, "end turn"), "at another try."),
        (
            lambda puzzle: make(puzzle, "boost wit") or take(puzzle, "Start again"),
            "at another try.",
        ),
    ],
)
def test_an_earlier_visit_is_remembered(solving, first_visit, praise):
    puzzle = solving(SPLIT)
    first_visit(puzzle)
    progress = puzzle.credit(Progress())
    assert not listing.entries(progress)[1].helped
    puzzle = solving(SPLIT)
    puzzle.recall(progress)
    make(puzzle, *SOLUTION)
    assert praise in puzzle.explanation.say
    helped = ("1",) if praise == "with hints." else ()
    assert puzzle.credit(puzzle.credit(progress)) == Progress(puzzles=("1",), puzzles_helped=helped)


def test_a_wrong_move_is_called_once_it_is_whole_and_goes_back_whole(solving):
    puzzle = solving(SPLIT)
    start = puzzle.state
    make(puzzle, "boost stealth", "sneak into 2", "pick 3")
    assert not puzzle.lost
    make(puzzle, "attack stealth")
    assert puzzle.lost
    with pytest.raises(IllegalActionError):
        make(puzzle, "attack wit 2")
    assert (take(puzzle, "Take it back").state, puzzle.lost) == (start, False)


def test_undo_goes_back_even_from_a_lost_game(solving):
    puzzle = solving(SPLIT)
    make(puzzle, "attack wit 2", "stop")
    halfway = puzzle.state
    make(puzzle, "end turn")
    assert puzzle.state.outcome and puzzle.lost
    puzzle.undo()
    assert (puzzle.state, puzzle.lost) == (halfway, False)
    puzzle.undo()
    assert not puzzle.state.moves


def test_a_hint_after_a_wasted_boost_says_so(solving):
    puzzle = solving(SPLIT)
    make(puzzle, "boost wit")
    assert not puzzle.hint(RESCUE).steps and puzzle.lost


def test_the_wrong_starter_is_not_given_away_at_once(solving):
    puzzle = solving(ORDER)
    make(puzzle, "start with 2")
    assert not puzzle.lost
    make(puzzle, "end turn")
    assert "with that band starting" in puzzle.explanation.say
    assert not take(puzzle, "Take it back").state.moves


def test_a_player_names_a_puzzle_by_number_or_gets_the_next():
    assert listing.key_for(None, Progress(puzzles=("1", "3"))) == "2"
    assert listing.key_for(None, Progress(puzzles=tuple(listing.numbers()))) == listing.today()
    assert [listing.key_for(word, Progress()) for word in ("07", "Today")] == ["7", listing.today()]
    for word in ("0", "-1", "999", "", "²"):
        with pytest.raises(RobinError, match="from 1 to"):
            listing.key_for(word, Progress())
