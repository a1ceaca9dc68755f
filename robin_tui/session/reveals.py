"""What is shown between decisions: guards turning over, the bands arriving, nightfall."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterable

from robin_tui.session.presenter import Beat

SPEEDS = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "instant": 0.0}
"""By pace: how long another seat's beats last."""
MOST_WAITING = 3
"""Whoever has fallen a whole day behind a shared table is shown only the latest pages."""
FOLLOWING_SECONDS = 6.0
"""How long a page that waits for Enter stays, for someone whose table moves on without them."""


class Reveals:
    """They only delay what is seen of the game, which has already moved on."""

    def __init__(self, changed: Callable[[], object]) -> None:
        self._changed = changed
        self._beats: deque[Beat] = deque()
        self._timer: asyncio.TimerHandle | None = None

    @property
    def current(self) -> Beat | None:
        return self._beats[0] if self._beats else None

    def add(self, beats: Iterable[Beat]) -> None:
        """Those that pass by themselves give way to newer ones."""
        if fresh := list(beats):
            if any(beat.seconds for beat in fresh):
                self.skip()
            while sum(not beat.seconds for beat in self._beats) >= MOST_WAITING:
                self.advance()
            self._beats += fresh

    def run(self, following: bool) -> None:
        """Start the clock of the beat on show. `following`: even of one that waits for Enter."""
        if (beat := self.current) and not self._timer and (beat.seconds or following):
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(beat.seconds or FOLLOWING_SECONDS, self.advance)

    def advance(self) -> None:
        self.stop()
        if self._beats:
            self._beats.popleft()
        self._changed()

    def skip(self) -> bool:
        """Drop all that would pass by itself. Returns whether there was any."""
        if not any(beat.seconds for beat in self._beats):
            return False
        self.stop()
        self._beats = deque(beat for beat in self._beats if not beat.seconds)
        self._changed()
        return True

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None
