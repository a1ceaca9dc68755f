"""Rules 13 and 14: the end, and the score."""

from tests.engine.playing import kinds, play, table
from tests.engine.treasure.positions import acting, cards, position

LAST_CARD = {"open": "gems 5", "deck": "", "last_deck": True}


def test_rule_13_an_empty_deck_is_not_reshuffled_until_a_card_is_needed():
    board = table(play(acting(deck="gold 2"), "end turn"))
    assert (board.deck_size, board.second_deck) == (0, None)


def test_rule_13_then_the_discards_become_a_new_deck():
    before = acting(open="gems 9", deck="gold 2")
    state = play(before, "end turn")
    board = table(state)
    assert "reshuffled" in kinds(state)
    assert (board.open[:2], len(board.open), board.discards) == (cards("gems 9, gold 2"), 3, ())
    assert sorted(state.position.hidden.deck + board.open[2:]) == sorted(table(before).discards)
    assert state.position.hidden.deck != board.second_deck


def test_rule_13_there_is_no_second_reshuffle():
    state = play(acting(open="gems 9", deck="gold 2", last_deck=True), "end turn")
    assert (table(state).open, state.outcome) == (cards("gems 9, gold 2"), None)
    assert table(state).discards


def test_rule_13_whoever_takes_the_last_open_card_finishes_their_turn():
    state = play(position("gems 3 4", **LAST_CARD), "take gems 5", "rob up to gems 5")
    assert state.outcome is None
    state = play(state, "end turn")
    assert (state.outcome.scores, state.to_act) == ((8, 0, 0), None)


def test_rule_14_the_score_is_coins_plus_the_hideout_and_the_hand_counts_for_nothing():
    state = position(
        "gold 9 9", loose={1: "gems 4"}, safe={1: "gold 3 4 5"}, coins={1: 6, 2: 3}, **LAST_CARD
    )
    outcome = play(state, "take gems 5", "end turn").outcome
    assert (outcome.scores, outcome.winners) == ((0, 22, 3), (1,))


def test_rule_14_a_tie_is_shared():
    state = position(loose={0: "gems 6"}, coins={1: 3, 2: 6}, **LAST_CARD)
    assert play(state, "take gems 5", "end turn").outcome.winners == (0, 2)
