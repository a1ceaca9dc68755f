"""From a file to a game, or to a line in the list of saves."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from engine import NewerSaveError, SaveError, record
from robin_tui.deals.seating import SaveMeta
from robin_tui.storage import files, writer
from robin_tui.storage.files import StorageError, trying_to
from robin_tui.storage.slot import backup_of
from robin_tui.text.names import TITLE_LENGTH, clean

_HEADER_BYTES = 8192
_ENDING = b"]\n}\n"
_NO_FILE = (None, errno.ENOENT, errno.ENOTDIR, errno.ELOOP)

Status = Literal["ok", "damaged", "newer", "unreadable"]


class DamagedError(StorageError):
    """The file is no save, or no longer a whole one."""


class NewerError(StorageError):
    """The save comes from a later release."""


class Entry(Struct, frozen=True):
    """One line of the list of saves."""

    path: Path
    status: Status
    problem: str
    """A sentence that names the file and the cause; empty if all is well."""
    summary: record.Summary | None
    meta: SaveMeta | None
    """None if it cannot be read, or if a script wrote the save."""
    modified: float
    has_backup: bool
    copy_of: Path | None = None
    """Another file that holds the same game, as far on or further. This one is practice."""

    @property
    def under_way(self) -> bool:
        return self.status == "ok" and self.summary is not None and not self.summary.finished

    @property
    def practice(self) -> bool:
        return self.meta is None or self.meta.standing == "practice" or self.copy_of is not None

    @property
    def left_unfinished(self) -> bool:
        """It would count, and is past its first round but not over."""
        if not self.under_way or self.copy_of or not self.meta or not self.summary:
            return False
        counts = self.meta.standing == "counted" and bool(self.meta.people)
        return counts and self.summary.moves > self.summary.players


def load(path: Path) -> tuple[bytes, record.Record, SaveMeta]:
    with _opening(path):
        data = writer.read(path, record.MAX_BYTES)
        game = record.read(data)
        return data, game, _meta(game.header, game.state.players) or SaveMeta.default(game.state)


def describe(path: Path, *, thorough: bool) -> Entry:
    """Unless `thorough`, only the ends of a file are read, so long as they look right."""
    summary = meta = None
    modified = writer.modified_at(path)
    backup = backup_of(path)
    try:
        with _opening(path):
            header, whole = _glance(path)
            if header:
                summary, meta = _described(header)
            if thorough or not header or not whole:
                summary, meta = _described(record.check(writer.read(path, record.MAX_BYTES)))
    except StorageError as error:
        status = _status(error)
        offer = status != "unreadable" and _is_good(backup)
        return Entry(path, status, str(error), summary, meta, modified, offer)
    return Entry(path, "ok", "", summary, meta, modified, files.present(backup))


def _status(error: StorageError) -> Status:
    if isinstance(error, NewerError):
        return "newer"
    cause = error.__cause__
    if isinstance(cause, OSError) and cause.errno not in _NO_FILE:
        return "unreadable"
    return "damaged"


def _is_good(path: Path) -> bool:
    with suppress(StorageError), _opening(path):
        _described(record.check(files.read(path, record.MAX_BYTES)))
        return True
    return False


@contextmanager
def _opening(path: Path) -> Iterator[None]:
    try:
        with trying_to("open", path):
            yield
    except NewerSaveError as error:
        raise NewerError("open", path, str(error)) from error
    except SaveError as error:
        raise DamagedError("open", path, str(error).rstrip(".")) from error


def _glance(path: Path) -> tuple[record.Header | None, bool]:
    """The header, and whether the file's size and last bytes look right."""
    with writer.open_file(path) as file:
        header = record.peek(file.readline(_HEADER_BYTES))
        size = file.seek(0, os.SEEK_END)
        file.seek(max(size - len(_ENDING), 0))
        return header, size <= record.MAX_BYTES and file.read() == _ENDING


def _described(header: record.Header) -> tuple[record.Summary, SaveMeta | None]:
    return _summary(header), _meta(header, header.summary.players)


def _summary(header: record.Header) -> record.Summary:
    summary = header.summary
    return replace(
        summary,
        difficulty=clean(summary.difficulty, TITLE_LENGTH),
        variant=summary.variant and clean(summary.variant, TITLE_LENGTH),
        ballad=summary.ballad and clean(summary.ballad),
        progress=clean(summary.progress, TITLE_LENGTH),
    )


def _meta(header: record.Header, players: int) -> SaveMeta | None:
    if not header.table:
        return None
    try:
        meta = msgspec.convert(header.table, SaveMeta)
    except msgspec.ValidationError as error:
        raise SaveError(f"its table part cannot be right: {error}") from error
    if len(meta.seats) != players:
        raise SaveError(f"it names {len(meta.seats)} seats for a game of {players}")
    return meta.cleaned()
