"""One person's visit to a server, with no screen: who they are, and their way to the tables."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import Executor
from pathlib import Path
from typing import TypeVar

from robin_tui.deals import deal_codes
from robin_tui.server.rooms import codes, log
from robin_tui.server.rooms.config import RoomConfig
from robin_tui.server.rooms.hall import Hall
from robin_tui.server.rooms.links import Device
from robin_tui.server.rooms.lulls import Lulls
from robin_tui.server.rooms.people import Bookmark, Person
from robin_tui.server.rooms.presence import Presence, known_as
from robin_tui.server.rooms.room import Room
from robin_tui.server.rooms.terminal import RemoteTerminal
from robin_tui.storage import Storage
from robin_tui.storage.saves import InUseError
from robin_tui.storage.titles import title_of
from robin_tui.storage.trash import KEPT_DAYS, KEPT_SAVES
from robin_tui.text.dates import ago
from robin_tui.text.errors import RobinError
from robin_tui.text.names import NAME_LENGTH, clean
from robin_tui.text.words import capital, listed, some

T = TypeVar("T")

TAKEOVER_TRIES = 30
CUT_OFF = "This key or browser has been cut off. It has only what it had before it was linked."


class Commons:
    """What all visitors share."""

    def __init__(self, hall: Hall, reviews: Executor | None = None) -> None:
        """Reviews have workers of their own, so that a long one holds up nobody's game."""
        self.hall = hall
        self.reviews = reviews
        self.visitors: list[Visitor] = []
        self.lulls = Lulls()
        self.link_to: Callable[[str], str] = lambda code: ""
        """A table's link, from its code, if browsers are served."""

    def online(self) -> list[str]:
        """The names of those who are connected, and have one."""
        names = {visitor.person.id: visitor.name for visitor in self.visitors if visitor.name}
        return sorted(names.values(), key=str.casefold)


