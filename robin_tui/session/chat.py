"""What is said at a table."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass

from msgspec import Struct

KEPT = 50


class Said(Struct, frozen=True):
    speaker: str
    """Empty for a notice from the table itself."""
    text: str


class Transcript(Struct, frozen=True):
    lines: tuple[Said, ...] = ()


@dataclass
class Typing:
    """A player's half-typed line. It outlasts the screens, and a dropped connection."""

    text: str = ""
    active: bool = False


class Chat:
    def __init__(self, lines: Iterable[Said] = ()) -> None:
        self.lines = deque(lines, maxlen=KEPT)
        self.count = 0
        """Lines added since the server started, for a reader to keep their place by."""

    def add(self, said: Said) -> None:
        self.lines.append(said)
        self.count += 1

    def since(self, count: int) -> list[Said]:
        return list(self.lines)[max(0, len(self.lines) - (self.count - count)) :]
