"""Which browsers get in: the server's secret, and the names by which it may be reached."""

import re
import secrets
import socket
from collections.abc import Mapping
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

from robin_tui.storage import files
from robin_tui.text.errors import RobinError

SECRET_BYTES = 16
TOKEN = re.compile(r"[A-Za-z0-9_-]{16,100}")


class Secret:
    """What a link must carry. It is kept in a file, so that links outlast a restart."""

    def __init__(self, path: Path, renew: bool = False) -> None:
        self._path = path
        self.value = ""
        if renew:
            with files.trying_to("delete", path):
                path.unlink(missing_ok=True)
        self.refresh()

    def refresh(self) -> bool:
        """Make a new one if the file has been deleted. Returns whether it has changed."""
        if not files.present(self._path):
            files.write_secret(self._path, f"{new_token()}\n".encode())
        with files.trying_to("read", self._path):
            value = files.read(self._path, 200).decode("utf-8-sig", "replace").strip()
        if not TOKEN.fullmatch(value):
            raise RobinError(
                f"{self._path} must hold 16 to 100 letters, digits, dashes or underscores. "
                "Delete it to have a new secret made."
            )
        changed = value != self.value
        self.value = value
        return changed

    def matches(self, given: str) -> bool:
        return secrets.compare_digest(given.encode(errors="replace"), self.value.encode())


def new_token() -> str:
    return secrets.token_urlsafe(SECRET_BYTES)


class Access:
    def __init__(self, base: str, secret: Secret | None, proxied: bool) -> None:
        """`base` begins every link. If `proxied`, it is a proxy's address and not our own."""
        self.base = base
        self.secret = secret
        self.proxied = proxied
        machine = socket.gethostname().lower()
        self._names = {"localhost", urlsplit(base).hostname, machine, f"{machine}.local"}

    def link(self, table: str = "") -> str:
        link = f"{self.base}/"
        if table:
            link += f"t/{table}"
        if self.secret:
            link += f"?key={self.secret.value}"
        return link

    def opens_with(self, key: str) -> bool:
        return self.secret is None or self.secret.matches(key)

    def fault(self, headers: Mapping[str, str]) -> str:
        """Why a request cannot be trusted to come from our own page, if it cannot."""
        host = headers.get("Host", "")
        origin = headers.get("Origin")
        if not self._is_ours(host):
            return "This server is not known by that name. Its host can add one with --web-url."
        if origin is not None and origin.lower() not in (self.base, f"http://{host.lower()}"):
            return "Only this server's own page may connect to it."
        return ""

    def _is_ours(self, host: str) -> bool:
        """One of our names, or a bare address, which DNS rebinding cannot make a page use."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._names or ip_address(name) is not None
        except ValueError:
            return False

    def visitor_address(self, peer: str, headers: Mapping[str, str]) -> str:
        """Only a proxy on this machine is believed, and only for the hop that it added."""
        if self.is_proxy(peer):
            try:
                return str(ip_address(headers.get("X-Forwarded-For", "").split(",")[-1].strip()))
            except ValueError:
                pass
        return peer

    def is_proxy(self, peer: str) -> bool:
        return self.proxied and ip_address(peer).is_loopback
