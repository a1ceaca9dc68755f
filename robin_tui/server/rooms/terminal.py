"""A visitor's terminal, as a transport presents it."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Callable

from msgspec import Struct

from robin_tui.server.rooms.limits import Limits
from robin_tui.terminal.abilities import Abilities


class TextBox(Struct):
    """The text field that has the focus."""

    id: int
    region: tuple[int, int, int, int]
    text: str
    placeholder: str
    length: int
    ink: str
    ground: str


class RemoteTerminal(ABC):
    """A transport provides `send`, and calls `feed`, `resize` and `end`."""

    def __init__(self, limits: Limits) -> None:
        self.size = (80, 24)
        self.abilities = Abilities("true", unicode=True)
        self.plain = False
        """It shows lines of text, and no screens."""
        self.echo = True
        """In plain mode, it wants to be sent what is typed on it."""
        self.download: Callable[[str], None] | None = None
        """If it can fetch a finished game as a file, this makes it do so, given the game's ID."""
        self.show_text_box: Callable[[TextBox | None], None] | None = None
        """A page wants to know of it, since a phone raises its keyboard only for a real one."""
        self.oversize = ""
        """What to say, once, of a window that is larger than the server draws."""
        self.last_key = time.monotonic()
        self.ending: str | None = None
        """Why the visit is to end, once it is."""
        self.on_end: Callable[[], object] = lambda: None
        self.limits = limits
        self._input = b""
        self._stirred = asyncio.Event()

    @abstractmethod
    def send(self, data: bytes) -> None:
        """Pass output on to the visitor, without waiting."""

    @abstractmethod
    def want_input(self) -> None:
        """All that was fed has been dealt with. A transport reads no more until this is called."""

    def feed(self, data: bytes) -> None:
        self._input += data
        self.last_key = time.monotonic()
        self._stirred.set()

    def resize(self, width: int, height: int) -> None:
        columns = self.limits.columns
        rows = self.limits.rows
        self.size = min(width, columns), min(height, rows)
        if self.size != (width, height):
            self.oversize = (
                f"Your window is {width}x{height}. This server draws {columns}x{rows} at most."
            )
        self._stirred.set()

    def end(self, reason: str = "") -> None:
        if self.ending is None:
            self.ending = reason
            self._stirred.set()
            self.on_end()

    async def receive(self) -> bytes:
        """Empty if only the size has changed, or the visit is ending."""
        self.want_input()
        if self.ending is None:
            await self._stirred.wait()
        self._stirred.clear()
        data = self._input
        self._input = b""
        return data