class Visitor:
    def __init__(
        self,
        commons: Commons,
        person: Person,
        username: str,
        address: str,
        terminal: RemoteTerminal,
    ) -> None:
        self.commons = commons
        self.hall = commons.hall
        self.person = person
        self.address = address
        self.terminal = terminal
        self.name = ""
        secret = username.startswith(codes.GUEST) or codes.looks_secret(username)
        self.suggested_name = "" if secret else capital(clean(username, NAME_LENGTH))
        self.in_browser = False
        self.notice = ""
        """Why the table's link that they have followed leads nowhere."""
        self.save_path: Callable[[], Path | None] = lambda: None
        """The game of their own that they are playing."""
        self.room: Room | None = None
        self.presence: Presence | None = None
        self._bookmark = Bookmark()
        self._excused_at = 0.0

    def __str__(self) -> str:
        return known_as(self.name, self.person.id)

    @property
    def storage(self) -> Storage:
        return self.hall.people.storage(self.person.id)

    @property
    def name_shown(self) -> str:
        return self.name or "Guest"

    def rename(self, name: str) -> None:
        if name != self.name:
            log.note(f"{self} is now called {name or 'nothing'}.")
            for each in [self, *self.commons.visitors]:
                if each.person.id == self.person.id:
                    each.name = name
            self.hall.rename(self.person.id, self.name_shown)

    async def recall(self) -> None:
        """Read what the server remembers of this person."""
        self.name = (await asyncio.to_thread(self.storage.load_settings))[0].name
        self._bookmark = await self.hall.people.bookmark(self.person)

    # Tables

    @property
    def bookmarked(self) -> Room | None:
        """The table that they did not get up from, or were invited to."""
        room = self.hall.rooms.get(self._bookmark.table)
        if room is None or room.config.concerns(self.person.id) or not room.config.removed:
            return room
        return room if self._bookmark.code == room.config.code else None

    async def bookmark(self, room: Room | None) -> None:
        await self._mark(Bookmark(room.id, room.config.code) if room else Bookmark())

    @property
    def open_game(self) -> Path | None:
        """The game of their own that a reload, or a restart, has interrupted."""
        name = Path(self._bookmark.save).name
        return self.storage.saves.folder / name if name and self.in_browser else None

    async def note_open_game(self, save: Path | None) -> None:
        if self.in_browser and (save or self._bookmark.save):
            await self._mark(Bookmark(save=save.name if save else ""))

    @property
    def at_board(self) -> bool:
        return self._bookmark.board

    async def note_at_board(self, at_board: bool) -> None:
        await self._mark(Bookmark(board=at_board))

    async def _mark(self, bookmark: Bookmark) -> None:
        if bookmark != self._bookmark:
            self._bookmark = bookmark
            await self.hall.people.set_bookmark(self.person, bookmark)

    def has_choice_at(self, room: Room) -> bool:
        """They could either join or watch, and must be asked which."""
        player = self.person.id
        undecided = not room.config.includes(player) and not room.match.finished
        return undecided and not room.is_here(player) and bool(room.config.seats_for(player))

    async def create(self, config: RoomConfig) -> Room:
        try:
            room = await self.hall.create(config)
        except RobinError as error:
            raise log.refusal(self, str(error)) from error
        log.note(f"{self} creates {room.config.title} (tables/{room.id}).")
        return room

    def check_room(self) -> None:
        """Before they set up a table that could not be made."""
        try:
            self.hall.check_room_for(self.person.id)
        except RobinError as error:
            raise log.refusal(self, str(error)) from error

    async def enter(self, room: Room, take_seat: bool, wake: Callable[[], object]) -> Presence:
        await self.leave()
        who = Presence(self.person.id, self.name_shown, wake, lambda: self.terminal.last_key)
        await room.arrive(who, take_seat)
        self.room = room
        self.presence = who
        return who

    async def leave(self) -> None:
        """If the connection has gone, and not the person, the table keeps their place a while."""
        room = self.room
        who = self.presence
        self.room = self.presence = None
        if room is None or who is None:
            return
        if self.terminal.ending is not None:
            who.drop()
            return
        await room.depart(who)
        if room.match.finished:
            await self.bookmark(None)

    async def make_room(self) -> str:
        """Returns what they must be told: which of their finished games are to go, if any."""
        going = await asyncio.to_thread(self.hall.people.kept(self.person.id).make_room)
        if not going:
            return ""
        most = some(self.hall.limits.kept_games, "shared game")
        names = listed(f"{title_of(entry)} (played {ago(entry.modified)})" for entry in going)
        return (
            f"This server keeps your last {most}. To make room, {names} will be erased in "
            f"{KEPT_DAYS} days, or after {KEPT_SAVES} more games. Until then, Finished games "
            "shows how to take a game home."
        )

    # Being somebody else

    async def use_code(self, code: str) -> Room | None:
        """A table's code gives the table. A link code or a guest's changes who this is."""
        if codes.is_link_code(code):
            await self._link(code)
        elif self.person.code and codes.is_guest_code(code):
            await self._become(await self.hall.people.returning(code, self.address))
        elif deal_codes.is_deal(code):
            raise RobinError("That is a deal, not a table. Give it to A friend's deal.")
        else:
            return self.hall.find(code, self.address)
        return None

    async def _link(self, code: str) -> None:
        """This key or browser takes its own games, results and seats along."""
        people = self.hall.people
        login = self.person.login
        owner = people.links.owner_of(code, self.person.id, self.address)
        if owner != login:
            self.hall.check_hand_over(login, owner)
            await asyncio.to_thread(people.check_room_to_link, login, owner)
        people.links.use_up(owner, code)
        await self.leave()
        for other in self.commons.visitors:
            if other is not self and login in (other.person.login, other.person.id):
                other.terminal.end("You have been linked to another player. Connect again.")
        await asyncio.to_thread(people.links.link, login, owner)
        await self._become(await people.person(login, self.person.code))
        self.hall.rename(owner, self.name_shown)

    async def devices(self) -> list[Device]:
        return await asyncio.to_thread(self.hall.people.links.devices, self.person.id)

    async def cut_off(self, login: str) -> None:
        """A linked key or browser, perhaps this one, is this player no longer."""
        people = self.hall.people
        player = self.person.id
        if login not in [device.login for device in await self.devices()]:
            raise RobinError("That one is no longer linked to you.")
        await asyncio.to_thread(people.links.cut_off, login, player)
        log.note(f"{self} cuts off {known_as('a linked login', login)}.")
        for other in self.commons.visitors:
            if other is not self and other.person.login == login:
                other.terminal.end(CUT_OFF)
        if login == self.person.login:
            await self._become(await people.person(login, self.person.code))

    async def _become(self, person: Person) -> None:
        await self.leave()
        invitation = self.bookmarked
        before = str(self)
        self.person = person
        await self.recall()
        if invitation:
            await self.bookmark(invitation)
        log.note(f"{before} goes on as {self}.")
        self.hall.publish()

    # Limits

    async def taking_over(self, save: Path, resume: Callable[[], Awaitable[T]]) -> T:
        """A connection that has died unnoticed may still hold the save, so the newer one wins."""
        for _ in range(TAKEOVER_TRIES):
            try:
                return await resume()
            except InUseError:
                for other in self.commons.visitors:
                    if other is not self and other.save_path() == save.resolve():
                        other.terminal.end("Your game has gone on in another terminal.")
                await asyncio.sleep(0.1)
        return await resume()

    @property
    def waits_for_others(self) -> bool:
        if self.room is None:
            return False
        if self.room.match.finished:
            return self.person.id in self.room.eager
        return not self.room.waits_for(self.person.id)

    def patrol(self, now: float) -> None:
        minutes = self.hall.limits.idle_minutes
        if self.waits_for_others:
            self._excused_at = now
        elif now - max(self._excused_at, self.terminal.last_key) > 60 * minutes:
            spell = f"{minutes:g} minute{'s' if minutes != 1 else ''}"
            self.terminal.end(f"You pressed no key for {spell}.")
