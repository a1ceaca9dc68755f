"""Who a visitor is, and the folder that is theirs."""

import asyncio
import hashlib
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from robin_tui.errors import RobinError
from robin_tui.rooms import codes, log
from robin_tui.rooms.kept import KeptGames
from robin_tui.rooms.limits import Limits, Rate
from robin_tui.rooms.presence import known_as
from robin_tui.storage import Storage, documents, files
from robin_tui.storage.saves import Saves, Slot, TooManySavesError

LINK_MINUTES = 10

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


class Link(Struct, frozen=True):
    player: Annotated[str, Meta(pattern=r"\A([a-z]+-[0-9a-f]{32})?\Z")] = ""
    """Whom this key or browser logs in as."""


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
    """A visitor's own files, with the host's card packs."""

    def __init__(self, root: Path, max_saves: int, packs: Packs) -> None:
        super().__init__(root, max_saves)
        self.saves = VisitorSaves(self.saves.folder, max_saves, self.results)
        self._host_packs = packs

    def packs(self) -> list[Path]:
        return self._host_packs()


class People:
    def __init__(self, folder: Path, limits: Limits, guesses: codes.Guesses, packs: Packs) -> None:
        self._folder, self._limits, self._guesses, self._packs = folder, limits, guesses, packs
        self._newcomers = Rate(limits.newcomers_per_hour, 3600)
        self._offers: dict[str, tuple[str, float]] = {}
        """By player: the link code that they were last given, and when it lapses."""

    def storage(self, player: str) -> Storage:
        return VisitorStorage(self._folder / player, self._limits.saves_per_player, self._packs)

    def kept(self, player: str) -> KeptGames:
        return KeptGames(self._folder / player / "kept", self._limits.kept_games)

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
            with suppress(OSError):  # They can play all the same, and each save will say why not.
                await asyncio.to_thread((self._folder / login).mkdir, parents=True)
        return await self.person(login, code)

    async def returning(self, code: str, address: str) -> Person:
        letters = codes.bare(code).removeprefix(codes.GUEST)
        code = "-".join([codes.GUEST, letters[:4], letters[4:8], letters[8:]])
        login = _guest_login(code)
        self._guesses.check(address, await self._known(login), "No guest has that code.")
        return await self.person(login, code)

    async def _known(self, player: str) -> bool:
        return await asyncio.to_thread(files.present, self._folder / player)

    async def person(self, login: str, code: str = "") -> Person:
        """A link to somebody whom the host has forgotten leads nowhere."""
        link, _ = await asyncio.to_thread(documents.load, self._link_file(login), Link)
        linked = link.player and await self._known(link.player)
        return Person(link.player if linked else login, login, code)

    # Linking

    def offer_link(self, person: Person) -> str:
        """A code that makes another key or browser this person. It replaces their last one."""
        code = codes.link_code()
        self._offers[person.id] = code, time.monotonic() + 60 * LINK_MINUTES
        return code

    async def link(self, person: Person, code: str, address: str) -> Person:
        now, wanted = time.monotonic(), codes.bare(code)
        self._offers = {who: offer for who, offer in self._offers.items() if offer[1] > now}
        owner = next((w for w, (c, _) in self._offers.items() if codes.bare(c) == wanted), "")
        self._guesses.check(address, bool(owner), "That link code is wrong, used or too old.")
        if owner == person.id:
            raise RobinError("That code is your own. Type it on your other key or browser.")
        del self._offers[owner]
        return await self._relink(person, owner)

    async def unlink(self, person: Person) -> Person:
        """Whatever the login had before it was linked is its own again."""
        return await self._relink(person, "")

    async def _relink(self, person: Person, owner: str) -> Person:
        await asyncio.to_thread(documents.write, self._link_file(person.login), Link(owner))
        return await self.person(person.login, person.code)

    def _link_file(self, login: str) -> Path:
        return self._folder / login / "link.json"

    # Bookmarks

    async def bookmark(self, person: Person) -> Bookmark:
        return (await asyncio.to_thread(documents.load, self._bookmark_file(person), Bookmark))[0]

    async def set_bookmark(self, person: Person, bookmark: Bookmark) -> None:
        """It only spares a walk through the lobby, so this never fails."""
        with suppress(RobinError):
            await asyncio.to_thread(documents.write, self._bookmark_file(person), bookmark)

    def _bookmark_file(self, person: Person) -> Path:
        return self._folder / person.id / "bookmark.json"
