import asyncio
import threading

import pytest

import engine
from engine.analysis import Assessment
from robin_tui.review.page import ReviewPage
from robin_tui.review.timeline import Timeline
from robin_tui.seating import SaveMeta, seat_players
from robin_tui.storage import Storage
from tests.robin_tui.driving import running


def played(game, moves=10**6, variant=None):
    state, bot = engine.new_game(game, 3, 5, variant=variant), engine.new_bot(game, "random", 2)
    while state.outcome is None and len(state.moves) < moves:
        state = state.apply(bot.choose(state.view(state.to_act)))
    return state


def reviewing(state):
    label = SaveMeta(seat_players(["human", "greedy", "greedy"], ["Marian"]))
    return lambda app: app.open(ReviewPage(state, label, [0]))


def judge(moment):
    """Calls every move a mistake, the later the worse."""
    better = moment.view.legal[:1] if moment.played else ()
    return Assessment(
        moment.index,
        moment.seat,
        0.5,
        moment.played,
        better,
        moment.index / 1000,
        0.0,
        bool(better),
    )


@pytest.fixture(autouse=True)
def quick_analysis(monkeypatch):
    monkeypatch.setattr("robin_tui.review.study.assess", judge)


async def analysed(player):
    async with asyncio.timeout(30):
        while player.page.study.progress < 1:
            await asyncio.sleep(0.005)


@pytest.mark.parametrize(("game", "part"), [("rescue", "Day 2"), ("treasure", "Round 3")])
async def test_the_arrows_step_and_jump(tmp_path, game, part):
    async with running(tmp_path, reviewing(played(game))) as player:
        timeline = player.page.timeline
        await player.press("right", "right", "left")
        assert timeline.index == 1
        await player.press(".", ".")
        assert f"Review · {part}" in await player.text()
        start, seat = timeline.index, timeline.state.to_act
        await player.press("down")
        assert timeline.state.to_act != seat
        await player.press("up")
        assert timeline.index == start
        await player.press("end", "right")
        assert player.page.scene.view.outcome


@pytest.mark.parametrize("game", engine.GAMES)
async def test_an_unfinished_game_keeps_to_one_seats_view(tmp_path, game):
    state = played(game, 30)
    async with running(tmp_path, reviewing(state)) as player:
        page = player.page
        for key in ("x", "s", "a", "t", "c", "end"):
            await player.press(key)
            assert player.page is page
            assert page.scene.view.seat == 0
        assert page.scene.view == state.view(0)
        assert not page.study.found


def test_an_unfinished_game_with_several_people_shows_nobodys_hand():
    assert Timeline(played("treasure", 9), [0, 1]).view.secret is None


def test_an_outlaw_cannot_count_the_sheriffs_secret_swaps():
    state = played("rescue", 2, "sheriff")
    swapped = state.apply(state.legal_actions()[0])
    swapped = swapped.apply(swapped.legal_actions()[0])
    assert Timeline(state.apply("pass"), [0]).last == Timeline(swapped.apply("pass"), [0]).last


async def test_a_finished_game_shows_its_hidden_cards_on_request(tmp_path):
    async with running(tmp_path, reviewing(played("rescue"))) as player:
        await player.press(".")
        covered = await player.text()
        await player.press("x")
        assert (await player.text()).count("S") > covered.count("S") + 5


@pytest.mark.parametrize("game", engine.GAMES)
async def test_the_costliest_decision_can_be_tried_again_as_practice(tmp_path, game):
    async with running(tmp_path, reviewing(played(game))) as player:
        await analysed(player)
        timeline, found = player.page.timeline, player.page.study.found
        await player.press("a")
        text = await player.text()
        assert all(words in text for words in ("1. ", "2. ", "3. ", "Played: ", "Better: "))
        await player.press("enter")
        assert timeline.index == max(a.index for a in found if a.mistake)
        await player.press("t")
        assert player.view == timeline.state.view(0)
    (entry,) = Storage(tmp_path).saves.list()
    assert entry.meta.standing == "practice"


async def test_the_analysis_shows_its_progress_and_can_be_cancelled(tmp_path, monkeypatch):
    go_on = threading.Event()
    monkeypatch.setattr("robin_tui.review.study.assess", lambda m: go_on.wait(20) and judge(m))
    async with running(tmp_path, reviewing(played("treasure"))) as player:
        assert "Analysing" in await player.text()
        await player.press("c")
        go_on.set()
        assert "Analysis stopped" in await player.text()
        assert not player.page.study.found
        await player.press("c")
        await analysed(player)
