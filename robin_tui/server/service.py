"""A server with its transports, put together as a plan says."""

from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

from robin_tui.server.plan import Plan
from robin_tui.server.server import Server
from robin_tui.server.sockets import bound
from robin_tui.server.ssh import listener as ssh

SECRET_FILE = "web_secret"


@dataclass
class Service:
    server: Server
    port: int
    fingerprint: str
    web_port: int | None = None
    link: str = ""


@asynccontextmanager
async def serving(
    server: Server, plan: Plan, relinked: Callable[[str], object] = lambda link: None
) -> AsyncIterator[Service]:
    async with AsyncExitStack() as stack:
        await stack.enter_async_context(server.running())
        sockets = stack.enter_context(bound(plan.ssh_host, plan.port))
        fingerprint = await stack.enter_async_context(
            ssh.listening(server, sockets, plan.keys_file)
        )
        service = Service(server, sockets[0].getsockname()[1], fingerprint)
        if plan.web_port is not None:
            from robin_tui.server.web import listener as web
            from robin_tui.server.web.access import Access, Secret

            sockets = stack.enter_context(bound(plan.host, plan.web_port))
            service.web_port = port = sockets[0].getsockname()[1]
            path = server.root / SECRET_FILE
            secret = None if plan.to_all else Secret(path, plan.new_secret)
            access = Access(plan.web_base(port), secret, bool(plan.web_url))
            await stack.enter_async_context(web.listening(server, sockets, access, relinked))
            service.link = access.link()
        stack.push_async_callback(server.send_everybody_home)
        yield service
