"""What the transports share: the folder, the hall, the count of clients, and a clean stop."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from concurrent.futures import Executor
from contextlib import AsyncExitStack, asynccontextmanager
from contextvars import Context
from functools import partial
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from robin_tui.server.rooms import closing, log
from robin_tui.server.rooms.connections import Connection
from robin_tui.server.rooms.hall import Hall
from robin_tui.server.rooms.limits import Limits
from robin_tui.server.rooms.people import Packs
from robin_tui.server.rooms.terminal import RemoteTerminal
from robin_tui.server.rooms.visitor import Commons, Visitor
from robin_tui.server.visit import Login, visit
from robin_tui.storage import crash, files, unsaved, writer
from robin_tui.text.errors import RobinError

PATROL_SECONDS = 1.0
STOP_SECONDS = 5.0
STOPPING = "The server is stopping."
CRASHED = "An unexpected error ended your visit. Connect again to go on."
SAVED = "Your games are saved."


class Server:
    def __init__(
        self,
        root: Path,
        limits: Limits,
        bots: Executor | None = None,
        reviews: Executor | None = None,
        packs: Packs = list,
        ballads: Packs = list,
    ) -> None:
        self.root = root
        self.limits = limits
        self.connections: set[Connection] = set()
        self.hall: Hall
        self.commons: Commons
        self.stopping = False
        self._bots = bots
        self._reviews = reviews
        self._packs = packs
        self._ballads = ballads
        self._owed: set[Path] = set()
        """The files that the log has said are not saved."""
        self._tasks: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Transports listen inside this, and call `send_everybody_home` before they close."""
        async with AsyncExitStack() as stack:
            stack.callback(self._claim_folder().release)
            self.hall = Hall(self.root, self.limits, self._bots, self._packs, self._ballads)
            self.commons = Commons(self.hall, self._reviews)
            stack.callback(self._log_losses)
            stack.push_async_callback(self.hall.close)
            stack.callback(self.repeat(self._patrol).cancel)
            stack.callback(self.repeat(self.hall.patrol).cancel)
            stack.callback(self.repeat(partial(closing.clear_away, self.hall)).cancel)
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

    def repeat(self, job: Callable[[], Awaitable[None]]) -> asyncio.Task[None]:
        """Do the job about once a second, whatever became of it the last time."""

        async def for_ever() -> None:
            failed = False
            while True:
                await asyncio.sleep(PATROL_SECONDS)
                try:
                    await job()
                except Exception as error:
                    if not failed:
                        await self._report("A routine check", error)
                    failed = True

        return asyncio.create_task(for_ever(), context=Context())

    async def _patrol(self) -> None:
        now = time.monotonic()
        for connection in list(self.connections):
            connection.patrol(now)
        for visitor in list(self.commons.visitors):
            visitor.patrol(now)
        self._log_saving()

    def _log_saving(self) -> None:
        causes = {each.write.path: each.cause for each in writer.owed([self.root])}
        for path in causes.keys() - self._owed:
            log.warn(f"{path} is not saved, because {causes[path]}. Trying again.")
        if self._owed and not causes:
            log.note("Everything is saved again.")
        self._owed = set(causes)

    def _log_losses(self) -> None:
        writer.retry()
        for write, cause in writer.owed([self.root]):
            log.warn(f"Lost, because {cause}: {write.what} ({write.path}).")

    # Visits

    def attend(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Run a client's work in a task that a stopping server waits for."""
        task = asyncio.create_task(work, context=Context())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def visit(
        self, connection: Connection, terminal: RemoteTerminal, login: Login
    ) -> tuple[list[str], bool]:
        """Returns the last words for the visitor, and whether all went well."""
        try:
            if self.stopping:
                return [STOPPING], False
            connection.admit()
            address = connection.address
            person = await self.hall.people.admit(login.proved, login.username, address)
            visitor = Visitor(self.commons, person, login.username, address, terminal)
            return await self._see_off(visitor, await visit(visitor, login))
        except RobinError as error:
            return [str(error)], False
        except Exception as error:
            await self._report(f"A visit from {connection.address}", error)
            return [CRASHED], False
        finally:
            connection.part()

    async def _see_off(self, visitor: Visitor, lines: list[str]) -> tuple[list[str], bool]:
        """Whoever is sent away hears that their games are saved, but only if they are."""
        storage = visitor.storage
        if storage.owed():
            await asyncio.to_thread(writer.retry)
        owed = storage.owed()
        if not owed:
            saving = SAVED if visitor.terminal.ending else ""
        elif self.stopping:
            saving = unsaved.lost(owed)
        else:
            saving = f"{unsaved.at_risk(owed)} The server goes on trying."
        return [*lines, saving, visitor.person.way_back], not (owed and self.stopping)

    async def _report(self, what: str, error: Exception) -> None:
        report = await asyncio.to_thread(crash.write_report, error, self.root / "reports")
        log.warn(f"{what} crashed: {report or repr(error)}")

    async def send_everybody_home(self) -> None:
        self.stopping = True
        for connection in self.connections:
            if connection.terminal:
                connection.terminal.end(STOPPING)
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=STOP_SECONDS)
        for connection in list(self.connections):
            connection.part()
            connection.hang_up(STOPPING)
