"""Every screen takes any size, and comes back as it was."""

import pytest

from tests.robin_tui.driving import running
from tests.robin_tui.gallery import SCREENS

WINDOWS = [(3, 2), (200, 4), (110, 24), (80, 50), (171, 51), (80, 24)]


@pytest.mark.parametrize("screen", SCREENS)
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
