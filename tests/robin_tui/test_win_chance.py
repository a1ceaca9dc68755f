"""The chance to win at the table."""

import asyncio
import signal
from concurrent.futures import wait

import pytest
from msgspec.structs import replace

import engine
from engine.judge import stopping
from robin_tui.server.pool import Pool
from robin_tui.session import win_chance
from robin_tui.session.win_chance import WinChance
from robin_tui.text.words import percent
from tests.engine.playing import play_until
from tests.robin_tui.driving import QUICK, running, seated


def first_turn(game):
    state = engine.new_game(game, 3, 5, first=0)
    return play_until(state, lambda board: board.phase in ("turn", "take"), "greedy")


@pytest.mark.parametrize("game", engine.GAMES)
async def test_the_table_quotes_the_views_own_figure(tmp_path, chances, game):
    async with running(tmp_path, seated(first_turn(game), "human,greedy,greedy")) as player:
        await player.go_on()
        for _ in range(2):
            top = (await player.text()).splitlines()[0]
            assert top.lower().split()[-2:] == ["win", percent(player.view.win_chance())]
            await player.press("h", "enter")
            await player.go_on()


async def test_a_player_who_wants_no_odds_is_shown_none(tmp_path, chances):
    opening = seated(first_turn("rescue"), "human,greedy,greedy")
    async with running(tmp_path, opening, settings=replace(QUICK, odds=False)) as player:
        await player.go_on()
        assert "Chance to win" not in await player.text()


async def test_one_players_figure_is_never_shown_to_the_next():
    state = first_turn("treasure")
    chance = WinChance(None, lambda: None)
    chance.follow(state.view(0))
    assert await chance.now() == state.view(0).win_chance()
    chance.follow(state.view(1))
    assert chance.figure is None
    chance.follow(state.view(None))
    assert await chance.now() is None


async def test_a_key_calls_an_estimate_off_until_the_keys_rest(monkeypatch):
    asked = []

    async def think(workers, work):
        asked.append(asyncio.get_running_loop().create_future())
        return await asked[-1]

    async def begun(count):
        while len(asked) < count:
            await asyncio.sleep(0)

    monkeypatch.setattr(win_chance, "think", think)
    monkeypatch.setattr(win_chance, "STILLNESS", 0)
    arrived = asyncio.Event()
    chance = WinChance(None, arrived.set)
    chance.follow(first_turn("rescue").view(0))
    await begun(1)
    chance.give_way()
    await begun(2)
    assert asked[0].cancelled()
    asked[1].set_result(0.25)
    await arrived.wait()
    assert chance.figure == 0.25


def search_for_ever(begun):
    begun.touch()
    while True:
        stopping.check()


async def test_a_servers_worker_stops_a_search_that_nobody_waits_for(tmp_path):
    pool = Pool(1, 0)
    try:
        endless = pool.submit(search_for_ever, tmp_path / "begun")
        async with asyncio.timeout(60):
            while not (tmp_path / "begun").exists():
                await asyncio.sleep(0.01)
        endless.cancel()
        assert wait([pool.submit(abs, -1)], timeout=60).done
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


@pytest.mark.skipif(not hasattr(signal, "pthread_sigmask"), reason="No signal masks.")
def test_ctrl_c_cannot_reach_a_worker_that_is_still_starting():
    pool = Pool(1, 0)
    try:
        held = pool.submit(signal.pthread_sigmask, signal.SIG_BLOCK, []).result(60)
    finally:
        pool.shutdown()
    assert signal.SIGINT in held - signal.pthread_sigmask(signal.SIG_BLOCK, [])
