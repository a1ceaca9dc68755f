"""Finished games. Each has a file of its own, so writers need no lock and damage stays small."""

import hashlib
from contextlib import suppress
from datetime import date as Date
from pathlib import Path

from msgspec import Struct

from robin_tui.storage import documents, files
from robin_tui.storage.files import StorageError


class Result(Struct, frozen=True):
    id: str
    game: str
    difficulty: str
    variant: str | None
    leaders: tuple[str, ...]
    won: bool
    finished: str
    """The time in UTC, in ISO form."""
    daily: str | None = None


class Results:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._begun: set[str] = set()

    def add(self, result: Result) -> None:
        """Does nothing if the id is already here."""
        # An id comes from a save, which anybody can edit, so it is not used as a name.
        path = self.folder / f"{hashlib.sha256(result.id.encode()).hexdigest()[:24]}.json"
        if not files.present(path):
            documents.write(path, result)

    def all(self) -> list[Result]:
        """Oldest first. A damaged file is passed over and left alone."""
        found: dict[str, Result] = {}
        for path in files.children(self.folder, ".json"):
            with suppress(StorageError):
                result = documents.read(path, Result)
                found[result.id] = result
        return sorted(found.values(), key=lambda result: (result.finished, result.id))

    def begin_daily(self, date: str) -> bool:
        """Is this the first try at that date's deal? With no disk, only this run is remembered."""
        marker = self.folder / f"daily-{Date.fromisoformat(date)}"
        if date in self._begun:
            return False
        self._begun.add(date)
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
        try:
            marker.touch(exist_ok=False)
        except OSError:
            return not files.present(marker)
        return True
