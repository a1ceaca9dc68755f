"""Playing a turn by its keys."""

import threading

import pytest

from engine.judge.advice import Advice, Plan
from engine.rescue import actions as do
from engine.rescue.board import Band
from robin_tui.storage import Storage
from robin_tui.storage.settings import Settings
from tests.engine.rescue.positions import castle, guard, guards, position, siege, villagers
from tests.robin_tui.driving import SIZES, alone, running


async def test_brawn_shows_its_odds_then_its_sum_and_what_is_passed_on(tmp_path):
    state = position([guard(brawn=5), guard(brawn=3)], brawn=13, allies=[Band()])
    async with running(tmp_path, alone(state)) as player:
        await player.press("b")
        before = await player.text()
        assert "Brawn on row 1" in before and "Brawn 13 against about 6" in before
        assert "Brawn  100%" in before and "frees Ann. John gets what is left" in before
        await player.press("enter")
        assert "Brawn 13 beat 5+3 = 8" in await player.text()
        await player.press("e")
        assert "John gets 5 Brawn from you" in await player.text()


async def test_a_reveal_takes_a_beat_that_any_key_skips_without_making_a_move(tmp_path):
    state = position(guards(3), brawn=13, wit=5)
    async with running(tmp_path, alone(state), settings=Settings()) as player:
        await player.press("b", "enter")
        assert player.session.reveals.current
        await player.press("enter")
        assert not player.session.reveals.current
        assert player.moves == ["attack brawn 1"]


async def test_wit_stops_or_presses_on(tmp_path):
    async with running(tmp_path, alone(position(guards(4), wit=3))) as player:
        await player.press("w", "enter")
        assert "press your luck" in await player.text()
        player.point_at(do.PressOn())
        await player.press("enter", "s", "enter")
        assert player.moves == ["attack wit 1", "press on", "stop"]


async def test_stealth_picks_can_be_changed_and_boosted_before_the_strike(tmp_path):
    state = position(guards(3, stealth=2), stealth=3, jolliness=1)
    async with running(tmp_path, alone(state)) as player:
        await player.press("s", "enter", "enter", "left", "left")
        await player.press("enter", "right", "enter", "left", "enter", "+")
        assert player.view.board.pending.picks == (2, 1)
        assert player.view.board.band.stealth == 4
        await player.press("-")
        assert (player.view.board.band.stealth, player.view.board.pending.picks) == (3, (2, 1))
        await player.press("backspace")
        assert player.moves == []


async def test_arrows_and_enter_reach_an_allys_token(tmp_path):
    state = position(guards(2), wit=1, cookery=1, allies=[Band(cookery=1)])
    async with running(tmp_path, alone(state)) as player:
        await player.press("w", *["right"] * 4, "enter", "enter", "right", "enter", "right")
        assert "Spend John's Cookery on Brawn" in await player.text()
        await player.press("enter")
        assert player.moves == ["cook brawn from 2"]


async def test_prayer_moves_a_guard_to_where_the_cursor_shows_him(tmp_path):
    state = position(rows=[guards(1), guards(2), guards(2)], prayer=1)
    async with running(tmp_path, alone(state)) as player:
        player.point_at(do.PrayMove(0, 0))
        await player.press("enter", "enter")
        assert "Emptying row 1 frees Ann" in await player.text()
        await player.press("enter")
        assert [card.name for card in player.view.board.rescued] == ["Ann"]


async def test_what_is_not_allowed_says_why(tmp_path):
    async with running(tmp_path, alone(siege([guard(), castle()], wit=3))) as player:
        await player.press("w", "down", "enter")
        assert "! Clear the Wall, then the Courtyard" in await player.text()
        assert player.moves == []


async def test_undo_takes_a_boost_back_but_not_a_reveal(tmp_path):
    async with running(tmp_path, alone(position(guards(3), brawn=3, jolliness=2))) as player:
        await player.press("b", "+", "+", "u", "b", "enter", "u")
        assert player.moves == ["boost brawn", "attack brawn 1"]
        assert "Nothing to undo" in await player.text()


async def test_the_last_attack_warns_of_prayer_that_could_free_a_row(tmp_path):
    state = position(
        rows=[guards(1, wit=5, brawn=5), guards(3), guards(3)], prayer=1, brawn=9, players=1
    )
    async with running(tmp_path, alone(state.apply("attack wit 1"))) as player:
        player.point_at(do.AttackBrawn(1))
        await player.press("enter")
        assert "Prayer could still clear row 1" in await player.text()
        assert player.moves == ["attack wit 1"]
        await player.press("enter")
        assert player.moves[1] == "attack brawn 2"


