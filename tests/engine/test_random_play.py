"""What must hold all through any game. A new game or variant is taken in by itself."""

import json
import pickle
from functools import cache
from itertools import islice, pairwise
from random import Random

import pytest

import engine
from engine.game import rules_of
from tests.engine.disguises import disguised, orderless
from tests.engine.playing import combination, playthrough
from tests.monkey import sample

LONGEST = 2000
TABLES = [
    (game, variant, players)
    for game in engine.GAMES
    for variant, seats in rules_of(game).seats.items()
    for players in (sample(reversed(seats), 3) if variant else seats)
]
BALLADS = [("rescue", "ballad fisherman", 2), ("rescue", "ballad monk", 3)]
"""One that ends on the road, and one at the castle. test_ballads.py plays the whole book."""
WAYS = sorted({(game, variant) for game, variant, _ in TABLES}, key=str)


@cache
def games(game, variant, players):
    """Every state of two random games, and of a greedy one, since random play never gets far.

    One of the three has a random combination of twists, omens, powers and rank.
    """
    levels = rules_of(game).difficulties
    starts = []
    for seed in range(10 * players, 10 * players + 3):
        extras = combination(game, f"{variant} {seed}") if seed % 10 == 1 + players % 2 else {}
        level = "normal" if "rank" in extras else levels[seed % len(levels)]
        extras["variant"] = variant
        if (game, variant, players) in BALLADS:
            extras = {"ballad": variant.split()[1]}
        starts.append((seed, engine.new_game(game, players, seed, level, **extras)))
    return [
        list(islice(playthrough(start, bot, seed), LONGEST))
        for (seed, start), bot in zip(starts, ["random", "random", "greedy"], strict=True)
    ]


@pytest.fixture(
    params=TABLES + BALLADS, ids=lambda table: "-".join(str(part) for part in table if part)
)
def played(request):
    return games(*request.param)


def some(played, count):
    """The first and last states, and a seeded few of the others."""
    states = [state for states in played for state in states]
    return [states[0], states[-1], *Random(len(states)).sample(states, count)]


def viewers(state):
    return [*range(state.players), None]


def test_every_game_ends_and_until_then_somebody_has_a_choice(played):
    for *earlier, end in played:
        assert end.outcome is not None
        assert (end.to_act, end.legal_actions()) == (None, ())
        assert set(end.outcome.winners) <= set(range(end.players))
        for state in earlier:
            assert state.to_act in range(state.players)
            assert 0 < len(set(state.legal_actions())) == len(state.legal_actions()) < 100


def test_no_card_appears_or_vanishes(played):
    for states in played:
        cards = rules_of(states[0].game).cards
        at_first = cards(states[0].position)
        for state in states:
            assert cards(state.position) == at_first


def test_every_legal_action_can_be_played_from_its_text(played):
    for state in some(played, 25):
        for action in state.legal_actions():
            after = state.apply(str(action))
            assert after.moves[-1] == action
            assert after.outcome or after.legal_actions()


def test_a_save_at_any_point_resumes_to_the_same_game(played):
    for states in played:
        for state in some([states], 2):
            resumed = engine.loads(engine.dumps(state))
            assert resumed == state
            for move in states[-1].moves[len(state.moves) :]:
                resumed = resumed.apply(move)
            assert resumed == states[-1]


def test_the_saved_position_alone_is_enough_to_go_on(played):
    for before, after in islice(pairwise(played[-1]), 0, None, 7):
        alone = engine.loads(engine.dumps(engine.State.at(before.options, before.position)))
        assert alone.apply(after.moves[-1]).position == after.position


def test_a_sample_agrees_with_all_that_the_view_knows(played):
    for seed, state in enumerate(some(played, 10)):
        cards = rules_of(state.game).cards
        for seat in viewers(state):
            sample = state.view(seat).sample(seed)
            assert sample.view(seat) == state.view(seat)
            assert cards(sample.position) == cards(state.position)
    assert list(playthrough(sample))[-1].outcome


def test_views_can_be_pickled_and_sent_as_json(played):
    for state in some(played, 3):
        view = state.view(state.to_act)
        assert pickle.loads(pickle.dumps(view)) == view
        assert json.loads(json.dumps(view.to_dict()))["seat"] == state.to_act


def answer(state, action):
    """All that the deciding seat learns by asking about an action, and by trying it."""
    view = state.view(state.to_act)
    try:
        after = state.apply(action)
    except engine.IllegalActionError as error:
        return str(error), view.why_not(action), view.odds(action)
    revealing = any(event.final for event in after.events)
    return view.odds(action), revealing or after.view(state.to_act)


def test_hidden_cards_change_no_view(played):
    for seed, state in enumerate(some(played, 20)):
        for seat in viewers(state):
            twin = disguised(state, seat, seed)
            assert twin.position != state.position
            assert twin.view(seat) == state.view(seat)


def test_no_face_down_pile_shows_its_order(played):
    for states in played:
        for state in states[::3]:
            assert all(list(pile) == sorted(pile) for pile in orderless(state))


def test_hidden_cards_change_no_error_no_odds_and_no_event_that_can_be_undone(played):
    ever = sorted({move for states in played for move in states[-1].moves}, key=str)
    for seed, state in enumerate(some(played, 20)):
        if state.outcome is None:
            twin = disguised(state, state.to_act, seed)
            for action in (*state.legal_actions(), *Random(seed).sample(ever, 15)):
                assert answer(twin, action) == answer(state, action)


def test_what_one_seat_may_know_reaches_no_other(played):
    for states in played:
        for before, state in pairwise(states):
            public = tuple(event for event in state.events if event.only_for is None)
            assert state.view(None).events == public
            assert state.log == before.log + public


def assert_same_choices(name, states):
    """A new bot at each state chooses as one that has been through the disguises of them all."""
    veteran = engine.new_bot(states[0].game, name, seed=1)
    for seed, state in enumerate(states):
        choice = engine.new_bot(state.game, name, seed=1).choose(state.view(state.to_act))
        assert choice in state.legal_actions()
        twin = disguised(state, state.to_act, seed)
        assert veteran.choose(pickle.loads(pickle.dumps(twin.view(twin.to_act)))) == choice


def deciding(states):
    return [state for state in states if len(state.legal_actions()) > 1]


@pytest.mark.parametrize("name", ["random", "greedy"])
def test_hidden_cards_change_no_choice_of_a_simple_bot(played, name):
    assert_same_choices(name, deciding(some(played, 12)))


@pytest.mark.parametrize(("game", "variant"), WAYS)
def test_hidden_cards_change_no_choice_of_the_expert(game, variant):
    assert_same_choices("expert", Random(1).sample(deciding(games(game, variant, 3)[-1]), 4))
