"""Reading with a bound, and writing all or nothing."""

import errno
import os
import secrets
import shutil
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import takewhile
from pathlib import Path
from typing import BinaryIO, TypeVar

from robin_tui.text.errors import RobinError
from robin_tui.text.names import clean

CAUSE_LENGTH = 200
RETRY_PAUSES = (0.01, 0.03, 0.06, 0.15)

T = TypeVar("T")

_CAUSES = {
    errno.ENOSPC: "the disk is full",
    errno.EDQUOT: "the disk quota is used up",
    errno.EFBIG: "the file is larger than the system allows",
    errno.EROFS: "the disk is read-only",
    errno.EACCES: "permission is denied",
    errno.EPERM: "permission is denied",
    errno.ENOENT: "it does not exist",
    errno.EEXIST: "a file is in the way of its folder",
    errno.ENOTDIR: "a file is in the way of its folder",
}
_WINDOWS_IN_USE = (5, 32, 33)
"""Replacing a file that is open elsewhere is "access denied" too."""


class StorageError(RobinError):
    """Names the file, without its folder, which is no business of a server's visitor."""

    def __init__(self, verb: str, path: Path, cause: str) -> None:
        self.path = path
        self.cause = clean(cause, CAUSE_LENGTH)
        super().__init__(f"Cannot {verb} {clean(path.name)}: {self.cause}.")


@contextmanager
def trying_to(verb: str, path: Path) -> Iterator[None]:
    """Turn the system's errors into ours."""
    try:
        yield
    except OSError as error:
        cause = _CAUSES.get(error.errno or 0) or (error.strerror or str(error)).lower()
        if getattr(error, "winerror", None) in _WINDOWS_IN_USE:
            cause = "another program has it open, or permission is denied"
        raise StorageError(verb, path, cause) from error


def present(path: Path) -> bool:
    """Like `Path.exists`, but it never raises."""
    return os.path.lexists(path)


def children(folder: Path, suffix: str = "") -> list[Path]:
    """What a folder holds that is not hidden; nothing, if it cannot be read."""
    try:
        names = os.listdir(folder)  # noqa: PTH208 (paths are slow to build, so filter first)
    except OSError:
        return []
    return [folder / name for name in names if name.lower().endswith(suffix) and name[0] != "."]


def open_file(path: Path) -> BinaryIO:
    """Refuses a pipe or a device, which could keep us waiting for ever."""
    if not stat.S_ISREG(path.stat().st_mode):
        raise OSError("it is not a file")
    return path.open("rb")


def read(path: Path, limit: int) -> bytes:
    """At most one byte more than the limit, so that the caller can tell."""
    with open_file(path) as file:
        return file.read(limit + 1)


def write(path: Path, data: bytes, *, draft: Path | None = None, keep: Path | None = None) -> None:
    """Whenever this stops, `path` is whole: either as it was, or `data`.

    The file keeps its permissions. `keep` receives what it held, if that can be done. A writer
    that holds a lock names its `draft`, so that one left by a killed process is used again.
    """
    draft = draft or hidden(path, f"{secrets.token_hex(4)}.tmp")
    make_folder(path.parent)
    try:
        with draft.open("wb") as file:
            copy_permissions(path, draft)
            file.write(data)
            file.flush()
            _sync(file.fileno())
        if keep:
            with suppress(OSError):
                duplicate(path, keep)
        retrying(lambda: draft.replace(path))
    except OSError:
        discard(draft)
        raise
    _sync_folder(path.parent)


def write_secret(path: Path, data: bytes) -> None:
    """A new file that nobody but its owner can read, even while it is a draft."""
    draft = hidden(path, "tmp")
    with trying_to("write", path):
        discard(draft)
        os.close(os.open(draft, os.O_CREAT | os.O_EXCL, 0o600))
        write(path, data, draft=draft)


def make_folder(folder: Path) -> None:
    """With its parents, in a way that outlasts a power cut."""
    missing = list(takewhile(lambda each: not present(each), (folder, *folder.parents)))
    folder.mkdir(parents=True, exist_ok=True)
    for each in missing:
        _sync_folder(each.parent)


def retrying(step: Callable[[], T]) -> T:
    """Windows denies access for as long as a virus scanner or a sync tool has the file open."""
    for pause in RETRY_PAUSES:
        with suppress(PermissionError):
            return step()
        time.sleep(pause)
    return step()


def copy_permissions(source: Path, target: Path) -> None:
    """Who may read it is carried over. Its owner may always write it."""
    with suppress(OSError):
        target.chmod(stat.S_IMODE(source.stat().st_mode) | stat.S_IWUSR)


def real(path: Path) -> Path:
    """Where a link leads. Unlike `Path.resolve`, it never raises."""
    return Path(os.path.realpath(path))


def modified_at(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0.0


def hidden(path: Path, suffix: str) -> Path:
    return path.with_name(f".{path.name}.{suffix}")


def discard(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def duplicate(path: Path, copy: Path) -> None:
    draft = hidden(copy, "tmp")
    discard(draft)
    try:
        try:
            os.link(path, draft)
        except OSError:  # Not every file system has hard links.
            shutil.copy(path, draft)
        retrying(lambda: draft.replace(copy))
    finally:
        discard(draft)


def _sync(descriptor: int) -> None:
    """On macOS `fsync` stops at the drive's cache, but not every disk takes the stronger call."""
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _sync_folder(folder: Path) -> None:
    """Make a new name outlast a power cut. Windows and some network disks cannot."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)
