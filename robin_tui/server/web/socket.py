"""A browser's terminal, at the other end of a WebSocket.

The page sends JSON, ["stdin", text] and ["resize", {"width": ..., "height": ...}], and is sent the
terminal's bytes in binary frames. Between those come ["beat", null], ["download", game] and
["box", a text box or null]. The last frame is ["bye", text].
"""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Annotated

import msgspec
from aiohttp import WSCloseCode, WSMessage, WSMsgType, web
from msgspec import Meta, Struct

from robin_tui.server.rooms import log
from robin_tui.server.rooms.connections import Connection
from robin_tui.server.rooms.limits import Limits
from robin_tui.server.rooms.terminal import RemoteTerminal

BEAT_SECONDS = 2
"""A page that hears nothing for twice as long takes its socket for dead."""

Length = Annotated[int, Meta(ge=0)]


class Window(Struct):
    width: Length = 80
    height: Length = 24


class Page(Window):
    """What it says of itself as it connects."""

    touch: bool = False
    plain: bool = False


class Stdin(Struct, array_like=True, tag="stdin"):
    text: str


class Resize(Struct, array_like=True, tag="resize"):
    window: Window


_decode = msgspec.json.Decoder(Stdin | Resize).decode


class SocketTerminal(RemoteTerminal):
    def __init__(
        self, limits: Limits, socket: web.WebSocketResponse, connection: Connection
    ) -> None:
        super().__init__(limits)
        self._socket = socket
        self._connection = connection
        self.download = partial(self._tell, "download")
        self.show_text_box = partial(self._tell, "box")
        self.echo = False
        self._outbox = bytearray()
        self._news: dict[str, object] = {}
        """The latest of each kind that is still to be sent."""
        self._has_output = asyncio.Event()
        self._wanted = asyncio.Event()
        self._finished = False
        self._tasks: list[asyncio.Task[None]] = []

    def start(self, query: Mapping[str, str]) -> None:
        with suppress(msgspec.ValidationError):
            page = msgspec.convert(dict(query), Page, strict=False)
            self.resize(page.width, page.height)
            self.abilities = replace(self.abilities, touch=page.touch)
            self.plain = page.plain
        self._wanted.set()
        self._tasks = [asyncio.create_task(self._read()), asyncio.create_task(self._write())]

    def send(self, data: bytes) -> None:
        if not self._finished:
            self._outbox += data
            self._has_output.set()
            self._connection.check_backlog()

    def _tell(self, kind: str, value: object) -> None:
        self._news[kind] = value
        self._has_output.set()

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
                    await self._wait_for_output()
                self._has_output.clear()
                if data := bytes(self._outbox):
                    self._outbox.clear()
                    await self._socket.send_bytes(data)
                while self._news:
                    await self._socket.send_str(msgspec.json.encode(self._news.popitem()).decode())

    async def _wait_for_output(self) -> None:
        beat = asyncio.get_running_loop().call_later(BEAT_SECONDS, self._tell, "beat", None)
        await self._has_output.wait()
        beat.cancel()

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
        else:
            self.resize(sent.window.width, sent.window.height)
        return ""
