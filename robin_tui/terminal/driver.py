"""A Textual driver for any stream of bytes."""

import asyncio
from abc import abstractmethod
from collections.abc import Iterable
from typing import Any

from textual import events
from textual.app import App
from textual.geometry import Size
from textual.message import Message

from robin_tui.terminal.internals import BaseDriver, Translator
from robin_tui.terminal.tokens import Pasted, Token, Tokenizer

ESCAPE_SECONDS = 0.1
"""How long an ESC waits for the rest of a sequence before it also counts as the Escape key."""

ENTER = (
    "\x1b[22;0t"  # remember the title
    "\x1b[?1049h"  # the alternate screen
    "\x1b[?25l"  # no cursor
    "\x1b[?7l"  # no wrapping
    "\x1b[?1000h\x1b[?1006h"  # clicks and the wheel, but not motion
    "\x1b[?2004h"  # mark pastes
)
LEAVE = "\x1b[?2004l\x1b[?1006l\x1b[?1000l\x1b[0m\x1b[?7h\x1b[?1049l\x1b[?25h\x1b[23;0t"


class ByteDriver(BaseDriver):
    """A subclass provides `send`, and calls `feed`, `resize` and `end_of_input` on the App's loop.

    It gives the first size by calling `resize` before the App starts. Nothing here polls.
    """

    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self._tokenizer = Tokenizer()
        self._translator = Translator()
        self._escape_timer: asyncio.TimerHandle | None = None
        self._entered = False
        self._listening = True

    @abstractmethod
    def send(self, data: bytes) -> None:
        """Pass output on to the terminal."""

    def feed(self, data: bytes) -> None:
        if not self._listening:
            return
        self._stop_timer()
        self._deliver(self._tokenizer.feed(data))
        if self._tokenizer.holds_escape:
            self._escape_timer = asyncio.get_running_loop().call_later(
                ESCAPE_SECONDS, lambda: self._deliver(self._tokenizer.release_escape())
            )

    def resize(self, width: int, height: int) -> None:
        """A terminal that does not know its size says 0."""
        size = Size(width or 80, height or 24)
        self.remember_size(*size)
        if self._entered:
            self.process_message(events.Resize(size, size))

    def end_of_input(self) -> None:
        self.disable_input()
        self.app.exit()

    def write(self, data: str) -> None:
        if self._entered:
            self.send(data.encode(errors="replace"))

    def send_message(self, message: Message) -> None:
        self.app.post_message(message)

    def start_application_mode(self) -> None:
        self._entered = True
        self.write(ENTER)

    def disable_input(self) -> None:
        self._listening = False
        self._stop_timer()

    def stop_application_mode(self) -> None:
        self.disable_input()
        self.leave()

    def leave(self) -> None:
        """Put the terminal back as it was. Later output is dropped."""
        if self._entered:
            self._entered = False
            self.send(LEAVE.encode())

    def _deliver(self, tokens: Iterable[Token]) -> None:
        for token in tokens:
            if isinstance(token, Pasted):
                self.process_message(events.Paste(token.text))
            else:
                for event in self._translator.events(token):
                    self.process_message(event)

    def _stop_timer(self) -> None:
        if self._escape_timer is not None:
            self._escape_timer.cancel()
            self._escape_timer = None
