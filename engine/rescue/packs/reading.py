"""Reading a pack's folder, and finding every problem with it."""

from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import TypeVar

from engine.errors import PackError
from engine.rescue.packs import card_file, layout_file
from engine.rescue.packs.card_file import CardFile
from engine.rescue.packs.layout_file import LayoutFile
from engine.rescue.packs.pack import Pack
from engine.rescue.packs.supply import shortages
from engine.rescue.packs.text import read_text

BUILT_IN = Path(__file__).parent.parent / "data"
FILES = (card_file.FILE, layout_file.FILE)

F = TypeVar("F", CardFile, LayoutFile)

# A simulation reads its pack again for every game, so what follows from the text is remembered.
_cards = lru_cache(maxsize=4)(CardFile)
_layouts = lru_cache(maxsize=4)(LayoutFile)


@cache
def built_in() -> Pack:
    return read_pack(BUILT_IN)


def read_pack(folder: Path) -> Pack:
    """A pack with which every game that it offers can be finished. Raises PackError."""
    problems: list[str] = []

    def read(name: str, parse: Callable[[str], F]) -> F | None:
        try:
            file = parse(read_text(folder, name))
        except PackError as error:
            problems.extend(error.problems)
            return None
        problems.extend(file.problems)
        return file

    cards, layouts = read(card_file.FILE, _cards), read(layout_file.FILE, _layouts)
    if cards:
        problems += _shortages(cards, layouts)
    if problems or not cards or not layouts:
        raise PackError(*problems)
    return Pack(layouts.name, cards.cards, layouts.plans)


@lru_cache(maxsize=4)
def _shortages(cards: CardFile, layouts: LayoutFile | None) -> tuple[str, ...]:
    return tuple(shortages(cards.cards, layouts.plans if layouts else {}, cards.unread))
