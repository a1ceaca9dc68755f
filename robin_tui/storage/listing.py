"""What a folder of saves holds, and which of its files are copies of one game."""

import re
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from robin_tui.storage import files, trash, writer
from robin_tui.storage.reading import Entry, describe
from robin_tui.storage.slot import BACKUP

_GIVEN_NAME = re.compile(r"[a-z]+-[0-9]{8}-[0-9]{6}-[0-9a-f]{6}\.json")


def newest_first(folder: Path) -> list[Path]:
    adopt_played_backups(folder)
    paths = writer.children(folder, ".json")
    return sorted(paths, key=lambda path: (writer.modified_at(path), path.name), reverse=True)


def adopt_played_backups(folder: Path) -> None:
    """A backup that has a backup was played on by Robin 0.1. It gets an ordinary save's name."""
    for second in files.children(folder, f".json{BACKUP}{BACKUP}"):
        played = second.with_suffix("")
        with suppress(OSError):
            trash.move(played, unused(folder / f"{played.with_suffix('').stem}-recovered.json"))


def unused(path: Path) -> Path:
    """This path, or one like it, where nothing lies."""
    candidate = path
    number = 1
    while writer.present(candidate):
        number += 1
        candidate = path.with_stem(f"{path.stem}-{number}")
    return candidate


def glance(paths: Iterable[Path]) -> list[Entry]:
    """An entry for each file. Of files that hold one game, all but the furthest on are copies."""
    entries = {path: describe(path, thorough=False) for path in paths}
    games: dict[str, list[Path]] = defaultdict(list)
    for entry in entries.values():
        if entry.status == "ok" and entry.meta and entry.meta.standing != "practice":
            games[entry.meta.id].append(entry.path)
    for twins in games.values():
        if len(twins) > 1:
            original = None
            for entry in sorted((entries[path] for path in twins), key=_claim):
                if original is None:  # Only a whole file can be the game itself.
                    entries[entry.path] = entry = checked(entry)
                    if entry.status == "ok":
                        original = entry.path
                elif files.real(entry.path) != files.real(original):
                    entries[entry.path] = replace(entry, copy_of=original)
    return list(entries.values())


def lags(path: Path, others: Iterable[Path]) -> bool:
    """Whether it is a copy of a file with a similar name. Only those few files are read."""
    stem = path.stem
    alike = [
        o for o in others if o != path and (o.name.startswith(stem) or stem.startswith(o.stem))
    ]
    return bool(alike) and glance([path, *alike])[0].copy_of is not None


def checked(entry: Entry) -> Entry:
    """The entry once its whole file has been read."""
    return replace(describe(entry.path, thorough=True), copy_of=entry.copy_of)


def _claim(entry: Entry) -> tuple[int, bool, int, str]:
    """The original sorts first: the furthest on, then one that Robin named, then a short name."""
    name = entry.path.name
    moves = entry.summary.moves if entry.summary else 0
    return -moves, not _GIVEN_NAME.fullmatch(name), len(name), name
