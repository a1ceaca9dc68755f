"""Every shared table on a server, and the people who may come to them."""

import asyncio
import secrets
import threading
from collections.abc import Callable
from concurrent.futures import Executor
from pathlib import Path

from msgspec.structs import replace

from engine import EngineError, State
from engine.setup import start
from robin_tui.errors import RobinError
from robin_tui.live.launcher import Launcher
from robin_tui.names import TITLE_LENGTH, clean
from robin_tui.rooms import codes, log, waiting
from robin_tui.rooms.chat import Chat
from robin_tui.rooms.config import RoomConfig, distinct
from robin_tui.rooms.files import RoomFiles
from robin_tui.rooms.limits import CHAT_SECONDS, Limits, Rate
from robin_tui.rooms.people import Packs, People
from robin_tui.rooms.room import Room
from robin_tui.seating import SaveMeta
from robin_tui.storage import files
from robin_tui.words import some


class Hall:
    def __init__(
        self, root: Path, limits: Limits, bots: Executor | None = None, packs: Packs = list
    ) -> None:
        """Reads the tables that are on the disk. `packs` lists the host's card packs."""
        self.limits, self.bots, self.packs = limits, bots, packs
        self.rooms: dict[str, Room] = {}
        self.listeners: list[Callable[[], object]] = []
        """Each is called when the list of tables or of people may look different."""
        self._folder = root / "tables"
        self._guesses = codes.Guesses(limits.wrong_codes)
        self._talk = Rate(limits.chat_lines, CHAT_SECONDS)
        self._creating, self._keeping = asyncio.Lock(), threading.Lock()
        self.people = People(root / "players", limits, self._guesses, packs)
        for folder in sorted(files.children(self._folder)):
            try:
                self._restore(RoomFiles(folder))
            except (RobinError, EngineError) as error:
                log.warn(f"The table in {folder} is left out. {error}")

    def _restore(self, folder: RoomFiles) -> None:
        room = Room(
            self, folder, self._titled(folder.read_config()), Chat(folder.read_chat().lines)
        )
        if room.config.round:
            try:
                opened = folder.read(room.config)
                room.match.glance_at(opened.state, opened.meta)
            except (RobinError, EngineError) as error:
                room.match.progress = folder.fault(room.config.round)
                log.warn(f"{room.config.title}: {error}")
        self.rooms[room.id] = room

    def _titled(self, config: RoomConfig) -> RoomConfig:
        """With a title that no other table has."""
        others = (room.config.title for room in self.rooms.values())
        title = distinct(clean(config.title, TITLE_LENGTH), others, TITLE_LENGTH)
        return replace(config, title=title)

    def announce(self) -> None:
        self.rooms = {name: room for name, room in self.rooms.items() if not room.closed}
        for listener in self.listeners:
            listener()

    # Finding a table

    def tables_of(self, player: str) -> list[Room]:
        """Those that wait for the player come first."""
        rooms = [room for room in self.rooms.values() if room.config.concerns(player)]
        return sorted(rooms, key=lambda room: not room.waits_for(player))

    def waiting_for(self, player: str) -> list[Room]:
        return [room for room in self.rooms.values() if room.waits_for(player)]

    def listed_for(self, player: str) -> list[Room]:
        """Other people's tables, with those where somebody is present first."""
        rooms = [
            room
            for room in self.rooms.values()
            if not (room.config.private or room.config.concerns(player) or room.shuts_out(player))
            and (room.present or not room.match.finished)
        ]
        return sorted(rooms, key=lambda room: not room.present)

    def find(self, code: str, address: str) -> Room:
        wanted = codes.bare(code)
        found = [room for room in self.rooms.values() if codes.bare(room.config.code) == wanted]
        self._guesses.check(address, bool(found), "No table has that code.")
        return found[0]

    async def create(self, config: RoomConfig) -> Room:
        async with self._creating:
            self.check_room_for(config.creator)
            if len(self.rooms) >= self.limits.tables:
                most = some(self.limits.tables, "table")
                raise RobinError(f"This server keeps {most}, and has no room for another.")
            config, folder = self._titled(config), RoomFiles(self._folder / secrets.token_hex(8))
            # Refuses what could not be dealt.
            await asyncio.to_thread(lambda: start(config.options, None, self.pack(config.pack)))
            await asyncio.to_thread(folder.write_config, config)
            room = Room(self, folder, config, Chat())
            self.rooms[room.id] = room
        self.announce()
        return room

    def pack(self, name: str) -> Path | None:
        """One of the host's packs; or None, for no name. It waits for the disk."""
        found = [path for path in self.packs() if path.name == name] if name else [None]
        if not found:
            raise RobinError(f"This server no longer has the card pack {clean(name)}.")
        return found[0]

    # Limits

    def check_room_for(self, player: str) -> None:
        held = sum(room.config.includes(player) for room in self.rooms.values())
        if held >= self.limits.tables_per_player:
            most = some(self.limits.tables_per_player, "table")
            raise RobinError(f"A player may be at {most}. Close one or give up a seat first.")

    def check_chat(self, player: str, text: str) -> None:
        if len(text) > self.limits.chat_length:
            raise RobinError(f"A line may have {self.limits.chat_length} characters.")
        if not self._talk.allows(player):
            most = some(self.limits.chat_lines, "line")
            raise RobinError(f"Not so fast: {most} in {CHAT_SECONDS} seconds.")

    # Endings

    def game_ended(self, config: RoomConfig, state: State, meta: SaveMeta) -> None:
        """For every player, so that one who is away for the last move has the result too."""

        def record() -> None:
            for seat, place in enumerate(config.places):
                try:
                    if place.player:
                        launcher = Launcher(self.people.storage(place.player))
                        launcher.finish(state, meta, (seat,))
                        self._keep_for(place.player, state, meta)
                except RobinError as error:
                    log.warn(f"{config.title}: the game is not recorded for {place.name}. {error}")

        log.note(f"{config.title}: The game is over.")
        asyncio.get_running_loop().run_in_executor(None, record)

    def keep(self, config: RoomConfig, state: State, meta: SaveMeta) -> None:
        """Give each player a copy of a finished game. It waits for the disk."""
        for place in config.places:
            if place.player:
                self._keep_for(place.player, state, meta)

    def _keep_for(self, player: str, state: State, meta: SaveMeta) -> None:
        with self._keeping:
            self.people.kept(player).add(state, meta)

    async def patrol(self) -> None:
        for room in list(self.rooms.values()):
            if room.match.live or room.config.slow:
                await waiting.patrol(room)

    async def close(self) -> None:
        for room in list(self.rooms.values()):
            await room.match.close()
