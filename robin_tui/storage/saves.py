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
from robin_tui.deals.seating import SaveMeta
from robin_tui.storage import files, listing, writer
from robin_tui.storage.reading import DamagedError, Entry, NewerError, describe, load
from robin_tui.storage.results import Result, Results, stamp
from robin_tui.storage.slot import BACKUP, InUseError, Slot, backup_of
from robin_tui.storage.trash import KEPT_SAVES, Trash
from robin_tui.text.errors import RobinError
from robin_tui.text.names import TITLE_LENGTH, clean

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

CHECKED_AT_ONCE = 20
CHECKED_FOR_LATEST = 10
"""This many of the newest saves are read in full, even if their first line says "finished"."""


class TooManySavesError(RobinError):
    """The folder holds as many saves as it may."""


class Opened(Struct, frozen=True):
    slot: Slot | None
    """None if the save was only read."""
    state: State
    meta: SaveMeta
    history_lost: bool


class Saves:
    def __init__(
        self, folder: Path, max_saves: int | None = None, results: Results | None = None
    ) -> None:
        """`results` are told of the counted games that are given up."""
        self.folder = folder
        self.max_saves = max_saves
        self._results = results
        self._trash = Trash(folder / ".deleted", min(KEPT_SAVES, max_saves or KEPT_SAVES))

    def list(self) -> builtins.list[Entry]:
        """Newest first. It reads only each file's ends, so it misses an edit in the middle."""
        return listing.glance(listing.newest_first(self.folder))

    def browse(self) -> builtins.list[Entry]:
        """The list for a player to choose from, with the newest read in full."""
        entries = self.list()
        entries[:CHECKED_AT_ONCE] = map(listing.checked, entries[:CHECKED_AT_ONCE])
        return entries

    def check_folder(self) -> None:
        """Raises if the list is empty only because the folder cannot be read."""
        with files.trying_to("read", self.folder), suppress(FileNotFoundError, NotADirectoryError):
            os.scandir(self.folder).close()

    def latest(self) -> Entry | None:
        """The newest save that is whole and unfinished, and no sync tool's copy of another."""
        paths = listing.newest_first(self.folder)
        for place, path in enumerate(paths):
            if place < CHECKED_FOR_LATEST or describe(path, thorough=False).under_way:
                entry = describe(path, thorough=True)
                if entry.under_way and not listing.lags(path, paths):
                    return entry
        return None

    def describe(self, path: Path) -> Entry:
        """The true status of any file: ask after `open` refuses it, to offer its backup."""
        return describe(files.real(path), thorough=True)

    def create(self, game: str) -> Slot:
        """A slot under a new name. The file appears with the first write."""
        self._check_room()
        kind = game if game in GAMES else "game"
        name = f"{kind}-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(3)}.json"
        return Slot(self.folder / name)

    def open(self, path: Path) -> Opened:
        """Any save, to play on. It is locked until its slot is closed.

        A backup or a deleted save first becomes an ordinary one, and a copy opens as practice.
        """
        path = files.real(self._ordinary(path))
        with writer.turn(path):
            slot = _claim(path, "open")
            try:
                opened = _load_into(slot)
            except BaseException:
                slot.close()
                raise
        if self._is_copy(slot.path, opened.meta):
            return replace(opened, meta=replace(opened.meta, standing="practice"))
        return opened

    def read(self, path: Path) -> Opened:
        _, game, meta = load(path)
        return Opened(None, game.state, meta, game.history_lost)

    def rename(self, path: Path, title: str) -> None:
        """Change the title. The file keeps its name and its place in the list."""
        with _holding(path, "rename") as slot:
            opened = _load_into(slot)
            meta = replace(opened.meta, title=clean(title, TITLE_LENGTH))
            slot.write(opened.state, meta, writer.modified_at(path))

    def copy(self, path: Path) -> Path:
        """A practice copy, listed just after the original so that Continue does not prefer it."""
        with _holding(path, "copy"):
            opened = self.read(path)
        meta = replace(opened.meta, standing="practice")
        return self._add(opened.state, meta, like=path, made_at=writer.modified_at(path) - 0.01)

    def restore(self, path: Path) -> Path:
        """The previous good copy, as a new save; or the save that was made of it before."""
        with _holding(path, "restore") as slot:
            backup = backup_of(slot.path)
            if not files.present(backup):
                raise files.StorageError("restore", path, "there is no earlier copy")
            opened = self.read(backup)
        if self.describe(path).status == "ok":  # That would be a way to take back any move.
            return self._add(opened.state, replace(opened.meta, standing="practice"), like=backup)
        for entry in self.list():
            same = entry.meta and entry.meta.id == opened.meta.id and not entry.practice
            if same and listing.checked(entry).status == "ok":
                return entry.path
        return self._add(opened.state, opened.meta, like=backup)

    # Deleting

    def delete(self, path: Path) -> Path:
        """Set a save aside with its backup. Returns the path to give to `undelete`."""
        listing.adopt_played_backups(self.folder)
        writer.settle(path, "delete")
        with _holding(path, "delete"):
            given_up = self.as_given_up(path)
            with files.trying_to("delete", path):
                deleted = self._trash.put(path)
        if self._results and given_up:
            self._results.add(given_up)
        return deleted

    def pushed_out(self) -> builtins.list[Entry]:
        """The deleted saves that one more deletion erases for good."""
        return [describe(path, thorough=False) for path in self._trash.pushed_out()]

    def deleted(self) -> builtins.list[Entry]:
        """What `undelete` can still bring back, the last to be deleted first."""
        return [describe(path, thorough=False) for path in self._trash.paths()]

    def undelete(self, deleted: Path) -> Path:
        self._check_room()
        path = listing.unused(self.folder / deleted.name)
        with files.trying_to("bring back", deleted):
            self._trash.take(deleted, path)
        meta = describe(path, thorough=False).meta
        if self._results and meta and meta.standing == "counted":
            self._results.take_up_again(meta.id)
        return path

    def erase(self, path: Path) -> None:
        """Delete a save and its backup for good."""
        with _holding(path, "delete") as slot:
            slot.delete()

    def as_given_up(self, path: Path) -> Result | None:
        """The result of a counted game that is past its first round and not over."""
        try:
            opened = self.read(path)
        except files.StorageError:
            return None
        state = opened.state
        meta = opened.meta
        begun = len(state.moves) > state.players and state.outcome is None
        counted = meta.standing == "counted" and meta.people and not path.is_symlink()
        if not begun or not counted or self._is_copy(files.real(path), meta):
            return None
        options = state.options
        now = stamp(time.time())
        return Result(
            *(meta.id, state.game, options.difficulty, options.variant, (), False, now),
            daily=meta.daily,
            players=state.players,
            rank=options.rank,
            twists=options.twists,
            omens=options.omens,
            powers=options.powers,
            given_up=True,
            ballad=options.ballad,
        )

    def _ordinary(self, path: Path) -> Path:
        if self._trash.holds(path):
            return self.undelete(path)
        if path.suffix.lower() != BACKUP or not files.present(path):
            return path
        return self.restore(path.with_suffix(""))

    def _is_copy(self, path: Path, meta: SaveMeta) -> bool:
        if meta.standing == "practice":
            return False
        others = (other for other in writer.children(self.folder, ".json") if other != path)
        return listing.glance([path, *others])[0].copy_of is not None

    def _add(self, state: State, meta: SaveMeta, like: Path, made_at: float | None = None) -> Path:
        with closing(self.create(state.game)) as slot:
            slot.write(state, meta, made_at)
        files.copy_permissions(like, slot.path)
        return slot.path

    def _check_room(self) -> None:
        limit = self.max_saves
        if limit is not None and (count := len(writer.children(self.folder, ".json"))) >= limit:
            surplus = "one" if count == limit else count - limit + 1
            raise TooManySavesError(f"You may keep {limit} saves. Delete {surplus} first.")


def _claim(path: Path, verb: str) -> Slot:
    slot = Slot(path)
    if os.path.isfile(path) or writer.owed_to(path):  # noqa: PTH113 (never raises)
        slot.claim(verb)
    return slot


@contextmanager
def _holding(path: Path, verb: str) -> Iterator[Slot]:
    with writer.turn(path), closing(_claim(files.real(path), verb)) as slot:
        yield slot


def _load_into(slot: Slot) -> Opened:
    data, game, meta = load(slot.path)
    slot.continue_from(data)
    return Opened(slot, game.state, meta, game.history_lost)
