"""A server as a whole process: its workers, its log, its signals and its garbage collector."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import Callable, Sized
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractAsyncContextManager, suppress

from robin_tui.live.processes import cores
from robin_tui.server.plan import Plan
from robin_tui.server.pool import Pool
from robin_tui.server.rooms.log import LOGGER
from robin_tui.server.server import Server
from robin_tui.server.service import Service, serving
from robin_tui.server.warm_up import warm_up
from robin_tui.storage import Storage
from robin_tui.terminal.internals import prepare_for_many_apps

DISK_THREADS = 32
"""Enough that a few slow writes leave threads for everybody else."""
SWITCH_SECONDS = 0.001
YOUNG_OBJECTS = 5_000
SPARE_BLOCKS = 50_000
SPARE_SHARE = 0.35
VISITOR_BLOCKS = 18_000
"""A little less than one visitor's App holds, which is not garbage."""


def host(
    home: Storage, plan: Plan, ready: Callable[[Service], None], relinked: Callable[[str], None]
) -> None:
    """Serve until a signal says to stop."""
    prepare_for_many_apps()
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%Y-%m-%d %H:%M:%S"))
    log = logging.getLogger(LOGGER)
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    bots = Pool(max(2, min(4, cores() - 1)), niceness=5)
    reviews = Pool(1, niceness=15)
    server = Server(home.root / "server", plan.limits, bots, reviews, home.packs, home.ballads)
    try:
        asyncio.run(_serve(serving(server, plan, relinked), ready))
    finally:
        bots.shutdown(cancel_futures=True)
        reviews.shutdown(cancel_futures=True)


async def _serve(
    running: AbstractAsyncContextManager[Service], ready: Callable[[Service], None]
) -> None:
    loop = asyncio.get_running_loop()
    stop = asyncio.Event()
    loop.set_default_executor(ThreadPoolExecutor(DISK_THREADS))
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        with suppress(AttributeError, NotImplementedError):  # Windows
            number = getattr(signal, name)
            if name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN:  # nohup
                loop.add_signal_handler(number, stop.set)
    async with running as service:
        warm_up()
        sys.setswitchinterval(SWITCH_SECONDS)
        gc.collect()
        gc.freeze()  # A full collection stops every visitor, and need not look at these again.
        collector = asyncio.create_task(_collect_garbage(service.server.commons.visitors))
        ready(service)
        await stop.wait()
        collector.cancel()


async def _collect_garbage(visitors: Sized) -> None:
    """Make a full collection only once memory has grown, and not every few seconds."""
    gc.set_threshold(YOUNG_OBJECTS, 2, 10**9)
    frozen = kept = sys.getallocatedblocks()
    crowd = 0
    while True:
        await asyncio.sleep(1)
        needed = kept + VISITOR_BLOCKS * max(0, len(visitors) - crowd)
        if sys.getallocatedblocks() - needed > max(SPARE_BLOCKS, SPARE_SHARE * (needed - frozen)):
            gc.collect()
            kept = sys.getallocatedblocks()
            crowd = len(visitors)
