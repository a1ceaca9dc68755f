"""One terminal in a room."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field

from robin_tui.live.seat_client import SeatClient
from robin_tui.session.chat import Typing

ID_SHOWN = 12


def known_as(name: str, player: str) -> str:
    """For the log, with enough of the id to find the person's folder."""
    return f"{name or 'A newcomer'} ({player[:ID_SHOWN]})"


@dataclass(eq=False)
class Presence:
    """A person may have several."""

    player: str
    name: str
    wake: Callable[[], object]
    """Called, perhaps from another terminal's task, when anything but the game has changed."""
    last_key: Callable[[], float] = lambda: 0.0
    """When this terminal last sent anything, by `time.monotonic`."""
    arrived: float = field(default_factory=time.monotonic)
    client: SeatClient | None = None
    alert: str = ""
    """Something that this person must be told wherever they are looking. The reader clears it."""
    typing: Typing = field(default_factory=Typing)
    returning: bool = False
    """The person was at the table already, or had only just dropped."""
    dropped_at: float | None = None
    """When its connection went. It keeps its place for a while, in case that comes back."""

    def drop(self) -> None:
        last_key = self.last_key()
        self.dropped_at = time.monotonic()
        self.last_key = lambda: last_key
        self.wake = lambda: None
        if self.client:
            self.client.attend(False)

    def go_on_from(self, dropped: "Presence") -> None:
        self.client = dropped.client
        self.alert = dropped.alert
        self.typing = dropped.typing

    def __str__(self) -> str:
        return known_as(self.name, self.player)
