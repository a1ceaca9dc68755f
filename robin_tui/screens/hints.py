"""Asking the expert without holding the keys up."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable

from engine.advice import Advice
from robin_tui.live.seat_client import SeatUpdate

MOST_KEYS_AHEAD = 2000


class Hints:
    def __init__(
        self, advise: Callable[[SeatUpdate], Awaitable[Advice]], arrived: Callable[[], object]
    ) -> None:
        self._advise = advise
        self._arrived = arrived
        self._task: asyncio.Future[Advice] | None = None
        self._asked_for: object = None
        self.wanted = False
        """A hint has been asked for and not yet shown."""
        self.ahead: deque[str] = deque(maxlen=MOST_KEYS_AHEAD)
        """An Enter that is waiting for it, and each `h` and Enter after that."""

    def ask(self, news: SeatUpdate) -> None:
        self.wanted = True
        if self._task is None or self._asked_for != _situation(news):
            self._drop()
            self._asked_for = _situation(news)
            self._task = asyncio.ensure_future(self._advise(news))
            self._task.add_done_callback(lambda task: task.cancelled() or self._arrived())

    def take(self, news: SeatUpdate) -> Advice | None:
        """The advice, once, if it is ready and still wanted."""
        if self._asked_for != _situation(news):
            self.forget()
        if not (self.wanted and self._task and self._task.done()):
            return None
        self.wanted = False
        return self._task.result()

    def forget(self) -> None:
        self.wanted = False
        self.ahead.clear()

    def close(self) -> None:
        self.forget()
        self._drop()

    def _drop(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None


def _situation(news: SeatUpdate) -> object:
    return news.revision, news.view.seat, news.refused
