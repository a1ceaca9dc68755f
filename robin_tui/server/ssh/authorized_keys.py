"""The file of keys that get in. A bad line costs only its own key, and is named in the log."""

import re
from collections.abc import Mapping
from io import StringIO
from json import detect_encoding
from pathlib import Path

import asyncssh
from asyncssh import SSHAuthorizedKeys, SSHKey

from robin_tui.server.rooms import log
from robin_tui.storage import files
from robin_tui.text.errors import RobinError

MAX_BYTES = 1_000_000

_QUOTED = r'"(?:\\.|[^"\\])*"'
_TYPE = r"(?:ssh|ecdsa|sk)-[\w@.-]+"
_LINE = re.compile(
    rf'(?:(?P<marker>@\S+)\s+(?:\S+\s+)??)?(?:(?P<options>(?:{_QUOTED}|[^\s"])+)\s+)??'
    rf"(?P<type>{_TYPE})\s+(?P<data>\S+)(?P<comment>.*)"
)
_OPTION = re.compile(rf'(?:{_QUOTED}|[^,"])+')
_ANOTHER_KEY = re.compile(rf"{_TYPE}\s+AAAA")

HONOURED = {"from", "expiry-time", "command", "restrict"} | {
    prefix + name for prefix in ("", "no-") for name in ("pty", "touch-required", "verify-required")
}
IRRELEVANT = {"environment", "permitopen", "permitlisten", "tunnel"} | {
    prefix + name
    for prefix in ("", "no-")
    for name in ("agent-forwarding", "port-forwarding", "x11-forwarding", "user-rc")
}
"""These allow, or forbid, only what Robin never offers."""

KeyOptions = Mapping[str, object]


class AuthorizedKeys:
    def __init__(self, path: Path) -> None:
        """Refuses a file that lets nobody in."""
        self.path = path
        self._data: bytes | None = None
        self._lines: dict[bytes, list[SSHAuthorizedKeys]] = {}
        self._revoked: set[bytes] = set()
        self.refresh()
        if not self._lines:
            raise RobinError(
                f"Cannot use {path}: it needs a public key on each line, as in id_ed25519.pub."
            )

    def refresh(self) -> None:
        """Take in any edit. It waits for the disk."""
        with files.trying_to("read", self.path):
            data = files.read(self.path, MAX_BYTES)
        if len(data) > MAX_BYTES:
            raise RobinError(f"Cannot use {self.path}: it is larger than 1 MB.")
        if data == self._data:
            return
        lines: dict[bytes, list[SSHAuthorizedKeys]] = {}
        revoked: set[bytes] = set()
        text = data.decode(detect_encoding(data), "replace")  # PowerShell writes UTF-16.
        for number, line in enumerate(StringIO(text, newline=None), 1):
            try:
                if (line := line.strip()) and not line.startswith("#"):
                    _read_line(line, lines, revoked)
            except ValueError as error:
                log.warn(f"{self.path.name}, line {number}: {error}")
        self._data = data
        self._lines = lines
        self._revoked = revoked

    def options_for(self, key: SSHKey, address: str) -> KeyOptions:
        """The options of the line that lets this key in. Raises `PermissionError` if none does.

        From then on, a security key's signatures must show the touch or PIN that the line asks for.
        """
        if key.public_data in self._revoked:
            raise PermissionError("it is revoked")
        lines = self._lines.get(key.public_data, [])
        for line in lines:
            if (options := line.validate(key, address, address)) is not None:
                _set_demands(key, options)
                return options
        if lines:
            raise PermissionError("it has expired, or may not come from this address")
        raise PermissionError(f"no usable line of {self.path.name} has it")


def _set_demands(key: SSHKey, options: KeyOptions) -> None:
    key.set_touch_required("no-touch-required" not in options)
    key.set_verify_required("verify-required" in options)
    # asyncssh would put both back to their defaults, as it knows only lines that it read itself.
    key.set_touch_required = key.set_verify_required = lambda _: None  # type: ignore[method-assign, assignment]


def _read_line(line: str, lines: dict[bytes, list[SSHAuthorizedKeys]], revoked: set[bytes]) -> None:
    """Raises `ValueError` with what the host should know."""
    found = _LINE.fullmatch(line)
    if found is None:
        raise ValueError(_why_unreadable(line))
    if "-cert-" in found["type"]:
        raise ValueError("this is a certificate, and Robin takes only plain keys. It is left out.")
    text = f"{found['type']} {found['data']}"
    try:
        key = asyncssh.import_public_key(text)
    except ValueError:
        raise ValueError("the key is cut short, wrapped or damaged. It is left out.") from None
    if found["marker"] == "@revoked":
        revoked.add(key.public_data)
        return
    if found["marker"]:
        raise ValueError(f"Robin does not know {found['marker']}. The key is left out.")
    kept = []
    for option in _OPTION.findall(found["options"] or ""):
        name, equals, value = option.partition("=")
        if name.lower() in HONOURED:
            kept.append(name.lower() + equals + value)
        elif name.lower() not in IRRELEVANT:
            raise ValueError(f"Robin cannot honour the option {name}. The key is left out.")
    try:
        entry = asyncssh.import_authorized_keys(f"{','.join(kept)} {text}")
    except ValueError as error:
        raise ValueError(f"{error}. The key is left out.") from None
    lines.setdefault(key.public_data, []).append(entry)
    if _ANOTHER_KEY.search(found["comment"]):
        raise ValueError("it has two keys. Only the first gets in: give each a line of its own.")


def _why_unreadable(line: str) -> str:
    if line.startswith(("---- BEGIN SSH2", "PuTTY-User-Key-File")):
        return "this is PuTTY's format. Convert the public key with: ssh-keygen -i -f FILE"
    if "PRIVATE KEY" in line:
        return "this is a private key. Use the file whose name ends in .pub."
    if line.replace('\\"', "").count('"') % 2:
        return "a quote is not closed. The key is left out."
    return "this is not a public key, or only part of one. It is left out."
