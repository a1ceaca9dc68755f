"""One SSH connection, until it has logged in and asked for a session.

asyncssh refuses whatever is not allowed here by name: passwords, every kind of forwarding, tunnels.
"""

import asyncio

import asyncssh
from asyncssh import SSHKey, SSHServerConnection

from robin_tui.server.rooms import codes, log
from robin_tui.server.rooms.connections import Connection
from robin_tui.server.rooms.limits import household, plain_address
from robin_tui.server.rooms.people import login_of
from robin_tui.server.server import Server
from robin_tui.server.ssh.authorized_keys import AuthorizedKeys, KeyOptions
from robin_tui.server.ssh.channel import Channel
from robin_tui.server.visit import Login
from robin_tui.text.errors import RobinError

MOST_VARIABLES = 200
REVOKED = "The host has taken your key off this server."


class SshConnection(Connection, asyncssh.SSHServer):
    def __init__(self, server: Server, keys: AuthorizedKeys | None) -> None:
        """With no file of keys, anybody gets in."""
        super().__init__(server.connections, server.limits)
        self.ssh: SSHServerConnection
        self._server = server
        self._keys = keys
        self._key: SSHKey | None = None
        """The key of the latest attempt to log in. Only after success has it been proved."""
        self._options: KeyOptions = {}
        self._channel: Channel | None = None
        self._asked = self._explained = self._logged_in = self._doubted = False

    def connection_made(self, conn: SSHServerConnection) -> None:
        self.ssh = conn
        self._peer = plain_address((conn.get_extra_info("peername") or ["0.0.0.0"])[0])
        self.address = household(self._peer)
        if refusal := self.opened():
            # Not before the greeting, which asyncssh sends next.
            asyncio.get_running_loop().call_soon(self.hang_up, refusal)

    def connection_lost(self, exc: Exception | None) -> None:
        if self._asked and not (self._logged_in or self._explained):
            log.refusal(self.address, "It proved no key.")
        self.closed()
        self._channel = None

    # Logging in

    def begin_auth(self, username: str) -> bool:
        """Whoever asks to be a guest is one, even if they have a key."""
        self._key = None
        self._asked = True
        guest = username == codes.GUEST or codes.is_guest_code(username)
        return not (guest and self._keys is None)

    def public_key_auth_supported(self) -> bool:
        return True

    async def validate_public_key(self, username: str, key: SSHKey) -> bool:
        """The file is read each time, so that an edit needs no restart."""
        if self._keys:
            try:
                await asyncio.to_thread(self._keys.refresh)
                self._options = self._keys.options_for(key, self._peer)
            except (RobinError, PermissionError) as error:
                name = "a guest" if codes.is_guest_code(username) else username[:32]
                who = f"The key {key.get_fingerprint()} of {name} at {self.address}"
                log.refusal(who, str(error))
                self._explained = True
                return False
        self._key = key
        return True

    def kbdint_auth_supported(self) -> bool:
        return self._keys is None

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        """A client with no key comes to this next, and is let in without a question."""
        self._key = None
        return self._keys is None

    def auth_completed(self) -> None:
        self._logged_in = True

    def session_requested(self) -> Channel:
        if self._channel:
            reason = str(log.refusal(self.address, "Robin plays one game per connection."))
            raise asyncssh.ChannelOpenError(asyncssh.OPEN_ADMINISTRATIVELY_PROHIBITED, reason)
        proved = login_of("key", self._key.public_data) if self._key else None
        login = Login("ssh", proved, self.ssh.get_extra_info("username") or "")
        self.terminal = self._channel = Channel(self._server, self, login, self._options)
        return self._channel

    # What is not offered

    def _refuse_forwarding(self, *where: object) -> bool:
        log.refusal(self.address, "Robin forwards no port or socket.")
        return False

    connection_requested = server_requested = _refuse_forwarding  # type: ignore[assignment]
    unix_connection_requested = unix_server_requested = _refuse_forwarding  # type: ignore[assignment]

    # Limits

    def check_key(self) -> None:
        """It takes two checks in a row, since a file that is being written is empty at first."""
        if self._keys and self._key and self._logged_in:
            try:
                self._keys.options_for(self._key, self._peer)
                self._doubted = False
            except PermissionError:
                if self._doubted and self.terminal and self.admitted:
                    self.terminal.end(REVOKED)
                elif self._doubted:
                    self.hang_up(REVOKED)
                self._doubted = True

    def patrol(self, now: float) -> None:
        super().patrol(now)
        if self._channel and self._channel.variables > MOST_VARIABLES:
            self.hang_up(f"A client may send {MOST_VARIABLES} environment variables.")

    @property
    def queued(self) -> int:
        """Output waits in the channel if the client says "not yet", and else in the socket."""
        transport = self.ssh._transport  # asyncssh offers no other way to its size.
        if transport is None:
            return 0
        queued = transport.get_write_buffer_size()
        if self._channel:
            queued += self._channel.queued
        return queued

    def disconnect(self, reason: str) -> None:
        self.ssh.disconnect(asyncssh.DISC_BY_APPLICATION, reason)
