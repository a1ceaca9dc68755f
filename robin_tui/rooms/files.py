"""One shared table's files. Every method waits for the disk, so call it in a thread."""

import shutil
from contextlib import closing, suppress
from pathlib import Path

from msgspec.structs import replace

from engine import State
from engine.game import rules_of
from engine.setup import start
from robin_tui.errors import RobinError
from robin_tui.rooms.chat import Transcript
from robin_tui.rooms.config import RoomConfig
from robin_tui.seating import SaveMeta
from robin_tui.storage import documents, files
from robin_tui.storage.saves import Opened, Saves, Slot

CONFIG, CHAT = "table.json", "chat.json"


def _seated(opened: Opened, config: RoomConfig) -> Opened:
    """Where the save and the config disagree about the seats, the config is right."""
    return replace(opened, meta=replace(opened.meta, seats=config.seats(opened.meta.seats)))


class RoomFiles:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._saves = Saves(folder)

    def read_config(self) -> RoomConfig:
        config = documents.read(self.folder / CONFIG, RoomConfig)
        options = config.options
        if len(config.places) not in rules_of(options.game).seats.get(options.variant, ()):
            raise RobinError(f"Cannot read {CONFIG}: its seats do not suit its game.")
        return config

    def write_config(self, config: RoomConfig) -> None:
        documents.write(self.folder / CONFIG, config)

    def read_chat(self) -> Transcript:
        return documents.load(self.folder / CHAT, Transcript)[0]

    def write_chat(self, transcript: Transcript) -> None:
        """Talk goes on even when it cannot be kept."""
        with suppress(RobinError):
            documents.write(self.folder / CHAT, transcript)

    def game(self, round: int) -> Path:
        return self.folder / f"game-{round}.json"

    def deal(self, config: RoomConfig, pack: Path | None) -> State:
        """The config names its game only once that is on the disk, so a crash leaves a pair."""
        state, path = start(config.options, None, pack), self.game(config.round)
        files.discard(path)
        with closing(Slot(path)) as slot:
            slot.write(state, SaveMeta(config.seats(), config.title))
        self.write_config(config)
        return state

    def open(self, config: RoomConfig) -> Opened:
        return _seated(self._saves.open(self.game(config.round)), config)

    def read(self, config: RoomConfig) -> Opened:
        return _seated(self._saves.read(self.game(config.round)), config)

    def fault(self, round: int) -> str:
        """In a word, why the game cannot be read."""
        return self._saves.describe(self.game(round)).status.title()

    def discard(self, round: int) -> None:
        with suppress(RobinError):
            self._saves.erase(self.game(round))

    def remove(self) -> None:
        with files.trying_to("delete", self.folder / CONFIG):
            (self.folder / CONFIG).unlink(missing_ok=True)
        shutil.rmtree(self.folder, ignore_errors=True)
