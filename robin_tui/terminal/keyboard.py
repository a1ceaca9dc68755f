"""Keys and clicks, handed to the App one at a time, with a held key counted once.

Textual passes a key through several queues, so the next key could overtake what the last one set
off, and reach a screen that is on its way out. Here each waits until the App is ready for it.

A terminal sends no key-up, so a held key is known by its rhythm alone: a pause, and then a stream.
"""

import asyncio
from collections import deque
from collections.abc import Callable

from textual import events

FIRST_REPEAT_SECONDS = 0.7
"""A held key first repeats within this long."""
REPEAT_SECONDS = 0.11
"""After that it repeats at least this often, which is faster than a finger taps."""
BURST_SECONDS = 0.008
"""Keys this close together came in one read: they were typed ahead, or sent by a script."""

QUIT_KEYS = ("ctrl+q", "ctrl+c")
QUICK_TRIES = 30
LONGEST_LOOK = 0.03
"""A key that must wait, as for a hint, is tried ever less often. This is the longest pause."""


class Keyboard:
    def __init__(
        self,
        ready_for: Callable[[events.Event], bool],
        may_repeat: Callable[[events.Key], bool],
        deliver: Callable[[events.Event], object],
    ) -> None:
        self.waiting: deque[events.Event] = deque()
        self._ready_for = ready_for
        self._may_repeat = may_repeat
        self._deliver = deliver
        self._last: events.Key | None = None
        self._held = False
        self._task: asyncio.Task[None] | None = None

    def put(self, event: events.Event) -> None:
        self.waiting.append(event)
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._hand_over())

    def close(self) -> None:
        self.waiting.clear()
        if self._task:
            self._task.cancel()

    def skip_to_quit(self) -> None:
        """If a key to quit is waiting, forget those before it."""
        quits = [each for each in self.waiting if getattr(each, "key", "") in QUIT_KEYS]
        if quits:
            self.waiting = deque(quits)

    async def _hand_over(self) -> None:
        while self.waiting:
            if not await self._is_repeat(self.waiting[0]):
                tries = 0
                while not self._ready_for(self.waiting[0]):
                    tries += 1
                    await asyncio.sleep(min(LONGEST_LOOK, max(0, tries - QUICK_TRIES) / 2000))
                self._deliver(self.waiting[0])
            self.waiting.popleft()

    async def _is_repeat(self, event: events.Event) -> bool:
        last = self._last
        self._last = event if isinstance(event, events.Key) else None
        if not self._last or not last or last.key != self._last.key:
            self._held = False
            return False
        gap = event.time - last.time
        if not (self._held and gap < 3 * REPEAT_SECONDS):  # A slow link makes a stream uneven.
            self._held = (
                BURST_SECONDS < gap < FIRST_REPEAT_SECONDS
                and not self._may_repeat(self._last)
                and await self._stream_follows(self._last)
            )
        return self._held

    async def _stream_follows(self, event: events.Key) -> bool:
        """The first repeat looks like a second press, until the next one comes or does not."""
        if len(self.waiting) == 1:
            await asyncio.sleep(REPEAT_SECONDS)
        if len(self.waiting) < 2:
            return False
        following = self.waiting[1]
        return (
            isinstance(following, events.Key)
            and following.key == event.key
            and BURST_SECONDS < following.time - event.time < REPEAT_SECONDS
        )
