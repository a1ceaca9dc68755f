import pickle
from itertools import chain, pairwise
from random import Random
from statistics import fmean, stdev

import pytest

import engine
from engine.analysis import Assessment, assess, influence, moments, others_moves, worst
from engine.rescue.board import Band
from engine.rescue.puzzles import Solver, collection
from engine.swings import Story
from engine.treasure.bots import playout
from tests.engine.playing import kinds, play, play_out
from tests.engine.rescue.positions import castle, guard, new_game, siege
from tests.engine.treasure.positions import acting, position


def first_decision(state, *moves):
    """The moment of these moves, in a game that greedy bots then finish."""
    return moments(play_out(play(state, *moves), "greedy"), [state.to_act])[0]


def texts(move):
    return [str(step) for step in move]


def last_stand(hidden_brawn=1):
    """Robin is two guards away. One is face down, and one unseen guard in five is too strong."""
    deck = [guard(wit=9, brawn=brawn, stealth=9) for brawn in (1, 1, 1, 1, 9)]
    hidden = guard(wit=9, brawn=hidden_brawn, stealth=9)
    deck.remove(hidden)
    courtyard = [hidden, guard(wit=9, brawn=1, stealth=9)]
    return siege([], courtyard, [castle(30)], players=1, deck=deck, brawn=3)


@pytest.mark.parametrize("variant", ["treasure", None, "short", "sheriff", "rivals"])
def test_moments_hold_each_decision_once_and_span_the_game(variant):
    treasure = variant == "treasure"
    start = engine.new_game("treasure", 3, 1) if treasure else new_game(2, variant=variant)
    state = play_out(start)
    history, end = list(state.history()), len(state.moves)
    found = moments(state, range(state.players))

    covered = [m.index + step for m in found for step in range(len(m.played))]
    assert len(covered) == len(set(covered))
    assert set(covered) >= {i for i in range(end) if len(history[i].legal_actions()) > 1}
    assert any(len(moment.played) > 1 for moment in found)
    for moment in found:
        assert moment.view == history[moment.index].view(moment.seat)
        assert moment.played == state.moves[moment.index :][: len(moment.played)]
        assert not moment.played or len(moment.view.legal) > 1
        play(moment.view.sample(1), *moment.played)  # Raises if a step needed hindsight.

    own = moments(state, [state.players - 1])
    places = [moment.index for moment in own]
    assert (places[0], places[-1]) == (0, end)
    longest = max(len(moment.played) for moment in found)
    assert max(b - a for a, b in pairwise(places)) < end / 8 + longest
    assert not set(places) & (set(covered) - {m.index for m in found if m.played})
    assert assess(own[-1]).chance == (state.players - 1 in state.outcome.winners)
    for moment in ([m for m in own if m.played][-1], [m for m in own if not m.played][-2]):
        assessment = assess(pickle.loads(pickle.dumps(moment)))
        assert (assessment.index, assessment.played) == (moment.index, moment.played)
        assert 0 <= assessment.chance <= 1


def test_each_of_the_sheriffs_swaps_is_a_move_of_its_own():
    state = play_out(new_game(2, variant="short+sheriff"), "greedy")
    marks = [sum(str(step).startswith("mark") for step in m.played) for m in moments(state, [1])]
    assert max(marks) == 2


def test_an_unfinished_game_is_refused():
    with pytest.raises(engine.EngineError, match="only once it is over"):
        moments(engine.new_game("treasure", seed=1), [0])


def test_giving_up_at_the_gate_is_a_blunder():
    found = assess(first_decision(last_stand(), "end turn"))
    assert found.mistake
    assert texts(found.better) == ["attack brawn 2"]
    assert found.chance == last_stand().view(0).win_chance() == pytest.approx(0.8, abs=0.1)
    assert found.loss == pytest.approx(0.8, abs=0.1)


def test_bad_luck_is_no_mistake():
    lucky, unlucky = last_stand(hidden_brawn=1), last_stand(hidden_brawn=9)
    assert "attack_failed" in kinds(play(unlucky, "attack brawn 2"))
    assert "attack_won" in kinds(play(lucky, "attack brawn 2"))
    found = assess(first_decision(unlucky, "attack brawn 2"))
    assert not found.mistake
    assert found == assess(first_decision(lucky, "attack brawn 2"))


