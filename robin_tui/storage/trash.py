"""Deleted saves, kept for a while. Each lies in a folder named after the time of its deletion."""

import re
import secrets
import shutil
import time
from contextlib import suppress
from pathlib import Path

from robin_tui.storage import files
from robin_tui.storage.slot import backup_of
from robin_tui.text.dates import DAY

KEPT_DAYS = 30
KEPT_SAVES = 100

_FOLDER = re.compile(r"[0-9]{1,20}-[0-9a-f]{6}")


class Trash:
    def __init__(self, folder: Path, room: int) -> None:
        self.folder = folder
        self.room = room

    def put(self, save: Path) -> Path:
        """Move a save here, with its backup. Of a link, only the link moves."""
        pushed_out = self.pushed_out()
        target = self.folder / f"{time.time_ns()}-{secrets.token_hex(3)}" / save.name
        target.parent.mkdir(parents=True)
        try:
            move(save, target)
        except OSError:
            target.parent.rmdir()
            raise
        for path in pushed_out:
            shutil.rmtree(path.parent, ignore_errors=True)
        return target

    def pushed_out(self) -> list[Path]:
        """Those that the next `put` erases to make room."""
        return self.paths()[self.room - 1 :]

    def take(self, deleted: Path, target: Path) -> None:
        move(deleted, target)
        with suppress(OSError):
            deleted.parent.rmdir()

    def holds(self, path: Path) -> bool:
        return files.real(path.parent.parent) == files.real(self.folder)

    def paths(self) -> list[Path]:
        """The last to be deleted comes first."""
        self._drop_old()
        return [path for folder in self._folders() for path in files.children(folder, ".json")]

    def _folders(self) -> list[Path]:
        ours = (path for path in files.children(self.folder) if _FOLDER.fullmatch(path.name))
        return sorted(ours, key=_deleted_at, reverse=True)

    def _drop_old(self) -> None:
        oldest = time.time_ns() - KEPT_DAYS * DAY * 10**9
        for folder in self._folders():
            if _deleted_at(folder) < oldest:
                shutil.rmtree(folder, ignore_errors=True)


def move(save: Path, target: Path) -> None:
    """A save and, if it can be moved, its backup."""
    files.retrying(lambda: save.rename(target))
    with suppress(OSError):
        backup_of(save).rename(backup_of(target))


def _deleted_at(folder: Path) -> int:
    return int(folder.name.partition("-")[0])
