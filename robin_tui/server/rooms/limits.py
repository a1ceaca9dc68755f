"""How much a server allows. This module imports nothing slow."""

import time
from collections import deque
from collections.abc import Callable, Iterable
from ipaddress import IPv6Address, ip_address, ip_network

from msgspec import Struct

from robin_tui.text.errors import RobinError


class Limits(Struct, frozen=True):
    """docs/hosting.md explains each."""

    clients: int = 100
    clients_per_address: int = 12
    newcomers_per_hour: int = 60
    login_seconds: float = 120
    idle_minutes: float = 30
    nudge_seconds: float = 60
    stand_in_seconds: float = 120
    return_seconds: float = 30
    tables: int = 500
    tables_per_player: int = 10
    closed_tables: int = 20
    saves_per_player: int = 50
    kept_games: int = 30
    wrong_codes: int = 10
    chat_length: int = 200
    chat_lines: int = 5
    columns: int = 300
    rows: int = 100
    queued_kb: int = 1024
    message_kb: int = 32
    keys_at_once: int = 500

    @classmethod
    def parse(cls, settings: Iterable[str]) -> "Limits":
        """From words such as "idle-minutes=60"."""
        known = {name.replace("_", "-"): name for name in cls.__struct_fields__}
        chosen = {}
        for setting in settings:
            name, _, value = setting.partition("=")
            if name not in known:
                raise RobinError(f"There is no limit {name!r}: choose from {', '.join(known)}.")
            least, most = RANGES.get(name, (1, 1_000_000))
            if not (value.isdecimal() and len(value) < 10 and least <= int(value) <= most):
                raise RobinError(f"The limit {name} is a whole number from {least} to {most}.")
            chosen[known[name]] = int(value)
        return cls(**chosen)


RANGES = {
    "columns": (80, 1000),
    "rows": (24, 1000),
    "chat-length": (1, 250),
    "keys-at-once": (100, 10_000),
    "queued-kb": (256, 1_000_000),
    "message-kb": (1, 1024),
}
CHAT_SECONDS = 10
WRONG_CODE_SECONDS = 600


class RateLimit:
    """At most so many times in any stretch of so many seconds, for each name."""

    def __init__(
        self, most: int, seconds: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._most = most
        self._seconds = seconds
        self._clock = clock
        self._recent: deque[tuple[float, str]] = deque()

    def spent(self, name: str) -> bool:
        while self._recent and self._recent[0][0] <= self._clock() - self._seconds:
            self._recent.popleft()
        return sum(who == name for _, who in self._recent) >= self._most

    def count(self, name: str) -> None:
        self._recent.append((self._clock(), name))

    def allows(self, name: str) -> bool:
        """If it does, this time is counted."""
        if self.spent(name):
            return False
        self.count(name)
        return True


def plain_address(address: str) -> str:
    """Without an IPv6 scope, and as IPv4 if it is one in IPv6's clothing."""
    parsed = ip_address(address.partition("%")[0])
    return str((isinstance(parsed, IPv6Address) and parsed.ipv4_mapped) or parsed)


def household(address: str) -> str:
    """What counts as one address. Whoever has an IPv6 address has its whole /64."""
    address = plain_address(address)
    return str(ip_network((address, 64), strict=False)) if ":" in address else address
