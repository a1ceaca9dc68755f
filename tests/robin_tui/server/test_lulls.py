"""Repaints that wait for the server to be idle."""

import asyncio
from functools import partial
from types import SimpleNamespace

from robin_tui.server.rooms import lulls
from tests.robin_tui.server.visiting import until


async def test_a_job_waits_for_a_lull_or_its_deadline_and_runs_once(monkeypatch):
    clock, ran = SimpleNamespace(now=0, busy=True, cpu=0), []

    def thread_time():
        clock.cpu += clock.busy
        return clock.cpu

    clock.thread_time, clock.monotonic = thread_time, lambda: clock.now
    monkeypatch.setattr(lulls, "time", clock)
    queue, (late, first, second, dropped) = lulls.Lulls(), (partial(ran.append, n) for n in "lfsd")
    queue.put_off(late)
    await until(lambda: clock.cpu > 6)
    assert ran == []
    clock.now += 1
    for job in (first, dropped, second, first):
        queue.put_off(job)
    await until(lambda: ran)
    assert ran == ["l"] and queue.withdraw(dropped)
    clock.busy = False
    await until(lambda: len(ran) == 3)
    await asyncio.wait_for(queue._task, 30)
    assert ran == ["l", "f", "s"]
