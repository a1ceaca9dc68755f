"""The list of lessons, and of the first games that they lead into."""

from functools import partial

from robin_tui.screens.checklist import Checklist, Task
from robin_tui.screens.exercise_source import ExerciseSource
from robin_tui.screens.messages import ShowSource, StartGame
from robin_tui.session.lessons.first_games import first_game
from robin_tui.session.lessons.learning import Learning
from robin_tui.session.lessons.lessons import Lesson, following, lessons


def _entries() -> list[tuple[Lesson, bool]]:
    """Each lesson. A game's last comes a second time, marked, to stand for its first real game."""
    entries = []
    for lesson in lessons():
        entries.append((lesson, False))
        if (after := following(lesson)) is None or after.game != lesson.game:
            entries.append((lesson, True))
    return entries


class LessonsScreen(Checklist):
    HEADING = "Tutorial: a minute a lesson, in any order"

    def tasks(self) -> list[Task]:
        return [self._game(each) if game else self._lesson(each) for each, game in _entries()]

    def tally(self) -> str:
        learnt = sum(lesson.name in self.profile.progress.lessons for lesson in lessons())
        return f"{learnt} of {len(lessons())} learnt"

    def next_task(self) -> int:
        """Whatever follows the last lesson learnt."""
        latest = self.profile.progress.lessons[-1:]
        return next((at + 1 for at, (each, _) in enumerate(_entries()) if each.name in latest), 0)

    def _lesson(self, lesson: Lesson) -> Task:
        tick = "✓" if lesson.name in self.profile.progress.lessons else ""
        label = f"{lessons().index(lesson) + 1:2} {lesson.title}"
        return Task(lesson.part, tick, label, lesson.about, partial(self._teach, lesson))

    def _game(self, last: Lesson) -> Task:
        title, about, request = first_game(last.game, self.profile.settings.name)
        return Task(last.part, "", f" ★ {title}", about, partial(StartGame, request))

    def _teach(self, lesson: Lesson) -> ShowSource:
        learning = Learning(lesson, self.profile.settings.name)
        return ShowSource(ExerciseSource(learning, self.profile))
