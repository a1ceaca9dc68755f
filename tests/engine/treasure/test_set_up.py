"""Rules 1–4: the cards and the set-up."""

from collections import Counter

import pytest

import engine
from engine.game import rules_of
from tests.engine.playing import play, table
from tests.engine.treasure.positions import cards, position


def test_rule_01_there_are_four_copies_of_the_values_1_to_9_in_three_kinds():
    state = engine.new_game("treasure", 4, seed=1)
    counted = Counter(rules_of("treasure").cards(state.position))
    assert counted == {(k, v): 4 for k in ("gems", "insignia", "gold") for v in range(1, 10)}


def test_rule_02_the_symbol_follows_the_kind():
    assert [card.symbol for card in cards("gems 1, insignia 2, gold 3")] == ["hat", "stick", "bow"]


@pytest.mark.parametrize(("players", "stock"), [(3, 27), (4, 39), (5, 39), (6, 39)])
def test_rule_03_the_stock_is_39_coins_or_27_with_three_players(players, stock):
    assert table(engine.new_game("treasure", players, seed=1)).stock == stock


@pytest.mark.parametrize("players", range(3, 7))
def test_rule_04_nine_cards_each_three_open_and_marian_with_nobody(players):
    state = engine.new_game("treasure", players, seed=1)
    board = table(state)
    assert [len(state.view(seat).hand) for seat in range(players)] == [9] * players
    assert (len(board.open), board.deck_size, board.marian) == (3, 105 - 9 * players, None)


def test_rule_04_hands_are_secret():
    state = position("gems 1 2", hands={1: "gold 7"})
    assert state.view(1).hand == cards("gold 7")
    assert state.view(1).certain(0) == state.view(None).hand == ()


def test_rule_04_lots_decide_who_starts():
    assert {engine.new_game("treasure", 3, seed).to_act for seed in range(12)} == {0, 1, 2}
    assert engine.new_game("treasure", 3, seed=1, first=2).to_act == 2


def test_rule_04_play_goes_clockwise():
    state, order = position(), []
    for _ in range(4):
        order.append(state.to_act)
        state = play(state, state.legal_actions()[0], "end turn")
    assert order == [0, 1, 2, 0]
