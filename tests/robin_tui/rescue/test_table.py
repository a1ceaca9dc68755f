"""What the attack table shows at a glance, and where its cursor starts."""

import re
from itertools import product

import pytest

from engine.judge.trials import Trials
from engine.rescue import actions as do
from engine.rescue.bets import waste
from engine.rescue.board import Band
from engine.rescue.cards import BACKS
from robin_tui.deals.seating import seat_players
from robin_tui.rescue import beats
from robin_tui.rescue.first_choice import first_choice
from robin_tui.rescue.guard_cards import Post
from robin_tui.rescue.guards import arrange, length
from robin_tui.rescue.wording import story, sums
from robin_tui.rescue.wording.terms import TRACKERS
from robin_tui.session.frame import Scene, Seating
from tests.engine.playing import play, table
from tests.engine.rescue.positions import Up, castle, guard, guards, position, siege
from tests.robin_tui.driving import alone, opened, running
from tests.robin_tui.gallery import NAMES, at, history, in_turn


@pytest.mark.parametrize("seed", range(3))
async def test_a_first_turn_shows_fifty_numbers_at_most(tmp_path, chances, seed):
    opening = at(in_turn(1), "rescue", 3, seed=seed, mover_alone=True)
    async with running(tmp_path, opening) as player:
        assert len(re.findall(r"\d+", await player.text())) <= 50


async def test_the_aimed_row_is_framed_and_named_and_a_digit_aims(tmp_path):
    async with running(tmp_path, alone(position(rows=[guards(2)] * 3, brawn=20))) as player:
        for row in "231":
            await player.press("b", row)
            text = await player.text()
            assert re.findall(r"┏(\d)", text) == [row] and f"Brawn on row {row}" in text


@pytest.mark.parametrize("size", [(80, 24), (44, 30)])
async def test_all_five_players_are_in_sight_under_the_hardest_rank(tmp_path, size):
    async with running(tmp_path, at(in_turn(1), "rescue", 5, rank=8), size) as player:
        text = await player.text()
        assert all(name in text for name in NAMES[:5])


@pytest.mark.parametrize(("room", "lines"), [(31, 3), (33, 4), (50, 6), (85, 9)])
def test_a_row_with_more_guards_is_always_longer(room, lines):
    def row(count, up):
        return (Post(BACKS["red"]),) * (count - up) + (Post(guard()),) * up

    for shorter, more, up in product((1, 3, 6, 10), (1, 5, 12), (1, 2, 3)):
        rows = (row(shorter, min(up, shorter)), row(shorter + more, 1), row(2, 1))
        first, second, _ = map(length, arrange(rows, room, lines, False))
        assert first < second <= room


def test_every_total_is_the_sum_of_what_is_said_of_it():
    for state in history("rescue", 3, rank=3)[::5]:
        view = state.view(0)
        for seat, name in product(range(3), TRACKERS):
            if view.phase == "turn":
                terms = dict(sums.terms_of(view, seat, name, NAMES))
                assert sum(terms.values()) == view.bands[seat].value(name)
                assert "besides" not in terms


async def test_a_power_is_shown_beside_the_total_that_it_raises(tmp_path):
    async with running(tmp_path, at(in_turn(2), "rescue", 2, rank=3), (120, 36)) as player:
        await player.press("j")
        assert "Jolliness 7: 4 on the cards + 3 from Chorus" in await player.text()


def test_an_attack_is_one_line_of_the_log():
    state = position(guards(3), wit=1, jolliness=1, allies=[Band(cookery=1)])
    moves = ("boost wit", "cook wit from 2", "attack wit 1", "press on", "press on")
    assert story.story(play(state, *moves).log, NAMES) == [
        "✓ Marian's Wit 4 beat 1+1+1 = 3 in row 1, with 1 Jolliness and 1 of John's Cookery. "
        "Ann is free!"
    ]


@pytest.mark.parametrize(("brawn", "won"), [(4, True), (3, False)])
def test_guards_turn_over_one_by_one_and_then_fall_or_hold(brawn, won):
    state = position(guards(4), brawn=brawn)
    shown = beats.beats(state.view(0), state.apply("attack brawn 1").view(0), NAMES)
    clashes = [mark for beat in shown for mark in beat.marks if isinstance(mark, beats.Clash)]
    assert [clash.total for clash in clashes] == [1, 2, 3, 4, 4]
    assert [clash.won for clash in clashes] == [None, None, None, won, won]


def test_a_move_that_ends_all_hope_is_known():
    state = siege([], [guard(), guard(), guard()], wit=6, stealth=1, players=1)
    state = play(state, "sneak into 2", "pick 1", "attack stealth", "attack wit 2")
    assert waste(table(state), do.Stop()).kind == "hope"
    assert waste(table(state), do.PressOn()) is None
    before_the_wall = table(siege([guard(), castle()], stealth=1, players=1))
    assert waste(before_the_wall, do.EndTurn()).kind == "hope"


async def test_stopping_is_not_preselected_where_it_loses_and_is_asked_twice(tmp_path):
    state = siege([], [guard(), guard(), guard()], wit=6, stealth=1, players=1)
    state = play(state, "sneak into 2", "pick 1", "attack stealth", "attack wit 2")
    async with running(tmp_path, alone(state)) as player:
        assert player.selected == "press on"
        await player.press("s", "enter")
        assert "nobody can free Robin" in await player.text()
        assert player.moves[-1] == "attack wit 2"


async def test_a_certain_press_on_is_not_asked(tmp_path):
    state = position([guard(wit=9), *[Up(guard())] * 3], wit=4)
    async with running(tmp_path, alone(state)) as player:
        await player.press("w", "enter")
        assert player.moves == ["attack wit 1", "press on", "press on"]
        assert "stop, or press your luck?" in await player.text()


async def test_prayer_offers_to_move_a_guard_out_of_his_row(tmp_path):
    state = position(rows=[guards(2), guards(2), guards(4)], prayer=1, brawn=3)
    state = play(state, "pray to move in 3 from 1", "pick 2")
    async with running(tmp_path, alone(state)) as player:
        assert player.screen.aim.option.action.row != 2


@pytest.mark.parametrize("seed", range(4))
def test_a_preselected_move_never_gives_up_most_of_the_chance_to_win(seed):
    """From the castle's eve on, where one move can. A tab or a pick can be taken back."""
    seating = Seating(seat_players(["human"] * 2))
    tried = 0
    for state in history("rescue", 2, "short", seed=seed)[:-1]:
        view = state.view(state.to_act)
        if view.day < 2 or view.phase not in ("starter", "turn") or len(view.legal) == 1:
            continue
        if view.day == 2 and len(state.moves) % 4:
            continue
        chosen = first_choice(Scene(view, seating), None, None, None)
        if chosen in view.legal and not isinstance(chosen, do.Pick):
            trials = Trials.of(view, view.seat)
            trials.playouts.most = min(trials.playouts.most, 24)
            assert trials.after((chosen,)) >= min(trials.chance / 2, trials.chance - 0.2), chosen
            tried += 1
    assert tried


async def test_a_newcomers_campaign_begins_with_their_own_turn_and_a_tip(tmp_path):
    async with running(tmp_path, opened("setup")) as player:
        await player.press("enter", "enter")
        await player.go_on()
        assert player.view.board.turn.seat == 0 and not player.view.board.turn.used
        assert "Tip: The selected attack" in await player.text()
        await player.press("m")
        await player.choose("Leave")
        await player.choose("New game")
        assert player.screen.form.request().options.first is None
