"""Several keys and browsers as one player: the codes that link them, and the list of them."""

import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from robin_tui.errors import RobinError
from robin_tui.rooms import codes
from robin_tui.rooms.merging import merge
from robin_tui.storage import Storage, documents, files, writer

LINK_MINUTES = 10
FILE = "link.json"


class Link(Struct, frozen=True):
    player: Annotated[str, Meta(pattern=r"\A([a-z]+-[0-9a-f]{32})?\Z")] = ""
    """Whom this key or browser logs in as."""
    since: float = 0
    """When its own history was copied to that player; 0 if that has yet to be done."""


class Device(NamedTuple):
    """A key, a browser or a guest's code that is linked to somebody."""

    login: str
    since: float


class Links:
    """Every method but those about codes waits for the disk, so call it in a thread."""

    def __init__(self, folder: Path, guesses: codes.Guesses) -> None:
        """`folder` holds a folder for each login."""
        self._folder = folder
        self._guesses = guesses
        self._offers: dict[str, tuple[str, float]] = {}
        """By player: the link code that they were last given, and when it lapses."""
        self.changed_by: defaultdict[str, set[Path]] = defaultdict(set)
        """By player: the folders of the logins that they have linked or cut off in this run."""

    # Codes

    def offer(self, player: str) -> str:
        """A code that makes another key or browser this player. It replaces their last one."""
        code = codes.link_code()
        self._offers[player] = code, time.monotonic() + 60 * LINK_MINUTES
        return code

    def redeem(self, code: str, player: str, address: str, check: Callable[[str], None]) -> str:
        """Whose code it is. It is used up, unless `check` refuses that owner."""
        now = time.monotonic()
        self._offers = {who: offer for who, offer in self._offers.items() if offer[1] > now}
        owners = {codes.bare(offered): who for who, (offered, _) in self._offers.items()}
        owner = owners.get(codes.bare(code), "")
        self._guesses.check(address, bool(owner), "That link code is wrong, used or too old.")
        if owner == player:
            raise RobinError("That code is your own. Type it on your other key or browser.")
        check(owner)
        del self._offers[owner]
        return owner

    # Links

    def player_of(self, login: str) -> str:
        """A link to somebody whom the host has forgotten leads nowhere."""
        link = self._read(login)
        if not link.player or not is_known(self._folder / link.player):
            return login
        if not link.since:
            self.link(login, link.player)
        return link.player

    def link(self, login: str, player: str) -> None:
        """The player gains the login's history, and whatever was linked to the login."""
        if login == player:
            self.cut_off(login, player)
            return
        merge(Storage(self._folder / login), Storage(self._folder / player))
        for each in [*(device.login for device in self.devices(login)), login]:
            self._write(each, Link(player, time.time()), player)

    def cut_off(self, login: str, player: str) -> None:
        """Whatever the login had before it was linked is its own again."""
        self._write(login, Link(), player)

    def devices(self, player: str) -> list[Device]:
        """Those that are linked to the player, the earliest first."""
        folders = {*files.children(self._folder), *self.changed_by.get(player, ())}
        links = {folder.name: self._read(folder.name) for folder in folders}
        found = [
            Device(login, link.since or writer.modified_at(self._folder / login / FILE))
            for login, link in links.items()
            if link.player == player
        ]
        return sorted(found, key=lambda device: device.since)

    def _read(self, login: str) -> Link:
        return documents.load(self._folder / login / FILE, Link)[0]

    def _write(self, login: str, link: Link, player: str) -> None:
        self.changed_by[player].add(self._folder / login)
        documents.write(self._folder / login / FILE, link, "a change of linked keys and browsers")


def is_known(folder: Path) -> bool:
    """Whether a player has this folder, or will once the disk has room."""
    return files.present(folder) or bool(writer.owed([folder]))
