from random import Random

import pytest

import engine
from engine.judge.advice import advise, best_move
from engine.judge.trials import Trials
from engine.rescue.board import Band, Sneaking
from engine.rescue.bots import expert, explain, search
from engine.rescue.bots.retrace import retrace
from engine.rescue.moves import futile
from tests.engine.disguises import disguised
from tests.engine.playing import play, play_out, play_until, playthrough, table
from tests.engine.rescue.bots.moves import move, with_outlaw
from tests.engine.rescue.positions import (
    Up,
    castle,
    evening,
    guard,
    guards,
    morning,
    new_game,
    position,
    siege,
    villager,
)

VARIANTS = [None, "short", "sheriff", "rivals"]


def texts(plan):
    return [str(step) for step in plan.steps]


def test_it_sees_that_an_ally_needs_the_guard_whom_greedy_leaves():
    # The ally's Brawn can beat the sleepy guard, but not the brute.
    brute, sleepy = guard("red", wit=30, brawn=7, stealth=4), guard("red", 30, 2, 3)
    state = siege([], [Up(brute), sleepy], stealth=4, allies=[Band(brawn=2)])
    assert move(state) == ["sneak into 2", "pick 2", "attack stealth"]
    assert move(state, "expert") == ["sneak into 2", "pick 1", "attack stealth"]


def test_advice_is_the_whole_move_with_its_chance_and_a_different_runner_up():
    state = siege([castle(6)], [], players=1, stealth=4, wit=3, jolliness=3)
    advice = advise(state.view(0))
    assert play(state, *advice.best.steps).view(0).board.robin_free
    assert advice.best.chance == 1
    assert advice.runner_up.steps[-1] != advice.best.steps[-1]


def test_the_last_attack_is_given_its_exact_odds():
    state = siege([], guards(3), players=1, brawn=7, stealth=0)
    state = play(state, "attack wit 2")
    view = state.view(0)
    advice = advise(view)
    assert texts(advice.best) == ["attack brawn 2"]
    assert 0 < advice.reasons[0].best == float(view.odds("attack brawn 2")) < 1


def test_with_nothing_to_lose_it_presses_on_at_long_odds():
    state = siege([], [guard("red"), guard(wit=1, brawn=9)], players=1, wit=3)
    state = play(state, "sneak into 2", "pick 2", "attack stealth", "attack wit 2")
    assert move(state, "expert") == ["press on"]


def test_it_spends_its_prayers_early_to_keep_an_attack_for_the_sheriff():
    courtyard = [Up(guard(wit=1, brawn=9, stealth=1))] * 2 + [guard(wit=9, brawn=2, stealth=9)]
    state = siege([], courtyard, board={"starter": 1}, brawn=2, stealth=1, prayer=2)
    assert play_out(state, "greedy").outcome.ending == "freed"
    assert play_out(state, "expert").outcome.ending == "liberated"


def test_the_chance_that_it_quotes_is_the_judges():
    view = position(guards(3), wit=5, stealth=5).view(0)
    best = advise(view).best
    assert best.chance == Trials.of(view, 0).after(best.steps)


def test_it_leaves_a_villager_to_the_ally_who_gains_more():
    state = evening([villager("Hob", brawn=6)], day=4)
    state = with_outlaw(state, 0, drawn=tuple(villager(name, brawn=7) for name in "ABCD"))
    assert move(state) == ["recruit Hob"]
    assert move(state, "expert") == ["pass"]


def test_it_starts_the_last_day_with_the_band_that_can_open_the_way():
    courtyard, choosing = [guard(wit=30, brawn=30, stealth=3)], {"phase": "starter"}
    state = siege([castle(4)], courtyard, stealth=3, allies=[Band(wit=4)], board=choosing)
    advice = advise(state.view(0))
    assert (texts(advice.best), advice.best.chance) == (["start with 2"], 1)
    assert (texts(advice.runner_up), advice.runner_up.chance) == (["start with 1"], 0)


@pytest.mark.parametrize("variant", VARIANTS)
def test_it_follows_each_plan_through(hasty, variant):
    state, rest = new_game(2, variant=variant), ()
    while state.outcome is None:
        advice = advise(state.view(state.to_act))
        assert rest in ((), advice.best.steps)
        state, rest = state.apply(advice.action), advice.best.steps[1:]


