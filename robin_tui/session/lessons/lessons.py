"""The lessons, which are data: `saves/tutorial/NN-name.toml`, taught in the order of their names.

docs/learning.md describes the files.
"""

from functools import cache
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from engine import EngineError, State, record
from engine.team.calls import Call
from robin_tui.deals.seating import SaveMeta
from robin_tui.session.frame import Explanation
from robin_tui.storage.assets import shipped
from robin_tui.text.errors import RobinError

T = TypeVar("T")

FOLDER = shipped("saves") / "tutorial"


class Step(Explanation, frozen=True, kw_only=True):
    position: str = ""
    cue: tuple[str, ...] = ()
    moves: tuple[str, ...] = ()
    call: Call | None = None
    goal: str = ""
    puzzle: bool = False
    hint: str = ""
    otherwise: str = ""
    instead: dict[str, str] = {}


class Lesson(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    about: str
    game: str
    part: str
    """The heading that it is listed under."""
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
