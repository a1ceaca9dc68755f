"""Sharing a series out among processes, none of which outlives the command."""

import multiprocessing
import signal
import sys
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing, contextmanager
from math import ceil
from typing import Protocol

from robin_tui.cli.simulation.series import Totals
from robin_tui.live.processes import start_worker
from robin_tui.text.errors import RobinError

BATCHES = 500
"""Enough for a smooth progress bar, and for the workers to finish together."""
WINDOWS_JOBS = 61
"""The most processes that Windows lets a pool wait for."""


class Games(Protocol):
    """Numbered games that can be played in any process and any order."""

    @property
    def games(self) -> int: ...

    def play(self, numbers: range) -> Totals: ...


def run(series: Games, jobs: int, advance: Callable[[int], object]) -> Totals:
    """Play every game. `advance` is told how many more are done."""
    size = ceil(series.games / BATCHES)
    numbers = range(series.games)
    batches = [numbers[first : first + size] for first in numbers[::size]]
    totals = Totals()
    if sys.platform == "win32":
        jobs = min(jobs, WINDOWS_JOBS)
    with closing(_played(series, batches, min(jobs, len(batches)))) as played:
        for batch in played:
            totals.add(batch)
            advance(batch.games)
    return totals


def _played(series: Games, batches: list[range], jobs: int) -> Generator[Totals, None, None]:
    if jobs == 1:
        yield from map(series.play, batches)
        return
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(jobs, initializer=start_worker) as pool:
        try:
            with _interrupt_held():
                futures = [pool.submit(series.play, batch) for batch in batches]
            for future in futures:  # In order, so that any number of jobs meets the same fault.
                yield future.result()
        except BaseException as error:
            # The pool by itself would wait for every game to finish.
            with _interrupt_held():
                for worker in set(multiprocessing.active_children()) - others:
                    worker.terminate()
                pool.shutdown()
            if isinstance(error, BrokenProcessPool):
                raise RobinError("A worker was killed before it had played its games.") from error
            if isinstance(error, OSError):
                raise RobinError(f"Cannot run {jobs} jobs at once: {error.strerror}.") from error
            raise


@contextmanager
def _interrupt_held() -> Iterator[None]:
    """Delay Ctrl+C. A worker started meanwhile inherits that, so none is stopped as it starts."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
