"""The review on the game screens, and its story."""

import threading

import pytest
from msgspec.structs import replace

import engine
from engine.analysis import Assessment
from robin_tui.deals.seating import SaveMeta, seat_players
from robin_tui.games import presenter_of
from robin_tui.session.review.review_session import ReviewSession
from robin_tui.session.review.timeline import Timeline
from robin_tui.storage import Storage
from tests.robin_tui.driving import running


def played(game, moves=10**6, variant=None):
    state, bot = engine.new_game(game, 3, 5, variant=variant), engine.new_bot(game, "random", 2)
    while state.outcome is None and len(state.moves) < moves:
        state = state.apply(bot.choose(state.view(state.to_act)))
    return state


def reviewing(state, seats=(0,)):
    meta = SaveMeta(seat_players(["human", "human", "greedy"], ["Marian", "[b]Tuck"]))
    return lambda app: app.open(ReviewSession(app.profile, state, meta, seats))


def judge(moment):
    """Calls each of the seat's own moves a mistake, the later the worse."""
    if moment.view.seat != moment.seat:
        return None
    found = Assessment(moment.index, moment.seat, 0.6, moment.played)
    if not moment.played:
        return found
    loss = moment.index / 1000
    return replace(found, better=moment.played, loss=loss, mistake=True, effect=-loss)


@pytest.fixture(autouse=True)
def quick_analysis(judged_by):
    judged_by(judge)


async def analysed(player):
    await player.until(
        lambda: player.session.analysis.complete and not player.session.analysis.running
    )


@pytest.mark.parametrize(("game", "part"), [("rescue", "Day 2"), ("treasure", "Round 3")])
async def test_the_arrows_step_and_jump(tmp_path, game, part):
    async with running(tmp_path, reviewing(played(game))) as player:
        timeline = player.session.timeline
        await player.press("right", "right", "left")
        assert timeline.index == 1
        await player.press(".", ".")
        assert f"{part} · " in await player.text()
        start, seat = timeline.index, timeline.state.to_act
        await player.press("down")
        assert timeline.state.to_act != seat
        await player.press("up")
        assert timeline.index == start
        await player.press("end", "right")
        assert player.view.outcome


@pytest.mark.parametrize("game", engine.GAMES)
async def test_an_unfinished_game_keeps_to_one_seats_view(tmp_path, game):
    state = played(game, 30)
    async with running(tmp_path, reviewing(state)) as player:
        source = player.session
        for key in ("x", "s", "a", "t", "c", "end"):
            await player.press(key)
            assert player.session is source and player.app.stage
            assert player.view.seat == 0
        assert player.view == state.view(0)
        assert not source.review.analyst.progress


def test_an_unfinished_game_with_several_people_shows_nobodys_hand():
    assert Timeline(played("treasure", 9), [0, 1], presenter_of("treasure")).view.secret is None


def test_an_outlaw_cannot_count_the_sheriffs_secret_swaps():
    state = played("rescue", 2, "sheriff")
    swapped = state.apply(state.legal_actions()[0])
    swapped = swapped.apply(swapped.legal_actions()[0])
    assert (
        Timeline(state.apply("pass"), [0], presenter_of("rescue")).last
        == Timeline(swapped.apply("pass"), [0], presenter_of("rescue")).last
    )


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
        timeline = player.session.timeline
        await player.press("a")
        text = await player.text()
        assert all(words in text for words in ("1. ", "2. ", "3. ", "Played: ", "Better: "))
        await player.press("down", "enter")
        assert timeline.index == player.session.review.turning_points()[1].point.step
        await player.press("t")
        assert player.view.board == timeline.view.board
    (entry,) = Storage(tmp_path).saves.list()
    assert entry.meta.standing == "practice"


async def test_a_narrow_story_shows_each_points_details_whole(tmp_path):
    async with running(tmp_path, reviewing(played("rescue")), size=(44, 30)) as player:
        await analysed(player)
        await player.press("a")
        for told in player.session.review.turning_points():
            assert " ".join(told.details) in " ".join((await player.text()).split())
            await player.press("down")


async def test_the_analysis_shows_its_progress_and_can_be_cancelled(tmp_path, judged_by):
    go_on = threading.Event()
    judged_by(lambda moment: go_on.wait(20) and judge(moment))
    async with running(tmp_path, reviewing(played("treasure"))) as player:
        assert "Analysing" in await player.text()
        await player.press("c")
        go_on.set()
        assert "Analysis stopped" in await player.text()
        assert not player.session.review.analyst.progress
        await player.press("c")
        await analysed(player)


async def test_the_story_is_one_players_at_a_time(tmp_path):
    async with running(tmp_path, reviewing(played("rescue"), seats=(0, 1))) as player:
        await analysed(player)
        await player.press("a")
        text = await player.text()
        assert "Marian's mistake" in text and "Tuck's" not in text
        await player.press("s")
        await analysed(player)
        text = await player.text()
        assert "[b]Tuck's mistake" in text and "Marian's" not in text


async def test_arrows_and_enter_reach_the_story_and_the_way_out(tmp_path):
    async with running(tmp_path, reviewing(played("treasure"))) as player:
        await player.press("enter")
        await player.choose("The story of the game")
        assert "'s chance to win" in await player.text()
        await player.press("enter", "enter")
        await player.choose("Leave the review")
        assert not player.app.stages


async def test_a_mistake_is_tried_again_from_the_story(tmp_path):
    async with running(tmp_path, reviewing(played("rescue"))) as player:
        await analysed(player)
        review = player.session.review
        dearest = max(review.story.mistakes, key=lambda mistake: mistake.loss)
        await player.press("a")
        assert "mistakes cost" in await player.text()
        await player.press("t")
        game = player.session.client.game
        assert game.store.state.moves == played("rescue").moves[: dearest.index]
        assert game.meta.standing == "practice"
