"""A shared table as people use it: coming and going, seats, talk and rematches.

A change to the config is saved before anybody sees it, one change at a time.
"""

import asyncio
import time
from collections.abc import AsyncIterator
from concurrent.futures import Executor
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Protocol

from msgspec.structs import replace

from engine import StaleMoveError, State
from robin_tui.deals.seating import SaveMeta
from robin_tui.live.seat_client import SeatClient
from robin_tui.server.rooms import log
from robin_tui.server.rooms.config import RoomConfig
from robin_tui.server.rooms.files import RoomFiles
from robin_tui.server.rooms.limits import Limits
from robin_tui.server.rooms.match import Match
from robin_tui.server.rooms.presence import Presence
from robin_tui.session.chat import Chat, Said, Transcript
from robin_tui.storage import writer
from robin_tui.storage.trash import KEPT_DAYS
from robin_tui.text.dates import DAY
from robin_tui.text.errors import RobinError
from robin_tui.text.names import clean

HERE = " is here."
GONE = " has gone."


class Venue(Protocol):
    """What a room needs of its hall."""

    limits: Limits
    bots: Executor | None

    def publish(self) -> None: ...
    def check_room_for(self, player: str) -> None: ...
    def check_room_for_a_game(self, config: RoomConfig) -> None: ...
    def check_chat(self, player: str, text: str) -> None: ...
    def pack(self, name: str) -> Path | None: ...
    def pass_on(self, state: State, meta: SaveMeta) -> None: ...


