"""The analysis of a finished game, run a moment at a time so that it can be watched and stopped."""

import asyncio
from bisect import bisect_right
from collections.abc import Callable, Sequence
from concurrent.futures import Executor

from engine import State
from engine.analysis import Assessment, Moment, assess, moments


class Study:
    def __init__(
        self,
        game: State,
        seats: Sequence[int],
        workers: Executor | None,
        tell: Callable[[], object],
    ) -> None:
        self.seats = tuple(seats) or (0,)
        self.found: list[Assessment] = []
        self._game, self._workers, self._tell = game, workers, tell
        self._moments: list[Moment] = []
        self._task: asyncio.Task[None] | None = None

    @property
    def progress(self) -> float:
        return len(self.found) / len(self._moments) if self._moments else 0.0

    @property
    def running(self) -> bool:
        return self._task is not None and not self._task.done()

    def nearest_seat(self, seat: int | None) -> int:
        """That seat if it is being analysed, or else the first that is."""
        return seat if seat is not None and seat in self.seats else self.seats[0]

    def start(self) -> None:
        """From wherever it was stopped."""
        if not self.running and self.progress < 1:
            self._task = asyncio.create_task(self._run())
            self._task.add_done_callback(lambda task: task.cancelled() or self._tell())

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None

    def check(self) -> None:
        """Raises whatever the analysis did."""
        if self._task and self._task.done():
            self._task.result()

    async def _run(self) -> None:
        self._moments = self._moments or await asyncio.to_thread(moments, self._game, self.seats)
        run = asyncio.get_running_loop().run_in_executor
        for moment in self._moments[len(self.found) :]:
            self.found.append(await run(self._workers, assess, moment))
            self._tell()

    def chance(self, seat: int, index: int) -> float | None:
        """The last estimate up to that move; None if the analysis is not there yet."""
        own = [assessment for assessment in self.found if assessment.seat == seat]
        if not own or index > self.found[-1].index:
            return None
        return own[max(0, bisect_right(own, index, key=lambda a: a.index) - 1)].chance
