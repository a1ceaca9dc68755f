"""Who a visitor is, and the folder that is theirs."""

import asyncio
import hashlib
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from robin_tui.errors import RobinError
from robin_tui.ssh import codes
from robin_tui.ssh.limits import Limits, Rate
from robin_tui.storage import Storage, documents, files


class Person(Struct, frozen=True):
    id: str
    """A digest, so nothing that a visitor sends is ever part of a path."""
    code: str = ""
    """A guest's way back. The server keeps only its digest."""

    @property
    def way_back(self) -> str:
        return self.code and f"To come back as this guest, add to your ssh command: -l {self.code}"


class Bookmark(Struct, frozen=True):
    table: str = ""
    """The table that a person was at, if they did not get up from it."""


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def _guest(code: str) -> Person:
    return Person(f"guest-{_digest(codes.bare(code).encode(errors='replace'))}", code)


class People:
    def __init__(self, folder: Path, limits: Limits, guesses: codes.Guesses) -> None:
        self._folder, self._limits, self._guesses = folder, limits, guesses
        self._newcomers = Rate(limits.newcomers_per_hour, 3600)

    def storage(self, player: str) -> Storage:
        return Storage(self._folder / player, self._limits.saves_per_player)

    async def admit(self, key: bytes | None, username: str, address: str) -> Person:
        """The owner of a key that has been proved; or else a guest, returning or new."""
        if key is None and codes.is_guest_code(username):
            return await self.returning(username, address)
        person = _guest(codes.guest_code()) if key is None else Person(f"key-{_digest(key)}")
        if not await self._known(person):
            if not self._newcomers.allows(address):
                raise RobinError("Too many new players have come from your address this hour.")
            with suppress(OSError):  # They can play all the same, and each save will say why not.
                await asyncio.to_thread((self._folder / person.id).mkdir, parents=True)
        return person

    async def returning(self, code: str, address: str) -> Person:
        letters = codes.bare(code).removeprefix(codes.GUEST)
        person = _guest("-".join([codes.GUEST, letters[:4], letters[4:8], letters[8:]]))
        self._guesses.check(address, await self._known(person), "No guest has that code.")
        return person

    async def _known(self, person: Person) -> bool:
        return await asyncio.to_thread(files.present, self._folder / person.id)

    async def bookmark(self, person: Person) -> str:
        return (await asyncio.to_thread(documents.load, self._mark(person), Bookmark))[0].table

    async def set_bookmark(self, person: Person, table: str) -> None:
        """It only spares a walk through the lobby, so this never fails."""
        with suppress(RobinError):
            await asyncio.to_thread(documents.write, self._mark(person), Bookmark(table))

    def _mark(self, person: Person) -> Path:
        return self._folder / person.id / "bookmark.json"
