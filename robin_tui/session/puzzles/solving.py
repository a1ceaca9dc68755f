"""A puzzle under way. The solver judges each move as it is completed."""

from collections.abc import Sequence
from functools import partial, reduce
from typing import Self

from msgspec.structs import replace

from engine import Action, IllegalActionError, State
from engine.rescue.puzzles import Solver
from robin_tui.deals.seating import BOT_NAMES, Seat
from robin_tui.session.frame import Explanation
from robin_tui.session.lessons.exercise import Clue, Exercise, Way
from robin_tui.session.presenter import Presenter
from robin_tui.session.puzzles import listing, wording
from robin_tui.storage.settings import Progress
from robin_tui.text.words import some

JUDGED = {"attack_won", "attack_failed", "guard_moved", "prayed_away", "turn_ended"}
"""A verdict on each boost, or on who starts, would give the answer away."""
TO_THE_LIST = Way("list", "All puzzles", lambda: None)


class Solving(Exercise):
    def __init__(self, key: str, name: str = "") -> None:
        """`key` is from `listing`, and `name` is the player's, if they have given one."""
        self.key = key
        self.name = name
        self.puzzle = listing.puzzle_for(key)
        others = [other for other in BOT_NAMES if other != name]
        names = (name or "Rookie", *others)[: len(self.puzzle.bands)]
        super().__init__(self.puzzle.start(), tuple(map(Seat, names)))
        self.solver = Solver(self.puzzle)
        self.slips = 0
        self.hinted = False
        self.nudged = False
        self.missed = False
        """An earlier try has gone wrong, or been given up."""
        self.known = False
        """It has been solved before."""

    @property
    def title(self) -> str:
        if self.finished:
            return f"Solved: {wording.IDEAS[self.puzzle.idea].title}"
        return "No way through" if self.lost else wording.GOALS[self.puzzle.goal]

    @property
    def caption(self) -> str:
        return listing.title_of(self.key)

    @property
    def explanation(self) -> Explanation:
        if self.finished:
            return Explanation(say=self._praise())
        if self.lost:
            return Explanation(say=self._verdict())
        if self.nudged:
            goal = wording.GOALS[self.puzzle.goal]
            idea = wording.IDEAS[self.puzzle.idea]
            return Explanation(say=f"{goal}. A nudge: {idea.nudge}")
        return Explanation(say=wording.task(self.puzzle))

    @property
    def finished(self) -> bool:
        return self.puzzle.solved(self.state)

    def ways(self) -> list[Way]:
        if self.lost:
            take_back = Way("retry", "Take it back", self._take_back)
            return [take_back, Way("restart", "Start again", self._again), TO_THE_LIST]
        return [*self._next("Next puzzle"), TO_THE_LIST]

    def aids(self) -> list[Way]:
        if self.nudged or self.reading:
            return []
        return [Way("nudge", "Nudge", self._nudge)]

    def menu(self) -> list[Way]:
        if self.finished:
            again = Way("restart", "Solve it again", partial(Solving, self.key, self.name))
            return [again, *self.ways()]
        again = Way("restart", "Start again", self._again)
        return [*self.aids(), again, *self._next("Skip this puzzle"), TO_THE_LIST]

    def play(self, steps: Sequence[Action]) -> None:
        if self.reading:
            raise IllegalActionError("No move is wanted just now.")
        self._make(steps)
        if _judged(self.state) and not self.solver.solvable(self.state):
            self._slip()

    def undo(self, step: Action | None = None) -> None:
        """A move that is complete goes back whole, with the boosts that were bought for it."""
        if step is None and _between_moves(self.state) and not self.finished:
            self._go_back_to(self._pauses()[-2])
        else:
            super().undo(step)

    def hint(self, presenter: Presenter) -> Clue:
        self.hinted = True
        steps = self.solver.next_move(self.state)
        if not steps:
            self._slip()
            return Clue(self._verdict())
        return Clue(wording.move(steps, reduce(State.apply, steps, self.state), self.names), steps)

    def recall(self, progress: Progress) -> None:
        self.known = self.key in progress.puzzles
        self.hinted = self.key in progress.puzzles_helped and not self.known
        self.missed = self.key in progress.puzzles_missed

    def credit(self, progress: Progress) -> Progress:
        """Once a puzzle is solved, all that can change is that it is solved without hints."""
        key = self.key
        if key in progress.puzzles:
            if self.finished and not self.hinted:
                return replace(progress, puzzles_helped=_without(progress.puzzles_helped, key))
            return progress
        if self.hinted:
            progress = replace(progress, puzzles_helped=_with(progress.puzzles_helped, key))
        if self.finished:
            missed = _without(progress.puzzles_missed, key)
            return replace(progress, puzzles=_with(progress.puzzles, key), puzzles_missed=missed)
        if self.slips or self.missed:
            return replace(progress, puzzles_missed=_with(progress.puzzles_missed, key))
        return progress

    def _slip(self) -> None:
        self.lost = True
        self.slips += 1

    def _pauses(self) -> list[State]:
        """The start, and each state between moves since then."""
        start, *later = self.state.history()
        return [start, *filter(_between_moves, later)]

    def _last_chance(self) -> State:
        """The last of those that could still be solved."""
        start, *later = self._pauses()
        return next(filter(self.solver.solvable, reversed(later)), start)

    def _verdict(self) -> str:
        goal = "The Sheriff cannot be beaten"
        if self.puzzle.goal == "robin":
            goal = "Robin cannot be freed"
        if self.puzzle.choose_starter and not self._last_chance().moves:
            return f"{goal} from here, nor by any other way with that band starting."
        return f"{goal} from here, whatever you do. Take that back and find another way."

    def _praise(self) -> str:
        deed = "Robin is free" if self.puzzle.goal == "robin" else "The Sheriff is down"
        if self.hinted:
            return f"{deed}, with hints. Solve it alone some time, for full marks."
        if self.slips:
            return f"{deed}, after {some(self.slips, 'wrong turn')}."
        if self.known:
            return f"{deed} again, with no hints."
        if self.missed:
            return f"{deed}, at another try."
        return f"{deed}, at the first try!"

    def _take_back(self) -> Self:
        self._go_back_to(self._last_chance())
        return self

    def _again(self) -> Self:
        self.missed = self.missed or bool(self.state.moves)
        self._go_back_to(self.puzzle.start())
        return self

    def _nudge(self) -> Self:
        self.nudged = True
        return self

    def _next(self, label: str) -> list[Way]:
        after = str(int(self.key) + 1) if self.key.isdigit() else ""
        if after not in listing.numbers():
            return []
        return [Way("next", label, partial(Solving, after, self.name))]


def _with(keys: tuple[str, ...], key: str) -> tuple[str, ...]:
    return keys if key in keys else (*keys, key)


def _without(keys: tuple[str, ...], key: str) -> tuple[str, ...]:
    return tuple(other for other in keys if other != key)


def _judged(state: State) -> bool:
    return any(event.kind in JUDGED for event in state.events)


def _between_moves(state: State) -> bool:
    return _judged(state) or any(event.kind == "starter_chosen" for event in state.events)
