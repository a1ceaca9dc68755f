"""A browser's terminal, at the other end of a WebSocket.

The page sends JSON, ["stdin", text] and ["resize", {"width": ..., "height": ...}], and is sent the
terminal's bytes in binary frames. The last frame is ["bye", text].
"""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated

import msgspec
from aiohttp import WSCloseCode, WSMessage, WSMsgType, web
from msgspec import Meta, Struct

from robin_tui.server.rooms import log
from robin_tui.server.rooms.connections import Connection
from robin_tui.server.rooms.limits import Limits
from robin_tui.server.rooms.terminal import RemoteTerminal

DOWNLOAD = 7700
"""A command of our own, which the terminal ignores and the page obeys."""

Length = Annotated[int, Meta(ge=0)]


class Window(Struct):
    width: Length = 80
    height: Length = 24


class Stdin(Struct, array_like=True, tag="stdin"):
    text: str


class Resize(Struct, array_like=True, tag="resize"):
    window: Window


class Ping(Struct, array_like=True, tag="ping"):
    pass


class Focus(Struct, array_like=True, tag="focus"):
    pass


class Blur(Struct, array_like=True, tag="blur"):
    pass


_decode = msgspec.json.Decoder(Stdin | Resize | Ping | Focus | Blur).decode


class SocketTerminal(RemoteTerminal):
    def __init__(
        self, limits: Limits, socket: web.WebSocketResponse, connection: Connection
    ) -> None:
        super().__init__(limits)
        self._socket = socket
        self._connection = connection
        self.download = lambda game_id: self.send(f"\x1b]{DOWNLOAD};{game_id}\x07".encode())
        self._outbox = bytearray()
        self._has_output = asyncio.Event()
        self._wanted = asyncio.Event()
        self._finished = False
        self._tasks: list[asyncio.Task[None]] = []

    def start(self, query: Mapping[str, str]) -> None:
        with suppress(msgspec.ValidationError):  # A hidden tab has no size yet.
            window = msgspec.convert(dict(query), Window, strict=False)
            self.resize(window.width, window.height)
        self._wanted.set()
        self._tasks = [asyncio.create_task(self._read()), asyncio.create_task(self._write())]

    def send(self, data: bytes) -> None:
        if not self._finished:
            self._outbox += data
            self._has_output.set()
            self._connection.check_backlog()

    def want_input(self) -> None:
        self._wanted.set()

    @property
    def queued(self) -> int:
        return len(self._outbox)

    async def finish(self, words: str, code: int) -> None:
        reader, writer = self._tasks
        self._finished = True
        self._has_output.set()
        await writer
        with suppress(ConnectionError):
            await self._socket.send_json(["bye", words])
            self._wanted.set()
            await self._socket.close(code=code)
        reader.cancel()

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while self._outbox or not self._finished:
                if not self._outbox:
                    await self._has_output.wait()
                self._has_output.clear()
                if data := bytes(self._outbox):
                    self._outbox.clear()
                    await self._socket.send_bytes(data)

    async def _read(self) -> None:
        async for message in self._socket:
            if fault := self._take(message):
                self.end(str(log.refusal(self._connection.address, fault)))
                return
            await self._wanted.wait()
            await asyncio.sleep(0)  # Messages that have piled up would not let others have a turn.
        self.end()

    def _take(self, message: WSMessage) -> str:
        """Returns what is wrong with the message, if anything is."""
        if message.type == WSMsgType.ERROR:
            if getattr(message.data, "code", None) == WSCloseCode.MESSAGE_TOO_BIG:
                return f"A message may have {self.limits.message_kb} KB."
            return "The connection has broken."
        try:
            sent = _decode(message.data)
        except (msgspec.MsgspecError, ValueError, RecursionError):
            return "That message is not one that Robin's page sends."
        if isinstance(sent, Stdin):
            self._wanted.clear()
            self.feed(sent.text.encode())
        elif isinstance(sent, Resize):
            self.resize(sent.window.width, sent.window.height)
        return ""
