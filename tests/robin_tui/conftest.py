import asyncio
import inspect

import pytest

from engine import team
from engine.judge.advice import Advice, Plan
from robin_tui.terminal.internals import prepare_for_many_apps
from tests.robin_tui.storage.disk import Disk

prepare_for_many_apps()  # As on a server. The tests in whole/ run without it.


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Runs `async def` tests."""
    if not inspect.iscoroutinefunction(pyfuncitem.obj):
        return None
    wanted = inspect.signature(pyfuncitem.obj).parameters
    asyncio.run(pyfuncitem.obj(**{name: pyfuncitem.funcargs[name] for name in wanted}))
    return True


@pytest.fixture
def quick_hints(monkeypatch):
    """For tests of hundreds of moves: greedy hints, and no waiting for defences or the disk."""

    def advise(view):
        return Advice(Plan(team.decide("greedy", view).steps))

    monkeypatch.setattr("robin_tui.live.seat_client.advise", advise)
    monkeypatch.setattr("robin_tui.live.runner.SHORTEST_DISCREET_PAUSE", 0)
    monkeypatch.setattr("os.fsync", lambda file: None)


@pytest.fixture(autouse=True)
def no_chances(monkeypatch):
    """The chance to win would come on to a screen at a time that no test could foresee.

    A plan's chances come at once, and from few deals.
    """
    monkeypatch.setattr("robin_tui.session.win_chance.STILLNESS", 3600)
    monkeypatch.setattr("robin_tui.session.planning.plan_session.STILLNESS", 0)
    monkeypatch.setattr("engine.rescue.bots.plans.chances.DEALS", range(10, 21))


@pytest.fixture
def chances(monkeypatch, no_chances):
    """The chance to win is worked out at once, and a `Player` waits for it."""
    monkeypatch.setattr("robin_tui.session.win_chance.STILLNESS", 0)


@pytest.fixture
def judged_by(monkeypatch):
    """Puts a quick function of a moment in the place of the review's own analysis."""

    def use(judge):
        for name in ("assess", "influence"):
            monkeypatch.setattr(f"robin_tui.session.review.analyst.{name}", judge)

    return use


@pytest.fixture
def disk(monkeypatch):
    return Disk(monkeypatch)
