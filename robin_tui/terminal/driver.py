"""A Textual driver for any stream of bytes."""

import asyncio
import re
from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any

from textual import events
from textual.app import App
from textual.geometry import Size
from textual.message import Message
from textual.messages import TerminalSupportsSynchronizedOutput

from robin_tui.terminal.filters import AsciiFilter
from robin_tui.terminal.internals import BaseDriver, Translator
from robin_tui.terminal.tokens import Pasted, Token, Tokenizer

ESCAPE_SECONDS = 0.1
"""How long an ESC waits for the rest of a sequence before it also counts as the Escape key."""

KEEP_TITLE = "\x1b[22;0t"
ENTER = KEEP_TITLE + (
    "\x1b[?1049h"  # the alternate screen
    "\x1b[?25l"  # no cursor
    "\x1b[?7l"  # no wrapping
    "\x1b[?1000h\x1b[?1006h"  # clicks and the wheel, but not motion
    "\x1b[?2004h"  # mark pastes
)
ASK_WIDTH = "\x1b[H─\x1b[6n"  # where one glyph of ambiguous width leaves the cursor
ASK_SYNCHRONIZED = "\x1b[?2026$p\x1b[H\x1b[2K"
LEAVE = "\x1b[?2004l\x1b[?1006l\x1b[?1000l\x1b[0m\x1b[?7h\x1b[?1049l\x1b[?25h\x1b[23;0t"


class WideGlyphs(Message):
    """The terminal draws lines and blocks two cells wide, as some East Asian settings do."""


ANSWERS: dict[str, type[Message]] = {
    "\x1b[1;3R": WideGlyphs,
    "\x1b[?2026;1$y": TerminalSupportsSynchronizedOutput,
    "\x1b[?2026;2$y": TerminalSupportsSynchronizedOutput,
}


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
        self._measuring = False
        """The cursor's place has been asked for. Later, the same bytes are a function key."""
        self._previous: Token = ""

    @abstractmethod
    def send(self, data: bytes) -> None:
        """Pass output on to the terminal."""

    def feed(self, data: bytes) -> None:
        if not self._listening:
            return
        self._stop_timer()
        self.deliver(self._tokenizer.feed(data))
        if self._tokenizer.holds_escape:
            self._escape_timer = asyncio.get_running_loop().call_later(
                ESCAPE_SECONDS, lambda: self.deliver(self._tokenizer.release_escape())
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
        sequence = ENTER
        if self._entered:
            sequence = ENTER.removeprefix(KEEP_TITLE)
        self._entered = True
        filters = self.app.get_line_filters()
        self._measuring = not any(isinstance(each, AsciiFilter) for each in filters)
        if self._measuring:
            sequence += ASK_WIDTH
        self.write(sequence + ASK_SYNCHRONIZED)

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

    def deliver(self, tokens: Sequence[Token]) -> None:
        for token in tokens:
            previous = self._previous
            self._previous = token
            for message in self._messages(token, previous):
                self.process_message(message)

    def _messages(self, token: Token, previous: Token) -> Iterable[Message]:
        if isinstance(token, Pasted):
            return [events.Paste(token.text)]
        if token == "\n":
            if previous == "\r":
                return []
            token = "\r"
        if re.fullmatch(r"\x1b\[\d+;\d+R", token):
            asked = self._measuring
            self._measuring = False
            if not asked or token not in ANSWERS:
                return []
        if token in ANSWERS:
            return [ANSWERS[token]()]
        return self._translator.events(token)

    def _stop_timer(self) -> None:
        if self._escape_timer is not None:
            self._escape_timer.cancel()
            self._escape_timer = None
