"""Several keys and browsers as one player: the codes that link them, and the list of them."""

import time
from collections import defaultdict
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from robin_tui.server.rooms import codes
from robin_tui.server.rooms.merging import merge
from robin_tui.storage import Storage, documents, files, writer
from robin_tui.text.errors import RobinError

LINK_MINUTES = 10
WRONG_CODE = "That link code is wrong, used or too old."
FILE = "link.json"


class Link(Struct, frozen=True):
    player: Annotated[str, Meta(pattern=r"\A([a-z]+-[0-9a-f]{32})?\Z")] = ""
    """Whom this key or browser logs in as."""
    since: float = 0
    """When that player had all of its history and seats; 0 until then."""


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

    def owner_of(self, code: str, player: str, address: str) -> str:
        """Whose code it is, if it is good and not this player's own."""
        now = time.monotonic()
        self._offers = {who: offer for who, offer in self._offers.items() if offer[1] > now}
        owners = {codes.bare(offered): who for who, (offered, _) in self._offers.items()}
        owner = owners.get(codes.bare(code), "")
        self._guesses.check(address, bool(owner), WRONG_CODE)
        if owner == player:
            raise RobinError("That code is your own. Type it on your other key or browser.")
        return owner

    def use_up(self, owner: str, code: str) -> None:
        offered, _ = self._offers.get(owner, ("", 0))
        if codes.bare(offered) != codes.bare(code):
            raise RobinError(WRONG_CODE)
        del self._offers[owner]

    # Links

    def link_of(self, login: str) -> Link:
        """A link to somebody whom the host has forgotten leads nowhere."""
        link = self._read(login)
        return link if link.player and is_known(self._folder / link.player) else Link()

    def link(self, login: str, player: str) -> None:
        """The first step. `bring_along` and `confirm` follow, at its next login if need be."""
        self._offers.pop(login, None)
        self._write(login, Link() if login == player else Link(player), player)

    def bring_along(self, login: str, player: str) -> None:
        """The player gains the login's history, and whatever was linked to the login."""
        merge(Storage(self._folder / login), Storage(self._folder / player))
        for device in self.devices(login):
            self._write(device.login, Link(player, device.since), player)

    def confirm(self, login: str, player: str) -> None:
        if not writer.owed():
            self._write(login, Link(player, time.time()), player)

    def cut_off(self, login: str, player: str) -> None:
        """It has its own folder again. A code that it has seen must not let it back in."""
        self._offers.pop(player, None)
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
