"""What a host has asked for, checked before anything listens. It imports nothing slow."""

import socket
from dataclasses import dataclass, field
from importlib.util import find_spec
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

from robin_tui.server.rooms.limits import Limits
from robin_tui.text.errors import RobinError

LOOPBACK = "127.0.0.1"
EVERYWHERE = ("", "::")
"""Both stand for every address of both families."""
NO_EXTRA = "--web needs the web extra. In Robin's source folder, run: pip install '.[web]'"


@dataclass(frozen=True)
class Plan:
    host: str = LOOPBACK
    port: int = 2222
    keys_file: Path | None = None
    to_all: bool = False
    web_port: int | None = None
    web_url: str = ""
    """The address that friends use, if it is not this machine's own."""
    new_secret: bool = False
    limits: Limits = field(default_factory=Limits)

    def check(self) -> None:
        if self.keys_file and self.to_all:
            raise RobinError("Choose either --authorized-keys or --open.")
        if self.web_port is None:
            if self.web_url or self.new_secret:
                raise RobinError("--web-url and --new-secret need --web PORT.")
            if self.ssh_host != self.host:
                raise RobinError(
                    f"Other machines could reach --host {self.host}. Add --authorized-keys FILE "
                    "to let in your friends, or --open to let in anybody."
                )
        elif not (find_spec("aiohttp") and find_spec("textual_serve")):
            raise RobinError(NO_EXTRA)
        elif self.new_secret and self.to_all:
            raise RobinError("With --open a link has no secret, so there is none to change.")

    @property
    def ssh_host(self) -> str:
        """Where only the link's secret guards the server, SSH stays on this machine."""
        if is_loopback(self.host) or self.keys_file or self.to_all:
            return self.host
        return LOOPBACK

    def web_base(self, port: int) -> str:
        name = shown_name(self.host)
        if ":" in name:
            name = f"[{name}]"
        return self.web_url or f"http://{name}:{port}".lower()


def is_loopback(host: str) -> bool:
    """Any other name could lead anywhere."""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def shown_name(host: str) -> str:
    if host in (*EVERYWHERE, "0.0.0.0"):
        return socket.gethostname()
    return host


def origin_of(url: str) -> str:
    """As a browser would write it: lower case, with no path and no usual port."""
    try:
        parts = urlsplit(url.lower())
        usual = {"http": 80, "https": 443}[parts.scheme]
        extras = parts.path.strip("/") or parts.query or parts.fragment or "@" in parts.netloc
        if parts.hostname and not extras and url.isascii() and " " not in url:
            if parts.port:
                name = parts.netloc.removesuffix(f":{usual}")
            else:
                name = parts.netloc.rstrip(":")
            return f"{parts.scheme}://{name}"
    except (KeyError, ValueError):
        pass
    raise RobinError("--web-url is an address with no path, such as https://robin.example.org.")
