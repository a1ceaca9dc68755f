import pytest

import engine
from engine.treasure import actions as do
from engine.treasure.bots.novice import Novice
from tests.engine.treasure.positions import acting


def test_it_spends_three_good_cards_on_a_treasure_of_one():
    view = acting("gems 9, gold 9, insignia 9", loose={1: "gold 1"}).view(0)
    assert isinstance(Novice().choose(view), do.Steal)


def test_it_never_lets_a_robbery_or_a_theft_go_by():
    state, chances = engine.new_game("treasure", 3, seed=1), 0
    while state.outcome is None:
        action = Novice().choose(state.view(state.to_act))
        if any(isinstance(each, do.Rob | do.Steal) for each in state.legal_actions()):
            assert isinstance(action, do.Rob | do.Steal)
            chances += 1
        state = state.apply(action)
    assert chances > 10


def test_it_refuses_the_other_games_view():
    state = engine.new_game("rescue", 1, 1)
    with pytest.raises(engine.EngineError, match="plays treasure"):
        engine.new_bot("treasure", "novice").choose(state.view(0))
