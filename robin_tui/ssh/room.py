"""A shared table as people use it: coming and going, seats, talk and rematches.

A change to the charter is written before anybody sees it, one change at a time.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from engine import StaleMoveError, View
from robin_tui.errors import RobinError
from robin_tui.live.seat_client import SeatClient
from robin_tui.names import clean
from robin_tui.seating import BotName, SaveMeta
from robin_tui.ssh.charter import Charter
from robin_tui.ssh.chat import Chat, Said, Transcript
from robin_tui.ssh.match import Match
from robin_tui.ssh.shelf import Shelf

if TYPE_CHECKING:
    from robin_tui.ssh.hall import Hall


@dataclass(eq=False)
class Presence:
    """One terminal in a room. A person may have several."""

    player: str
    name: str
    wake: Callable[[], object]
    """Called, perhaps from another terminal's task, when anything but the game has changed."""
    client: SeatClient | None = None


class Room:
    def __init__(self, hall: "Hall", shelf: Shelf, charter: Charter, chat: Chat) -> None:
        self.id, self.charter, self.chat = shelf.folder.name, charter, chat
        self.present: list[Presence] = []
        self.eager: set[str] = set()
        """Who has asked for a rematch."""
        self.closed = False
        self._hall, self._shelf = hall, shelf
        self._lock = asyncio.Lock()
        self.match = self._new_match()

    def is_here(self, player: str | None) -> bool:
        return any(each.player == player for each in self.present)

    def watchers(self) -> dict[str, str]:
        seat_of = self.charter.seat_of
        return {p.player: p.name for p in self.present if seat_of(p.player) is None}

    def name_of(self, who: Presence) -> str:
        seat = self.charter.seat_of(who.player)
        return f"{who.name} (watching)" if seat is None else self.charter.places[seat].name

    def shuts_out(self, player: str) -> str:
        """Why this person cannot be here, if they cannot."""
        if self.closed:
            return "The table has been closed."
        return "You have been removed from that table." * (player in self.charter.removed)

    def may_start(self, player: str) -> bool:
        """The creator starts the game; or any player, once every seat is taken."""
        charter = self.charter
        return player == charter.creator or (charter.includes(player) and not charter.open_seats)

    # Coming and going

    async def arrive(self, who: Presence, take_seat: bool = False) -> None:
        if take_seat:
            await self.take_seat(who)
        self._check(who)
        known = take_seat or self.is_here(who.player)
        self.present.append(who)
        self._announce(self._of_a_player(who, "is here") * (not known))

    async def sit(self, who: Presence) -> SeatClient:
        """A client at the game that is on the table. A bot that stood in gets up."""
        async with self._lock:
            self._check(who)
            who.client = await self.match.sit(self.charter, self._seats_of(who))
            await self._recall_stand_ins()
            return who.client

    async def depart(self, who: Presence) -> None:
        if who not in self.present:
            return
        self.present.remove(who)
        if who.client:
            await who.client.leave()
        gone = not self.is_here(who.player)
        self.eager -= {who.player} if gone else set()
        self._announce(self._of_a_player(who, "has gone") * gone)
        async with self._lock:
            if not self.match.live:
                await self.match.close()
            with suppress(RobinError):  # Whoever asks again is told why.
                await self._rematch_if_agreed()

    def _of_a_player(self, who: Presence, news: str) -> str:
        """Watchers come and go in silence."""
        return f"{self.name_of(who)} {news}." if self._seats_of(who) else ""

    # What anybody here may do

    async def say(self, who: Presence, text: str) -> None:
        self._check(who)
        if text := clean(text):
            self._hall.check_chat(who.player, text)
            self.chat.add(Said(self.name_of(who), text))
            self._announce()
            async with self._lock:
                if not self.closed:
                    transcript = Transcript(tuple(self.chat.lines))
                    await asyncio.to_thread(self._shelf.write_chat, transcript)

    async def take_seat(self, who: Presence, seat: int | None = None) -> None:
        async with self._lock:
            self._check(who)
            free = [s for s in self.charter.seats_for(who.player) if seat in (None, s)]
            if not free:
                raise RobinError("There is no open seat for you. You can watch.")
            await self._seat(free[0], who.player, who.name)

    async def give_up_seat(self, player: str) -> None:
        async with self._lock:
            if (seat := self.charter.seat_of(player)) is not None and not self.closed:
                notice = f"{self.charter.places[seat].name} gives up their seat."
                await self._adopt(self.charter.opening(seat), notice)

    async def start(self, who: Presence) -> None:
        async with self._lock:
            self._check(who)
            if not self.may_start(who.player):
                raise RobinError("Only the table's creator can start while seats are open.")
            if not self.charter.round:
                await self._deal("The game begins.")

    async def stand_in(self, who: Presence, seat: int) -> None:
        """A bot plays for somebody who is away, until they are back."""
        async with self._lock:
            self._check_player(who)
            place, table = self.charter.places[seat], self.match.live
            if self.is_here(place.player):
                raise RobinError(f"{place.name} is here.")
            if table and not table.bot_at(seat):
                await table.let_bots_stand_in(table.stand_ins | {seat})
                self._announce(f"{self.name_of(who)} lets a bot stand in for {place.name}.")

    async def ask_for_rematch(self, who: Presence) -> None:
        """It begins when every player who is here has asked."""
        async with self._lock:
            self._check_player(who)
            if self.match.finished:
                if who.player not in self.eager:
                    self.eager.add(who.player)
                    self._announce(f"{self.name_of(who)} would like a rematch.")
                await self._rematch_if_agreed()

    def undecided(self) -> list[str]:
        places = self.charter.places
        return [p.name for p in places if self.is_here(p.player) and p.player not in self.eager]

    # What the creator may do

    async def give_seat(self, who: Presence, seat: int, player: str) -> None:
        async with self._lock:
            self._check_creator(who)
            names = {each.player: each.name for each in self.present}
            if player not in names:
                raise RobinError("They have left the table.")
            await self._seat(seat, player, names[player])

    async def clear_seat(self, who: Presence, seat: int, bot: BotName | None) -> None:
        """Give it to a bot, or open it for anybody to take."""
        async with self._lock:
            self._check_creator(who)
            charter = self.charter.with_bot(seat, bot) if bot else self.charter.opening(seat)
            news = f"goes to {charter.places[seat].name}, a bot" if bot else "is open"
            await self._adopt(charter, f"Seat {seat + 1} {news}.")

    async def remove(self, who: Presence, player: str, name: str) -> None:
        async with self._lock:
            self._check_creator(who)
            await self._adopt(self.charter.removing(player), f"{name} has been removed.")

    async def close_down(self, player: str) -> None:
        """Delete the table and its game."""
        async with self._lock:
            self.charter.check_creator(player)
            await self.match.close()
            await asyncio.to_thread(self._shelf.remove)
            self.closed = True
            self._hall.rooms.pop(self.id, None)
            self._announce()

    # Checks

    def _check(self, who: Presence) -> None:
        if reason := self.shuts_out(who.player):
            raise RobinError(reason)

    def _check_player(self, who: Presence) -> None:
        self._check(who)
        if not self.charter.includes(who.player):
            raise RobinError("You are only watching.")

    def _check_creator(self, who: Presence) -> None:
        self._check(who)
        self.charter.check_creator(who.player)

    # Changes, all made with the lock held

    async def _seat(self, seat: int, player: str, name: str) -> None:
        if not self.charter.includes(player):
            self._hall.check_room_for(player)
        charter = self.charter.seating(seat, player, name)
        await self._adopt(charter, f"{charter.places[seat].name} takes seat {seat + 1}.")

    async def _adopt(self, charter: Charter, notice: str) -> None:
        await asyncio.to_thread(self._shelf.write_charter, charter)
        self.charter, table = charter, self.match.live
        for each in self.present:
            seats = self._seats_of(each)
            if (
                table
                and each.client
                and each.client in table.clients
                and each.client.seats != seats
            ):
                each.client.reseat(seats)
        with suppress(StaleMoveError):  # Everybody has just left.
            await self.match.change_meta(charter)
            await self._recall_stand_ins()
        self._announce(notice)

    async def _recall_stand_ins(self) -> None:
        if table := self.match.live:
            back = {seat for client in table.clients for seat in client.seats}
            back |= {seat for seat, place in enumerate(self.charter.places) if place.bot}
            if back & table.stand_ins:
                await table.let_bots_stand_in(table.stand_ins - back)

    async def _rematch_if_agreed(self) -> None:
        if self.eager and not self.undecided() and not self.closed:
            await self._deal("The rematch begins.")

    async def _deal(self, notice: str) -> None:
        charter = self.charter.next_round()
        state = await asyncio.to_thread(self._shelf.deal, charter)
        await self.match.close()
        self.charter, self.match, self.eager = charter, self._new_match(), set()
        self.match.glance_at(state.view(None))
        self._announce(notice)
        await asyncio.to_thread(self._shelf.discard, charter.round - 1)

    def _new_match(self) -> Match:
        return Match(self._shelf, self._hall.workers, self._hall.announce, self._ended)

    def _ended(self, view: View, meta: SaveMeta) -> None:
        self._hall.enter_results(self.charter, view, meta)

    def _seats_of(self, who: Presence) -> tuple[int, ...]:
        seat = self.charter.seat_of(who.player)
        return () if seat is None else (seat,)

    def _announce(self, notice: str = "") -> None:
        if notice:
            self.chat.add(Said("", notice))
        for each in self.present:
            each.wake()
        self._hall.announce()
