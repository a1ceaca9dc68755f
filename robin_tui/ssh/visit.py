"""One visitor's session: the game if they have a terminal, and else one line."""

import asyncio
import logging
import time
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

import asyncssh

from robin_tui.errors import RobinError
from robin_tui.ssh.app import VisitorApp
from robin_tui.ssh.driver import ChannelDriver
from robin_tui.terminal import crash
from robin_tui.terminal.abilities import Abilities
from robin_tui.terminal.ascii import to_ascii
from robin_tui.terminal.driver import ByteDriver
from robin_tui.terminal.internals import forget_apps

if TYPE_CHECKING:
    from robin_tui.ssh.door import Door

log = logging.getLogger(__name__)

MOST_VARIABLES = 200
NO_TERMINAL = "Robin needs a terminal: run ssh -t from one, with no command."
NO_COMMANDS = "This server offers only the game: connect again with no command."
CRASHED = "An unexpected error ended your visit. Your games are saved: connect again to go on."


class Visit(asyncssh.SSHServerSession[bytes]):
    def __init__(self, door: "Door") -> None:
        self.app: VisitorApp | None = None
        self.size = (80, 24)
        self._door, self._server, self._limits = door, door.server, door.server.limits
        self._channel: asyncssh.SSHServerChannel[bytes]
        self._input = b""
        self._stirred = asyncio.Event()
        self._active_at = time.monotonic()
        self._ending: str | None = None
        """Why the visit is to end, once it is."""
        self._oversize = ""

    # What asyncssh tells us

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel, self._door.visit = chan, self

    def pty_requested(
        self, term_type: str, term_size: tuple[int, int, int, int], term_modes: Mapping[int, int]
    ) -> bool:
        self.terminal_size_changed(*term_size)
        return True

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        """Accepted only so as to say why nothing is run."""
        return True

    def session_started(self) -> None:
        self._server.attend(self._run())

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        columns, rows = self._limits.columns, self._limits.rows
        self.size = min(width, columns), min(height, rows)
        self._stirred.set()
        if self.size != (width, height) and not self._oversize:
            self._oversize = f"Your window is {width}x{height}. This server draws {columns}x{rows}"
            self._mention_size()

    def data_received(self, data: bytes, datatype: int | None) -> None:
        self._input += data
        self._active_at = time.monotonic()
        self._channel.pause_reading()
        self._stirred.set()

    def eof_received(self) -> bool:
        self.end()
        return True

    def connection_lost(self, exc: Exception | None) -> None:
        self.end()

    # What the driver asks of us

    async def receive(self) -> bytes:
        """Empty if only the size has changed."""
        self._channel.resume_reading()
        await self._stirred.wait()
        self._stirred.clear()
        data, self._input = self._input, b""
        return data

    def send(self, data: bytes) -> None:
        with suppress(BrokenPipeError):
            self._channel.write(data)
            self._door.check_backlog()

    @property
    def queued(self) -> int:
        return self._channel.get_write_buffer_size()

    # The visit itself

    def patrol(self, now: float) -> None:
        minutes = self._limits.idle_minutes
        if self.app is None or self.app.waits_for_others:
            self._active_at = now
        elif now - self._active_at > 60 * minutes:
            self.end(f"You pressed no key for {minutes:g} minutes. Your games are saved.")
        if len(self._sent_variables()) > MOST_VARIABLES:
            self._door.hang_up(f"A client may send {MOST_VARIABLES} environment variables.")

    def end(self, reason: str = "") -> None:
        if self._ending is None:
            self._ending = reason
            if self.app:
                self.app.call_later(self.app.quit)

    async def _run(self) -> None:
        status = 1
        try:
            self._check_terminal()
            self._door.admit()
            lines = await self._play()
            status = 0
        except RobinError as error:
            log.info("%s is turned away: %s", self._door.address, error)
            lines = [str(error)]
        except Exception as error:
            report = await asyncio.to_thread(crash.write_report, error, self._server.reports)
            log.error("A visit from %s crashed: %s", self._door.address, report or repr(error))
            lines = [CRASHED]
        self._door.part()
        self._say(lines, status)

    def _check_terminal(self) -> None:
        if self._channel.get_command() is not None:
            raise RobinError(NO_COMMANDS)
        if self._channel.get_terminal_type() in (None, "dumb"):
            raise RobinError(NO_TERMINAL)

    async def _play(self) -> list[str]:
        """Returns the lines to leave on the visitor's screen."""
        door, server = self._door, self._server
        username = door.connection.get_extra_info("username") or ""
        person = await server.hall.people.admit(door.key, username, door.address)
        if self._ending is not None:
            return [self._ending]
        log.info("%s arrives from %s", person.id[:12], door.address)
        if person.code:  # Said first, since a dropped connection has no last words.
            self.send(f"Welcome. Your guest code is {person.code}\r\n".encode())
        app = self.app = VisitorApp(
            server, person, username, door.address, self._abilities(), partial(ChannelDriver, self)
        )
        server.apps[app] = self.end
        self._mention_size()
        try:
            await app.run_async()
        finally:
            if isinstance(app.driver, ByteDriver):
                app.driver.stop_application_mode()
            await app.let_go()
            self.app = None
            del server.apps[app]
            forget_apps()
            log.info("%s leaves", app.person.id[:12])
        if isinstance(app.error, Exception):
            raise app.error
        return [self._ending or "", app.exit_message, app.exit_error, app.person.way_back]

    def _sent_variables(self) -> Mapping[bytes, bytes]:
        return self._channel.get_environment_bytes()

    def _abilities(self) -> Abilities:
        sent = self._sent_variables().items()
        environ = {name.decode("latin-1"): value.decode("latin-1") for name, value in sent}
        return Abilities.detect(environ | {"TERM": self._channel.get_terminal_type() or ""})

    def _mention_size(self) -> None:
        if self.app and self._oversize:
            self.app.call_later(self.app.tell, "A large window", f"{self._oversize} at most.")

    def _say(self, lines: list[str], status: int) -> None:
        newline = "\r\n" if self._channel.get_terminal_type() is not None else "\n"
        text = "".join(line + newline for line in lines if line)
        with suppress(BrokenPipeError):
            write = self._channel.write_stderr if status else self._channel.write
            write((text if self._abilities().unicode else to_ascii(text)).encode(errors="replace"))
        self._channel.exit(status)
