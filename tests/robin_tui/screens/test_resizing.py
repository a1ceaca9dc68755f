"""Every screen takes any size, and comes back as it was."""

from dataclasses import replace

import pytest

from tests.monkey import sample
from tests.robin_tui.driving import FULL, running
from tests.robin_tui.gallery import SCREENS

WINDOWS = [(3, 2), (200, 4), (110, 24), (80, 50), (44, 30), (171, 51), (80, 24)]


@pytest.mark.parametrize("screen", sample(reversed(SCREENS), 3))
async def test_a_screen_comes_back_from_any_size(tmp_path, screen):
    opening, keys = SCREENS[screen]
    async with running(tmp_path, opening) as player:
        await player.press(*keys.split())
        before = await player.text()
        for size in WINDOWS:
            player.resize(*size)
            await player.until(lambda size=size: player.screen.outer_size == size)
            assert ("Robin needs" in await player.text()) == (size == (200, 4))
        assert await player.text() == before


async def test_a_narrow_window_or_a_touch_screen_asks_for_large_targets(tmp_path):
    async with running(tmp_path, size=(44, 30)) as player:
        assert player.screen.has_class("-narrow", "-touch")
        assert "Robin needs" not in await player.text()
        player.resize(80, 24)
        await player.until(lambda: player.screen.has_class("-regular"))
        assert not player.screen.has_class("-touch")
    async with running(tmp_path, abilities=replace(FULL, touch=True)) as player:
        assert player.screen.has_class("-regular", "-touch")
