"""The PettingZoo environment: PettingZoo's own tests, and that it is the same game."""

import copy
import pickle
import runpy
from pathlib import Path
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import engine
from engine.pettingzoo import env
from tests.engine.playing import play_until
from tests.engine.rescue.positions import FROZEN_PACK

# PettingZoo says these of any masked environment that is not on its own list.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy array",
    "ignore:Observation space for each agent probably",
    "ignore:Action mask numpy array is all zeros",
)

TABLES = [
    ("treasure", {"players": 6}),
    ("rescue", {"players": 1, "pack": FROZEN_PACK, "open_draft": True}),
    ("rescue", {"players": 5, "variant": "short+rivals", "rank": 8}),
    ("rescue", {"players": 3, "variant": "sheriff", "twists": list(engine.TWISTS)}),
    ("rescue", {"players": 2, "variant": "short+greenwood", "companions": ["Fair Ellen"]}),
    ("rescue", {"players": 1, "ballad": "wedding"}),
]
each_table = pytest.mark.parametrize(("game", "options"), TABLES)


def steps(table, seed=1):
    """Plays at random by the mask, and yields each observation before its step."""
    table.reset(seed)
    luck = Random(seed)
    while table.game.outcome is None:
        seen = table.observe(table.agent_selection)
        yield seen
        table.step(luck.choice(np.flatnonzero(seen["action_mask"])))


def test_one_row_has_places_for_all_the_guards_that_a_garrison_brings():
    table = env("rescue", players=5, variant="short", twists=["garrison"], seed=1)
    view = play_until(table.game, lambda board: board.at_castle).view(None)
    last = f"pick {sum(len(row.guards) for row in view.rows) - 1}"  # All but the Sheriff.
    assert str(table.action_of(table.number_of(last))) == last


@each_table
def test_pettingzoos_own_tests_pass(game, options):
    api_test(env(game, shaping=0.1, **options), num_cycles=300)
    seed_test(lambda: env(game, **options), num_cycles=10)


@each_table
def test_the_mask_is_the_legal_actions_of_the_same_game(game, options):
    table = env(game, **options)
    for seen in steps(table):
        numbers = np.flatnonzero(seen["action_mask"])
        assert set(map(table.action_of, numbers)) == set(table.game.legal_actions())
        assert table.number_of(str(table.action_of(numbers[0]))) == numbers[0]
    first = next(table.game.history())
    assert first == engine.new_game(game, seed=1, **options)
    winners = table.game.outcome.winners
    assert list(table.rewards.values()) == [1 if s in winners else -1 for s in range(first.players)]


@each_table
def test_an_observation_does_not_depend_on_hidden_cards(game, options):
    table, other = env(game, **options), env(game, **options)
    for number, _ in enumerate(steps(table)):
        if number % 9 == 0:
            other.game = table.view("player_0").sample(number)
            real, imagined = table.observe("player_0"), other.observe("player_0")
            assert np.array_equal(real["observation"], imagined["observation"])


def test_only_the_sheriff_observes_face_down_values():
    table = env("rescue", players=2, variant="sheriff", seed=1)
    table.step(table.number_of(table.game.legal_actions()[0]))
    outlaw, sheriff = (
        table.observe(agent)["observation"][table.fields["guards"]].reshape(3, -1, 7)[0, 0]
        for agent in table.agents
    )
    card = table.game.position.hidden.rows[0][0]
    assert list(outlaw[3:]) == [1, 0, 0, 0]
    assert list(sheriff[3:]) == [1, card.wit, card.brawn, card.stealth]


def test_seats_count_from_the_agents_own():
    table = env("treasure", first=1)
    number = table.number_of("steal from 2 with gems 5, gems 5, gold 5", "player_0")
    assert [table.action_of(number, agent).victim for agent in table.agents] == [1, 2, 0]
    active = [table.observe(a)["observation"][table.fields["active"]] for a in table.agents]
    assert [one.argmax() for one in active] == [1, 0, 2]


def test_shaping_adds_up_to_the_score():
    table = env("treasure", shaping=0.5)
    total = sum(table.rewards["player_0"] for _ in steps(table)) + table.rewards["player_0"]
    outcome = table.game.outcome
    assert total == 0.5 * outcome.scores[0] + (1 if 0 in outcome.winners else -1)


def test_a_seed_also_fixes_later_deals_and_a_copy_plays_on():
    table = env("rescue")
    table.reset(np.int64(5))
    copies = [copy.deepcopy(table), pickle.loads(pickle.dumps(table))]
    first = table.game
    for one in (table, *copies):
        one.reset()
    assert table.game == copies[0].game == copies[1].game != first


@pytest.mark.parametrize("action", [0, -1, 10**6, 1.0, None, "end turn", np.array([1, 2])])
def test_a_bad_action_is_refused_and_changes_nothing(action):
    table = env("treasure")
    before = table.game
    with pytest.raises(engine.EngineError):
        table.step(action)
    assert table.game is before


def test_bad_options_are_the_engines_errors():
    with pytest.raises(engine.OptionsError, match="no game 'chess'"):
        env("chess")
    with pytest.raises(engine.OptionsError, match="3 to 6 players"):
        env("treasure", players=2)


def test_the_example_learns_to_beat_random():
    example = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "learn_treasure.py"))
    for seed in range(25):
        example["train"](seed)
    assert sum(example["wins"](100 + seed) for seed in range(15)) >= 11


def test_rendering_draws_the_table_without_any_hand(capsys):
    text = env("treasure", seed=1, render_mode="ansi").render()
    assert "open: " in text
    assert "hand: " not in text
    assert env("treasure", seed=1, render_mode="human").render() is None
    assert capsys.readouterr().out.strip() == text
