"""Copying one player's history into another's folder, when a key or a browser is linked."""

from pathlib import Path

from msgspec.structs import replace

from engine import record
from robin_tui.storage import Storage, files, listing, writer
from robin_tui.storage.files import trying_to
from robin_tui.storage.saves import Entry
from robin_tui.storage.settings import Progress
from robin_tui.storage.slot import BACKUP
from robin_tui.storage.writer import Write


def merge(source: Storage, target: Storage) -> None:
    """Nothing of the target's is replaced, and the source stays whole. It waits for the disk."""
    for path in new_saves(source, target):
        _copy(path, listing.unused(target.saves.folder / path.name))
    folders = [source.root / "kept", source.results.folder]
    for name in ("saves", "kept"):
        folders += files.children(source.root / name / ".deleted")
    for folder in folders:
        for path in writer.children(folder):
            copy = target.root / path.relative_to(source.root)
            if path.suffix != BACKUP and not writer.present(copy):
                _copy(path, copy)
    theirs = source.load_progress()[0]
    known = target.load_progress()[0]
    if _together(known, theirs) != known:
        target.change_progress(lambda ours: _together(ours, theirs))


def new_saves(source: Storage, target: Storage) -> list[Path]:
    """Those that the target has never had, or that have been played further since."""
    known = [*target.saves.list(), *target.saves.deleted()]
    names = {entry.path.name for entry in known}
    return [
        entry.path
        for entry in source.saves.list()
        if entry.path.name not in names or not any(_covers(other, entry) for other in known)
    ]


def _covers(one: Entry, other: Entry) -> bool:
    """Whether a save holds the other's game, as far on or further."""
    if not (one.meta and one.summary and other.meta and other.summary):
        return one.path.name == other.path.name
    return one.meta.id == other.meta.id and one.summary.moves >= other.summary.moves


def _copy(source: Path, target: Path) -> None:
    with trying_to("read", source):
        data = writer.read(source, record.MAX_BYTES)
    what = "the games of a linked key or browser"
    writer.write(Write(target, data, what, made_at=writer.modified_at(source)))


def _together(ours: Progress, theirs: Progress) -> Progress:
    alone = {key for p in (ours, theirs) for key in p.puzzles if key not in p.puzzles_helped}
    helped = _union(ours.puzzles_helped, theirs.puzzles_helped)
    return replace(
        ours,
        lessons=_union(ours.lessons, theirs.lessons),
        tips=_union(ours.tips, theirs.tips),
        puzzles=_union(ours.puzzles, theirs.puzzles),
        puzzles_helped=tuple(key for key in helped if key not in alone),
        puzzles_missed=_union(ours.puzzles_missed, theirs.puzzles_missed),
    )


def _union(first: tuple[str, ...], second: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(first + second))
