"""Reading a pack's folder, and finding every problem with it."""

import re
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import TypeVar

from msgspec import Struct

from engine.errors import PackError
from engine.rescue.packs import card_file, files, layout_file
from engine.rescue.packs.card_file import COLUMNS, CardFile
from engine.rescue.packs.layout_file import LayoutFile
from engine.rescue.packs.pack import Pack
from engine.rescue.packs.sheet import Sheet
from engine.rescue.packs.supply import shortages
from engine.rescue.parsing.text import all_of, any_of, name_of, quoted

BUILT_IN = Path(__file__).parent.parent / "data"
FILES = (card_file.FILE, layout_file.FILE)
CARD_FILES = (card_file.FILE, "cards.xlsx", "cards.ods")
"""The first of these that a folder has is the one that is read."""
_TABLE = re.compile(r"^cards?\b|\.(csv|tsv|xls.?|f?ods|numbers)$", re.IGNORECASE)
"""A file that may be the cards, under another name or in another format."""

F = TypeVar("F", CardFile, LayoutFile)


class Reading(Struct, frozen=True):
    pack: Pack
    notes: tuple[str, ...]
    """Whatever was read in a way that the pack's writer might not expect."""


@cache
def built_in() -> Pack:
    """Read without the checks that the tests make, since every launch waits for it."""
    text = (BUILT_IN / card_file.FILE).read_text("ascii")
    cards = CardFile(card_file.FILE, [Sheet.of_text(card_file.FILE, text, COLUMNS)])
    layouts = _built_in_layouts()
    return Pack(layouts.name, cards.cards, layouts.plans)


def read_pack(folder: Path) -> Pack:
    """A pack with which every game that it offers can be finished. Raises PackError."""
    return read(folder).pack


def read(folder: Path) -> Reading:
    """`read_pack`, with its notes."""
    problems: list[str] = []
    notes: list[str] = []
    present = files.files_in(folder)

    def attempt(reader: Callable[[Sequence[Path]], tuple[F | None, list[str]]]) -> F | None:
        try:
            file, noted = reader(present)
        except PackError as error:
            problems.extend(error.problems)
            return None
        if file:
            problems.extend(file.problems)
        notes.extend(noted)
        return file

    cards = attempt(_cards_among)
    layouts = attempt(_layouts_among)
    if cards and not layouts and not problems:
        return _on_built_in_layouts(folder, cards, notes)
    if cards:
        problems += _shortages(cards, layouts)
    if problems or not cards or not layouts:
        raise PackError(*problems)
    return Reading(Pack(layouts.name, cards.cards, layouts.plans), tuple(notes))


def _cards_among(present: Sequence[Path]) -> tuple[CardFile, list[str]]:
    found = [path for name in CARD_FILES if (path := files.named(present, name))]
    if not found:
        tables = [quoted(path.name) for path in present if _TABLE.search(path.name)]
        problem = f"{any_of(CARD_FILES)}: no such file in the pack's folder"
        if tables:
            problem += f"; save {any_of(tables[:3])} as one of those"
        raise PackError(problem)
    name, *others = (path.name.lower() for path in found)
    cards = _cards(name, files.read(found[0]))
    unread = [f"{other}: not read, because the folder also has {name}" for other in others]
    return cards, unread + cards.notes


def _layouts_among(present: Sequence[Path]) -> tuple[LayoutFile | None, list[str]]:
    if path := files.named(present, layout_file.FILE):
        return _layouts(files.read(path))
    for path in present:
        if path.name.lower().startswith("layout") or path.suffix.lower() == ".toml":
            raise PackError(
                f"{layout_file.FILE}: no such file in the pack's folder; rename "
                f"{quoted(path.name)}, or move it away to play on the built-in layouts"
            )
    return None, []


# A simulation reads its pack again for every game, so what follows from the bytes is remembered.


@lru_cache(maxsize=4)
def _cards(name: str, data: bytes) -> CardFile:
    if name != card_file.FILE:
        from engine.rescue.packs.workbook import sheets_of

        sheets, notes = sheets_of(name, data, COLUMNS)
        cards = CardFile(name, sheets)
        cards.notes += notes
        return cards
    text, encoding = files.decode(name, data)
    cards = CardFile(name, [Sheet.of_text(name, text, COLUMNS)])
    shown = [card.name for card in cards.cards] + [card.line for card in cards.cards]
    cards.notes += _guessed(name, encoding, shown)
    return cards


@lru_cache(maxsize=4)
def _layouts(data: bytes) -> tuple[LayoutFile, list[str]]:
    text, encoding = files.decode(layout_file.FILE, data)
    layouts = LayoutFile(text)
    return layouts, _guessed(layout_file.FILE, encoding, [layouts.name])


def _guessed(file: str, encoding: str, texts: Sequence[str]) -> list[str]:
    """Old code pages cannot be told apart, so their letters are shown for a person to judge."""
    doubtful = [text for text in dict.fromkeys(texts) if not text.isascii()]
    if encoding != files.WESTERN or not doubtful:
        return []
    return [
        f"{file}: read as Windows-1252, which gives {all_of(doubtful)}; "
        "if a letter is wrong, save the file as UTF-8 with a BOM"
    ]


@lru_cache(maxsize=4)
def _shortages(cards: CardFile, layouts: LayoutFile | None) -> tuple[str, ...]:
    found = shortages(cards.cards, layouts.plans if layouts else {}, cards.unread)
    return tuple(problem.replace(card_file.FILE, cards.file) for problem in found)


@cache
def _built_in_layouts() -> LayoutFile:
    return LayoutFile((BUILT_IN / layout_file.FILE).read_text("utf-8"))


@lru_cache(maxsize=4)
def _lacks(cards: CardFile) -> dict[int, list[str]]:
    """What these cards lack for the built-in layouts, by the number of players."""
    return {
        players: [
            problem.replace(card_file.FILE, cards.file).replace(
                layout_file.FILE, "built-in layouts"
            )
            for problem in shortages(cards.cards, {players: plans})
        ]
        for players, plans in sorted(_built_in_layouts().plans.items())
    }


def _on_built_in_layouts(folder: Path, cards: CardFile, notes: list[str]) -> Reading:
    """Named after its folder, for the numbers of players that it has enough cards for."""
    lacks = _lacks(cards)
    plans = {n: plan for n, plan in _built_in_layouts().plans.items() if not lacks[n]}
    if not plans:
        raise PackError(*lacks[min(lacks)])
    try:
        name = name_of(folder.resolve().name) or layout_file.UNNAMED
    except ValueError:
        name = layout_file.UNNAMED
    notes.append(f"{layout_file.FILE}: there is none, so the pack plays on the built-in layouts")
    notes += [f"{lack[0]}; so it is not for {n} players" for n, lack in lacks.items() if lack]
    return Reading(Pack(name, cards.cards, plans), tuple(notes))
