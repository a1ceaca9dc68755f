import pickle
from collections import Counter
from itertools import islice, pairwise

import pytest

import engine
from engine.judge.advice import Reason
from engine.treasure import actions as do
from engine.treasure.bots import expert, outlook
from engine.treasure.bots.expert import Expert
from engine.treasure.bots.fast_rules import Table
from engine.treasure.bots.greedy import as_seen
from engine.treasure.bots.lines import follow, lines
from engine.treasure.bots.seat import numbers
from tests.engine.playing import play, playthrough
from tests.engine.treasure.positions import acting, position


def decisions(players, bot):
    states = playthrough(engine.new_game("treasure", players, seed=2), bot)
    return [state for state in states if len(state.legal_actions()) > 1]


def advice(state, seed=0):
    return Expert(seed).advise(state.view(state.to_act))


@pytest.mark.parametrize(("players", "bot"), [(3, "greedy"), (6, "random")])
def test_every_line_is_legal_and_only_its_last_step_reveals(players, bot):
    for state in decisions(players, bot):
        view = state.view(state.to_act)
        found = lines(as_seen(view), view.legal)
        assert found
        for line in found[:: len(found) // 8 + 1]:
            later = state
            for number, step in enumerate(line, 1):
                later = later.apply(step)
                assert any(event.final for event in later.events) == (number == len(line))


def test_advice_depends_on_the_seed_and_the_view_alone(monkeypatch):
    monkeypatch.setattr("engine.treasure.bots.explain.DEALS", 10)
    for state in decisions(4, "greedy")[::30]:
        view, given = state.view(state.to_act), advice(state, seed=3)
        other = pickle.loads(pickle.dumps(view.sample(5).view(view.seat)))
        assert Expert(3).advise(other) == given
        assert Expert(3).choose(view) == given.action
        assert Counter(given.best.steps) != Counter(given.runner_up.steps)


def test_a_plan_keeps_track_of_the_cards_that_everyone_has_seen():
    states = list(playthrough(engine.new_game("treasure", 4, seed=2), "random"))
    for state, later in pairwise(states):
        if later.position.board.theft or isinstance(later.moves[-1], do.Discard):
            continue  # A table holds a theft's cards in the hand, and discards all at once.
        position = state.position
        table = Table(position.board, position.hidden.hands, position.hidden.deck, seed=2)
        follow(table, later.moves[-1])
        known = [sorted(numbers(player.known)) for player in later.position.board.players]
        assert [sorted(seat.seen) for seat in table.seats] == known


def test_imagined_deals_agree_with_the_view_and_differ():
    for state in decisions(4, "greedy")[::40]:
        view, hidden = state.view(state.to_act), state.position.hidden
        theft = numbers(view.board.theft.cards if view.board.theft else ())
        real = Counter(numbers(sum(hidden.hands, hidden.deck)) + theft)
        deals = list(islice(expert.imagined(view, 0), 2))
        assert deals[0].deck != deals[1].deck or len(hidden.deck) < 5
        for deal in deals:
            assert Counter(sum((seat.hand for seat in deal.seats), deal.deck)) == real
            assert len(deal.deck) == view.board.deck_size
            for index, seat in enumerate(deal.seats):
                assert Counter(numbers(view.certain(index))) <= Counter(seat.hand)


def test_it_finds_the_one_theft_that_wins_on_the_last_turn():
    state = position(
        "gems 1, insignia 1",
        open="gold 1",
        deck="",
        last_deck=True,
        loose={1: "gems 8", 2: "gold 9"},
        coins={0: 9, 1: 15},
    )
    given = advice(play(state, "take gold 1"))
    assert str(given.action) == "steal from 2 with gems 1, gold 1, insignia 1"
    assert given.reasons == (Reason("wins", 1, 0),)


def test_the_runner_up_to_a_block_is_not_another_block():
    state = acting("gems 2 2, gold 2", hands={1: "gold 2, insignia 2"}, loose={1: "gems 8 9"})
    given = advice(play(state, "steal from 2 with gems 2, gems 2, gold 2"))
    assert isinstance(given.action, do.Block)
    assert given.runner_up.steps == (do.Allow(),)


def test_a_forced_move_has_no_runner_up():
    given = advice(acting(acted=True))
    assert (given.best.steps, given.runner_up) == ((do.EndTurn(),), None)


def test_the_richest_hand_stays_within_the_budget(monkeypatch):
    judged, chance = [], outlook.chance
    monkeypatch.setattr(outlook, "chance", lambda *at: judged.append(1) or chance(*at))
    loose = {s: f"gems {s} {s + 1}, gold {s} {s + 1}, insignia {s} {s + 1}" for s in range(1, 6)}
    hand = "gems 7 8 9, gold 7 8 9, insignia 7 8 9"
    advice(position(hand, open="gems 6, gold 6, insignia 9", players=6, loose=loose))
    assert 1000 < len(judged) < 8000


def test_it_outscores_three_greedy_bots(monkeypatch):
    monkeypatch.setattr(expert, "HEATS", ((4, 8),))  # A small budget keeps this quick.
    lead = 0
    for seed in range(5):
        state = engine.new_game("treasure", 4, seed)
        bots = [Expert(), *[engine.new_bot("treasure", "greedy")] * 3]
        while state.outcome is None:
            state = state.apply(bots[state.to_act].choose(state.view(state.to_act)))
        mine, *others = state.outcome.scores
        lead += mine - sum(others) / 3
    assert lead / 5 > 3
