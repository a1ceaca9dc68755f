import pickle
from statistics import fmean

import pytest
from msgspec.structs import replace

import engine
from engine.game import State
from engine.judge import stopping
from engine.judge.trials import Trials
from engine.rescue.board import Band
from engine.rescue.judge import fit, measures
from tests.engine.playing import play, play_out, play_until, table
from tests.engine.rescue.positions import guard, guards, new_game, siege

WAYS = [
    {},
    {"variant": "short+sheriff"},
    {"variant": "rivals"},
    {"rank": 8},
    {"twists": list(engine.TWISTS)},
    {"game": "treasure"},
]


def started(game="rescue", seed=3, **options):
    return engine.new_game(game, 3, seed, **options)


@pytest.mark.parametrize("way", WAYS, ids=str)
def test_it_is_a_chance_that_depends_on_the_view_alone(way):
    history = list(play_out(started(**way), "greedy").history())
    for state in (history[0], history[len(history) // 2], history[-5]):
        view = state.view(state.to_act)
        twin = pickle.loads(pickle.dumps(view.sample(9).view(view.seat)))
        assert 0 <= view.win_chance() == twin.win_chance() <= 1
    end = history[-1]
    assert [end.view(seat).win_chance() for seat in range(3)] == [
        seat in end.outcome.winners for seat in range(3)
    ]


def test_allies_and_watchers_see_one_figure_and_the_sheriff_the_rest():
    state = play_until(started(), lambda board: board.day == 2, "greedy")
    assert len({state.view(seat).win_chance() for seat in (0, 1, 2, None)}) == 1
    hunt = play_until(started(variant="sheriff"), lambda board: board.phase == "refine", "greedy")
    assert hunt.view(2).win_chance() == pytest.approx(1 - hunt.view(0).win_chance())
    assert hunt.view(0).win_chance(2) == hunt.view(2).win_chance()
    with pytest.raises(engine.OptionsError, match="no seat 3"):
        hunt.view(0).win_chance(3)


def test_the_last_attack_is_quoted_at_its_exact_odds():
    view = play(siege([], guards(3), players=1, brawn=7, stealth=0), "attack wit 2").view(0)
    assert 0 < view.win_chance() == pytest.approx(float(view.odds("attack brawn 2"))) != 1


def test_what_an_ally_will_do_is_counted():
    row = [guard(wit=9, brawn=3, stealth=9)]
    assert siege([], row, allies=[Band(brawn=3)]).view(0).win_chance() == 1
    assert siege([], row, allies=[Band(brawn=2)]).view(0).win_chance() == 0


def test_it_tracks_what_greedy_bots_go_on_to_do():
    games = []
    for seed in range(120):
        level = ("easy", "normal", "hard", "legend")[seed % 4]
        start = engine.new_game("rescue", 1 + seed % 2, seed, level)
        evening = play_until(start, lambda board: board.phase == "refine", "greedy")
        wins = [bool(engine.playout(evening.view(0).sample(n)).winners) for n in range(3)]
        games.append((evening.view(0).win_chance(), fmean(wins)))
    games.sort()
    halves = [
        [fmean(column) for column in zip(*half, strict=True)] for half in (games[:60], games[60:])
    ]
    for said, won in halves:
        assert said == pytest.approx(won, abs=0.08)
    assert halves[1][1] > halves[0][1] + 0.3


def test_cards_unlike_the_fitted_ones_are_played_to_the_end():
    state = play_until(new_game(1), lambda board: board.phase == "refine", "greedy")
    assert Trials.of(state.view(0), 0).playouts.until_night
    position = state.position
    feeble = {"wit": 1, "brawn": 1, "stealth": 1}
    position.board.castle = replace(position.board.castle, **feeble)
    position.board.unseen = tuple(
        tuple(replace(card, **feeble) for card in pile) for pile in position.board.unseen
    )
    view = State.at(state.options, position).view(0)
    assert not Trials.of(view, 0).playouts.until_night
    assert 0.95 < view.win_chance() < 1


@pytest.mark.parametrize("way", WAYS[:5], ids=str)
def test_the_fit_has_a_weight_for_every_measure(way):
    """If this fails, run benchmarks/fitting.py."""
    board = table(play_until(started(**way), lambda board: board.phase == "refine", "greedy"))
    weights = fit.fitted().nights[len(board.schedule) - board.day - 1]
    assert {name for name, value in measures.of_the_team(board).items() if value} <= {*weights.team}
    assert {*measures.of_a_rival(board, 0)} == {*weights.rivals}


@pytest.mark.parametrize("game", engine.GAMES)
def test_an_estimate_stops_once_it_is_unwanted(game):
    with pytest.raises(stopping.StoppedError):
        stopping.until(lambda: True, started(game).view(0).win_chance)
