"""The one way to write what players make. A write that fails stays owed until it succeeds.

What is owed is tried again every few seconds, and by `retry` when the program stops. Meanwhile the
functions that read give what each file is to hold, so play goes on as if it had been written.

All of a process's writes share one disk, and so one list. Any thread may call any function.
"""

import io
import os
import threading
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO, NamedTuple
from weakref import WeakValueDictionary

from robin_tui.storage import files
from robin_tui.storage.files import StorageError, trying_to

RETRY_SECONDS = 2.0


@dataclass
class Write:
    path: Path
    data: bytes
    what: str
    """What a player would lose with it, such as "a result"."""
    after: Path | None = None
    """A file that this one refers to, which must reach the disk first."""
    made_at: float = field(default_factory=time.time)

    def store(self) -> None:
        files.write(files.real(self.path), self.data)


class Owed(NamedTuple):
    write: Write
    cause: str


listeners: list[Callable[[], object]] = []
"""Called, from any thread, when a file becomes owed or is owed no longer."""

_owed: dict[Path, Owed] = {}
_turns: WeakValueDictionary[Path, threading.RLock] = WeakValueDictionary()
_guard = threading.Lock()
_timer: threading.Timer | None = None


def write(new: Write) -> None:
    """It takes the place of whatever is owed to the same file."""
    with turn(new.path):
        _attempt(new)


def retry() -> None:
    """Try once more to write all that is owed."""
    for write, _ in sorted(owed(), key=lambda each: each.write.after is not None):
        with turn(write.path):
            if owed_to(write.path) is write:
                _attempt(write)


def settle(path: Path, verb: str) -> None:
    """Before a file is moved: raises unless it is on the disk as it should be."""
    with turn(path):
        if write := owed_to(path):
            _attempt(write)
        if still := _find(path):
            raise StorageError(verb, path, f"it is not saved yet, because {still.cause}")


def forget(path: Path) -> None:
    """Before a file is deleted for good."""
    with turn(path):
        _record(files.real(path), None)


def turn(path: Path) -> threading.RLock:
    """While this is held, no other thread writes the file."""
    path = files.real(path)
    with _guard:
        return _turns.setdefault(path, threading.RLock())


def owed(folders: Collection[Path] | None = None) -> list[Owed]:
    """What is not yet on the disk: all of it, or what belongs in these folders."""
    with _guard:
        found = dict(_owed)
    if folders is None or not found:
        return list(found.values())
    wanted = set(map(files.real, folders))
    return [each for path, each in found.items() if wanted.intersection(path.parents)]


def owed_to(path: Path) -> Write | None:
    if found := _find(path):
        return found.write
    return None


# Reading: as the functions of `files` do, but with what is owed


def present(path: Path) -> bool:
    return owed_to(path) is not None or files.present(path)


def children(folder: Path, suffix: str = "") -> list[Path]:
    unwritten = [folder / each.write.path.name for each in owed([folder])]
    listed = [path for path in unwritten if path.name.endswith(suffix) and present(path)]
    return list(dict.fromkeys([*files.children(folder, suffix), *listed]))


def open_file(path: Path) -> BinaryIO:
    if write := owed_to(path):
        return io.BytesIO(write.data)
    return files.open_file(path)


def read(path: Path, limit: int) -> bytes:
    if write := owed_to(path):
        return write.data
    return files.read(path, limit)


def modified_at(path: Path) -> float:
    if write := owed_to(path):
        return write.made_at
    return files.modified_at(path)


def _find(path: Path) -> Owed | None:
    if not _owed:  # The usual case, which need not look at the disk for links.
        return None
    return _owed.get(files.real(path))


def _attempt(write: Write) -> None:
    path = files.real(write.path)
    if write.after and (awaited := _find(write.after)):
        _record(path, Owed(write, awaited.cause))
        return
    try:
        with trying_to("write", path):
            write.store()
    except StorageError as error:
        _record(path, Owed(write, error.cause))
    else:
        _date(path, write.made_at)
        _record(path, None)


def _date(path: Path, made_at: float) -> None:
    """A late write is listed by when it was played."""
    with suppress(OSError):
        os.utime(path, (made_at, made_at))


def _record(path: Path, now: Owed | None) -> None:
    with _guard:
        before = _owed.pop(path, None)
        if now:
            _owed[path] = now
            _start_timer()
    if (before is None) != (now is None):
        for listener in list(listeners):
            listener()


def _start_timer() -> None:
    """A thread, since plain mode's event loop stands still while it waits for a line."""
    global _timer
    if _timer is None:
        _timer = threading.Timer(RETRY_SECONDS, _on_timer)
        _timer.daemon = True
        _timer.start()


def _on_timer() -> None:
    global _timer
    with _guard:
        _timer = None
    retry()
