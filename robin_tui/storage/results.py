"""Finished games. Each has a file of its own, so writers need no lock and damage stays small."""

import hashlib
from contextlib import suppress
from datetime import UTC, datetime
from datetime import date as Date
from pathlib import Path

from msgspec import Struct

from robin_tui.storage import documents, files
from robin_tui.storage.files import StorageError


class Result(Struct, frozen=True):
    """The fields after `daily` are missing from the oldest files, and then take their defaults."""

    id: str
    game: str
    difficulty: str
    variant: str | None
    leaders: tuple[str, ...]
    won: bool
    finished: str
    """The time in UTC, in ISO form."""
    daily: str | None = None
    players: int | None = None
    rank: int | None = None
    twists: tuple[str, ...] = ()
    omens: bool = False
    powers: bool = False
    own_cards: bool = False
    score: int | None = None
    feats: tuple[str, ...] = ()
    hinted: bool = False
    allies_played: bool = False
    given_up: bool = False
    """Its save was deleted before the end."""

    @property
    def helped(self) -> bool:
        return self.hinted or self.allies_played


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")


class Results:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._begun: set[str] = set()

    def add(self, result: Result) -> None:
        """Does nothing if the game is already here, unless as given up."""
        path = self._path(result.id)
        if not files.present(path) or self._is_given_up(path):
            documents.write(path, result)

    def take_up_again(self, id: str) -> None:
        """Forget that a game was given up."""
        if self._is_given_up(self._path(id)):
            files.discard(self._path(id))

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

    def _path(self, id: str) -> Path:
        # An id comes from a save, which anybody can edit, so it is not used as a name.
        return self.folder / f"{hashlib.sha256(id.encode()).hexdigest()[:24]}.json"

    def _is_given_up(self, path: Path) -> bool:
        with suppress(StorageError):
            return documents.read(path, Result).given_up
        return False
