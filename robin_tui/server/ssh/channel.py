"""One SSH session: the game if it has a terminal, or one of two commands, or else one line."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress

import asyncssh

from robin_tui.server.rooms import log
from robin_tui.server.rooms.connections import Connection
from robin_tui.server.rooms.terminal import RemoteTerminal
from robin_tui.server.server import Server
from robin_tui.server.ssh import commands
from robin_tui.server.ssh.authorized_keys import KeyOptions
from robin_tui.server.visit import Login
from robin_tui.terminal.abilities import Abilities
from robin_tui.terminal.ascii import to_ascii
from robin_tui.text.errors import RobinError

NO_TERMINAL = "Robin needs a terminal: run ssh -t from one, with no command."
GOODBYE_SECONDS = 1


class Channel(RemoteTerminal, asyncssh.SSHServerSession[bytes]):
    def __init__(
        self, server: Server, connection: Connection, login: Login, options: KeyOptions
    ) -> None:
        """`options` are those of the client's line in the file of keys."""
        super().__init__(server.limits)
        self._server = server
        self._connection = connection
        self._login = login
        self._options = options
        self._channel: asyncssh.SSHServerChannel[bytes] | None = None

    # What asyncssh tells us

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def pty_requested(
        self, term_type: str, term_size: tuple[int, int, int, int], term_modes: Mapping[int, int]
    ) -> bool:
        if self._options.get("no-pty"):
            log.refusal(self._connection.address, "Its key's line allows no terminal.")
            return False
        self.resize(*term_size[:2])
        self.echo = bool(term_modes.get(asyncssh.PTY_ECHO, True))
        return True

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        return True

    def subsystem_requested(self, subsystem: str) -> bool:
        log.refusal(self._connection.address, "Robin has no SFTP or other subsystem.")
        return False

    def session_started(self) -> None:
        assert self._channel is not None
        self._server.attend(self._run(self._channel))

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self.resize(width, height)

    def data_received(self, data: bytes, datatype: int | None) -> None:
        self.feed(data)
        if self._channel:
            self._channel.pause_reading()

    def eof_received(self) -> bool:
        self.end()
        return True

    def connection_lost(self, exc: Exception | None) -> None:
        self.end()

    # What a visit asks of us

    def want_input(self) -> None:
        if self._channel:
            self._channel.resume_reading()

    def send(self, data: bytes) -> None:
        if self._channel:
            with suppress(BrokenPipeError):
                self._channel.write(data)
                self._connection.check_backlog()

    @property
    def queued(self) -> int:
        return self._channel.get_write_buffer_size() if self._channel else 0

    @property
    def variables(self) -> int:
        return len(self._channel.get_environment_bytes()) if self._channel else 0

    # The session itself

    async def _run(self, channel: asyncssh.SSHServerChannel[bytes]) -> None:
        term = channel.get_terminal_type()
        sent = channel.get_environment_bytes().items()
        environ = {name.decode("latin-1"): value.decode("latin-1") for name, value in sent}
        self.abilities = Abilities.detect(environ | {"TERM": term or ""})
        self.plain = term == "dumb"
        command = self._options.get("command", channel.get_command())
        lines: list[str] = []
        try:
            if command is not None:
                await self._answer(channel, str(command))
                well = True
            elif term is None:
                raise log.refusal(self._connection.address, NO_TERMINAL)
            else:
                lines, well = await self._server.visit(self._connection, self, self._login)
        except RobinError as error:
            lines = [str(error)]
            well = False
        self._connection.part()
        text = "".join(f"{line}\n" for line in lines if line)
        if not self.abilities.unicode:
            text = to_ascii(text)
        self._write(channel, text, well)
        channel.exit(0 if well else 1)
        with suppress(TimeoutError):  # A stopping server would cut the last words short.
            await asyncio.wait_for(channel.wait_closed(), GOODBYE_SECONDS)

    async def _answer(self, channel: asyncssh.SSHServerChannel[bytes], command: str) -> None:
        self._connection.admit()
        address = self._connection.address
        self._write(channel, await commands.run(self._server.hall, self._login, address, command))

    def _write(
        self, channel: asyncssh.SSHServerChannel[bytes], text: str, well: bool = True
    ) -> None:
        if channel.get_terminal_type() is not None:
            text = text.replace("\n", "\r\n")
        data = text.encode(errors="replace")
        with suppress(BrokenPipeError):
            if well:
                channel.write(data)
            else:
                channel.write_stderr(data)
