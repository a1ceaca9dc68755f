"""Every screen at both sizes. Look at each changed picture before `--snapshot-update`."""

import asyncio
import math
import time

import pytest
from msgspec.structs import replace

from tests.robin_tui.driving import SIZES, Player, make_app
from tests.robin_tui.gallery import SCREENS, fill
from tests.robin_tui.screens.test_review import judge


@pytest.fixture(autouse=True)
def same_everywhere(monkeypatch):
    def assess(moment):
        return replace(judge(moment), chance=0.4 + 0.3 * math.sin(moment.index / 20))

    monkeypatch.setattr("robin_tui.review.study.assess", assess)
    monkeypatch.setattr("time.localtime", time.gmtime)


@pytest.mark.parametrize("size", SIZES, ids=lambda size: f"{size[0]}x{size[1]}")
@pytest.mark.parametrize("screen", SCREENS, ids=lambda screen: screen.replace(" ", "-"))
def test_screen(snap_compare, tmp_path, screen, size):
    opening, keys = SCREENS[screen]
    if opening is None:
        fill(tmp_path)

    async def prepare(pilot):
        player = Player(pilot)
        await player.settle()
        while hasattr(player.page, "study") and player.page.study.progress < 1:
            await asyncio.sleep(0.005)
        await player.press(*keys.split())

    assert snap_compare(make_app(tmp_path, opening), terminal_size=size, run_before=prepare)
