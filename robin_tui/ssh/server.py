"""The server: it listens, counts who is in, and stops cleanly."""

import asyncio
import os
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from concurrent.futures import Executor
from contextlib import AsyncExitStack, asynccontextmanager
from contextvars import Context
from pathlib import Path
from typing import Any

import asyncssh
from filelock import FileLock, Timeout

from robin_tui.errors import RobinError
from robin_tui.ssh import keys
from robin_tui.ssh.app import VisitorApp
from robin_tui.ssh.door import Door
from robin_tui.ssh.hall import Hall
from robin_tui.ssh.limits import Limits
from robin_tui.storage import files
from robin_tui.words import some

PATROL_SECONDS = 1.0
STOP_SECONDS = 5.0
KEEPALIVE_SECONDS = 15
INPUT_WINDOW = 32 * 1024


class Server:
    def __init__(
        self,
        root: Path,
        limits: Limits,
        keys_file: Path | None = None,
        bots: Executor | None = None,
        reviews: Executor | None = None,
    ) -> None:
        """Reviews have workers of their own, so that a long one holds up nobody's game."""
        self.root, self.limits, self.keys_file = root, limits, keys_file
        self.bots, self.reviews = bots, reviews
        self.guests = keys_file is None
        self.reports = root / "reports"
        self.doors: set[Door] = set()
        self.apps: dict[VisitorApp, Callable[[str], None]] = {}
        """Each visitor's App, and the way to end it with a reason."""
        self.hall: Hall
        self.port: int
        self.fingerprint: str
        self._visits: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def listening(self, host: str, port: int) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            if self.keys_file:
                keys.authorized_keys(self.keys_file)
            stack.callback(self._claim_folder().release)
            key = keys.host_key(self.root / "host_key")
            self.hall = Hall(self.root, self.limits, self.bots)
            listener = await self._listen(host, port, key)
            self.port, self.fingerprint = listener.get_port(), key.get_fingerprint()
            stack.callback(asyncio.create_task(self._patrol()).cancel)
            stack.push_async_callback(self._send_everybody_home)
            stack.callback(listener.close)
            yield

    def _claim_folder(self) -> FileLock:
        lock = FileLock(self.root / ".lock", thread_local=False)
        with files.trying_to("write", self.root):
            self.root.mkdir(mode=0o700, parents=True, exist_ok=True)
            try:
                lock.acquire(blocking=False)
            except Timeout:
                raise RobinError(f"Another server is using {self.root}.") from None
        return lock

    async def _listen(self, host: str, port: int, key: asyncssh.SSHKey) -> asyncssh.SSHAcceptor:
        try:
            return await asyncssh.listen(
                host,
                port,
                server_factory=lambda: Door(self),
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
                login_timeout=0,  # A door keeps the time itself, and says why it hangs up.
                keepalive_interval=KEEPALIVE_SECONDS,
            )
        except (OSError, UnicodeError) as error:
            number = getattr(error, "errno", None) or 0
            cause = os.strerror(number) if number > 0 else "there is no such address"
            raise RobinError(f"Cannot listen on {host}, port {port}: {cause.lower()}.") from error

    def crowding(self, address: str, admitted: bool) -> str:
        """Why there is no room for another client; or for another that is still logging in."""
        peers = [door.address for door in self.doors if door.admitted == admitted]
        slack, limits = 1 if admitted else 2, self.limits
        if len(peers) >= slack * limits.clients:
            return f"This server is full: it takes {some(limits.clients, 'client')}. Try later."
        if peers.count(address) >= slack * limits.clients_per_address:
            return f"This server takes {some(limits.clients_per_address, 'client')} per address."
        return ""

    def attend(self, visit: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(visit, context=Context())
        self._visits.add(task)
        task.add_done_callback(self._visits.discard)

    async def _patrol(self) -> None:
        while True:
            await asyncio.sleep(PATROL_SECONDS)
            for door in list(self.doors):
                door.patrol(time.monotonic())

    async def _send_everybody_home(self) -> None:
        reason = "The server is stopping. Your games are saved."
        for door in self.doors:
            if door.visit:
                door.visit.end(reason)
        if self._visits:
            await asyncio.wait(self._visits, timeout=STOP_SECONDS)
        if parting := [door.connection.wait_closed() for door in self.doors if door.visit]:
            await asyncio.wait(map(asyncio.ensure_future, parting), timeout=1)
        for door in list(self.doors):
            door.hang_up(reason)
        await self.hall.close()
