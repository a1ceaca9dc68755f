"""The book: twelve ballads in three chapters. Winning one opens the next, and wins a companion."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

if TYPE_CHECKING:
    from engine.rescue.lore import Ballad

FOLDER = Path(__file__).parent.parent / "data" / "ballads"
CHAPTERS: dict[str, dict[str, str]] = {
    "Under the Leaves": {
        "tinker": "Wat the Tinker",
        "bishop": "Goody Marl",
        "wedding": "Fair Ellen",
        "golden-arrow": "Adam o' the Dell",
    },
    "Debts and Disguises": {
        "curtal-friar": "The Curtal Friar",
        "three-squires": "The Old Palmer",
        "knights-debt": "Lady of the Lee",
        "potter": "Proud Potter",
    },
    "The Long Hunt": {
        "gisborne": "Barnsdale Kate",
        "fisherman": "Scarborough Nan",
        "monk": "The Little Page",
        "kings-return": "The Tall Abbot",
    },
}
"""Each chapter's ballads by name, in order, with the companion that each wins."""
COMPANIONS = {name: who for ballads in CHAPTERS.values() for name, who in ballads.items()}


class Book(Mapping[str, "Ballad"]):
    """The ballads by name, in order. Each is read when it is first asked for."""

    def __getitem__(self, name: str) -> Ballad:
        return _ballad(name)

    def __contains__(self, name: object) -> bool:
        return name in COMPANIONS

    def __iter__(self) -> Iterator[str]:
        return iter(COMPANIONS)

    def __len__(self) -> int:
        return len(COMPANIONS)


BALLADS = Book()


def path_of(name: str) -> Path:
    return FOLDER / f"{name}.toml"


@cache
def _ballad(name: str) -> Ballad:
    from engine.rescue.ballads.reading import parse

    companion = COMPANIONS[name]
    chapter = next(title for title, ballads in CHAPTERS.items() if name in ballads)
    path = path_of(name)
    ballad = parse(path.name, path.read_text("utf-8")).ballad
    return replace(ballad, companion=companion, chapter=chapter)