async def test_odds_can_be_turned_off(tmp_path):
    quiet = Settings(odds=False, animation=False)
    async with running(tmp_path, alone(position(guards(3), wit=2)), settings=quiet) as player:
        for keys in (["b"], ["s"], ["j", "enter"], ["w", "enter"], ["right"]):
            await player.press(*keys)
            assert "%" not in await player.text()


@pytest.mark.parametrize("size", SIZES)
async def test_the_cursor_stays_in_sight_along_the_longest_row(tmp_path, size):
    state = position(guards(40), stealth=5, allies=[Band()] * 4).apply("sneak into 1")
    async with running(tmp_path, alone(state), size) as player:
        for _ in range(5):
            await player.press(*["left"] * 9)
            assert "▼" in await player.text()


async def test_an_early_enter_waits_for_the_hint_while_other_keys_answer(tmp_path, monkeypatch):
    thought = threading.Event()

    def advise(view):
        thought.wait(20)
        return Advice(Plan((do.AttackBrawn(0),)), Plan((do.EndTurn(),)))

    monkeypatch.setattr("robin_tui.live.seat_client.advise", advise)
    async with running(tmp_path, alone(position(guards(2), brawn=20, wit=20))) as player:
        player.send("h", "e")
        assert "▶End turn" in await player.text()
        player.send("h")
        assert "Thinking" in await player.text()
        player.send("enter")
        thought.set()
        await player.settle()
        assert player.moves == ["attack brawn 1"]


async def test_leaving_and_continuing_returns_to_the_same_decision_with_a_recap(tmp_path):
    async with running(tmp_path, alone(position(guards(4), wit=3))) as player:
        await player.press("w", "enter", "m")
        board = player.view.board
        await player.choose("Leave the table")
        await player.choose("Continue")
        assert player.view.board == board
        assert "Marian's Wit 3 holds against 1." in await player.text()
    assert len(Storage(tmp_path).saves.list()) == 1


async def test_help_names_the_rule_of_the_moment_and_every_sheet_opens(tmp_path):
    async with running(tmp_path, alone(position(guards(4), wit=3).apply("attack wit 1"))) as player:
        await player.press("?")
        assert "one at a time from its end" in await player.text()
        await player.press("enter")
        sheets = {"d": "Leader", "g": "still face down", "f": "In Sherwood", "n": "or beats"}
        for key, words in (sheets | {"v": "next of each tier", "l": "holds against"}).items():
            await player.press(key)
            assert words in await player.text()
            await player.press("enter")


@pytest.mark.parametrize(
    "spend", ["t enter enter enter", "t enter enter enter u", "t enter right right enter backspace"]
)
async def test_spending_a_token_keeps_the_cursor_on_its_row(tmp_path, spend):
    state = position(rows=[guards(1), guards(6), guards(2)], wit=1, cookery=1, prayer=1)
    async with running(tmp_path, alone(state)) as player:
        player.point_at(do.AttackWit(1))
        await player.press(*spend.split())
        assert player.screen.aim.option.action.row == 1


async def test_up_and_down_pass_over_a_cleared_row_which_says_who_was_freed(tmp_path):
    state = position(rows=[guards(2), guards(1), guards(2)], wit=1).apply("attack wit 2")
    async with running(tmp_path, alone(state)) as player:
        rows = set()
        for _ in range(3):
            await player.press("down")
            rows.add(player.screen.aim.row)
        assert rows == {0, 2}
        assert "✓ Free!" in await player.text()


async def test_all_jolliness_goes_on_with_one_key_and_is_logged_once(tmp_path):
    async with running(tmp_path, alone(position(guards(9), jolliness=7))) as player:
        await player.press("b", "-")
        assert "No Jolliness can come off Brawn" in await player.text()
        await player.press("*")
        assert player.view.board.band.brawn == 7
        assert "turned 7 Jolliness into Brawn" in await player.text()


async def test_ending_a_turn_with_a_good_attack_left_asks_again(tmp_path):
    async with running(tmp_path, alone(position(guards(2), wit=5))) as player:
        await player.press("e", "enter")
        assert "You could still attack row 1 with Wit" in await player.text()
        await player.press("enter")
        assert player.moves == ["end turn"]


async def test_the_mouse_selects_and_then_plays(tmp_path):
    async with running(tmp_path, alone(position(guards(2), brawn=9))) as player:
        for expected in ([], ["end turn"]):
            await player.click("End turn")
            assert player.moves == expected


