"""Listening for browsers."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager

from aiohttp import web

from robin_tui.server.rooms import log
from robin_tui.server.server import Server
from robin_tui.server.web.access import Access
from robin_tui.server.web.connection import WebConnection
from robin_tui.server.web.site import Site
from robin_tui.text.errors import RobinError

KEEPALIVE_SECONDS = 2
NEW_LINK = "The host has changed the link. Ask for the new one."


class _OneLine(logging.Handler):
    """aiohttp would print a traceback for every request that is not HTTP."""

    def emit(self, record: logging.LogRecord) -> None:
        cause = type(record.exc_info[1]).__name__ if record.exc_info else "no cause given"
        log.warn(f"{record.getMessage()}: {cause}")


@asynccontextmanager
async def listening(
    server: Server,
    sockets: Sequence[socket.socket],
    access: Access,
    relinked: Callable[[str], object] = lambda link: None,
) -> AsyncIterator[None]:
    """`relinked` is told the new link whenever the secret has changed."""
    logger = logging.Logger(__name__, logging.WARNING)
    logger.addHandler(_OneLine())
    runner = web.AppRunner(
        Site(server, access).app,
        access_log=None,
        logger=logger,
        keepalive_timeout=KEEPALIVE_SECONDS,
        shutdown_timeout=1,
    )
    problem = ""

    async def check_secret() -> None:
        nonlocal problem
        assert access.secret is not None
        try:
            if await asyncio.to_thread(access.secret.refresh):
                log.note("The secret has changed, and the old links no longer work.")
                relinked(access.link())
                server.hall.publish()
            problem = ""
        except RobinError as error:
            if str(error) != problem:
                log.warn(f"The secret stays as it was. {error}")
            problem = str(error)
        for each in list(server.connections):
            if (
                isinstance(each, WebConnection)
                and each.terminal
                and not access.opens_with(each.key)
            ):
                each.terminal.end(NEW_LINK)

    async with AsyncExitStack() as stack:
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        http = runner.server
        assert http is not None
        for each in sockets:
            listener = await asyncio.get_running_loop().create_server(
                lambda: WebConnection(server, access, http()), sock=each
            )
            stack.callback(listener.close)
        if access.secret:
            stack.callback(server.repeat(check_secret).cancel)
        server.commons.link_to = access.link
        yield
