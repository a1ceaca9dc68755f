import pytest

import engine
from engine.rescue.bots.playout import playout
from tests.engine.playing import play_out, table
from tests.engine.rescue.positions import new_game


@pytest.mark.parametrize("variant", [None, "short", "sheriff", "rivals"])
def test_a_playout_ends_as_greedy_play_does_and_leaves_the_state_alone(variant):
    for seed in range(4):
        state = new_game(2 + seed % 2, seed, variant=variant)
        before = table(state)
        assert playout(state, seed) == play_out(state, "greedy", seed).outcome
        assert table(state) == before


def test_a_finished_game_is_its_own_playout():
    end = play_out(new_game())
    assert playout(end, 0) == end.outcome


@pytest.mark.parametrize("players", [1, 3])
def test_on_the_built_in_cards_each_difficulty_is_harder_than_the_last(players):
    wins = [
        sum(
            bool(playout(engine.new_game("rescue", players, seed, level), seed).winners)
            for seed in range(40)
        )
        for level in ("easy", "normal", "hard", "legend")
    ]
    assert wins == sorted(set(wins), reverse=True)
