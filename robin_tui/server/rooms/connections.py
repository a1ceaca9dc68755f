"""The clients of every transport, counted together against the server's limits."""

import time
from abc import ABC, abstractmethod

from robin_tui.server.rooms import log
from robin_tui.server.rooms.limits import Limits
from robin_tui.server.rooms.terminal import RemoteTerminal
from robin_tui.text.words import some

PARTING_SECONDS = 5
"""How long a client has to take its last words and hang up."""


class Connection(ABC):
    """One client, from its first byte to its last. It adds itself to `peers` once it is open."""

    share = 1 / 2
    """How much of a client it counts as until it is admitted."""

    def __init__(self, peers: set["Connection"], limits: Limits) -> None:
        self.address = ""
        """Empty for a proxy, whose visitors are counted by their own addresses."""
        self.admitted = False
        self.terminal: RemoteTerminal | None = None
        self._peers = peers
        self._limits = limits
        self._deadline: float | None = time.monotonic() + limits.login_seconds
        self._parting = False

    @property
    @abstractmethod
    def queued(self) -> int:
        """Bytes of output that the client has not taken."""

    @abstractmethod
    def disconnect(self, reason: str) -> None:
        """Close at once, saying why if the transport can."""

    def opened(self) -> str:
        """Returns why there is no room for another client that is logging in, if there is none."""
        refusal = self._crowding(admitted=False)
        self._peers.add(self)
        return refusal

    def closed(self) -> None:
        self._peers.discard(self)
        self._parting = True
        if self.terminal:
            self.terminal.end()
            self.terminal = None

    def admit(self) -> None:
        if refusal := self._crowding(admitted=True):
            raise log.refusal(self.address, refusal)
        self.admitted = True
        self._deadline = None

    def part(self) -> None:
        self.admitted = False
        self._parting = True
        self._deadline = time.monotonic() + PARTING_SECONDS

    def _crowding(self, admitted: bool) -> str:
        def count(peers: list[Connection]) -> float:
            if admitted:
                return len(peers)
            return round(sum(peer.share for peer in peers), 6)

        limits = self._limits
        peers = [peer for peer in self._peers if peer.admitted == admitted]
        if count(peers) >= limits.clients:
            return f"This server is full: it takes {some(limits.clients, 'client')}. Try later."
        neighbours = [peer for peer in peers if peer.address == self.address != ""]
        if count(neighbours) >= limits.clients_per_address:
            return f"This server takes {some(limits.clients_per_address, 'client')} per address."
        return ""

    def patrol(self, now: float) -> None:
        if self._deadline is not None and now > self._deadline:
            seconds = self._limits.login_seconds
            late = f"A client has {seconds:g} second{'s' if seconds != 1 else ''} to log in."
            self.hang_up("Goodbye." if self._parting else late)
        self.check_backlog()

    def check_backlog(self) -> None:
        most = self._limits.queued_kb
        if self.queued > most * 1024:
            self.hang_up(f"Your terminal has stopped reading, and {most} KB were waiting for it.")

    def hang_up(self, reason: str) -> None:
        if not self._parting:
            self._parting = True
            log.refusal(self.address or "A proxy", reason)
        self.disconnect(reason)