async def test_a_hint_is_a_whole_move_that_one_enter_plays(tmp_path, monkeypatch):
    plan = Plan((do.Boost("brawn"), do.Boost("brawn"), do.AttackBrawn(0)))
    monkeypatch.setattr("robin_tui.live.seat_client.advise", lambda *_: Advice(plan))
    state = position(guards(2, brawn=3), brawn=4, jolliness=2, players=1)
    async with running(tmp_path, alone(state)) as player:
        await player.press("h")
        assert "Hint: " in await player.text()
        assert player.selected == "attack brawn 1"
        await player.press("enter")
        assert player.moves == ["boost brawn", "boost brawn", "attack brawn 1"]


async def test_an_allys_cookery_for_the_selected_attack_takes_one_key(tmp_path):
    state = position(guards(2), wit=1, allies=[Band(cookery=1)])
    async with running(tmp_path, alone(state, bots=1)) as player:
        await player.press("b", "k")
        assert (player.moves, player.selected) == (["cook brawn from 2"], "attack brawn 1")


@pytest.mark.parametrize("keys", ["s a", "s enter enter a"])
async def test_a_whole_row_for_stealth_takes_one_key(tmp_path, keys):
    async with running(tmp_path, alone(position(guards(5), stealth=20))) as player:
        await player.press(*keys.split())
        assert sorted(player.view.board.pending.picks) == [0, 1, 2, 3, 4]
        assert player.selected == "attack stealth"


async def test_the_picker_moves_only_with_the_player_and_shows_the_odds_of_the_picks(tmp_path):
    state = position(guards(4, stealth=2), deck=[], stealth=3)
    async with running(tmp_path, alone(state)) as player:
        await player.press("s", "enter")
        for key, place in (("enter", 4), ("left", 3), ("enter", 3)):
            await player.press(key)
            assert player.selected == f"pick {place}"
        assert "Too strong for" in await player.text()
        assert "defeats two guards and leaves two. Without him: 100%." in await player.text()


async def test_a_certain_failure_is_never_preselected_and_is_asked_twice(tmp_path):
    async with running(
        tmp_path, alone(position(guards(2, wit=5, stealth=5, brawn=5), wit=4))
    ) as player:
        assert player.selected == "end turn"
        await player.press("w", "enter")
        assert "This Wit attack is certain to fail" in await player.text()
        assert player.moves == []
        await player.press("enter")
        assert player.moves == ["attack wit 1"]


async def test_a_rows_totals_are_one_key_away(tmp_path):
    row = [guard("red", brawn=6), guard(brawn=2), guard(brawn=3)]
    async with running(tmp_path, alone(position(row, deck=[], brawn=11))) as player:
        await player.press("n")
        assert "3 guards seen likely clears or beats" in " ".join((await player.text()).split())
        assert "Brawn 3 11 100%" in " ".join((await player.text()).split())


async def test_a_crowd_is_counted(tmp_path):
    state = siege([*guards(8, "red"), *guards(9), castle()])
    async with running(tmp_path, alone(state)) as player:
        text = await player.text()
    assert "8 red" in text and "9 blue" in text


async def test_a_turn_with_nothing_left_ends_by_itself(tmp_path):
    async with running(tmp_path, alone(position(guards(9), wit=1, stealth=1))) as player:
        await player.press("b", "enter", "enter", "w", "enter", "s", "enter")
        assert player.moves[-1] == "stop"  # It revealed nothing, so it could still be undone.
    async with running(tmp_path, alone(position(rows=[guards(1), guards(9)], wit=1))) as player:
        player.point_at(do.AttackWit(0))
        await player.press("enter", "b", "enter", "enter")
        assert player.moves[-1] == "end turn"


async def test_a_rescue_and_the_castles_fall_are_moments(tmp_path):
    lively = Settings(pace="slow")
    for state, words in ((position(guards(1), wit=5), "Free!"), (siege(wit=5), "has fallen!  ✦")):
        async with running(tmp_path, alone(state), settings=lively) as player:
            await player.press("w", "enter")
            for _ in ("the verdict", "the fall"):
                player.session.reveals.advance()
            assert words in await player.text()


async def test_the_wall_promises_jolliness_only_while_the_castle_stands(tmp_path):
    state = siege([guard(stealth=9), castle()], stealth=1, board={"forest": villagers(6)})
    async with running(tmp_path, alone(state)) as player:
        await player.press("s")
        assert "The Castle's fall gives 2 Jolliness" in await player.text()
        await player.press("enter", "enter", "s", "enter", "b")
        assert len(player.view.board.rows[0].guards) == 1
        assert "Castle's fall" not in await player.text()
