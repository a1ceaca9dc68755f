"""The best bet against a row, and the moves that waste something."""

from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

from engine.rescue import actions as do
from engine.rescue import odds
from engine.rescue.bets import EVEN, Waste, best_bet, likeliest_attack, true_bet, waste
from tests.engine.playing import table
from tests.engine.rescue.positions import Up, guard, guards, position


def test_a_sure_guard_beats_a_face_down_one_who_is_weaker_on_average():
    row = [guard(stealth=6), guard(stealth=3)]
    board = table(position(row, deck=guards(5, stealth=2), stealth=4))
    assert odds.chance(board, "stealth", 0, [0]) == Fraction(5, 6)
    assert best_bet(board, "stealth", 0) == ((1,), 1)


@pytest.mark.parametrize("seed", range(40))
def test_no_other_picks_for_stealth_win_more_guards_on_average(seed):
    luck = Random(seed)
    row = [guard(stealth=luck.randint(1, 6)) for _ in range(5)]
    row = [Up(each) if luck.random() < 0.3 else each for each in row]
    board = table(position(row, stealth=luck.randint(2, 11)))
    bet = best_bet(board, "stealth", 0)
    picks = (some for count in range(1, 6) for some in combinations(range(5), count))
    most = max(len(some) * odds.chance(board, "stealth", 0, some) for some in picks)
    assert bet.guards_won == most or (len(bet.places) == 5 and bet.chance >= EVEN)


def test_the_sheriff_knows_how_many_would_fall():
    state = position([guard(wit=5), guard(wit=2), guard(wit=1)], wit=4)
    assert true_bet(table(state), state.position.hidden.rows, "wit", 0) == ((2, 1), 1)


def test_a_certain_failure_is_a_waste_and_never_the_likeliest_attack():
    board = table(position(guards(2, wit=5), wit=4))
    assert waste(board, do.AttackWit(0)) == Waste("failure", 0, "wit")
    assert likeliest_attack(board, ["wit"], [0]) is None


def test_brawn_that_is_passed_on_is_no_waste():
    for players, wasted in ((1, Waste("attack", 0, "brawn")), (2, None)):
        assert waste(table(position(guards(1), brawn=5, players=players)), do.EndTurn()) == wasted
