"""The App hears of a new size before its pages are laid out again. Keys and news do not wait."""

import asyncio

import pytest

from tests.robin_tui.driving import running
from tests.robin_tui.gallery import SCREENS, fill
from tests.robin_tui.screens.test_review import judge

WINDOWS = [(3, 2), (120, 36), (80, 24), (200, 4), (110, 24)]


@pytest.mark.parametrize("screen", SCREENS)
async def test_no_page_is_painted_for_a_window_that_is_too_small(tmp_path, monkeypatch, screen):
    monkeypatch.setattr("robin_tui.review.study.assess", judge)
    opening, keys = SCREENS[screen]
    if opening is None:
        fill(tmp_path)
    async with running(tmp_path, opening) as player:
        await player.press(*keys.split())
        page, painted_for = player.page, set()

        def watched(paint):
            return lambda *room: painted_for.add(page.outer_size) or paint(*room)

        def redraw():
            page.redraw()
            player.strips()
            return page.outer_size

        for panel in page.panels:
            if panel.id != "too-small":
                panel.paint = watched(panel.paint)
        async with asyncio.timeout(60):
            for size in WINDOWS:
                player.resize(*size)
                while await player.look(redraw) not in (size, None):
                    pass
        assert painted_for - {(80, 24)} == {(120, 36), (110, 24)}
