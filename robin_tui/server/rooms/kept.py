"""A player's copies of the games that they finished at shared tables."""

import re
from contextlib import closing
from pathlib import Path

from msgspec.structs import replace

from engine import State
from robin_tui.deals.seating import SaveMeta
from robin_tui.storage import files, writer
from robin_tui.storage.reading import describe
from robin_tui.storage.saves import Entry, Saves, Slot
from robin_tui.storage.trash import KEPT_SAVES, Trash

ID_LENGTH = 8
MOST_UNTOLD = 30
"""Games past the limit whose player has yet to be told."""


def game_id(meta: SaveMeta) -> str:
    """What a player types to name a game."""
    return re.sub(r"[^0-9a-z]", "", meta.id.lower())[:ID_LENGTH]


class KeptGames:
    """Every method waits for the disk, so call it in a thread."""

    def __init__(self, folder: Path, most: int) -> None:
        self._folder = folder
        self._most = most
        self._going = Trash(folder / ".deleted", KEPT_SAVES)

    def add(self, state: State, meta: SaveMeta, seat: int, ended: float | None = None) -> None:
        """A game that is here already stays as it is.

        The copy may be taken home, so it holds nobody's id, and does not count there again.
        """
        path = self._folder / f"{game_id(meta)}.json"
        if writer.present(path) or any(old.name == path.name for old in self._going.paths()):
            return
        with closing(Slot(path)) as slot:
            slot.write(state, replace(meta, players=(), own_seat=seat, standing="practice"), ended)

    @property
    def is_full(self) -> bool:
        return len(writer.children(self._folder, ".json")) >= self._most + MOST_UNTOLD

    def entries(self) -> list[Entry]:
        """Newest first."""
        return Saves(self._folder).list()

    def going(self) -> list[Entry]:
        """Those that have had to make room, and will be erased."""
        return [describe(path, thorough=False) for path in self._going.paths()]

    def make_room(self) -> list[Entry]:
        """Start the last days of the games past the limit. Call it only to tell the player."""
        going = []
        for entry in self.entries()[self._most :]:
            try:
                self._going.put(entry.path)
            except OSError:  # It stays, until the next time.
                continue
            files.discard(files.hidden(entry.path, "lock"))
            going.append(entry)
        return going
