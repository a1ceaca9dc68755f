"""The puzzles by the keys that progress keeps them under: a number, or a day's date."""

from functools import lru_cache
from typing import NamedTuple

from engine.rescue.puzzles import Puzzle, collection, puzzle_of_the_day
from robin_tui.deals.catalogue import today
from robin_tui.session.puzzles.wording import IDEAS, outline
from robin_tui.storage.settings import Progress
from robin_tui.text.errors import RobinError
from robin_tui.text.words import some

GRADES = ("Gentle", "Tricky", "Hard", "Fiendish")
"""Each names an equal share of the numbered puzzles."""


class ListedPuzzle(NamedTuple):
    key: str
    title: str
    grade: str
    """Empty for a day's puzzle."""
    about: str
    """It gives the idea away only once the puzzle is solved."""
    solved: bool
    helped: bool
    """It has been solved only with hints."""


def numbers() -> list[str]:
    return [str(number) for number in range(1, len(collection()) + 1)]


def key_for(word: str | None, progress: Progress) -> str:
    """The puzzle that a player means by a number or by "today". With no word, the next to solve."""
    if word is None:
        return next((key for key in numbers() if key not in progress.puzzles), today())
    key = word.strip().lower().lstrip("0")
    if key not in ("today", *numbers()):
        choices = f"a number from 1 to {len(numbers())}, or today"
        raise RobinError(f"There is no puzzle {word[:40]!r}: choose {choices}.")
    return today() if key == "today" else key


@lru_cache(maxsize=8)
def puzzle_for(key: str) -> Puzzle:
    return collection()[int(key) - 1] if key.isdigit() else puzzle_of_the_day(key)


def title_of(key: str) -> str:
    return f"Puzzle {key}" if key.isdigit() else f"The puzzle of {key}"


def entries(progress: Progress) -> list[ListedPuzzle]:
    """Today's, and then the numbered ones."""
    return [_entry(key, progress) for key in (today(), *numbers())]


def tally(progress: Progress) -> str:
    count = sum(key in progress.puzzles for key in numbers())
    days = sum(not key.isdigit() for key in progress.puzzles)
    text = f"{count} of {len(numbers())} solved"
    if days:
        text += f", and {some(days, 'day')}"
    return text


def _entry(key: str, progress: Progress) -> ListedPuzzle:
    done = key in progress.puzzles
    helped = done and key in progress.puzzles_helped
    if not key.isdigit():
        return ListedPuzzle(key, "Today's puzzle", "", "The same for everybody.", done, helped)
    puzzle = puzzle_for(key)
    grade = GRADES[(int(key) - 1) * len(GRADES) // len(collection())]
    title = f"{title_of(key)}: {IDEAS[puzzle.idea].title}" if done else title_of(key)
    return ListedPuzzle(key, title, grade, outline(puzzle), done, helped)
