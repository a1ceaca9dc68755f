"""Rules 11 and 12: Maid Marian, and safe threes."""

from tests.engine.playing import legal, play, refusal, table
from tests.engine.treasure.positions import acting, cards

TWO_SETS = "gems 5 6, gold 5 6, insignia 5 6"


def steal(seat, value):
    return f"steal from {seat} with gems {value}, gold {value}, insignia {value}"


def test_rule_11_marian_moves_to_a_robbed_player_only_at_the_end_of_the_turn():
    state = play(acting(TWO_SETS, loose={1: "gold 8"}), steal(2, 5), "loot gold 8")
    assert table(state).marian is None
    assert table(play(state, "end turn")).marian == 1


def test_rule_11_she_goes_to_the_last_one_robbed():
    state = acting(TWO_SETS, loose={1: "gold 8", 2: "gems 9"})
    state = play(state, steal(3, 5), "loot gems 9", steal(2, 6), "loot gold 8", "end turn")
    assert table(state).marian == 1


def test_rule_11_she_protects_her_host_for_the_whole_turn():
    state = acting(TWO_SETS, loose={1: "gold 8", 2: "gems 9"}, marian=1)
    assert "Maid Marian" in refusal(state, steal(2, 5))
    assert "Maid Marian" in refusal(play(state, steal(3, 5), "loot gems 9"), steal(2, 6))


def test_rule_11_another_player_can_lose_several_treasures_in_one_turn():
    state = acting(TWO_SETS, loose={1: "gold 8, gems 9"})
    state = play(state, steal(2, 5), "loot gold 8", steal(2, 6), "loot gems 9")
    assert table(state).players[1].loose == ()


def test_rule_11_she_stays_when_nobody_lost_a_treasure():
    state = acting("gems 5 5 5", hands={1: "gold 5"}, loose={1: "gold 8"}, marian=2)
    state = play(state, "steal from 2 with gems 5, gems 5, gems 5", "block with gold 5")
    assert table(play(state, "forfeit gems 5", "end turn")).marian == 2


def test_rule_12_three_of_a_kind_lock_at_once_when_robbed_from_the_sheriff():
    state = play(acting("gems 3 4 5", loose={0: "gems 7 9, gold 4"}), "rob up to gems 5")
    player = table(state).players[0]
    assert (player.safe, player.loose) == (cards("gems 5 7 9"), cards("gold 4"))


def test_rule_12_and_when_stolen():
    state = play(acting(TWO_SETS, loose={0: "gold 3 4", 1: "gold 8"}), steal(2, 5), "loot gold 8")
    assert table(state).players[0].safe == cards("gold 3 4 8")


def test_rule_12_safe_treasures_and_coins_cannot_be_stolen():
    assert not legal(acting(TWO_SETS, safe={1: "gold 3 4 8"}, coins={1: 9, 2: 3}), "steal")


def test_rule_12_a_fourth_can_be_stolen():
    state = play(acting("gold 7 8 9", safe={0: "gold 3 4 8"}), "rob up to gold 9")
    assert table(state).players[0].loose == cards("gold 9")
    state = acting(TWO_SETS, safe={1: "gold 3 4 8"}, loose={1: "gold 9"})
    assert legal(play(state, steal(2, 5))) == ["loot gold 9"]


def test_rule_12_until_it_is_part_of_a_second_three():
    state = acting("gold 7 8 9", safe={0: "gold 3 4 8"}, loose={0: "gold 5 6"})
    player = table(play(state, "rob up to gold 9")).players[0]
    assert (player.safe, player.loose) == (cards("gold 3 4 8 5 6 9"), ())
