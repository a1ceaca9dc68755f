"""A lesson under way: each move is put to the lesson first."""

from collections.abc import Iterable
from functools import partial
from typing import Self

from msgspec.structs import replace

from engine import Action, IllegalActionError, team
from engine.judge.trials import move_ended
from engine.team.calls import Call, Calls
from robin_tui.deals.seating import Seat
from robin_tui.session.lessons.attempt import Attempt
from robin_tui.session.lessons.exercise import Exercise, Hint, Way
from robin_tui.session.lessons.first_games import first_game
from robin_tui.session.lessons.lessons import Lesson, Remark, Step, following, lessons, prepared
from robin_tui.session.presenter import presenter_of
from robin_tui.storage.settings import Progress


class Learning(Exercise):
    points = True

    def __init__(self, lesson: Lesson, name: str = "") -> None:
        """`name` is the learner's, if they have given one."""
        self.lesson, self.name, self.index = lesson, name, 0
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
    def remark(self) -> Remark:
        if self.lost:
            return Remark(say=self.step.otherwise)
        # The guards that were pointed at may have left their places.
        moved = any(state.events for state in self.trail[1:])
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

    def ways(self) -> list[Way]:
        if self.lost:
            return [Way("Try again", self._try_again), Way("Skip this lesson", self._next_lesson)]
        if not self.finished:
            return [Way("Go on", self.go_on)]
        after, first = following(self.lesson), first_game(self.lesson.game, self.name)
        ways = [Way(f"Next: {after.title}", self._next_lesson)] if after else []
        if after is None or after.part != self.lesson.part:
            ways.insert(0, Way(first.title, lambda: first.request))
        return [*ways, Way("Lessons", lambda: None)]

    def menu(self) -> list[Way]:
        return [
            Way("Start this lesson again", partial(Learning, self.lesson, self.name)),
            Way("Skip this lesson", self._next_lesson),
            Way("All lessons", lambda: None),
        ]

    def go_on(self) -> Self:
        self.index += 1
        self._begin_step()
        return self

    def play(self, steps: Iterable[Action]) -> None:
        for action in steps:
            if self.reading or self.step.call:
                raise IllegalActionError("No move is wanted just now.")
            if why := self.view.why_not(action):
                raise IllegalActionError(why)
            if why := self.attempt.objection(self.state, action):
                raise IllegalActionError(f"Not yet. {why}")
            self._apply(action)
            if self.attempt.done(self.state):
                self.go_on()
                if self.reading or self.step.position or self.step.cue:
                    return
            elif self.attempt.lost(self.state):
                self.lost = True
                return

    def call(self, call: Call) -> None:
        if call != self.step.call:
            raise IllegalActionError(f"Not yet. {self.step.otherwise}")
        self.calls = team.make(self.view, self.calls, call)
        self.go_on()

    def undo(self, step: Action | None = None) -> None:
        if len(self.trail) > 1 and any(event.final for event in self.state.events):
            raise IllegalActionError("What has been turned up stays so.")
        super().undo(step)

    def hint(self) -> Hint:
        if self.step.call:
            return Hint(self.step.hint, call=self.step.call)
        route = self.attempt.route(self.state)
        if not route:
            self.lost = True
            return Hint(self.step.otherwise)
        state, orders, label = self.state, [], presenter_of(self.lesson.game).label
        for action in route:
            orders.append(label(state.view(state.to_act), action, self.names))
            state = state.apply(action)
            if state.events or move_ended(self.state.to_act, state):
                break
        as_taught = all(str(action) in self.step.moves for action in route)
        words = ". ".join(orders) + "."
        return Hint(
            f"{words} {self.step.hint}".strip() if as_taught else words, route[: len(orders)]
        )

    def credit(self, progress: Progress) -> Progress:
        if not self.finished or self.lesson.name in progress.lessons:
            return progress
        return replace(progress, lessons=(*progress.lessons, self.lesson.name))

    def _begin_step(self) -> None:
        if self.step.position:
            state, meta = prepared(self.step.position)
            own, *others = meta.seats
            self.trail, self.calls = [state], ()
            self.seats = (Seat(self.name or own.name), *others)
        for move in self.step.cue:
            self._apply(move)
        self.trail, self.calls = [self.state], team.standing(self.view, self.calls)
        self.attempt = Attempt(self.step, self.state)

    def _try_again(self) -> Self:
        self.trail, self.lost = self.trail[:1], False
        return self

    def _next_lesson(self) -> "Learning | None":
        after = following(self.lesson)
        return Learning(after, self.name) if after else None
