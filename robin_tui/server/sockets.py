"""The sockets that a server listens on."""

import errno
import os
import socket
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from robin_tui.server.plan import EVERYWHERE
from robin_tui.text.errors import RobinError

_CAUSES = {
    errno.EADDRINUSE: "address already in use",
    errno.EACCES: "permission denied",
    errno.EADDRNOTAVAIL: "this machine has no such address",
    10013: "permission denied",  # Windows has numbers of its own.
    10048: "address already in use",
    10049: "this machine has no such address",
}


def addresses(host: str) -> list[tuple[socket.AddressFamily, str]]:
    if host in EVERYWHERE:
        if socket.has_dualstack_ipv6():
            return [(socket.AF_INET6, "::")]
        return [(socket.AF_INET, "0.0.0.0")]
    found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return list(dict.fromkeys((family, str(address[0])) for family, *_, address in found))


@contextmanager
def bound(host: str, port: int) -> Iterator[list[socket.socket]]:
    """A socket for each of the host's addresses that this machine has, all on one port."""
    with ExitStack() as stack:
        sockets: list[socket.socket] = []
        try:
            wanted = addresses(host)
            for family, address in wanted:
                both = host in EVERYWHERE and family == socket.AF_INET6
                try:
                    made = socket.create_server((address, port), family=family, dualstack_ipv6=both)
                except OSError as error:  # localhost names ::1 even where IPv6 is off.
                    absent = error.errno in (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT)
                    if absent and (sockets or address != wanted[-1][1]):
                        continue
                    raise
                sockets.append(stack.enter_context(made))
                port = made.getsockname()[1]
        except (OSError, UnicodeError) as error:
            raise RobinError(f"Cannot listen on {host}, port {port}: {_cause(error)}.") from error
        yield sockets


def _cause(error: OSError | UnicodeError) -> str:
    if isinstance(error, socket.gaierror | UnicodeError) or not error.errno:
        return "there is no such address"
    return _CAUSES.get(error.errno) or os.strerror(error.errno).lower()
