"""Rules 5–10: a turn."""

import pytest

from tests.engine.playing import kinds, legal, play, refusal, table
from tests.engine.treasure.positions import acting, cards, position

NINE_USELESS = "gems 1 2 4 5 7 8, gold 2 4 5"
FIVES = "gems 5 5, gold 5"
STEAL = "steal from 2 with gems 5, gems 5, gold 5"
OUTRIGHT = "steal from 2 with gems 5, gold 5, insignia 5"


def theft(defence=""):
    return play(acting(FIVES, hands={1: defence}, loose={1: "gold 8, gems 3"}), STEAL)


def test_rule_05_a_turn_begins_by_taking_an_open_card():
    state = position("gems 3 4 5", open="gold 1 2 2")
    assert legal(state) == ["take gold 1", "take gold 2"]
    assert "Take an open card first" in refusal(state, "rob up to gems 5")
    assert "not lying open" in refusal(state, "take gold 3")
    assert play(state, "take gold 2").view(0).hand == cards("gems 3 4 5, gold 2")


def test_rule_05_after_one_card_a_player_need_not_act():
    assert play(position("gems 3 4 5"), "take gold 1", "end turn").to_act == 1


def test_rule_05_after_two_cards_a_player_must_act():
    state = play(position("gems 3 4 5"), "take gold 1", "take gems 9")
    assert legal(state) == ["rob up to gems 5"]
    assert "must rob or steal" in refusal(state, "end turn")


def test_rule_05_a_second_card_can_be_taken_only_if_an_action_is_then_possible():
    state = play(position("gems 3", open="gems 4 5 9"), "take gems 4")
    assert legal(state, "take") == ["take gems 5"]
    assert "obliges you to act" in refusal(state, "take gems 9")


@pytest.mark.parametrize(("marian", "takes"), [(None, ["take gems 9"]), (1, [])])
def test_rule_05_a_set_allows_a_second_card_only_if_there_is_someone_to_steal_from(marian, takes):
    state = acting("gold 9 9", open="gems 9", loose={1: "gold 3"}, marian=marian)
    assert legal(state, "take") == takes


def test_rule_05_the_open_cards_are_not_refilled_between_the_two():
    assert table(play(position(), "take gold 1")).open == cards("gems 9, insignia 9")


@pytest.mark.parametrize("then", ["take gems 9", "rob up to gems 5"])
def test_rule_05_no_card_is_taken_after_a_second_or_after_acting(then):
    state = play(acting("gems 3 4 5, gold 3 4 5"), then)
    assert "at most two cards" in refusal(state, "take insignia 9")


def test_rule_06_any_number_of_actions_fit_in_a_turn():
    hand = "gems 1 2 3 5 5, gold 1 2 3 5, insignia 5"
    state = acting(hand, hands={1: "gold 5"}, loose={1: "insignia 8"})
    state = play(state, "rob up to gems 3", STEAL, "block with gold 5", "forfeit gems 5")
    state = play(state, "rob up to gold 3", OUTRIGHT, "loot insignia 8")
    assert table(state).players[0].score == 6 + 3 + 3 + 8


def test_rule_07_the_highest_of_a_run_is_hidden_two_are_discarded_and_3_coins_gained():
    state = play(acting("gems 3 4 5 5"), "rob up to gems 5")
    board = table(state)
    assert (board.players[0].loose, board.discards) == (cards("gems 5"), cards("gems 3 4"))
    assert (board.players[0].coins, board.stock) == (3, 24)
    assert state.view(0).hand == cards("gems 5")


@pytest.mark.parametrize(
    ("hand", "tops"),
    [
        ("gems 3 4 4 5 6", ["gems 5", "gems 6"]),
        ("gems 3 4, gold 5", []),
        ("gems 3, gold 4 5", []),
        ("gems 3 4 6", []),
        ("gems 3 3 5", []),
        ("gems 8 9 1", []),
        ("gems 9 1 2", []),
    ],
)
def test_rule_07_a_run_is_one_kind_with_consecutive_values_and_9_does_not_join_1(hand, tops):
    assert legal(acting(hand), "rob") == [f"rob up to {top}" for top in tops]


def test_rule_07_once_the_stock_is_gone_a_robbery_brings_only_the_treasure():
    state = play(acting("gems 3 4 5, gold 3 4 5", stock=3), "rob up to gems 5", "rob up to gold 5")
    assert (table(state).players[0].coins, table(state).stock) == (3, 0)
    assert table(state).players[0].loose == cards("gems 5, gold 5")


