"""Searching without holding the event loop up."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from threading import Event
from typing import TypeVar

from engine.judge import stopping

T = TypeVar("T")


async def think(workers: Executor | None, work: Callable[..., T], *arguments: object) -> T:
    """On the workers, or else in a thread. The search stops when its caller is cancelled."""
    if workers:
        return await asyncio.get_running_loop().run_in_executor(workers, work, *arguments)
    left = Event()
    try:
        return await asyncio.to_thread(stopping.until, left.is_set, work, *arguments)
    finally:
        left.set()
