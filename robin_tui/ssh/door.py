"""One connection, until it has logged in and asked for a terminal.

asyncssh refuses whatever is not allowed here by name: passwords, every kind of forwarding, tunnels.
"""

import asyncio
import logging
import time
from typing import TYPE_CHECKING

import asyncssh
from asyncssh import SSHKey, SSHServerConnection

from robin_tui.errors import RobinError
from robin_tui.ssh import codes
from robin_tui.ssh.keys import authorized_keys
from robin_tui.ssh.limits import household
from robin_tui.ssh.visit import Visit

if TYPE_CHECKING:
    from robin_tui.ssh.server import Server

log = logging.getLogger(__name__)

PARTING_SECONDS = 5
"""How long a client has to take its last words and hang up."""


class Door(asyncssh.SSHServer):
    def __init__(self, server: "Server") -> None:
        self.server = server
        self.address = ""
        self.key: bytes | None = None
        """The key of the latest attempt to log in. Only after success has it been proved."""
        self.visit: Visit | None = None
        self.admitted = False
        """The connection counts as a client, not as one that is still logging in."""
        self.connection: SSHServerConnection
        self._deadline: float | None = time.monotonic() + server.limits.login_seconds
        self._has_session = self._parting = False

    def connection_made(self, conn: SSHServerConnection) -> None:
        self.connection = conn
        self._peer = (conn.get_extra_info("peername") or ["0.0.0.0"])[0]
        self.address = household(self._peer)
        if refusal := self.server.crowding(self.address, admitted=False):
            # Not before the greeting, which asyncssh sends next.
            asyncio.get_running_loop().call_soon(self.hang_up, refusal)
        self.server.doors.add(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self.server.doors.discard(self)
        self.visit = None

    # Logging in

    def begin_auth(self, username: str) -> bool:
        """Whoever asks to be a guest is one, even if they have a key."""
        self.key = None
        return not (
            self.server.guests and (username == codes.GUEST or codes.is_guest_code(username))
        )

    def public_key_auth_supported(self) -> bool:
        return True

    async def validate_public_key(self, username: str, key: SSHKey) -> bool:
        """The file is read each time, so that an edit needs no restart."""
        if path := self.server.keys_file:
            try:
                allowed = await asyncio.to_thread(authorized_keys, path)
            except RobinError as error:
                log.warning("Nobody can log in. %s", error)
                return False
            if allowed.validate(key, self._peer, self._peer) is None:
                return False
        self.key = key.public_data
        return True

    def kbdint_auth_supported(self) -> bool:
        return self.server.guests

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        """A client with no key comes to this next, and is let in without a question."""
        self.key = None
        return self.server.guests

    def session_requested(self) -> Visit:
        if self._has_session:
            raise asyncssh.ChannelOpenError(
                asyncssh.OPEN_ADMINISTRATIVELY_PROHIBITED, "Robin plays one game per connection."
            )
        self._has_session = True
        return Visit(self)

    def admit(self) -> None:
        if refusal := self.server.crowding(self.address, admitted=True):
            raise RobinError(refusal)
        self.admitted, self._deadline = True, None

    def part(self) -> None:
        self.admitted, self._parting = False, True
        self._deadline = time.monotonic() + PARTING_SECONDS

    # Limits

    def patrol(self, now: float) -> None:
        if self._deadline is not None and now > self._deadline:
            seconds = self.server.limits.login_seconds
            late = f"A client has {seconds:g} seconds to log in and open a terminal."
            self.hang_up("Goodbye." if self._parting else late)
        elif self.visit:
            self.visit.patrol(now)
        self.check_backlog()

    def check_backlog(self) -> None:
        """Output waits in the channel if the client says "not yet", and else in the socket."""
        transport = self.connection._transport  # asyncssh offers no other way to its size.
        queued = transport.get_write_buffer_size() if transport else 0
        most = self.server.limits.queued_kb
        if transport and queued + (self.visit.queued if self.visit else 0) > most * 1024:
            self.hang_up(f"Your terminal has stopped reading, and {most} KB were waiting for it.")

    def hang_up(self, reason: str) -> None:
        if not self._parting:
            log.info("%s is turned away: %s", self.address, reason)
        self.connection.disconnect(asyncssh.DISC_BY_APPLICATION, reason)
