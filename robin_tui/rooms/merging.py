"""Copying one player's history into another's folder, when a key or a browser is linked."""

from pathlib import Path

from msgspec.structs import replace

from engine import record
from robin_tui.storage import Storage, files, listing, writer
from robin_tui.storage.files import trying_to
from robin_tui.storage.settings import Progress
from robin_tui.storage.slot import BACKUP
from robin_tui.storage.writer import Write

FOLDERS = ("saves", "kept", "results")


def merge(source: Storage, target: Storage) -> None:
    """Nothing of the target's is replaced, and the source stays whole. It waits for the disk."""
    for name in FOLDERS:
        folder = source.root / name
        for each in (folder, *files.children(folder / ".deleted")):
            for path in writer.children(each):
                if path.suffix != BACKUP:
                    _copy(path, target.root / path.relative_to(source.root))
    theirs = source.load_progress()[0]
    if theirs != Progress():
        target.change_progress(lambda ours: _together(ours, theirs))


def _copy(source: Path, target: Path) -> None:
    made_at = writer.modified_at(source)
    with trying_to("read", source):
        data = writer.read(source, record.MAX_BYTES)
        if writer.present(target):
            played_since = source.parent.name == "saves" and made_at > writer.modified_at(target)
            if not played_since or data == writer.read(target, record.MAX_BYTES):
                return
            target = listing.unused(target)
    writer.write(Write(target, data, "the games of a linked key or browser", made_at=made_at))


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