def test_it_chooses_alike_with_no_memory_and_with_other_hidden_cards(hasty):
    start = play_until(morning(2), lambda board: board.day == 5, "greedy")
    for state in list(playthrough(start, "expert"))[:-1]:
        seat = state.to_act
        remembered = advise(state.view(seat))
        expert.ranked_plans.cache_clear()
        assert advise(disguised(state, seat, 1).view(seat)) == remembered


@pytest.mark.parametrize("variant", VARIANTS)
def test_both_bots_cope_with_whatever_a_person_began_or_refused(hasty, variant):
    short = variant if variant in (None, "short") else f"short+{variant}"
    state, luck = new_game(3, seed=5, variant=short), Random(5)
    greedy = engine.new_bot("rescue", "greedy")
    while state.outcome is None:
        view = state.view(state.to_act)
        view = view.refused_by([seat for seat in range(3) if luck.random() < 0.2])
        advice = advise(view)
        for plan in filter(None, (advice.best, advice.runner_up)):
            assert plan.steps[0] in view.legal
            play(state, *plan.steps)
        assert greedy.choose(view) in view.legal
        state = state.apply(luck.choice(view.legal) if luck.random() < 0.4 else advice.action)


def test_retracing_returns_to_the_start_of_a_move():
    start = position(guards(3), jolliness=1, mead=1, allies=[Band(cookery=1)])
    steps = ["boost wit", "cook stealth from 2", "drink mead", "sneak into 1", "pick 2"]
    view, done = retrace(play(start, *steps).view(0))
    assert view.board == table(start)
    assert list(map(str, done)) == steps


@pytest.mark.parametrize("bot", ["greedy", "expert"])
def test_a_seat_with_nothing_to_decide_is_told_so(bot):
    with pytest.raises(engine.IllegalActionError, match="nothing to decide"):
        engine.new_bot("rescue", bot).choose(position().view(1))


def test_it_never_advises_a_certain_failure_that_shows_nothing(hasty):
    # Nothing can be won here, so a search finds every move as good as the next.
    row = [Up(guard(wit=9, brawn=9, stealth=9))] * 2 + [guard(wit=1, brawn=9, stealth=9)]
    state = play(position(row, players=1, wit=2, brawn=2), "attack wit 1")
    assert move(state, "expert") == ["stop"]
    for seed in range(3):
        state, luck = new_game(2, seed, variant="short"), Random(seed)
        while state.outcome is None:
            view = state.view(state.to_act)
            steps = best_move(view)
            assert not futile(view, steps) or isinstance(view.board.pending, Sneaking)
            state = play(state, *([luck.choice(view.legal)] if luck.random() < 0.3 else steps))


def test_a_table_full_of_tokens_gets_no_more_playouts_than_it_has_time_for(monkeypatch):
    played = []
    monkeypatch.setattr("engine.judge.stopping.check", lambda: played.append(1))
    rich = {"jolliness": 50, "cookery": 15, "scouting": 15, "prayer": 15}
    state = position(rows=[guards(20)] * 3, players=5, allies=[Band(**rich)] * 4, **rich)
    advice = advise(state.view(0))
    play(state, *advice.best.steps)
    assert not played


@pytest.mark.parametrize("bot", ["greedy", "expert"])
@pytest.mark.parametrize(("game", "other"), [engine.GAMES, engine.GAMES[::-1]])
def test_a_bot_given_the_other_games_view_says_so(bot, game, other):
    state = engine.new_game(other, 3, 1)
    with pytest.raises(engine.EngineError, match=f"plays {game}, but was given a view of {other}"):
        engine.new_bot(game, bot).choose(state.view(state.to_act))


def test_a_hint_stops_at_its_limit_of_work_and_says_so(monkeypatch):
    monkeypatch.setattr(search, "WORK", 1)
    monkeypatch.setattr(explain, "WORK", 100)
    played = []
    monkeypatch.setattr("engine.judge.stopping.check", lambda: played.append(1))
    expert.ranked_plans.cache_clear()
    view = position(rows=[guards(3), guards(4)], wit=6, brawn=7, stealth=5).view(0)
    advice = advise(view)
    expert.ranked_plans.cache_clear()
    assert [reason.what for reason in advice.reasons] == ["untried"]
    assert advice.action in view.legal and len(played) <= 3
