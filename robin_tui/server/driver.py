"""The Textual driver for a visitor's terminal."""

import asyncio
import time
from collections.abc import Sequence
from typing import Any, cast

from textual.app import App

from robin_tui.server.rooms.terminal import RemoteTerminal
from robin_tui.terminal.app import TerminalApp
from robin_tui.terminal.driver import ByteDriver
from robin_tui.terminal.tokens import Token

MOST_WAITING = 32
"""Keys. A few must be let through, for a held key to be known by those that follow it."""
KEYS_A_SECOND = 100
"""Once a visitor has used up the keys that may come at once. A held key sends about 30."""
REFUSAL_SECONDS = 0.25


class RemoteDriver(ByteDriver):
    """It takes more input only when the App has dealt with the last, so a flood waits its turn."""

    def __init__(self, terminal: RemoteTerminal, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self._terminal = terminal
        self._pump: asyncio.Task[None] | None = None
        self._shown_size = terminal.size
        self._warned = bool(terminal.oversize)
        self._refused = False
        self._paid_at = 0.0
        """When the keys so far would all have come, at the steady rate."""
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
            if data:
                self.feed(data)
                await self._rest(app)

    def deliver(self, tokens: Sequence[Token]) -> None:
        most = self._terminal.limits.keys_at_once
        too_many = len(tokens) > most
        if too_many and not self._refused:
            self.app.notify(f"That was over {most} keys at once, so none was taken.", markup=False)
        self._refused = too_many
        if not too_many:
            self._paid_at = max(self._paid_at, time.monotonic()) + len(tokens) / KEYS_A_SECOND
            super().deliver(tokens)

    async def _rest(self, app: TerminalApp) -> None:
        taken = asyncio.Event()
        app.call_later(taken.set)
        await taken.wait()
        while len(app.keyboard.waiting) > MOST_WAITING:
            await asyncio.sleep(0.005)
        credit = self._terminal.limits.keys_at_once / KEYS_A_SECOND
        debt = self._paid_at - time.monotonic() - credit
        if self._refused:
            await asyncio.sleep(REFUSAL_SECONDS)
        else:
            await asyncio.sleep(max(debt, 0))
