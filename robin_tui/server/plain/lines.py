"""A visitor's terminal as lines of text. It sends single keys, so the server edits the line."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable

from robin_tui.server.plain.editing import LineEditor
from robin_tui.server.rooms.terminal import RemoteTerminal
from robin_tui.terminal.ascii import to_ascii
from robin_tui.terminal.tokens import Tokenizer

QUIT = ("\x03", "\x11")
END = "\x04"


class TerminalLines:
    def __init__(self, terminal: RemoteTerminal) -> None:
        self.on_say: Callable[[str], Awaitable[None]] | None = None
        """At a table, this is given the words after `say`, whatever the prompt was asking."""
        self._terminal = terminal
        self._tokenizer = Tokenizer()
        self._keys: deque[str] = deque()
        self._line = LineEditor()
        self._previous = ""
        self._reading = False

    def write(self, text: str) -> None:
        """News may cut into a half-typed line, which is shown again after the next prompt."""
        is_prompt = not text.endswith("\n")
        if is_prompt and self._reading and self._terminal.echo:
            text += self._line.shown()
        self._send(text)

    def _send(self, text: str) -> None:
        lines = text.split("\n")
        shown = lines if self._terminal.abilities.unicode else map(to_ascii, lines)
        self._terminal.send("\r\n".join(shown).encode(errors="replace"))

    async def read(self) -> str:
        while True:
            line = await self._read_line()
            word, _, words = line.strip().partition(" ")
            if not (self.on_say and words and word.lower() == "say"):
                return line
            await self.on_say(words)

    async def _read_line(self) -> str:
        await asyncio.sleep(0)  # Other visitors get a turn between lines that were typed ahead.
        self._reading = True
        try:
            while (key := await self._next_key()) not in ("\r", "\n"):
                self._edit(key)
        finally:
            self._reading = False
        self._echo("\n")
        return self._line.take()

    async def _next_key(self) -> str:
        while True:
            while not self._keys:
                data = await self._terminal.receive()
                if not data and self._terminal.ending is not None:
                    raise EOFError
                tokens = self._tokenizer.feed(data)
                self._keys += (key for key in tokens if isinstance(key, str))
            key = self._keys.popleft()
            ends_crlf = self._previous == "\r" and key == "\n"
            self._previous = key
            if not ends_crlf:
                return key

    def _edit(self, key: str) -> None:
        if key in QUIT or (key == END and not self._line.text):
            raise EOFError
        self._echo(self._line.press(key))

    def _echo(self, text: str) -> None:
        if text and self._terminal.echo:
            self._send(text)
