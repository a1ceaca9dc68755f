"""Repaints that nobody is waiting for, put off until the server has nothing else to do.

All visitors share one thread. Without this, the answer to a key would queue behind other people's
animations, and behind every move and cursor that is shown to the rest of a table.
"""

import asyncio
import time
from collections.abc import Callable
from contextvars import Context

LOOK_SECONDS = 0.001
IDLE_CPU_SECONDS = 0.0005
"""The server is idle if it uses less than this during one look."""
LONGEST_WAIT_SECONDS = 0.5

Repaint = Callable[[], object]


class Lulls:
    def __init__(self) -> None:
        self._due: dict[Repaint, float] = {}
        """When each repaint runs even without a lull. The oldest comes first."""
        self._task: asyncio.Task[None] | None = None

    def put_off(self, repaint: Repaint) -> None:
        """It runs once, however often it is put off meanwhile."""
        self._due.setdefault(repaint, time.monotonic() + LONGEST_WAIT_SECONDS)
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._run(), context=Context())

    def withdraw(self, repaint: Repaint) -> bool:
        """Returns whether it was still waiting."""
        return self._due.pop(repaint, None) is not None

    async def _run(self) -> None:
        while self._due:
            before = time.thread_time()
            await asyncio.sleep(LOOK_SECONDS)
            idle = time.thread_time() - before < IDLE_CPU_SECONDS
            now = time.monotonic()
            repaints = [repaint for repaint, due in self._due.items() if due <= now]
            if idle and not repaints:
                repaints = list(self._due)[:1]
            for repaint in repaints:
                self.withdraw(repaint)
                repaint()
