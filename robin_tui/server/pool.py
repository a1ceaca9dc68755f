"""Worker processes for bots, hints and reviews, so that the server's own is free to draw."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import (
    CancelledError,
    Executor,
    Future,
    InvalidStateError,
    ThreadPoolExecutor,
)
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count
from threading import Lock
from typing import Any, TypeVar

from engine.judge import stopping
from robin_tui.live.processes import start_worker

T = TypeVar("T")
TRIES = 3
CALLED_OFF = 64
"""How many jobs that nobody wants any more the workers can be told of at once."""

_called_off: Sequence[int] = ()
"""In a worker: the memory, shared with the server, that holds those jobs' numbers."""


def _start(niceness: int, called_off: Sequence[int]) -> None:
    global _called_off
    _called_off = called_off
    start_worker()
    if hasattr(os, "nice"):
        os.nice(niceness)


def _run(number: int, job: Callable[[], T]) -> T:
    return stopping.until(lambda: _called_off[number % CALLED_OFF] == number, job)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker that starts now inherits this, so Ctrl+C cannot break into its imports."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


class Pool(Executor):
    """A pool that starts with its first job, and starts afresh if a worker is killed."""

    def __init__(self, size: int, niceness: int) -> None:
        self._niceness = niceness
        self._numbers = count(1)
        self._called_off: Any = None
        self._pool: ProcessPoolExecutor | None = None
        self._thread = ThreadPoolExecutor(1)
        self._lock = Lock()
        self._size = size
        self._jobs: set[Future[Any]] = set()

    @property
    def is_full(self) -> bool:
        return len(self._jobs) >= self._size

    def _new_pool(self) -> ProcessPoolExecutor:
        # A forked worker would hold the server's sockets and locks.
        context = multiprocessing.get_context("spawn")
        self._called_off = self._called_off or context.RawArray("q", CALLED_OFF)
        return ProcessPoolExecutor(self._size, context, _start, (self._niceness, self._called_off))

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        answer: Future[T] = Future()
        self._jobs.add(answer)
        answer.add_done_callback(self._jobs.discard)
        self._try(partial(fn, *args, **kwargs), answer, TRIES)
        return answer

    def _try(self, job: Callable[[], T], answer: Future[T], tries: int) -> None:
        def done(attempt: Future[T]) -> None:
            with suppress(InvalidStateError, CancelledError):  # Nobody wants it any more.
                error = attempt.exception()
                if error is None:
                    answer.set_result(attempt.result())
                elif isinstance(error, BrokenProcessPool) and tries > 1:
                    self._forget(pool)
                    self._try(job, answer, tries - 1)
                else:
                    answer.set_exception(error)

        def call_off(_: Future[T]) -> None:
            if answer.cancelled() and not attempt.cancel() and self._called_off:
                self._called_off[number % CALLED_OFF] = number

        pool = None
        number = next(self._numbers)
        try:
            with self._lock:
                pool = self._pool = self._pool or self._new_pool()
            with _interrupts_held():
                attempt = pool.submit(_run, number, job)
        except OSError:  # Starting processes needs room on a disk.
            attempt = self._thread.submit(stopping.until, answer.cancelled, job)
        except BrokenProcessPool as error:
            attempt = Future()
            attempt.set_exception(error)
        attempt.add_done_callback(done)
        answer.add_done_callback(call_off)

    def _forget(self, pool: ProcessPoolExecutor | None) -> None:
        with self._lock:
            if self._pool is pool:
                self._pool = None

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._thread.shutdown(wait, cancel_futures=cancel_futures)
        if self._pool:
            self._pool.shutdown(wait, cancel_futures=cancel_futures)
