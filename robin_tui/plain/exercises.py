"""A lesson or a puzzle in sentences."""

from collections.abc import Hashable

from robin_tui.plain.command_line import Command
from robin_tui.plain.narrator import Choices
from robin_tui.plain.sitting import Sitting
from robin_tui.session.dialogs import Menu
from robin_tui.session.frame import Frame
from robin_tui.session.lessons.exercise_session import ExerciseSession
from robin_tui.session.options import Next
from robin_tui.session.puzzles.solving import Solving
from robin_tui.text.words import uncapital

KEYS = "Enter goes on. When a move is wanted, type a number, or h for a hint. ? gives help."


class ExerciseSitting(Sitting[ExerciseSession]):
    _reported: Hashable = ()
    _title = ""
    _words = ""

    async def begin(self) -> None:
        self.line.cautious = False
        self.visit.explain(KEYS)

    def is_over(self) -> bool:
        return isinstance(self.session.exercise, Solving) and self.session.exercise.finished

    def tell_news(self, frame: Frame) -> None:
        """The moves, the table and then the task. A puzzle's last word is its verdict."""
        if frame.question.key == self._reported:
            return
        self._reported = frame.question.key
        exercise = self.session.exercise
        if news := self.session.news:
            events = [event for update in news for event in update.view.events]
            self.console.tell(*self.narrator.story(news[0].before, events, exercise.names))
        heading = "" if exercise.title == self._title else f"{exercise.title.rstrip('.!')}."
        words = "" if exercise.explanation.say == self._words else exercise.explanation.say
        self._title = exercise.title
        self._words = exercise.explanation.say
        if exercise.finished:
            self.console.tell(words, heading)
            return
        self.console.tell(heading)
        if not exercise.lost:
            if self.narrator.describe(exercise.view, exercise.names):
                self.visit.explain(self.narrator.bearings)
            self.line.describe()
        self.console.tell(words)

    def pose(self, frame: Frame) -> None:
        items = self.items(frame.question.options)
        if frame.question.kind == "move":
            moves = self.narrator.choices(self.line.scene)
            menu = Choices(moves.title, [*moves.items, *items], moves.read, paged=False)
            self.line.pose(menu, self.line.scene)
        elif not self.session.exercise.reading:
            self.line.pose(Choices("", items))
        elif len(items) == 1:
            menu = Choices(f"Press Enter to {uncapital(items[0].text)}.", items)
            self.line.pose(menu, enter=items[0].value, quiet=True)
        else:
            self.line.pose(Choices("What now?", items), enter=items[0].value)

    def commands(self) -> list[Command]:
        options = self.session.frame().question.options
        return [
            *super().commands(),
            *(self.command(option) for option in options if option.id in ("call", "plan")),
            Command("again", "Hear the task again.", self._again, "a"),
            Command("leave", "Start again, skip, or go back to the list.", self._menu),
        ]

    async def _again(self, _: str) -> None:
        exercise = self.session.exercise
        self.console.tell(f"{exercise.caption}.", exercise.explanation.say)

    async def _menu(self, _: str) -> Next:
        self.posed = ()
        return Menu("Where to?", self.session.menu())
