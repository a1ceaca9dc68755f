"""The driver for a visitor's terminal."""

import asyncio
from typing import TYPE_CHECKING, Any

from textual.app import App

from robin_tui.terminal.driver import ByteDriver

if TYPE_CHECKING:
    from robin_tui.ssh.visit import Visit

MOUTHFUL = 256


class ChannelDriver(ByteDriver):
    """It takes more input only when the App has dealt with the last, so a flood waits its turn."""

    def __init__(self, visit: "Visit", app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self._visit = visit
        self._pump: asyncio.Task[None] | None = None
        self._shown_size = visit.size
        self.resize(*visit.size)

    def send(self, data: bytes) -> None:
        self._visit.send(data)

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
            data = await self._visit.receive()
            if self._shown_size != self._visit.size:
                self._shown_size = self._visit.size
                self.resize(*self._shown_size)
            while True:
                # Never part an ESC from what follows it: the wait would make it the Escape key.
                cut = MOUTHFUL - (len(data) > MOUTHFUL and data[MOUTHFUL - 1] == 0x1B)
                self.feed(data[:cut])
                done = asyncio.Event()
                self.app.call_later(done.set)
                await done.wait()
                if not (data := data[cut:]):
                    break
