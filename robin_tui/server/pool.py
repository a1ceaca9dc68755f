"""Worker processes for bots, hints and reviews, so that the server's own is free to draw."""

import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import (
    CancelledError,
    Executor,
    Future,
    InvalidStateError,
    ThreadPoolExecutor,
)
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from threading import Lock
from typing import Any, TypeVar

from robin_tui.live.processes import start_worker

T = TypeVar("T")
TRIES = 3


def _start(niceness: int) -> None:
    start_worker()
    if hasattr(os, "nice"):
        os.nice(niceness)


class Pool(Executor):
    """A pool that starts with its first job, and starts afresh if a worker is killed."""

    def __init__(self, size: int, niceness: int) -> None:
        # A forked worker would hold the server's sockets and locks.
        context = multiprocessing.get_context("spawn")
        self._new_pool = partial(ProcessPoolExecutor, size, context, _start, (niceness,))
        self._pool: ProcessPoolExecutor | None = None
        self._thread = ThreadPoolExecutor(1)
        self._lock = Lock()
        self._size = size
        self._jobs: set[Future[Any]] = set()

    @property
    def is_full(self) -> bool:
        return len(self._jobs) >= self._size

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

        pool = None
        try:
            with self._lock:
                pool = self._pool = self._pool or self._new_pool()
            attempt = pool.submit(job)
        except OSError:  # Starting processes needs room on a disk.
            attempt = self._thread.submit(job)
        except BrokenProcessPool as error:
            attempt = Future()
            attempt.set_exception(error)
        attempt.add_done_callback(done)
        answer.add_done_callback(lambda _: answer.cancelled() and attempt.cancel())

    def _forget(self, pool: ProcessPoolExecutor | None) -> None:
        with self._lock:
            if self._pool is pool:
                self._pool = None

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._thread.shutdown(wait, cancel_futures=cancel_futures)
        if self._pool:
            self._pool.shutdown(wait, cancel_futures=cancel_futures)
