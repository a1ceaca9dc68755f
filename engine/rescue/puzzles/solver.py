"""An exact search: whether a puzzle can still be solved from a position, and how."""

from collections.abc import Iterator, Sequence
from functools import reduce

from engine.flow import Steps
from engine.game import State
from engine.rescue import actions as do
from engine.rescue.board import Band, Board, Sneaking
from engine.rescue.cards import ATTRIBUTES, Card
from engine.rescue.puzzles.puzzle import ROBIN, Puzzle, rows_of
from engine.rescue.puzzles.siege import (
    BRAWN,
    WIT,
    Idea,
    Ploy,
    Rows,
    Shift,
    Siege,
    Smite,
    Strengths,
    Strike,
    Tactics,
)


class Solver:
    """It remembers each position that it has judged, so later questions cost little."""

    def __init__(self, puzzle: Puzzle, without: Idea | None = None) -> None:
        """`without` bars one idea, to find out whether the puzzle needs it."""
        self.puzzle = puzzle
        self.tactics = Tactics(
            puzzle.goal, _values(ROBIN), puzzle.cheer, len(puzzle.bands) == 1, without
        )
        self.judged: dict[Siege, bool] = {}

    def openings(self) -> list[Siege]:
        """The puzzle as it begins, for each band that may start."""
        bands = self.puzzle.bands
        rows = self.puzzle.rows
        if self.puzzle.choose_starter and self.tactics.without != "starter":
            return [_siege(rows, bands[seat:] + bands[:seat], bands) for seat in range(len(bands))]
        return [_siege(rows, bands, bands)]

    def wins(self, siege: Siege) -> bool:
        if (known := self.judged.get(siege)) is None:
            known = self.judged[siege] = self.tactics.won(siege) or any(
                self.wins(after) for _, after in self.tactics.moves(siege)
            )
        return known

    def solvable(self, state: State) -> bool:
        """`state` is any that follows from the puzzle's start, even in the middle of a move."""
        return self.next_move(state) is not None

    def next_move(self, state: State) -> Steps | None:
        """The steps of a move that leads to the goal: none if it is met, None if it cannot be."""
        if self.puzzle.solved(state):
            return ()
        board: Board = state.position.board
        if board.outcome is not None:
            return None
        if board.phase != "turn" or board.pending is not None:
            ends = (end for end in _completions(state) if self.solvable(end))
            return next((end.moves[len(state.moves) :] for end in ends), None)
        for move, after in self.tactics.moves(_siege_of(board)):
            if self.wins(after):
                return _steps(board, move)
        return None

    def solution(self, state: State) -> list[Steps] | None:
        """Every move from here to the goal."""
        moves = []
        while steps := self.next_move(state):
            moves.append(steps)
            state = reduce(State.apply, steps, state)
        return None if steps is None else moves


def _completions(state: State) -> Iterator[State]:
    """Each way to finish the choice that is under way."""
    stack = [state]
    tried = set[frozenset[int]]()
    while stack:
        before = stack.pop()
        for after in map(before.apply, before.legal_actions()):
            pending = after.position.board.pending
            if pending is None:
                yield after
            elif not isinstance(pending, Sneaking):
                stack.append(after)
            elif frozenset(pending.picks) not in tried:
                tried.add(frozenset(pending.picks))
                stack.append(after)


def _values(band: Band | Card) -> Strengths:
    return (band.wit, band.brawn, band.stealth, band.jolliness)


def _siege(rows: Rows, playing: Sequence[Band], lenders: Sequence[Band]) -> Siege:
    first, *waiting = map(_values, playing)
    cookery = sum(band.cookery for band in lenders)
    prayer = sum(band.prayer for band in lenders)
    return Siege(rows, first, tuple(waiting), cookery, prayer)


def _siege_of(board: Board) -> Siege:
    rows = rows_of(board)
    turn = board.turn
    seats = [turn.seat]
    while board.after(seats[-1]) != board.starter:
        seats.append(board.after(seats[-1]))
    band = board.band
    return _siege(rows, [board.bands[seat] for seat in seats], board.bands)._replace(
        band=(band.wit, band.brawn - turn.brawn_spent, band.stealth, band.jolliness),
        unused=tuple(index for index, name in enumerate(ATTRIBUTES) if name not in turn.used),
        attacks=turn.attacks_left,
        brawn_failed=turn.brawn_failed,
    )


def _owners(board: Board, skill: str) -> list[int]:
    """A seat for each such token on the table."""
    return [seat for seat, band in enumerate(board.bands) for _ in range(band.value(skill))]


def _steps(board: Board, move: Ploy) -> Steps:
    priests = _owners(board, "prayer")
    match move:
        case Shift(source, picked, row, place):
            return (do.PrayMove(priests[0], source), do.Pick(picked), do.Put(row, place))
        case Smite(row, place):
            return (do.PrayDefeat(priests[0], priests[1], row), do.Pick(place))
        case Strike(attribute, _, _, jolliness, cookery):
            name = ATTRIBUTES[attribute]
            meals = [do.Cook(owner, name) for owner in _owners(board, "cookery")[:cookery]]
            return (*[do.Boost(name)] * jolliness, *meals, *_attack(board, move))
    return (do.EndTurn(),)


def _attack(board: Board, strike: Strike) -> Steps:
    row = strike.row
    places = strike.places
    if strike.attribute == BRAWN:
        return (do.AttackBrawn(row),)
    if strike.attribute == WIT:
        steps: Steps = (do.AttackWit(row), *[do.PressOn()] * (len(places) - 1))
        if len(places) < len(board.rows[row].guards):
            steps += (do.Stop(),)
        return steps
    # From the end inwards, since the Sheriff is picked last.
    return (do.Sneak(row), *map(do.Pick, reversed(places)), do.AttackStealth())
