"""Any integer will do for a seed, a seat, a count of players or an action's number."""

import numpy as np
import pytest

import engine
from engine import analysis
from engine.pettingzoo import env
from tests.engine.playing import play_out, play_until

pytestmark = pytest.mark.parametrize("whole", [np.int64, np.uint8, np.array])


def test_a_game_is_the_same_and_can_be_saved(whole):
    state = engine.new_game("rescue", whole(2), whole(3), first=whole(1), rank=whole(4))
    assert engine.dumps(state) == engine.dumps(engine.new_game("rescue", 2, 3, first=1, rank=4))


def test_a_view_is_the_same_and_can_be_written(whole):
    state = engine.new_game("treasure", seed=1)
    assert state.view(whole(1)).to_dict() == state.view(1).to_dict()
    assert state.view(1).sample(whole(3)) == state.view(1).sample(3)


def test_odds_are_the_same(whole):
    state = play_until(engine.new_game("rescue", seed=1), lambda board: board.phase == "turn")
    view = state.view(0)
    assert view.chance("wit", whole(0), strength=whole(12)) == view.chance("wit", 0, strength=12)


@pytest.mark.parametrize("game", engine.GAMES)
def test_bots_play_alike(whole, game):
    state = engine.new_game(game, seed=1)
    view = state.view(state.to_act)
    for name in engine.bots_of(game):
        one, other = (engine.new_bot(game, name, seed) for seed in (whole(255), 255))
        assert one.choose(view) == other.choose(view)
    assert engine.playout(state, whole(255)) == engine.playout(state, 255)


def test_a_store_knows_the_seat(whole):
    store, told = engine.Store(engine.new_game("treasure", seed=7, first=1)), []
    store.subscribe(whole(2), told.append)
    store.dispatch(whole(1), store.look(whole(1)).view.legal[0], whole(0))
    store.undo(whole(1), whole(1))
    assert [update.view.to_dict()["seat"] for update in told] == [2, 2]


def test_the_review_knows_the_seat(whole):
    end = play_out(engine.new_game("rescue", 2, seed=1, variant="short"))
    moments = analysis.moments(end, [whole(1)]) + analysis.others_moves(end, whole(1))
    assert {type(moment.seat) for moment in moments} == {int}


def test_an_environment_deals_and_steps_alike(whole):
    one = env("treasure", players=whole(4), seed=whole(3))
    other = env("treasure", players=4, seed=3)
    number = one.number_of(one.game.legal_actions()[0])
    one.step(whole(number))
    other.step(number)
    assert one.game == other.game
