"""Every shared table on a server, and the people who may come to them."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import suppress
from pathlib import Path

from engine import EngineError, View
from engine.setup import start
from robin_tui.errors import RobinError
from robin_tui.live.launcher import Launcher
from robin_tui.seating import SaveMeta
from robin_tui.ssh import codes
from robin_tui.ssh.charter import Charter
from robin_tui.ssh.chat import Chat
from robin_tui.ssh.limits import CHAT_SECONDS, Limits, Rate
from robin_tui.ssh.people import People
from robin_tui.ssh.room import Room
from robin_tui.ssh.shelf import Shelf
from robin_tui.storage import files
from robin_tui.words import some

log = logging.getLogger(__name__)


class Hall:
    def __init__(self, root: Path, limits: Limits, workers: Executor | None = None) -> None:
        """Reads the tables that are on the disk."""
        self.limits, self.workers = limits, workers
        self.rooms: dict[str, Room] = {}
        self.listeners: list[Callable[[], object]] = []
        """Each is called when the list of tables may look different."""
        self._folder = root / "tables"
        self._guesses = codes.Guesses(limits.wrong_codes)
        self._talk = Rate(limits.chat_lines, CHAT_SECONDS)
        self._creating = asyncio.Lock()
        self.people = People(root / "players", limits, self._guesses)
        for folder in sorted(files.children(self._folder)):
            try:
                self._restore(Shelf(folder))
            except (RobinError, EngineError) as error:
                log.warning("The table in %s is left out. %s", folder, error)

    def _restore(self, shelf: Shelf) -> None:
        room = Room(self, shelf, shelf.read_charter(), Chat(shelf.read_chat().lines))
        if room.charter.round:
            room.match.progress, room.match.finished = shelf.glance(room.charter.round)
        self.rooms[room.id] = room

    def announce(self) -> None:
        for listener in self.listeners:
            listener()

    # Finding a table

    def tables_of(self, player: str) -> list[Room]:
        return [room for room in self.rooms.values() if room.charter.includes(player)]

    def listed_for(self, player: str) -> list[Room]:
        """Other people's tables, with those where somebody is present first."""
        rooms = [
            room
            for room in self.rooms.values()
            if not (room.charter.private or room.charter.includes(player) or room.shuts_out(player))
            and (room.present or not room.match.finished)
        ]
        return sorted(rooms, key=lambda room: not room.present)

    def find(self, code: str, address: str) -> Room:
        wanted = codes.bare(code)
        found = [room for room in self.rooms.values() if codes.bare(room.charter.code) == wanted]
        self._guesses.check(address, bool(found), "No table has that code.")
        return found[0]

    async def create(self, charter: Charter) -> Room:
        async with self._creating:
            self.check_room_for(charter.creator)
            if len(self.rooms) >= self.limits.tables:
                most = some(self.limits.tables, "table")
                raise RobinError(f"This server keeps {most}, and has no room for another.")
            await asyncio.to_thread(start, charter.options)  # Refuses what could not be dealt.
            shelf = Shelf(self._folder / secrets.token_hex(8))
            await asyncio.to_thread(shelf.write_charter, charter)
            room = Room(self, shelf, charter, Chat())
            self.rooms[room.id] = room
        self.announce()
        return room

    # Limits

    def check_room_for(self, player: str) -> None:
        if len(self.tables_of(player)) >= self.limits.tables_per_player:
            most = some(self.limits.tables_per_player, "table")
            raise RobinError(f"A player may be at {most}. Close one or give up a seat first.")

    def check_chat(self, player: str, text: str) -> None:
        if len(text) > self.limits.chat_length:
            raise RobinError(f"A line may have {self.limits.chat_length} characters.")
        if not self._talk.allows(player):
            most = some(self.limits.chat_lines, "line")
            raise RobinError(f"Not so fast: {most} in {CHAT_SECONDS} seconds.")

    # Endings

    def enter_results(self, charter: Charter, view: View, meta: SaveMeta) -> None:
        """For every player, so that one who is away for the last move has the result too."""

        def enter() -> None:
            for seat, place in enumerate(charter.places):
                if place.player:
                    with suppress(RobinError):
                        Launcher(self.people.storage(place.player)).enter_result(
                            view, meta, (seat,)
                        )

        asyncio.get_running_loop().run_in_executor(None, enter)

    async def close(self) -> None:
        for room in list(self.rooms.values()):
            await room.match.close()
