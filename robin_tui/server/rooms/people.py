"""Who a visitor is, and the folder that is theirs."""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable
from pathlib import Path

from msgspec import Struct

from robin_tui.server.rooms import codes, log
from robin_tui.server.rooms.kept import KeptGames
from robin_tui.server.rooms.limits import Limits, RateLimit
from robin_tui.server.rooms.links import Links, is_known
from robin_tui.server.rooms.merging import new_saves
from robin_tui.server.rooms.presence import known_as
from robin_tui.server.rooms.room import Room
from robin_tui.storage import Storage, documents, writer
from robin_tui.storage.reading import describe
from robin_tui.storage.saves import Entry, Saves, Slot, TooManySavesError
from robin_tui.text.dates import Ages
from robin_tui.text.errors import RobinError

Packs = Callable[[], list[Path]]


class Person(Struct, frozen=True):
    id: str
    """A digest, so nothing that a visitor sends is ever part of a path."""
    login: str
    """The id of the key, browser or guest code in use. It is another if that is linked."""
    code: str = ""
    """A guest's way back. The server keeps only its digest."""

    @property
    def way_back(self) -> str:
        return self.code and f"To come back as this guest, add to your ssh command: -l {self.code}"


class Bookmark(Struct, frozen=True):
    table: str = ""
    """The table that a person was at, if they did not get up from it."""
    code: str = ""
    """Its code at the time. A watcher needs the current one."""
    save: str = ""
    """Or else the name of the game of their own that a browser had open."""
    board: bool = False
    """Or else they were at the tally board."""


def login_of(kind: str, secret: bytes) -> str:
    return f"{kind}-{hashlib.sha256(secret).hexdigest()[:32]}"


def _guest_login(code: str) -> str:
    return login_of(codes.GUEST, codes.bare(code).encode(errors="replace"))


class VisitorSaves(Saves):
    """The host's log is told when the limit refuses a new game."""

    def create(self, game: str) -> Slot:
        try:
            return super().create(game)
        except TooManySavesError as error:
            log.refusal(known_as("A player", self.folder.parent.name), str(error))
            raise


class VisitorStorage(Storage):
    """A visitor's own files, with the host's packs and ballads, and the tables that they are at."""

    dates = Ages()

    def __init__(self, people: "People", player: str) -> None:
        most = people.limits.saves_per_player
        super().__init__(people.folder / player, most)
        self.saves = VisitorSaves(self.saves.folder, most, self.results)
        self._people = people
        self._player = player

    def packs(self) -> list[Path]:
        return self._people.packs()

    def ballads(self) -> list[Path]:
        return self._people.ballads()

    def owed(self) -> list[writer.Owed]:
        if not writer.owed():
            return []
        tables = [room.files.folder for room in self._people.tables(self._player)]
        links = self._people.links.changed_by.get(self._player, ())
        board = self._people.board_folders.get(self._player, self.root)
        return writer.owed([self.root, board, *tables, *links])

    def unfinished(self) -> list[Entry]:
        shared = [
            describe(room.files.game(room.config.round), thorough=False)
            for room in self._people.tables(self._player)
            if room.under_way and room.config.seat_of(self._player) is not None
        ]
        return super().unfinished() + [entry for entry in shared if entry.left_unfinished]


class People:
    def __init__(
        self,
        folder: Path,
        limits: Limits,
        guesses: codes.Guesses,
        packs: Packs,
        ballads: Packs,
        tables: Callable[[str], list[Room]],
        hand_over: Callable[[str, str], Awaitable[None]],
    ) -> None:
        """`tables` gives those that a player is at, and `hand_over` gives them to another."""
        self._hand_over = hand_over
        self.folder = folder
        self.limits = limits
        self.packs = packs
        self.ballads = ballads
        self.tables = tables
        self.links = Links(folder, guesses)
        self.board_folders: dict[str, Path] = {}
        """By player: the folder that holds the tally board that they last opened."""
        self._guesses = guesses
        self._newcomers = RateLimit(limits.newcomers_per_hour, 3600)

    def storage(self, player: str) -> Storage:
        return VisitorStorage(self, player)

    def kept(self, player: str) -> KeptGames:
        return KeptGames(self.folder / player / "kept", self.limits.kept_games)

    # Logging in

    async def admit(self, login: str | None, username: str, address: str) -> Person:
        """The owner of a login that has been proved; or else a guest, returning or new."""
        if login is None and codes.is_guest_code(username):
            return await self.returning(username, address)
        code = codes.guest_code() if login is None else ""
        login = login or _guest_login(code)
        if not await self._known(login):
            if not self._newcomers.allows(address):
                reason = "Too many new players have come from your address this hour."
                raise log.refusal(address, reason)
            await self.set_bookmark(Person(login, login), Bookmark())  # It makes their folder.
        return await self.person(login, code)

    async def returning(self, code: str, address: str) -> Person:
        letters = codes.bare(code).removeprefix(codes.GUEST)
        code = "-".join([codes.GUEST, letters[:4], letters[4:8], letters[8:]])
        login = _guest_login(code)
        self._guesses.check(address, await self._known(login), "No guest has that code.")
        return await self.person(login, code)

    async def _known(self, player: str) -> bool:
        return await asyncio.to_thread(is_known, self.folder / player)

    async def person(self, login: str, code: str = "") -> Person:
        link = await asyncio.to_thread(self.links.link_of, login)
        if link.player and not link.since:
            await asyncio.to_thread(self.links.bring_along, login, link.player)
            await self._hand_over(login, link.player)
            await asyncio.to_thread(self.links.confirm, login, link.player)
        return Person(link.player or login, login, code)

    def check_room_to_link(self, login: str, player: str) -> None:
        """Both sides' saves may pass the limit together, but not without end."""
        most = 2 * self.limits.saves_per_player
        ours = self.storage(player)
        if len(ours.saves.list()) + len(new_saves(self.storage(login), ours)) > most:
            raise RobinError(f"Together you would have over {most} saves. Delete some first.")

    # Bookmarks

    async def bookmark(self, person: Person) -> Bookmark:
        return (await asyncio.to_thread(documents.load, self._bookmark_file(person), Bookmark))[0]

    async def set_bookmark(self, person: Person, bookmark: Bookmark) -> None:
        path = self._bookmark_file(person)
        await asyncio.to_thread(documents.write, path, bookmark, "the note of where you were")

    def _bookmark_file(self, person: Person) -> Path:
        return self.folder / person.id / "bookmark.json"
