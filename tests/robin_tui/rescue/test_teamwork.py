"""Waiting for allies, calling to them, and skipping them."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from engine import team
from engine.rescue.actions import EndTurn, Pick, PrayMove, Put
from engine.rescue.board import Band
from engine.team.calls import TokenCall
from robin_tui.storage.settings import Settings
from tests.engine.rescue.positions import Up, guard, guards, new_game, position, villager
from tests.robin_tui.driving import alone, running, seated

SLOW = Settings(animation=False, pace="slow")


@pytest.fixture
def patient_bots(monkeypatch):
    """They move only when hurried."""

    async def pause(runner, seconds, since):
        while not runner.hurried:
            await asyncio.sleep(0.005)

    monkeypatch.setattr("robin_tui.live.runner.Runner.pause", pause)


def before_ally(**ally):
    rows = [guards(2), guards(2), guards(9)]
    deck = guards(60) + guards(60, "red")
    return position(rows=rows, deck=deck, allies=[Band(**ally)], cookery=1)


@asynccontextmanager
async def waiting(home, **ally):
    """The player has ended their turn, and a patient bot is to act."""
    async with running(home, alone(before_ally(**ally), 1), settings=SLOW) as player:
        await player.session.play((EndTurn(),))
        await player.drain()
        yield player


async def test_while_a_bot_decides_the_player_can_aim_and_suggest(tmp_path, patient_bots):
    async with waiting(tmp_path, brawn=5, wit=5) as player:
        assert player.selected == "Skip ahead"
        player.send("b", "down")
        text = await player.text()
        assert "(paused)" in text and "Brawn  100%" in text and "frees Bob" in text
        player.send("enter")
        await player.until(lambda: player.session.update.suggestion)
        assert "Brawn on row 2" in await player.text()
        player.session.client.hurry()
        await player.until(lambda: len(player.moves) > 1)
        assert player.moves[1] == "attack brawn 2"


async def test_the_menu_has_only_the_calls_that_a_plan_cannot_say(tmp_path):
    state = position(rows=[guards(2), guards(2)], wit=3, prayer=1, allies=[Band(brawn=1)])
    async with running(tmp_path, alone(state, 1)) as player:
        await player.press("o")
        menu = await player.text()
        assert "Leave Bob to me" in menu and "Go for" not in menu and "Leave m" not in menu
        await player.choose("Take my Prayer")
        assert TokenCall(0, 1, "prayer") in player.session.update.calls
        assert "Prayer (offered)" in await player.text()


async def test_there_is_no_tab_for_calls_where_none_can_be_made(tmp_path):
    async with running(tmp_path, alone(new_game(), 1)) as player:
        assert "Call out" not in await player.text()


async def test_a_suggestion_is_put_together_with_the_keys_of_a_turn(tmp_path, patient_bots):
    async with waiting(tmp_path, brawn=1, stealth=1, jolliness=2) as player:
        player.send("b", "down", "+", "+", "-", "k")
        text = await player.text()
        assert "your suggestion" in text and "Brawn 4" in text and player.session.paused
        assert player.moves == ["end turn"] and not player.session.update.calls
        player.send("enter")
        await player.until(lambda: player.session.update.suggestion)
        suggested = ["boost brawn", "cook brawn from 1", "attack brawn 2"]
        assert [str(step) for step in player.session.update.suggestion] == suggested
        player.session.client.hurry()
        await player.until(lambda: len(player.moves) > 1)
        assert player.moves[1:4] == suggested


async def test_a_prayer_can_be_suggested_and_taken_back_half_way(tmp_path, patient_bots):
    async with waiting(tmp_path, brawn=1, prayer=1) as player:
        to_prayer = ("t", "enter", "right", "right", "enter")
        player.send(*to_prayer, "u")
        await player.drain()
        assert not player.session.team.sketch
        player.send(*to_prayer, "enter", "enter")
        await player.until(lambda: player.session.update.suggestion)
        assert [type(step) for step in player.session.update.suggestion] == [PrayMove, Pick, Put]


async def test_a_suggestion_is_spelled_out_on_the_smallest_screen_and_taken_with_y(tmp_path):
    state = position(rows=[guards(2), guards(1)], brawn=5, players=5)
    async with running(tmp_path, seated(state, "human,human,human,human,human")) as player:
        table = player.session.client.game
        await table.call(team.suggestion(state.view(1), ["attack brawn 2"]))
        assert "Try this: Brawn on row 2: 100% to free one. y takes it." in await player.text()
        await player.press("y")
        assert player.moves == ["attack brawn 2"]


async def test_a_hint_is_not_given_again_once_its_call_is_made(tmp_path, patient_bots):
    async with waiting(tmp_path, brawn=5) as player:
        for words in ("Hint: Suggest: ", "nothing more to call"):
            player.send("h")
            await player.until(lambda: player.session.hint)
            assert words in await player.text()
            player.send("enter")


async def test_a_request_shows_the_plan_and_what_the_token_does(tmp_path):
    rows = [[Up(guard(brawn=3, wit=9, stealth=9))] * 2]
    captives = [(villager("Ann", "gold", wit=20),), (), ()]
    state = position(rows=rows, captives=captives, allies=[Band(brawn=4)], cookery=1)
    state = state.apply("end turn")
    async with running(tmp_path, alone(state, 1)) as player:
        text = await player.text()
        assert "John asks for your token" in text and "100%" in text and "0%" in text
        await player.press("h")
        assert "Hint: Lend it" in await player.text()
        await player.press("enter")
        assert player.moves[1:3] == ["cook brawn from 1", "attack brawn 1"]


async def test_an_ally_who_asks_first_is_agreed_with_or_overruled(tmp_path):
    opening = alone(before_ally(brawn=5).apply("end turn"), 1, allies="ask")
    async with running(tmp_path, opening) as player:
        assert "Enter agrees" in await player.text()
        plan = [str(step) for step in player.session.update.proposal.steps]
        await player.press("enter")
        assert player.moves[1:] == plan
        await player.press("e", "enter", "enter")
        assert player.moves[1 + len(plan)] == "end turn"


async def test_the_allies_setting_changes_mid_game(tmp_path):
    async with running(tmp_path, alone(position(guards(9)), 1)) as player:
        await player.press("m")
        await player.choose("Allies")
        await player.choose("I play them")
        await player.press("e", "enter")
        assert "John: attack 1 of 2" in await player.text()
        assert player.screen.question.kind == "move"
        await player.press("m")
        await player.choose("Allies")
        await player.press("enter")
        assert player.session.update.meta.allies == "play"


async def test_taps_that_were_meant_to_skip_never_become_a_move(
    tmp_path, patient_bots, monkeypatch
):
    clock = [100.0]
    monkeypatch.setattr("robin_tui.session.playing.skipping.monotonic", lambda: clock[0])
    state = position(guards(9), allies=[Band(wit=1)]).apply("end turn")
    async with running(tmp_path, alone(state, 1), settings=SLOW, settle=False) as player:
        for _ in range(30):
            clock[0] += 0.4
            player.send("enter")
            await player.drain()
            if player.session.client.game.runner.hurried:
                await player.settle()
        await player.settle()
        assert player.session.update.deciding
        made = player.moves
        assert (player.view.board.turn.used, player.view.board.pending) == ((), None)
        await player.press("enter")
        assert player.moves == made
        await player.press("h", "enter")
        assert player.moves != made
