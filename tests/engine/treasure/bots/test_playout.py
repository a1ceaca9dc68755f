import pytest

import engine
from engine.treasure.bots.playout import playout
from tests.engine.playing import play_out, playthrough, table


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_a_playout_from_any_step_ends_as_the_real_rules_do(players):
    states = list(playthrough(engine.new_game("treasure", players, seed=players), "greedy"))
    assert {table(state).phase for state in states} >= {"take", "act", "defend", "forfeit", "loot"}
    assert {playout(state, seed=players) for state in states} == {states[-1].outcome}


def test_a_playout_takes_over_from_play_that_greedy_would_not_make():
    for state in list(playthrough(engine.new_game("treasure", 4, seed=8)))[::20]:
        assert playout(state, seed=8) == play_out(state, "greedy").outcome


def test_the_seed_shuffles_the_second_deck_and_the_state_is_untouched():
    state = engine.new_game("treasure", 4, seed=1)
    before = state.position
    assert len({playout(state, seed) for seed in range(5)}) > 1
    assert state.position == before
