"""A player's copies of the games that they finished at shared tables."""

import re
from contextlib import closing
from pathlib import Path

from engine import State
from robin_tui.seating import SaveMeta
from robin_tui.storage import files
from robin_tui.storage.saves import Entry, Saves, Slot

ID_LENGTH = 8


def game_id(meta: SaveMeta) -> str:
    """What a player types to name a game."""
    return re.sub(r"[^0-9a-z]", "", meta.id.lower())[:ID_LENGTH]


class KeptGames:
    """Every method waits for the disk, so call it in a thread."""

    def __init__(self, folder: Path, most: int) -> None:
        self._folder, self._most = folder, most

    def add(self, state: State, meta: SaveMeta) -> None:
        """A game that is here already stays as it is. Past the limit, the oldest goes."""
        path = self._folder / f"{game_id(meta)}.json"
        if files.present(path):
            return
        with closing(Slot(path)) as slot:
            slot.write(state, meta)
        for entry in self.entries()[self._most :]:
            Saves(self._folder).erase(entry.path)

    def entries(self) -> list[Entry]:
        """Newest first."""
        return Saves(self._folder).list()
