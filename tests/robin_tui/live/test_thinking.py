import asyncio
import threading

import pytest

import engine
from engine.judge import stopping
from engine.judge.advice import advise
from tests.robin_tui.live.tables import Seated, latest, needing_cookery, table_of


def searched_view(game):
    state = needing_cookery() if game == "rescue" else engine.new_game(game, 3, 1, first=0)
    return state.view(0)


@pytest.mark.parametrize("game", engine.GAMES)
def test_a_search_stops_at_the_next_playout_once_it_is_unwanted(game):
    answers = iter([False, False, True])
    with pytest.raises(stopping.StoppedError):
        stopping.until(answers.__next__, advise, searched_view(game), 4711)
    assert advise(searched_view(game), 4711).best.steps


async def test_a_cancelled_hint_tells_its_search_to_stop(monkeypatch):
    loop, began, ended = asyncio.get_running_loop(), asyncio.Event(), asyncio.Future()
    cancelled = threading.Event()

    def search(view):
        loop.call_soon_threadsafe(began.set)
        cancelled.wait()
        try:
            stopping.check()
        except stopping.StoppedError:
            loop.call_soon_threadsafe(ended.set_result, "stopped")
        else:
            loop.call_soon_threadsafe(ended.set_result, "went on")

    monkeypatch.setattr("robin_tui.live.seat_client.advise", search)
    async with table_of(needing_cookery(), "human,human") as table:
        client = Seated(table, [0])
        hint = asyncio.create_task(client.advise(latest(client)))
        await began.wait()
        hint.cancel()
        await asyncio.wait([hint])
        cancelled.set()
        assert await ended == "stopped"
