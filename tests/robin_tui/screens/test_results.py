"""The results' tables."""

import gc
import re
import weakref

import pytest

from robin_tui.storage import Storage
from robin_tui.storage.results import Result
from robin_tui.terminal.internals import prepare_for_many_apps
from tests.robin_tui.driving import SIZES, opened, running
from tests.robin_tui.screens.recorded import fill_results


def add_game(home, number, leader, **more):
    finished = f"2021-01-01T12:{number:02}"
    game = (f"more {number}", "rescue", "normal", None, (leader,), True, finished)
    Storage(home).results.add(Result(*game, players=3, score=1000 + number, **more))


async def test_a_name_is_never_read_as_markup(tmp_path):
    add_game(tmp_path, 0, "x[/]")
    async with running(tmp_path, opened("results")) as player:
        await player.press("1")
        assert "X[/]" in await player.text()
        await player.press("l")
        assert "Rescue, x[/]" in await player.text()


async def test_the_overview_shows_more_as_the_window_grows(tmp_path):
    fill_results(tmp_path)
    shown = []
    async with running(tmp_path, opened("results")) as player:
        for size in [*SIZES, SIZES[0]]:
            player.resize(*size)
            await player.until(lambda size=size: player.screen.outer_size == size)
            await player.text()
            text = await player.text()
            assert re.search(r"67% +won 4 of 6 +best 560", text)
            shown.append(("Defeat the Sheriff." in text, "allies played" in text))
    assert shown == [(False, False), (True, False), (True, True), (False, False)]


async def test_a_long_list_scrolls_to_its_end_and_keeps_its_marks(tmp_path):
    for number in range(40):
        add_game(tmp_path, number, "Much the Cook" * 5, hinted=True)
    async with running(tmp_path, opened("results")) as player:
        await player.press("l")
        text = await player.text()
        assert re.search(r"1039 .*… hints", text) and "1000" not in text
        await player.press("space", "space")
        assert "1000" in await player.text()


@pytest.mark.parametrize("key", ["o", "l"])
async def test_a_table_does_not_keep_its_app_alive(tmp_path, key):
    prepare_for_many_apps()
    fill_results(tmp_path)
    async with running(tmp_path, opened("results")) as player:
        await player.press(key)
        await player.text()
        table = weakref.ref(player.screen.query("SpanTable").first())
    del player
    gc.collect()
    assert table() is None
