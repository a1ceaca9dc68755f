"""The Textual driver for a visitor's terminal."""

import asyncio
from typing import Any, cast

from textual.app import App

from robin_tui.rooms.terminal import RemoteTerminal
from robin_tui.terminal.app import TerminalApp
from robin_tui.terminal.driver import ByteDriver

CHUNK = 256
MOST_WAITING = 32
"""Keys. A few must be let through, for a held key to be known by those that follow it."""


class RemoteDriver(ByteDriver):
    """It takes more input only when the App has dealt with the last, so a flood waits its turn."""

    def __init__(self, terminal: RemoteTerminal, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self._terminal = terminal
        self._pump: asyncio.Task[None] | None = None
        self._shown_size = terminal.size
        self._warned = bool(terminal.oversize)
        self.resize(*terminal.size)

    def send(self, data: bytes) -> None:
        self._terminal.send(data)

    def start_application_mode(self) -> None:
        super().start_application_mode()
        self._pump = asyncio.create_task(self._pass_input_on())

    def disable_input(self) -> None:
        super().disable_input()
        if self._pump:
            self._pump.cancel()
            self._pump = None

    async def _pass_input_on(self) -> None:
        app = cast(TerminalApp, self.app)
        while self._terminal.ending is None:
            data = await self._terminal.receive()
            if self._shown_size != self._terminal.size:
                self._shown_size = self._terminal.size
                self.resize(*self._shown_size)
            if self._terminal.oversize and not self._warned:
                self._warned = True
                app.notify(self._terminal.oversize, markup=False)
            while data:
                # Never part an ESC from what follows it: the wait would make it the Escape key.
                cut = CHUNK - (len(data) > CHUNK and data[CHUNK - 1] == 0x1B)
                self.feed(data[:cut])
                data, taken = data[cut:], asyncio.Event()
                app.call_later(taken.set)
                await taken.wait()
                while len(app.keyboard.waiting) > MOST_WAITING:
                    await asyncio.sleep(0.005)
