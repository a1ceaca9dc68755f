"""The list of puzzles."""

from functools import partial

from robin_tui.screens.checklist import Checklist, Task
from robin_tui.screens.exercise_source import ExerciseSource
from robin_tui.screens.messages import ShowSource
from robin_tui.session.profile import Profile
from robin_tui.session.puzzles import listing
from robin_tui.session.puzzles.solving import Solving


def show_puzzle(key: str, profile: Profile) -> ShowSource:
    return ShowSource(ExerciseSource(Solving(key, profile.settings.name), profile))


class PuzzlesScreen(Checklist):
    HEADING = "Puzzles: the last day, with every guard face up"
    LANDSCAPE = "castle"

    def __init__(self, profile: Profile, start: str | None = None) -> None:
        """`start` is the key of a puzzle to open at once."""
        super().__init__(profile)
        self._start_key = start

    def on_mount(self) -> None:
        if self._start_key:
            self.post_message(show_puzzle(self._start_key, self.profile))

    def tasks(self) -> list[Task]:
        return [
            Task(
                entry.grade or "A new one each day",
                "h" if entry.helped else "✓" if entry.solved else "",
                entry.title,
                "Solved with hints. Can you do it alone?" if entry.helped else entry.about,
                partial(show_puzzle, entry.key, self.profile),
            )
            for entry in listing.entries(self.profile.progress)
        ]

    def tally(self) -> str:
        return listing.tally(self.profile.progress)

    def next_task(self) -> int:
        keys = [entry.key for entry in listing.entries(self.profile.progress)]
        return keys.index(listing.key_for(None, self.profile.progress))
