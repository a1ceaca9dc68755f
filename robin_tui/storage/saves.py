"""The folder of saves."""

import builtins
import os
import secrets
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from engine import GAMES, State
from robin_tui.errors import RobinError
from robin_tui.names import TITLE_LENGTH, clean
from robin_tui.seating import SaveMeta
from robin_tui.storage import files
from robin_tui.storage.reading import DamagedError, Entry, NewerError, describe, load, modified_at
from robin_tui.storage.slot import InUseError, Slot, backup_of

__all__ = [
    "DamagedError",
    "Entry",
    "InUseError",
    "NewerError",
    "Opened",
    "Saves",
    "Slot",
    "TooManySavesError",
]


class TooManySavesError(RobinError):
    """The folder holds as many saves as it may."""


class Opened(Struct, frozen=True):
    slot: Slot | None
    """None if the save was only read."""
    state: State
    meta: SaveMeta
    history_lost: bool


class Saves:
    def __init__(self, folder: Path, max_saves: int | None = None) -> None:
        self.folder = folder
        self.max_saves = max_saves

    def list(self, *, thorough: bool = False) -> builtins.list[Entry]:
        """Newest first. Only a `thorough` list finds an edit in the middle of a file."""
        return [describe(path, thorough=thorough) for path in self._newest_first()]

    def latest(self) -> Entry | None:
        """The newest save that is whole and unfinished."""
        for path in self._newest_first():
            if _can_go_on(describe(path, thorough=False)):
                entry = describe(path, thorough=True)
                if _can_go_on(entry):
                    return entry
        return None

    def describe(self, path: Path) -> Entry:
        """The true status of any file: ask after `open` refuses it, to offer its backup."""
        return describe(_real(path), thorough=True)

    def create(self, game: str) -> Slot:
        """A slot under a new name. The file appears with the first write."""
        if self.max_saves is not None and len(self._paths()) >= self.max_saves:
            raise TooManySavesError(f"You may keep {self.max_saves} saves. Delete one first.")
        kind = game if game in GAMES else "game"
        name = f"{kind}-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(3)}.json"
        return Slot(self.folder / name)

    def open(self, path: Path) -> Opened:
        """Any save, to play on. It is locked until its slot is closed."""
        slot = _claim(_real(path), "open")
        try:
            return _load_into(slot)
        except BaseException:
            slot.close()
            raise

    def read(self, path: Path) -> Opened:
        _, game, meta = load(path)
        return Opened(None, game.state, meta, game.history_lost)

    def rename(self, path: Path, title: str) -> None:
        """Change the title. The file keeps its name and its place in the list."""
        with _holding(path, "rename") as slot:
            opened, modified = _load_into(slot), modified_at(path)
            slot.write(opened.state, replace(opened.meta, title=clean(title, TITLE_LENGTH)))
            _date(path, modified)

    def copy(self, path: Path) -> Path:
        """A practice copy, listed just after the original so that Continue does not prefer it."""
        with _holding(path, "copy"):
            opened = self.read(path)
        copy = self._add(opened.state, replace(opened.meta, standing="practice"))
        _date(copy, modified_at(path) - 0.01)
        return copy

    def delete(self, path: Path) -> None:
        """The save and its backup. Of a link, only the link goes."""
        with _holding(path, "delete") as slot:
            if os.path.islink(path):  # noqa: PTH114 (never raises)
                with files.trying_to("delete", path):
                    path.unlink()
            else:
                slot.delete()

    def restore(self, path: Path) -> Path:
        """The previous good copy, as a new save."""
        with _holding(path, "restore") as slot:
            backup = backup_of(slot.path)
            if not files.present(backup):
                raise files.StorageError("restore", path, "there is no earlier copy")
            opened = self.read(backup)
        if self.describe(path).status == "ok":  # That would be a way to take back any move.
            return self._add(opened.state, replace(opened.meta, standing="practice"))
        return self._add(opened.state, opened.meta)

    def _add(self, state: State, meta: SaveMeta) -> Path:
        with closing(self.create(state.game)) as slot:
            slot.write(state, meta)
        return slot.path

    def _paths(self) -> builtins.list[Path]:
        return files.children(self.folder, ".json")

    def _newest_first(self) -> builtins.list[Path]:
        return sorted(self._paths(), key=lambda path: (modified_at(path), path.name), reverse=True)


def _can_go_on(entry: Entry) -> bool:
    return entry.status == "ok" and entry.summary is not None and not entry.summary.finished


def _real(path: Path) -> Path:
    """Every link to a save leads to the same lock."""
    return Path(os.path.realpath(path))


def _claim(path: Path, verb: str) -> Slot:
    slot = Slot(path)
    if os.path.isfile(path):  # noqa: PTH113 (never raises)
        slot.claim(verb)
    return slot


@contextmanager
def _holding(path: Path, verb: str) -> Iterator[Slot]:
    with closing(_claim(_real(path), verb)) as slot:
        yield slot


def _load_into(slot: Slot) -> Opened:
    data, game, meta = load(slot.path)
    slot.continue_from(data)
    return Opened(slot, game.state, meta, game.history_lost)


def _date(path: Path, modified: float) -> None:
    with suppress(OSError):
        os.utime(path, (modified, modified))
