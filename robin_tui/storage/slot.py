"""A lock on one save file, and writing to it."""

import errno
import secrets
import threading
import time
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from engine import State, record
from robin_tui.deals.catalogue import game_name
from robin_tui.deals.seating import SaveMeta
from robin_tui.storage import files, writer
from robin_tui.storage.files import StorageError, trying_to
from robin_tui.storage.writer import Write

if TYPE_CHECKING:
    from filelock import BaseFileLock

BACKUP = ".previous"
_NO_LOCKS = (errno.ENOLCK, errno.EOPNOTSUPP, errno.ENOSYS)
"""What a disk that cannot lock files, such as a network share, says."""


class InUseError(StorageError):
    """Another slot, in this process or another, holds the save."""


def backup_of(path: Path) -> Path:
    return path.with_name(f"{path.name}{BACKUP}")


class Slot:
    """Any thread may call any method. The system frees the lock if the process dies."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._good: bytes | None = None
        """What the file held when this slot last read or wrote it."""
        self._lock: BaseFileLock | None = None
        self._turn = threading.Lock()
        self._closed = False

    def claim(self, verb: str) -> None:
        """Take the lock, unless the folder allows none: then `write` tries again."""
        try:
            self._take_lock(verb)
        except OSError:
            return

    def continue_from(self, good: bytes) -> None:
        """`good` is the save as it was read. If that is still owed, this slot takes it over."""
        owed = writer.owed_to(self.path)
        if isinstance(owed, _Saving):
            self._good = owed.slot._good
            owed.slot = self
        else:
            self._good = good

    def write(self, state: State, meta: SaveMeta, made_at: float | None = None) -> None:
        """A write that fails stays owed, even once the slot is closed."""
        if self._closed:
            raise StorageError("save", self.path, "it has been closed")
        data = record.dumps(state, msgspec.to_builtins(meta)).encode()
        part = "the latest moves" if self._good else "the whole game"
        what = f"{part} of {meta.title or game_name(state.options, meta.daily)}"
        writer.write(_Saving(self, data, what, made_at or time.time()))

    def store(self, data: bytes) -> None:
        if len(data) > record.MAX_BYTES:
            raise StorageError("save", self.path, "the game is longer than a save may be")
        with self._turn:
            files.make_folder(self.path.parent)
            self._take_lock("save")
            try:
                self._replace(data)
            finally:
                if self._closed:
                    self._release_lock()

    def delete(self) -> None:
        writer.forget(self.path)
        with self._turn, trying_to("delete", self.path):
            self.path.unlink(missing_ok=True)
            backup = backup_of(self.path)
            for path in (backup, files.hidden(backup, "tmp"), files.hidden(self.path, "tmp")):
                files.discard(path)
        self.close()

    def close(self) -> None:
        """Waits for a write that is under way."""
        with self._turn:
            self._closed = True
            self._release_lock()

    def _replace(self, data: bytes) -> None:
        found = files.retrying(self._content)
        if found != data:
            if found not in (None, self._good):
                self._set_aside()
            keep = None
            if found and found == self._good:
                keep = backup_of(self.path)
            files.write(self.path, data, draft=files.hidden(self.path, "tmp"), keep=keep)
        self._good = data

    def _release_lock(self) -> None:
        if self._lock is not None:
            self._lock.release()
            if not files.present(self.path):
                files.discard(Path(self._lock.lock_file))
            self._lock = None

    def _take_lock(self, verb: str) -> None:
        if self._lock is not None:
            return
        from filelock import FileLock, Timeout  # Slow to import, and the title needs no lock.

        lock = FileLock(files.hidden(self.path, "lock"), thread_local=False, fallback_to_soft=False)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise InUseError(verb, self.path, "it is in use by another game") from None
        except OSError as error:
            if error.errno not in _NO_LOCKS:
                raise
        self._lock = lock

    def _content(self) -> bytes | None:
        if not files.present(self.path):
            return None
        return files.read(self.path, record.MAX_BYTES)

    def _set_aside(self) -> None:
        """Something else has written the file. Its version becomes a save of its own."""
        self.path.rename(self.path.with_stem(f"{self.path.stem}-changed-{secrets.token_hex(3)}"))


class _Saving(Write):
    def __init__(self, slot: Slot, data: bytes, what: str, made_at: float) -> None:
        super().__init__(slot.path, data, what, made_at=made_at)
        self.slot = slot

    def store(self) -> None:
        self.slot.store(self.data)
