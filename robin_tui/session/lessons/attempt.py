"""Judging the moves made in one step of a lesson, by trying them on the engine."""

from collections import deque
from collections.abc import Iterable
from fnmatch import fnmatchcase
from functools import reduce
from itertools import chain

import msgspec

from engine import Action, IllegalActionError, State
from engine.flow import Steps
from engine.game import rules_of
from engine.rescue.puzzles import Puzzle, Solver
from engine.rescue.puzzles.puzzle import rows_of
from engine.rescue.rules.castle import castle_bonus
from robin_tui.session.lessons.lessons import Step

TURN_OVER = {"turn_ended", "game_ended"}
SETTLING = {"attack_won", "attack_failed", "robbed", "stole", *TURN_OVER}
"""A plan that cannot work is left to run until one of these shows the learner why."""


class Attempt:
    """Each method takes the game as it stands, which `start` has led to."""

    def __init__(self, step: Step, start: State) -> None:
        self.step = step
        self.start = start
        self._model = tuple(map(rules_of(start.game).action, step.moves))

    def made(self, state: State) -> Steps:
        return state.moves[len(self.start.moves) :]

    def done(self, state: State) -> bool:
        if self.step.goal:
            return self._happened(state, {self.step.goal})
        return not self._left(state)

    def lost(self, state: State) -> bool:
        settled = any(event.kind in SETTLING for event in state.events)
        return settled and self.route(state) is None

    def objection(self, state: State, action: Action) -> str:
        """Why the lesson would rather not have this legal move; empty if it is welcome."""
        if not self.step.goal and self._as_taught(state.apply(action)):
            return ""
        for pattern, words in self.step.instead.items():
            if fnmatchcase(str(action), pattern):
                return words
        return "" if self.step.goal else self.step.otherwise

    def route(self, state: State) -> Steps | None:
        """Moves that finish the step: the lesson's own if they still do, or else the fewest."""
        ahead = state
        for action in self._left(state):
            if action in ahead.legal_actions() and not self.done(ahead):
                ahead = ahead.apply(action)
        if not self.done(ahead) and self.step.goal == "robin_freed":
            return _way_to_robin(state)
        found = ahead if self.done(ahead) else self._search(state)
        return found.moves[len(state.moves) :] if found else None

    def _left(self, state: State) -> list[Action]:
        left = list(self._model)
        for action in self.made(state):
            if action in left:
                left.remove(action)
        return left

    def _as_taught(self, state: State) -> bool:
        """The rest of the lesson's moves would leave the table just as the lesson means it."""
        left = self._left(state)
        if len(self.made(state)) + len(left) != len(self._model):
            return False
        try:
            return _after(state, left).position == _after(self.start, self._model).position
        except IllegalActionError:
            return False

    def _happened(self, state: State, kinds: set[str]) -> bool:
        return any(event.kind in kinds for event in state.log[len(self.start.log) :])

    def _search(self, state: State) -> State | None:
        """Breadth first, to the end of the turn."""
        queue = deque([state])
        seen = set[int]()
        while queue:
            state = queue.popleft()
            if self._happened(state, TURN_OVER) or state.to_act != self.start.to_act:
                continue
            for action in state.legal_actions():
                if self.objection(state, action):
                    continue
                after = state.apply(action)
                if self.done(after):
                    return after
                if (key := hash(msgspec.msgpack.encode(after.position))) not in seen:
                    seen.add(key)
                    queue.append(after)
        return None


def _way_to_robin(state: State) -> Steps | None:
    """With every guard face up. Prayer has too many uses at the castle to try them all."""
    board = state.position.board
    puzzle = Puzzle("robin", "dump", board.bands, rows_of(board), castle_bonus(board))
    moves = Solver(puzzle).solution(state)
    return None if moves is None else tuple(chain(*moves))


def _after(state: State, actions: Iterable[Action]) -> State:
    return reduce(State.apply, actions, state)
