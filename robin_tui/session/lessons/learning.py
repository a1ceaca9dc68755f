"""A lesson under way: each move is put to the lesson first."""

from collections.abc import Sequence
from functools import partial
from typing import Self

from msgspec.structs import replace

from engine import Action, IllegalActionError, team
from engine.team.calls import Call, Calls, Orders, PlanCall
from robin_tui.deals.seating import Seat
from robin_tui.session.frame import Explanation
from robin_tui.session.lessons.attempt import Attempt
from robin_tui.session.lessons.exercise import Clue, Exercise, Way
from robin_tui.session.lessons.first_games import first_game
from robin_tui.session.lessons.lessons import Lesson, Step, following, lessons, prepared
from robin_tui.session.presenter import Presenter
from robin_tui.storage.settings import Progress


class Learning(Exercise):
    points = True

    def __init__(self, lesson: Lesson, name: str = "") -> None:
        """`name` is the learner's, if they have given one."""
        self.lesson = lesson
        self.name = name
        self.index = 0
        state, meta = prepared(self.step.position)
        super().__init__(state, meta.seats)
        self._begin_step()

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.index]

    @property
    def title(self) -> str:
        if self.finished:
            return f"Lesson learnt: {self.lesson.title}"
        return "Not this time" if self.lost else self.lesson.title

    @property
    def caption(self) -> str:
        number = lessons().index(self.lesson) + 1
        return f"Lesson {number}, {self.index + 1} of {len(self.lesson.steps)}"

    @property
    def explanation(self) -> Explanation:
        if self.lost:
            return Explanation(say=self.step.otherwise)
        # The guards that were pointed at may have left their places.
        moved = len(self.state.log) > len(self.attempt.start.log)
        return replace(self.step, guards=()) if moved else self.step

    @property
    def finished(self) -> bool:
        return self.index == len(self.lesson.steps) - 1

    @property
    def reading(self) -> bool:
        return self.lost or not (self.step.moves or self.step.call)

    @property
    def odds(self) -> bool:
        return self.lesson.odds and (self.lost or not self.step.puzzle)

    @property
    def calls_on_offer(self) -> Calls:
        return team.possible(self.view, self.calls) if self.step.call else ()

    @property
    def model_plan(self) -> Orders:
        return self.step.call.orders if isinstance(self.step.call, PlanCall) else ()

    def ways(self) -> list[Way]:
        if self.lost:
            return [
                Way("retry", "Try again", self._try_again),
                Way("skip", "Skip this lesson", self._next_lesson),
            ]
        if not self.finished:
            return [Way("go", "Go on", self.go_on)]
        after = following(self.lesson)
        ways = []
        if after is None or after.part != self.lesson.part:
            first = first_game(self.lesson.game, self.name)
            ways.append(Way("play", first.title, lambda: first.request))
        if after:
            ways.append(Way("next", f"Next: {after.title}", self._next_lesson))
        return [*ways, Way("list", "Lessons", lambda: None)]

    def menu(self) -> list[Way]:
        return [
            Way("restart", "Start this lesson again", partial(Learning, self.lesson, self.name)),
            Way("skip", "Skip this lesson", self._next_lesson),
            Way("list", "All lessons", lambda: None),
        ]

    def go_on(self) -> Self:
        self.index += 1
        self._begin_step()
        return self

    def play(self, steps: Sequence[Action]) -> None:
        """Each is judged first. Any that are left when the lesson's step is done go to its next."""
        if self.reading or self.step.call:
            raise IllegalActionError("No move is wanted just now.")
        state = self.state
        for count, action in enumerate(steps, 1):
            if why := state.view(state.to_act).why_not(action):
                raise IllegalActionError(why)
            if why := self.attempt.objection(state, action):
                raise IllegalActionError(f"Not yet. {why}")
            state = state.apply(action)
            if self.attempt.done(state):
                self._make(steps[:count])
                self.go_on()
                if steps[count:] and not (self.reading or self.step.position or self.step.cue):
                    self.play(steps[count:])
                return
            if self.attempt.lost(state):
                self._make(steps[:count])
                self.lost = True
                return
        self._make(steps)

    def call(self, call: Call) -> None:
        if _gist(call) != _gist(self.step.call):
            raise IllegalActionError(f"Not yet. {self.step.otherwise}")
        self.calls = team.make(self.view, self.calls, call)
        self.go_on()

    def hint(self, presenter: Presenter) -> Clue:
        if self.step.call:
            return Clue(self.step.hint, call=self.step.call)
        route = self.attempt.route(self.state)
        if not route:
            self.lost = True
            return Clue(self.step.otherwise)
        state = self.state
        orders = []
        for action in route:
            orders.append(presenter.label(state.view(state.to_act), action, self.names))
            state = state.apply(action)
            if state.events or state.to_act != self.state.to_act:
                break
        words = ". ".join(orders) + "."
        if all(str(action) in self.step.moves for action in route):
            words = f"{words} {self.step.hint}".strip()
        return Clue(words, route[: len(orders)])

    def credit(self, progress: Progress) -> Progress:
        if not self.finished or self.lesson.name in progress.lessons:
            return progress
        return replace(progress, lessons=(*progress.lessons, self.lesson.name))

    def _begin_step(self) -> None:
        if self.step.position:
            state, meta = prepared(self.step.position)
            own, *others = meta.seats
            self.seats = (Seat(self.name or own.name), *others)
            self.calls = ()
            self.store.restart(state)
        for move in self.step.cue:
            self._make([move])
        self.store.restart(self.state)
        self.calls = team.standing(self.view, self.calls)
        self.attempt = Attempt(self.step, self.state)

    def _try_again(self) -> Self:
        self._go_back_to(self.attempt.start)
        return self

    def _next_lesson(self) -> "Learning | None":
        after = following(self.lesson)
        return Learning(after, self.name) if after else None


def _gist(call: Call | None) -> object:
    """A lesson's plan may be sent with any boosts."""
    if isinstance(call, PlanCall):
        return [(order.seat, order.deed, order.row) for order in call.orders]
    return call
