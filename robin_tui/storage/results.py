"""Finished games. Each has a file of its own, so writers need no lock and damage stays small."""

import hashlib
from datetime import UTC, datetime
from datetime import date as Date
from pathlib import Path

from msgspec import Struct

from engine import State
from robin_tui.storage import documents, files, writer
from robin_tui.storage.files import StorageError
from robin_tui.storage.writer import Write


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
    stood_in: bool = False
    """A bot played some of this player's turns."""
    rehearsed: bool = False
    """Its deal was played in another game, such as a copy, before this one ended."""
    given_up: bool = False
    """Its save was deleted before the end."""
    ballad: str | None = None
    """As `Options.ballad` names it."""
    flourish: bool = False

    @property
    def moment(self) -> float | None:
        """When it finished, or None if an edit has made that unreadable."""
        try:
            return datetime.fromisoformat(self.finished).timestamp()
        except (ValueError, OverflowError):
            return None

    @property
    def marks(self) -> list[str]:
        named = {
            "hints": self.hinted,
            "allies played": self.allies_played,
            "stand-in": self.stood_in,
            "rehearsed": self.rehearsed,
        }
        return [name for name, marked in named.items() if marked]

    @property
    def helped(self) -> bool:
        return bool(self.marks)


def stamp(moment: float) -> str:
    """A time as `Result.finished` has it."""
    return datetime.fromtimestamp(moment, UTC).isoformat(timespec="milliseconds")


class Results:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def add(self, result: Result) -> None:
        """Does nothing if the game is already here, unless as given up."""
        path = self._path(result.id)
        if not writer.present(path) or self._is_given_up(path):
            documents.write(path, result, "a result")

    def of(self, id: str) -> Result | None:
        """The result of a game that was played to its end."""
        result = _read(self._path(id))
        if result is None or result.given_up:
            return None
        return result

    def take_up_again(self, id: str) -> None:
        """Forget that a game was given up."""
        path = self._path(id)
        if self._is_given_up(path):
            writer.forget(path)
            files.discard(path)

    def all(self) -> list[Result]:
        """Oldest first. A damaged file is passed over and left alone.

        So is a second try at a day's deal, from another machine or from before a link.
        """
        results = map(_read, writer.children(self.folder, ".json"))
        firsts: dict[tuple[str, str], Result] = {}
        for result in sorted(filter(None, results), key=lambda each: (each.finished, each.id)):
            firsts.setdefault(("day", result.daily) if result.daily else ("id", result.id), result)
        return list(firsts.values())

    # Deals that have been seen. Each is an empty file.

    def begin_daily(self, date: str) -> bool:
        """Is this the first try at that date's deal?"""
        marker = self.folder / f"daily-{Date.fromisoformat(date)}"
        if writer.present(marker):
            return False
        writer.write(Write(marker, b"", "the note that today's deal is begun"))
        return True

    def rehearse(self, state: State) -> None:
        """Remember that this deal has been played in a game that does not count."""
        if not self.is_rehearsed(state):
            writer.write(Write(self._rehearsal(state), b"", "the note of a practice game"))

    def is_rehearsed(self, state: State) -> bool:
        return writer.present(self._rehearsal(state))

    def _rehearsal(self, state: State) -> Path:
        return self.folder / f"rehearsed-{_digest(f'{state.game} {state.seed}')}"

    def _path(self, id: str) -> Path:
        # An id comes from a save, which anybody can edit, so it is not used as a name.
        return self.folder / f"{_digest(id)}.json"

    def _is_given_up(self, path: Path) -> bool:
        result = _read(path)
        return result is not None and result.given_up


def _read(path: Path) -> Result | None:
    try:
        return documents.read(path, Result)
    except StorageError:
        return None


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:24]
