"""Listening for SSH clients."""

import asyncio
import socket
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path

import asyncssh

from robin_tui.server.server import Server
from robin_tui.server.ssh.auth import SshConnection
from robin_tui.server.ssh.authorized_keys import AuthorizedKeys
from robin_tui.server.ssh.host_key import host_key
from robin_tui.text.errors import RobinError

KEEPALIVE_SECONDS = 15
INPUT_WINDOW = 32 * 1024


@asynccontextmanager
async def listening(
    server: Server, sockets: Sequence[socket.socket], keys_file: Path | None
) -> AsyncIterator[str]:
    """Yields the fingerprint of the host's key."""
    keys = AuthorizedKeys(keys_file) if keys_file else None
    key = host_key(server.root / "host_key")

    async def check_keys() -> None:
        assert keys is not None
        with suppress(RobinError):  # An editor may be replacing the file. A log-in says so.
            await asyncio.to_thread(keys.refresh)
        for connection in list(server.connections):
            if isinstance(connection, SshConnection):
                connection.check_key()

    async with AsyncExitStack() as stack:
        for each in sockets:
            listener = await asyncssh.listen(
                sock=each,
                server_factory=lambda: SshConnection(server, keys),
                server_host_keys=[key],
                server_version="Robin",
                config=None,
                encoding=None,
                line_editor=False,
                agent_forwarding=False,
                x11_forwarding=False,
                gss_host=None,
                compression_algs=["none"],
                encryption_algs="-chacha20-*",  # Clients prefer it, and here it is the slowest.
                window=INPUT_WINDOW,
                login_timeout=0,  # A connection keeps the time itself, and says why it hangs up.
                keepalive_interval=KEEPALIVE_SECONDS,
            )
            stack.callback(listener.close)
        if keys:
            stack.callback(server.repeat(check_keys).cancel)
        yield key.get_fingerprint()
