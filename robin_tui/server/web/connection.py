"""One TCP connection from a browser, held to the server's limits from its first byte."""

import asyncio
from typing import cast

from robin_tui.server.rooms.connections import Connection
from robin_tui.server.rooms.limits import household, plain_address
from robin_tui.server.server import Server
from robin_tui.server.web.access import Access
from robin_tui.server.web.socket import SocketTerminal


class WebConnection(Connection, asyncio.Protocol):
    """It stands between the socket and aiohttp's own protocol, `http`."""

    share = Connection.share / 6
    """A browser opens up to six at once to load a page."""

    def __init__(self, server: Server, access: Access, http: asyncio.Protocol) -> None:
        super().__init__(server.connections, server.limits)
        self.peer = ""
        self.key = ""
        """The secret with which it got in."""
        self.tab = ""
        """Which tab of which browser its socket is for."""
        self._access = access
        self._http = http
        self._transport: asyncio.Transport

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self.peer = plain_address((transport.get_extra_info("peername") or ["0.0.0.0"])[0])
        self.address = "" if self._access.is_proxy(self.peer) else household(self.peer)
        self._http.connection_made(transport)
        if refusal := self.opened():
            self._transport.write(
                b"HTTP/1.1 503 Service Unavailable\r\nContent-Type: text/plain\r\n"
                b"Connection: close\r\n\r\n" + refusal.encode()
            )
            self.hang_up(refusal)

    def connection_lost(self, exc: Exception | None) -> None:
        self.closed()
        self._http.connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._http.data_received(data)

    def eof_received(self) -> bool | None:
        return self._http.eof_received()

    def pause_writing(self) -> None:
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._http.resume_writing()

    @property
    def queued(self) -> int:
        if self._transport.is_closing():
            return 0
        queued = self._transport.get_write_buffer_size()
        if isinstance(self.terminal, SocketTerminal):
            queued += self.terminal.queued
        return queued

    def disconnect(self, reason: str) -> None:
        self._transport.abort()
