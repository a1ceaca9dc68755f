"""The Textual driver for a visitor's terminal."""

import asyncio
from typing import Any

from textual.app import App

from robin_tui.rooms.terminal import RemoteTerminal
from robin_tui.terminal.driver import ByteDriver

CHUNK = 256


class RemoteDriver(ByteDriver):
    """It takes more input only when the App has dealt with the last, so a flood waits its turn."""

    def __init__(self, terminal: RemoteTerminal, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self._terminal = terminal
        self._pump: asyncio.Task[None] | None = None
        self._shown_size = terminal.size
        self._warned = False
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
        while True:
            data = await self._terminal.receive()
            if self._shown_size != self._terminal.size:
                self._shown_size = self._terminal.size
                self.resize(*self._shown_size)
            if self._terminal.oversize and not self._warned:
                self._warned = True
                self.app.call_later(self.app.tell, "A large window", self._terminal.oversize)  # type: ignore[attr-defined]
            while True:
                # Never part an ESC from what follows it: the wait would make it the Escape key.
                cut = CHUNK - (len(data) > CHUNK and data[CHUNK - 1] == 0x1B)
                self.feed(data[:cut])
                done = asyncio.Event()
                self.app.call_later(done.set)
                await done.wait()
                if not (data := data[cut:]):
                    break
