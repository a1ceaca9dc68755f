"""One shared table's files. Every method waits for the disk, so call it in a thread."""

import re
import shutil
from contextlib import closing, suppress
from pathlib import Path

from msgspec.structs import replace

from engine import State
from engine.game import rules_of
from engine.setup import start
from robin_tui.server.rooms.config import RoomConfig
from robin_tui.session.chat import Transcript
from robin_tui.storage import documents, files, writer
from robin_tui.storage.saves import Opened, Saves, Slot
from robin_tui.text.errors import RobinError

CONFIG = "table.json"
CHAT = "chat.json"
_GAME = re.compile(r"game-([0-9]+)\.json")


def _seated(opened: Opened, config: RoomConfig) -> Opened:
    """Where the save and the config disagree about the seats, the config is right until the end."""
    if opened.state.players != len(config.places):
        raise RobinError(f"The game's seats are not those of {CONFIG}.")
    if opened.state.outcome:
        return opened
    return replace(opened, meta=config.reseated(opened.meta, bool(opened.state.moves)))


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
        """It never reaches the disk before the game that it names."""
        what = f"the latest change to the table {config.title}"
        documents.write(self.folder / CONFIG, config, what, after=self.game(config.round))

    def read_chat(self) -> Transcript:
        return documents.load(self.folder / CHAT, Transcript)[0]

    def write_chat(self, transcript: Transcript, title: str) -> None:
        documents.write(self.folder / CHAT, transcript, f"the chat of {title}")

    def game(self, round: int) -> Path:
        return self.folder / f"game-{round}.json"

    def deal(self, config: RoomConfig, pack: Path | None) -> State:
        state = start(config.options, None, pack)
        path = self.game(config.round)
        files.discard(path)
        with closing(Slot(path)) as slot:
            slot.write(state, config.new_meta())
        self.write_config(config)
        return state

    def open(self, config: RoomConfig) -> Opened:
        return _seated(self._saves.open(self.game(config.round)), config)

    def read(self, config: RoomConfig) -> Opened:
        return _seated(self._saves.read(self.game(config.round)), config)

    def fault(self, round: int) -> str:
        """In a word, why the game cannot be read."""
        return self._saves.describe(self.game(round)).status.title()

    def earlier_games(self, round: int) -> list[Path]:
        """Those of the rounds before this one that are still here."""
        numbered = {path: _GAME.fullmatch(path.name) for path in writer.children(self.folder)}
        return [path for path, found in numbered.items() if found and int(found[1]) < round]

    def discard_earlier_games(self, round: int) -> None:
        for path in self.earlier_games(round):
            with suppress(RobinError):
                self._saves.erase(path)

    def remove(self) -> None:
        files.discard(self.folder / CONFIG)
        shutil.rmtree(self.folder, ignore_errors=True)
