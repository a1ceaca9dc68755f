"""Every shared table on a server, and the people who may come to them."""

import asyncio
import secrets
from concurrent.futures import Executor
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from engine import EngineError, State
from engine.setup import start
from robin_tui import games
from robin_tui.deals.seating import SaveMeta
from robin_tui.results import entering
from robin_tui.server.rooms import codes, log, waiting
from robin_tui.server.rooms.boards import Boards
from robin_tui.server.rooms.config import RoomConfig, distinct
from robin_tui.server.rooms.files import RoomFiles
from robin_tui.server.rooms.limits import CHAT_SECONDS, Limits, RateLimit
from robin_tui.server.rooms.people import Packs, People
from robin_tui.server.rooms.room import Room
from robin_tui.session.chat import Chat
from robin_tui.session.publisher import Publisher
from robin_tui.storage import files, writer
from robin_tui.storage.saves import Saves
from robin_tui.text.errors import RobinError
from robin_tui.text.names import TITLE_LENGTH, clean
from robin_tui.text.words import some


class Hall(Publisher):
    """It publishes whenever the list of tables, or of people, may look different."""

    def __init__(
        self,
        root: Path,
        limits: Limits,
        bots: Executor | None = None,
        packs: Packs = list,
        ballads: Packs = list,
    ) -> None:
        """Reads the tables that are on the disk. `packs` and `ballads` list the host's."""
        super().__init__()
        self.limits = limits
        self.bots = bots
        self.packs = packs
        self.ballads = ballads
        self.rooms: dict[str, Room] = {}
        self.closed: dict[str, Room] = {}
        """Those whose folders are still on the disk."""
        self._folder = root / "tables"
        self._guesses = codes.Guesses(limits.wrong_codes)
        self._talk = RateLimit(limits.chat_lines, CHAT_SECONDS)
        self.opening = asyncio.Lock()
        """Held while a table is added, so that the limits hold."""
        self._new_names: dict[str, str] = {}
        self.people = People(
            root / "players", limits, self._guesses, packs, ballads, self._known_to, self.hand_over
        )
        self.boards = Boards(root / "boards", self.people, self._guesses)
        for folder in sorted(files.children(self._folder)):
            try:
                self._restore(RoomFiles(folder))
            except (RobinError, EngineError) as error:
                log.warn(f"The table in {folder} is left out. {error}")

    def _restore(self, folder: RoomFiles) -> None:
        room = Room(self, folder, self.titled(folder.read_config()), Chat(folder.read_chat().lines))
        config = room.config
        if room.closed:
            self.closed[room.id] = room
        else:
            self.rooms[room.id] = room
        try:
            if config.round:
                opened = folder.read(config)
                room.match.glance_at(opened.state, opened.meta)
                ended = writer.modified_at(folder.game(config.round))
                meta = replace(opened.meta, players=self._finishers(config, opened.meta))
                self.pass_on(opened.state, meta, ended)
        except (RobinError, EngineError) as error:
            room.match.progress = folder.fault(config.round)
            log.warn(f"{config.title}: {error}")
        for path in folder.earlier_games(config.round):
            with suppress(RobinError):
                opened = Saves(folder.folder).read(path)
                self.pass_on(opened.state, opened.meta, writer.modified_at(path))
                room.untidy = True

    def _finishers(self, config: RoomConfig, meta: SaveMeta) -> tuple[str, ...]:
        """Without ids in the save, a seat may have been taken after the end, but not a result."""
        if meta.players:
            return meta.players
        players = config.players_in(meta)
        entered = [p for p in players if p and self.people.storage(p).results.of(meta.id)]
        stayed = [p for seat, p in enumerate(players) if seat not in config.left.values()]
        return tuple(player if player in (entered or stayed) else "" for player in players)

    def titled(self, config: RoomConfig) -> RoomConfig:
        """With a title that no other table has."""
        others = (room.config.title for room in self.rooms.values())
        title = distinct(clean(config.title, TITLE_LENGTH), others, TITLE_LENGTH)
        return replace(config, title=title)

    # Finding a table

    def tables_of(self, player: str) -> list[Room]:
        """Those that wait for the player come first."""
        rooms = [room for room in self.rooms.values() if room.config.concerns(player)]
        return sorted(rooms, key=lambda room: not room.waits_for(player))

    def closed_tables_of(self, player: str) -> list[Room]:
        """Those that the player could bring back."""
        rooms = self.closed.values()
        return [room for room in rooms if room.may_reopen and room.config.includes(player)]

    def _known_to(self, player: str) -> list[Room]:
        """Open or closed, as a player or a watcher. Any thread may ask."""
        rooms = [*self.rooms.values(), *self.closed.values()]
        return [room for room in rooms if room.config.concerns(player) or room.is_here(player)]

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
        wanted = codes.bare(codes.table_code_in(code))
        found = [room for room in self.rooms.values() if codes.bare(room.config.code) == wanted]
        self._guesses.check(address, bool(found), "No table has that code.")
        return found[0]

    async def create(self, config: RoomConfig) -> Room:
        async with self.opening:
            self.check_room_to_open(config.creator)
            config = self.titled(config)
            folder = RoomFiles(self._folder / secrets.token_hex(8))
            # Refuses what could not be dealt.
            await asyncio.to_thread(lambda: start(config.options, None, self.pack(config.pack)))
            await asyncio.to_thread(folder.write_config, config)
            room = Room(self, folder, config, Chat())
            self.rooms[room.id] = room
        self.publish()
        return room

    def pack(self, name: str) -> Path | None:
        """One of the host's packs or ballads; or None, for no name. It waits for the disk."""
        if not name:
            return None
        for path in (*self.packs(), *self.ballads()):
            if path.name == name:
                return path
        what = "ballad" if name.lower().endswith(".toml") else "card pack"
        raise RobinError(f"This server no longer has the {what} {clean(name)}.")

    # Limits

    def check_room_for(self, player: str) -> None:
        held = sum(room.config.includes(player) for room in self.rooms.values())
        if held >= self.limits.tables_per_player:
            most = some(self.limits.tables_per_player, "table")
            raise RobinError(f"A player may be at {most}. Close one or give up a seat first.")

    def check_room_to_open(self, player: str) -> None:
        self.check_room_for(player)
        if len(self.rooms) >= self.limits.tables:
            most = some(self.limits.tables, "table")
            raise RobinError(f"This server keeps {most}, and has no room for another.")

    def check_room_for_a_game(self, config: RoomConfig) -> None:
        """A finished game goes only once its player is told, so one who stays away fills up."""
        for place in config.places:
            if place.player and self.people.kept(place.player).is_full:
                raise RobinError(
                    f"{place.name} has no room for another finished game until they come back."
                )

    def check_chat(self, player: str, text: str) -> None:
        if len(text) > self.limits.chat_length:
            raise RobinError(f"A line may have {self.limits.chat_length} characters.")
        if not self._talk.allows(player):
            most = some(self.limits.chat_lines, "line")
            raise RobinError(f"Not so fast: {most} in {CHAT_SECONDS} seconds.")

    # Players

    def rename(self, player: str, name: str) -> None:
        """It reaches their seats with the next patrol, so a name being typed is seldom written."""
        self._new_names[player] = name
        self.publish()

    def check_hand_over(self, old: str, new: str) -> None:
        for room in self._known_to(old):
            seat = room.config.seat_of(old)
            playing = room.under_way and not room.closed
            if playing and seat is not None and not room.config.may_take(new, seat):
                raise RobinError(
                    f"You have had a seat at {room.config.title} from both sides. "
                    "Finish that game, or give up this side's seat, first."
                )

    async def hand_over(self, old: str, new: str) -> None:
        """One player's seats and tables become another's."""
        for room in self._known_to(old):
            async with room.lock:
                if room.config.concerns(old) and room in self._known_to(old):
                    await room.adopt(room.config.handing_over(old, new))

    def pass_on(self, state: State, meta: SaveMeta, ended: float | None = None) -> None:
        """Give a finished game's result and a copy to each player who lacks them, here or away.

        It waits for the disk.
        """
        if state.outcome is None:
            return
        for seat, player in enumerate(meta.players):
            if player:
                results = self.people.storage(player).results
                entering.enter(state, meta, (seat,), results, games.scorecard, ended)
                self.people.kept(player).add(state, meta, seat, ended)

    # The passing of time

    async def patrol(self) -> None:
        while self._new_names:
            player, name = self._new_names.popitem()
            for room in self._known_to(player):
                async with room.lock:
                    if not room.closed:
                        await room.rename(player, name)
        for room in [*self.rooms.values(), *self.closed.values()]:
            await room.give_up_on_the_dropped()
            await room.tidy()
            if room.match.live or room.config.slow:
                await waiting.patrol(room)

    async def close(self) -> None:
        for room in list(self.rooms.values()):
            await room.match.close()