def test_leaving_the_winning_run_in_hand_is_a_blunder():
    state = acting("gold 7 8 9", open="gems 1", deck="", last_deck=True, coins={1: 6})
    found = assess(first_decision(state, "end turn"))
    assert found.mistake
    assert "rob up to gold 9" in texts(found.better)
    assert found.loss > 0.5 > found.noise


def test_noise_is_no_mistake(monkeypatch):
    """Playouts are replaced by coin tosses, so every apparent loss is noise."""
    luck = Random(1)
    monkeypatch.setattr(playout.Playouts, "result", lambda *_: float(luck.random() < 0.5))
    monkeypatch.setattr("engine.analysis.best_move", lambda view: view.legal[-1:])
    state = position("gold 7 8", open="gold 9, gems 1 5", deck="", last_deck=True)
    moment = first_decision(state, "take gems 1", "end turn")
    found = [assess(moment) for _ in range(200)]
    assert sum(each.loss > 0 for each in found) > 20
    assert sum(each.mistake for each in found) <= 4
    assert all(bool(each.better) == each.mistake for each in found)


def test_a_careless_players_losses_are_their_own_and_not_luck():
    swings = []
    for seed in range(8):
        luck = Random(seed)
        state = engine.new_game("rescue", 1, seed, "easy", variant="short")
        greedy = engine.new_bot("rescue", "greedy")
        while state.outcome is None:
            view = state.view(0)
            state = play(
                state, luck.choice(view.legal) if luck.random() < 0.3 else greedy.choose(view)
            )
        eve = sum(not each.position.board.at_castle for each in state.history()) - 1
        found = [assess(moment) for moment in moments(state, [0], [eve]) if moment.index <= eve + 9]
        swings.append(Story(0, found).swing(0, eve))
    lucks = [swing.luck for swing in swings]
    assert abs(fmean(lucks)) < 3 * stdev(lucks) / len(lucks) ** 0.5
    assert fmean(swing.own for swing in swings) < -25 - abs(fmean(lucks))


def test_small_errors_add_up():
    slips = [Assessment(n, 0, 0.5 - n / 250, ("x",), loss=0.004, effect=-0.004) for n in range(26)]
    swing = Story(0, slips).swing(0, 25)
    assert (swing.own, swing.luck) == (-10, 0)


def test_worst_lists_only_mistakes_with_the_dearest_first():
    found = [
        Assessment(index, 0, 0.5, loss=loss, mistake=index != 1)
        for index, loss in enumerate([0.1, 0.9, 0.3, 0.2, 0.4])
    ]
    assert [each.index for each in worst(found)] == [4, 2, 3]
    assert [each.index for each in worst(found, count=9)] == [4, 2, 3, 0]


def test_a_mistake_costs_what_the_chart_falls():
    game = play_out(play(last_stand(), "end turn"), "greedy")
    story = Story(0, map(assess, moments(game, [0])))
    (point,) = story.turning_points()
    assert (point.cause, point.points) == ("own", -story.cost)
    assert point.points == pytest.approx(story.chance(1) - story.chance(0), abs=3)
    assert story.swing(0, 1).luck == pytest.approx(0, abs=3)


def test_a_failed_gamble_is_put_down_to_luck():
    game = play_out(play(last_stand(hidden_brawn=9), "attack brawn 2"), "greedy")
    swing = Story(0, map(assess, moments(game, [0]))).swing(0, len(game.moves))
    assert (swing.after, swing.own, swing.others, swing.luck) == (0, 0, 0, -swing.before)


def test_an_allys_blunder_is_the_allys_and_not_mine():
    state = siege([], [guard(wit=9, brawn=3, stealth=9)], allies=[Band(brawn=3)])
    game = play(state, "end turn", "end turn")
    found = [*map(assess, moments(game, [0, 1])), *map(influence, others_moves(game, 0))]
    mine, theirs = (Story(seat, filter(None, found)).swing(0, 2) for seat in (0, 1))
    assert (mine.own, mine.others, mine.luck) == (0, -100, 0)
    assert (theirs.own, theirs.others, theirs.luck) == (-100, 0, 0)


def test_a_move_that_beats_greedy_is_credited():
    puzzle = next(each for each in collection()[32:] if each.goal == "robin")
    start = puzzle.start()
    game = play(start, *chain(*Solver(puzzle).solution(start)))
    seats = range(game.players)
    assert any(assess(each).effect == 1 for each in moments(play_out(game, "greedy"), seats))
