"""One shared table's files. Every method waits for the disk, so call it in a thread."""

import shutil
from contextlib import closing, suppress
from pathlib import Path

from msgspec.structs import replace

from engine import State
from engine.game import rules_of
from engine.setup import start
from robin_tui.errors import RobinError
from robin_tui.seating import SaveMeta
from robin_tui.ssh.charter import Charter
from robin_tui.ssh.chat import Transcript
from robin_tui.storage import documents, files
from robin_tui.storage.saves import Opened, Saves, Slot

CHARTER, CHAT = "table.json", "chat.json"


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._saves = Saves(folder)

    def read_charter(self) -> Charter:
        charter = documents.read(self.folder / CHARTER, Charter)
        options = charter.options
        if len(charter.places) not in rules_of(options.game).seats.get(options.variant, ()):
            raise RobinError(f"Cannot read {CHARTER}: its seats do not suit its game.")
        return charter

    def write_charter(self, charter: Charter) -> None:
        documents.write(self.folder / CHARTER, charter)

    def read_chat(self) -> Transcript:
        return documents.load(self.folder / CHAT, Transcript)[0]

    def write_chat(self, transcript: Transcript) -> None:
        """Talk goes on even when it cannot be kept."""
        with suppress(RobinError):
            documents.write(self.folder / CHAT, transcript)

    def game(self, round: int) -> Path:
        return self.folder / f"game-{round}.json"

    def deal(self, charter: Charter) -> State:
        """The charter names its game only once that is on the disk, so a crash leaves a pair."""
        state, path = start(charter.options), self.game(charter.round)
        files.discard(path)
        with closing(Slot(path)) as slot:
            slot.write(state, SaveMeta(charter.seats(), charter.title))
        self.write_charter(charter)
        return state

    def open(self, charter: Charter) -> Opened:
        """Where the save and the charter disagree about the seats, the charter is right."""
        opened = self._saves.open(self.game(charter.round))
        return replace(opened, meta=replace(opened.meta, seats=charter.seats(opened.meta.seats)))

    def glance(self, round: int) -> tuple[str, bool]:
        """How far the game has come, and whether it is over."""
        entry = self._saves.describe(self.game(round))
        if entry.status != "ok" or entry.summary is None:
            return entry.status.title(), False
        return entry.summary.progress, entry.summary.finished

    def discard(self, round: int) -> None:
        with suppress(RobinError):
            self._saves.delete(self.game(round))

    def remove(self) -> None:
        with files.trying_to("delete", self.folder / CHARTER):
            (self.folder / CHARTER).unlink(missing_ok=True)
        shutil.rmtree(self.folder, ignore_errors=True)
