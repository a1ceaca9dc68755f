"""Asking the expert without holding the renderer up."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable

from robin_tui.session.frame import Hint


class Hints:
    def __init__(self, ask: Callable[[], Awaitable[Hint]], arrived: Callable[[], object]) -> None:
        self.wanted = False
        self._ask = ask
        self._arrived = arrived
        self._task: asyncio.Future[Hint] | None = None
        self._asked_about: Hashable = None

    def follow(self, decision: Hashable) -> None:
        """While a hint is wanted, keep it about the decision that is shown."""
        if self.wanted and (self._task is None or decision != self._asked_about):
            self.stop()
            self.wanted = True
            self._asked_about = decision
            self._task = asyncio.ensure_future(self._ask())
            self._task.add_done_callback(lambda task: task.cancelled() or self._arrived())

    @property
    def thinking(self) -> bool:
        return self.wanted and not (self._task and self._task.done())

    @property
    def hint(self) -> Hint | None:
        if self._task and self.wanted and not self.thinking:
            return self._task.result()
        return None

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
        self.wanted = False
        self._task = None
