"""The lists of lessons and of puzzles, with those that are done ticked."""

import asyncio
from abc import ABC, abstractmethod
from functools import partial
from typing import Literal, NamedTuple

from robin_tui.session.lessons.exercise_session import ExerciseSession
from robin_tui.session.lessons.first_games import first_game
from robin_tui.session.lessons.learning import Learning
from robin_tui.session.lessons.lessons import Lesson, following, lessons
from robin_tui.session.options import Next, Option
from robin_tui.session.profile import Profile
from robin_tui.session.puzzles import listing
from robin_tui.session.puzzles.solving import Solving


class Task(NamedTuple):
    option: Option
    """Its `group` is the part of the list that it is in."""
    done: Literal["", "done", "done with hints"] = ""
    number: str = ""


class Checklist(Next, ABC):
    name: str
    about: str
    landscape: str

    def __init__(self, profile: Profile) -> None:
        self.profile = profile

    @abstractmethod
    def tasks(self) -> list[Task]: ...

    @abstractmethod
    def tally(self) -> str: ...

    @abstractmethod
    def next_task(self) -> int:
        """Its place among the tasks."""


class Lessons(Checklist):
    name = "Tutorial"
    about = "a minute a lesson, in any order"
    landscape = "forest"

    def tasks(self) -> list[Task]:
        """Each game's last lesson is followed by a first real game."""
        tasks = []
        for number, lesson in enumerate(lessons(), 1):
            teach = partial(self._teach, lesson)
            option = Option(
                lesson.title, id=lesson.name, job=teach, about=lesson.about, group=lesson.part
            )
            learnt = lesson.name in self.profile.progress.lessons
            tasks.append(Task(option, "done" if learnt else "", str(number)))
            after = following(lesson)
            if after is None or after.game != lesson.game:
                title, about, request = first_game(lesson.game, self.profile.settings.name)
                start = partial(self.profile.start, request)
                option = Option(title, id=lesson.game, job=start, about=about, group=lesson.part)
                tasks.append(Task(option, number="★"))
        return tasks

    def tally(self) -> str:
        learnt = sum(lesson.name in self.profile.progress.lessons for lesson in lessons())
        return f"{learnt} of {len(lessons())} learnt"

    def next_task(self) -> int:
        """Whatever follows the last lesson learnt."""
        latest = self.profile.progress.lessons[-1:]
        after = (at + 1 for at, task in enumerate(self.tasks()) if task.option.id in latest)
        return next(after, 0)

    def _teach(self, lesson: Lesson) -> Next:
        return ExerciseSession(self.profile, Learning(lesson, self.profile.settings.name))


class Puzzles(Checklist):
    name = "Puzzles"
    about = "the last day, with every guard face up"
    landscape = "castle"

    def tasks(self) -> list[Task]:
        return [self._task(entry) for entry in listing.entries(self.profile.progress)]

    def _task(self, entry: listing.ListedPuzzle) -> Task:
        option = Option(
            entry.title,
            id=entry.key,
            job=partial(asyncio.to_thread, self.session, entry.key),
            about="Solved with hints. Can you do it alone?" if entry.helped else entry.about,
            group=entry.grade or "A new one each day",
        )
        if entry.helped:
            return Task(option, "done with hints")
        return Task(option, "done" if entry.solved else "")

    def tally(self) -> str:
        return listing.tally(self.profile.progress)

    def next_task(self) -> int:
        keys = [entry.key for entry in listing.entries(self.profile.progress)]
        return keys.index(listing.key_for(None, self.profile.progress))

    def session(self, key: str) -> Next:
        """A day's puzzle takes a moment to make."""
        return ExerciseSession(self.profile, Solving(key, self.profile.settings.name))
