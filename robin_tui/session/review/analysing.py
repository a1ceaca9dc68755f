"""A review's analysis as a task in the background."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor

from robin_tui.session.review.review import Review


class Analysing:
    def __init__(
        self, review: Review, workers: Executor | None, tell: Callable[[], object]
    ) -> None:
        """`tell` is called whenever there is more to show."""
        self.review, self._workers, self.tell = review, workers, tell
        self._task: asyncio.Task[None] | None = None

    @property
    def running(self) -> bool:
        return self._task is not None and not self._task.done()

    @property
    def complete(self) -> bool:
        return self.review.analyst.progress == 1

    def start(self) -> None:
        """From wherever it was stopped."""
        if not self.running and not self.complete:
            work = self.review.analyst.run(self._workers, lambda: self.tell())
            self._task = asyncio.create_task(work)
            self._task.add_done_callback(lambda task: task.cancelled() or self.tell())

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None

    def toggle(self) -> None:
        (self.stop if self.running else self.start)()
        self.tell()

    def next_player(self) -> None:
        self.stop()
        self.review.next_player()
        self.start()
        self.tell()

    def check(self) -> None:
        """Raises whatever the analysis did."""
        if self._task and self._task.done():
            self._task.result()