def test_rule_08_three_of_a_value_steal_from_another_player_with_a_loose_treasure():
    state = acting(FIVES, loose={0: "gold 3", 1: "gold 8"})
    assert legal(state, "steal") == [STEAL]
    assert "another player" in refusal(state, STEAL.replace("from 2", "from 1"))
    assert "no treasure" in refusal(state, STEAL.replace("from 2", "from 3"))
    assert "of one value" in refusal(state, "steal from 2 with gems 5, gems 5, gold 6")


def test_rule_08_three_of_one_symbol_steal_too():
    state = play(
        acting("gold 5 5 5", loose={1: "gold 8"}), "steal from 2 with gold 5, gold 5, gold 5"
    )
    assert table(state).phase == "defend"


def test_rule_08_the_victim_may_show_any_card_of_the_same_value_or_allow_the_theft():
    state = theft(defence="insignia 5 6, gold 5")
    assert state.to_act == 1
    assert legal(state) == ["block with gold 5", "block with insignia 5", "allow"]


def test_rule_08_the_victim_is_asked_even_without_such_a_card():
    state = theft(defence="insignia 6")
    assert (state.to_act, legal(state)) == (1, ["allow"])
    assert state.view(0) == theft(defence="insignia 5").view(0)


def test_rule_08_a_blocked_thief_discards_one_by_choice_and_both_take_back_the_rest():
    state = play(theft(defence="insignia 5"), "block with insignia 5")
    assert (state.to_act, legal(state)) == (0, ["forfeit gems 5", "forfeit gold 5"])
    state = play(state, "forfeit gold 5")
    assert (state.view(0).hand, state.view(1).hand) == (cards("gems 5 5"), cards("insignia 5"))
    assert table(state).discards == cards("gold 5")
    assert table(state).players[1].loose == cards("gems 3, gold 8")


def test_rule_08_what_was_shown_is_remembered():
    state = play(theft(defence="insignia 5 6"), "block with insignia 5", "forfeit gold 5")
    assert state.view(2).certain(0) == cards("gems 5 5")
    assert state.view(2).certain(1) == cards("insignia 5")


def test_rule_08_an_unblocked_thief_chooses_a_treasure_and_discards_all_three():
    state = play(theft(), "allow")
    assert (state.to_act, legal(state)) == (0, ["loot gems 3", "loot gold 8"])
    board = table(play(state, "loot gold 8"))
    assert [player.loose for player in board.players] == [cards("gold 8"), cards("gems 3"), ()]
    assert (board.discards, board.players[0].coins) == (cards(FIVES), 0)


def test_rule_08_a_blocked_attempt_counts_as_an_action():
    state = acting(FIVES, hands={1: "gold 5"}, loose={1: "gold 8"}, taken=2)
    assert legal(play(state, STEAL, "block with gold 5", "forfeit gems 5")) == ["end turn"]


def test_rule_09_against_all_three_symbols_there_is_no_defence():
    state = acting("gems 5, gold 5, insignia 5", hands={1: "gold 5"}, loose={1: "gold 8"})
    state = play(state, OUTRIGHT)
    assert (state.to_act, legal(state)) == (0, ["loot gold 8"])


def test_rule_10_a_player_discards_face_up_down_to_nine_which_ends_the_turn():
    state = play(position(NINE_USELESS), "take gold 1")
    assert "Discard down to 9" in refusal(state, "end turn")
    state = play(state, "discard gems 7")
    assert (len(state.view(0).hand), state.to_act) == (9, 1)
    assert table(state).discards == cards("gems 7")


def test_rule_10_a_player_who_has_begun_to_discard_no_longer_acts():
    state = play(acting(f"{NINE_USELESS}, gems 3 9", acted=True), "discard gems 9")
    assert legal(state) == legal(state, "discard") != []


def test_rule_10_nobody_discards_from_nine_cards():
    assert "more than 9" in refusal(acting(NINE_USELESS), "discard gems 1")


def test_rule_10_the_open_cards_are_refilled_to_three_and_hands_never_are():
    state = position("gems 3 4 5", deck="gold 6 7 8")
    state = play(state, "take gold 1", "take gems 9", "rob up to gems 5", "end turn")
    assert table(state).open == cards("insignia 9, gold 6 7")
    assert state.view(0).hand == cards("gems 9, gold 1")
    assert kinds(state) == ["turn_ended"]
