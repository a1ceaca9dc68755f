"""The lessons, which are data: `saves/tutorial/NN-name.toml`, taught in the order of their names.

A lesson has a `title`, a line `about` it, its `game`, and steps:

    [[steps]]
    position = "brawn"            # sit down to positions/brawn.json, an ordinary save
    say = "Press `b` for Brawn."  # three lines at most; keys go in backticks
    at = "row 2"                  # point at a row, or at status, table, prompt, players or page
    mark = 'B\\d'                  # a regular expression for what to light up there
    moves = ["attack brawn 2"]    # as a save writes them
    otherwise = "Row 2 is the weakest."           # the answer to any other move
    instead = { "attack wit *" = "Wit is next." }  # and to certain ones

There are three kinds of step.

- With no `moves`, it is read, and Enter goes on. With `page`, it is read under the picture whose
  title holds those words, such as the one of nightfall. The last step is a plain one to read.
- With `moves`, the learner makes those, in any order that comes to the same.
- With a `goal` too, which is a kind of event, the learner may do anything but what `instead`
  lists. `moves` is then the way that `h` shows, and `otherwise` is said once the goal is out of
  reach, with another try. A `puzzle` is such a step with the odds hidden.

`hint` is the reason that `h` gives. `cue` lists moves that the rivals make as the step begins.
The learner plays every seat that the save does not give to a bot.

`python -m tests.robin_tui.tutorial.positions` builds the positions.
"""

from functools import cache
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from engine import EngineError, State, record
from robin_tui.assets import shipped
from robin_tui.errors import RobinError
from robin_tui.seating import SaveMeta

T = TypeVar("T")

FOLDER = shipped("saves") / "tutorial"


class Remark(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Some words, and the part of the table that they are about."""

    say: str
    at: str = ""
    mark: str = ""


class Step(Remark, frozen=True, kw_only=True):
    position: str = ""
    page: str = ""
    cue: tuple[str, ...] = ()
    moves: tuple[str, ...] = ()
    goal: str = ""
    puzzle: bool = False
    hint: str = ""
    otherwise: str = ""
    instead: dict[str, str] = {}


class Lesson(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    about: str
    game: str
    steps: tuple[Step, ...]
    odds: bool = True
    """False hides them throughout, for a lesson that comes before they are explained."""
    name: str = ""
    """What progress is kept under: the file's name without its number."""


def read_data(path: Path, kind: type[T]) -> T:
    try:
        return msgspec.toml.decode(path.read_bytes(), type=kind)
    except (OSError, msgspec.MsgspecError) as error:
        raise RobinError(f"The tutorial's {path.name} cannot be read: {error}") from error


@cache
def lessons() -> tuple[Lesson, ...]:
    return tuple(
        msgspec.structs.replace(read_data(path, Lesson), name=path.stem.partition("-")[2])
        for path in sorted(FOLDER.glob("[0-9]*.toml"))
    )


def following(lesson: Lesson) -> Lesson | None:
    later = lessons()[lessons().index(lesson) + 1 :]
    return later[0] if later else None


def prepared(position: str) -> tuple[State, SaveMeta]:
    path = FOLDER / "positions" / f"{position}.json"
    try:
        save = record.read(path.read_bytes())
        return save.state, msgspec.convert(save.header.table, SaveMeta)
    except (OSError, EngineError, msgspec.MsgspecError) as error:
        raise RobinError(f"The tutorial's {path.name} cannot be read: {error}") from error