class Room:
    def __init__(self, venue: Venue, files: RoomFiles, config: RoomConfig, chat: Chat) -> None:
        self.venue = venue
        self.files = files
        self.config = config
        self.chat = chat
        self.id = files.folder.name
        self.present: list[Presence] = []
        self.eager: set[str] = set()
        """Who has asked for a rematch."""
        self.nudged: dict[int, float] = {}
        """When each seat was last nudged."""
        self.idlers: object = []
        """What was last announced of those who keep the table waiting."""
        self.untidy = False
        """Games of earlier rounds are still in its folder."""
        self.lock = asyncio.Lock()
        self.match = self._new_match()

    @property
    def closed(self) -> bool:
        return bool(self.config.closed)

    @property
    def under_way(self) -> bool:
        return bool(self.config.round) and not self.match.finished

    @property
    def may_reopen(self) -> bool:
        return self.under_way and time.time() < self.config.closed + KEPT_DAYS * DAY

    def is_here(self, player: str | None) -> bool:
        return any(each.player == player for each in self.present)

    def watchers(self) -> dict[str, str]:
        seat_of = self.config.seat_of
        return {p.player: p.name for p in self.present if seat_of(p.player) is None}

    def name_of(self, who: Presence) -> str:
        seat = self.config.seat_of(who.player)
        return f"{who.name} (watching)" if seat is None else self.config.places[seat].name

    def shuts_out(self, player: str) -> str:
        """Why this person cannot be here, if they cannot."""
        if self.closed:
            text = "The table has been closed."
            if self.may_reopen:
                text += f" Its players can bring it back from the lobby for {KEPT_DAYS} days."
            return text
        if player in self.config.removed:
            return "You have been removed from that table."
        return ""

    def may_start(self, player: str) -> bool:
        """The creator starts the game; or any player, once every seat is taken."""
        config = self.config
        return player == config.creator or (config.includes(player) and not config.open_seats)

    def waits_for(self, player: str) -> bool:
        return self.config.seat_of(player) in self.match.needed

    def undecided(self) -> list[str]:
        """The players who are here and have not asked for a rematch."""
        places = self.config.places
        return [p.name for p in places if self.is_here(p.player) and p.player not in self.eager]

    @asynccontextmanager
    async def acting(self, who: Presence, as_player: bool = False) -> AsyncIterator[None]:
        """Holds the lock for something that a person asks for, and logs it if they are refused."""
        async with self.lock:
            try:
                if reason := self.shuts_out(who.player):
                    raise RobinError(reason)
                if as_player and not self.config.includes(who.player):
                    raise RobinError("You are only watching.")
                yield
            except RobinError as error:
                log.refusal(f"{self.config.title}: {who}", str(error))
                raise

    # Coming and going

    async def arrive(self, who: Presence, take_seat: bool = False) -> None:
        if take_seat:
            await self.take_seat(who)
        async with self.acting(who):
            who.returning = self.is_here(who.player)
            for each in self.present:
                if each.player == who.player and each.dropped_at is not None:
                    who.go_on_from(each)
                    self.present.remove(each)
                    break
            self.present.append(who)
            await self.rename(who.player, who.name)
            notice = ""
            if not self._seats_of(who):  # Watchers come and go in silence.
                log.note(f"{self.config.title}: {who} is watching.")
            elif not (take_seat or who.returning):
                notice = self.name_of(who) + HERE
            self.announce(notice)

    async def sit(self, who: Presence) -> SeatClient:
        """A client at the table's game. If they have been away, their stand-in gets up."""
        async with self.acting(who):
            before = who.client
            who.client = await self.match.sit(self.config, self._seats_of(who))
            if before:
                await before.leave()
            if not who.returning:
                await self.recall_stand_ins(set(who.client.seats))
            return who.client

    async def give_up_on_the_dropped(self) -> None:
        """Those whose connections have not come back in time have gone."""
        latest = time.monotonic() - self.venue.limits.return_seconds
        for each in list(self.present):
            if each.dropped_at is not None and each.dropped_at <= latest:
                await self.depart(each)

    async def depart(self, who: Presence) -> None:
        if who not in self.present:
            return
        self.present.remove(who)
        notice = ""
        if not self.is_here(who.player):
            self.eager.discard(who.player)
            if self._seats_of(who):
                notice = self.name_of(who) + GONE
        self.announce(notice)
        async with self.lock:
            if who.client:
                await who.client.leave()
            if not self.match.live:
                await self.match.close()
            with suppress(RobinError):  # Whoever asks again is told why.
                await self._rematch_if_agreed()

    # What anybody here may do

    async def say(self, who: Presence, text: str) -> None:
        if text := clean(text):
            async with self.acting(who):
                self.venue.check_chat(who.player, text)
                self.chat.add(Said(self.name_of(who), text))
                self.announce()
                transcript = Transcript(tuple(self.chat.lines))
                await asyncio.to_thread(self.files.write_chat, transcript, self.config.title)

    async def take_seat(self, who: Presence) -> None:
        async with self.acting(who):
            free = self.config.seats_for(who.player)
            if not free:
                raise RobinError("There is no open seat for you. You can watch.")
            await self.seat(free[0], who.player, who.name)

    async def give_up_seat(self, player: str) -> None:
        async with self.lock:
            if (seat := self.config.seat_of(player)) is not None and not self.closed:
                notice = f"{self.config.places[seat].name} gives up their seat."
                await self.adopt(self.config.opening(seat), notice)

    async def start(self, who: Presence) -> None:
        async with self.acting(who):
            if not self.may_start(who.player):
                raise RobinError("Only the table's creator can start while seats are open.")
            if not self.config.round:
                await self._deal(self.config, "The game begins.")

    async def ask_for_rematch(self, who: Presence) -> None:
        """It begins when every player who is here has asked."""
        async with self.acting(who, as_player=True):
            if not self.match.finished:
                return
            if who.player not in self.eager:
                self.eager.add(who.player)
                notice = f"{self.name_of(who)} would like a rematch."
                for each in self.present:
                    if self._seats_of(each) and each.player not in self.eager:
                        each.alert = notice
                self.announce(notice)
            await self._rematch_if_agreed()

    # Changes, all made with the lock held

    async def seat(self, seat: int, player: str, name: str) -> None:
        if not self.config.includes(player):
            self.venue.check_room_for(player)
        config = self.config.seating(seat, player, name)
        await self.adopt(config, f"{config.places[seat].name} takes seat {seat + 1}.")

    async def rename(self, player: str, name: str) -> None:
        for each in self.present:
            if each.player == player:
                each.name = name
        if (config := self.config.renaming(player, name)) != self.config:
            await self.adopt(config)

    async def adopt(self, config: RoomConfig, notice: str = "") -> None:
        await asyncio.to_thread(self.files.write_config, config)
        places = enumerate(zip(self.config.places, config.places, strict=True))
        changed = {seat for seat, (old, new) in places if old != replace(new, name=old.name)}
        self.config = config
        game = self.match.live
        for each in self.present:
            seats = self._seats_of(each)
            client = each.client
            if game and client and client in game.seats.clients and client.seats != seats:
                client.reseat(seats)
        with suppress(StaleMoveError):  # Everybody has just left.
            await self.match.change_meta(config)
            await self.recall_stand_ins(changed)
        self.announce(notice)

    async def recall_stand_ins(self, seats: set[int]) -> None:
        if (game := self.match.live) and seats & game.seats.stand_ins:
            await game.let_bots_stand_in(game.seats.stand_ins - seats)

    async def tidy(self) -> None:
        """An earlier game goes only once all that follows from it is on the disk."""
        if self.untidy and not writer.owed():
            self.untidy = False
            await asyncio.to_thread(self.files.discard_earlier_games, self.config.round)

    def announce(self, notice: str = "") -> None:
        if notice:
            self.chat.add(Said("", notice))
            log.note(f"{self.config.title}: {notice}")
        for each in self.present:
            each.wake()
        self.venue.publish()

    async def _rematch_if_agreed(self) -> None:
        """Bots take the seats of those who have left, unless people are expected to be away."""
        if self.eager and not self.undecided() and not self.closed:
            config = self.config
            notice = "The rematch begins."
            for seat, place in enumerate(config.places):
                if place.player and not self.is_here(place.player) and not config.slow:
                    config = config.freeing(seat)
                    notice += f" {place.name}'s seat is free, and a bot plays it."
            await self._deal(config, notice)

    async def _deal(self, config: RoomConfig, notice: str) -> None:
        config = config.next_round()
        await asyncio.to_thread(self.venue.check_room_for_a_game, config)
        state = await asyncio.to_thread(
            lambda: self.files.deal(config, self.venue.pack(config.pack))
        )
        await self.match.close()
        self.config = config
        self.match = self._new_match()
        self.eager = set()
        self.match.glance_at(state, config.new_meta())
        self.announce(notice)
        self.untidy = True
        await self.tidy()

    def _new_match(self) -> Match:
        return Match(self.files, self.venue.bots, self.announce, self.venue.pass_on)

    def _seats_of(self, who: Presence) -> tuple[int, ...]:
        seat = self.config.seat_of(who.player)
        return () if seat is None else (seat,)
