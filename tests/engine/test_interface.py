"""The public interface that docs/python.md promises, errors included."""

import json
import pickle
import re
from pathlib import Path

import pytest

import engine
from engine.game import rules_of
from engine.rescue.actions import AttackWit, Cook, Put
from tests.engine.playing import play, play_out, table
from tests.engine.rescue.positions import guards, position

MANUAL = (Path(__file__).parents[2] / "docs" / "python.md").read_text("utf-8")


@pytest.fixture(params=engine.GAMES)
def state(request):
    return engine.new_game(request.param, players=3, seed=7)


def test_the_manuals_examples_run_and_print_what_they_say(capsys):
    source = "".join(re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL))
    exec(compile(source, "python.md", "exec"), {})
    printed = capsys.readouterr().out.splitlines()
    promised = re.findall(r"print\(.*  # -> (.*)", source)
    assert promised
    assert [line for line in printed if line in promised] == promised


@pytest.mark.parametrize("game", engine.GAMES)
def test_the_manual_shows_the_text_of_every_kind_of_action(game):
    shown = set()
    for text in re.findall(r"`([^`\n]+)`", MANUAL):
        try:
            shown.add(type(rules_of(game).action(text)))
        except engine.MalformedActionError:
            continue
    assert shown == set(rules_of(game).action_types)


def test_applying_an_action_leaves_the_state_as_it_was(state):
    before = engine.dumps(state)
    assert state.apply(state.legal_actions()[0]) != state
    assert engine.dumps(state) == before


def test_nothing_that_a_state_hands_out_can_change_it(state):
    before = engine.dumps(state)
    state.view(0).board.to_act = state.position.board.to_act = 9
    state.position.hidden.seed = "other"
    with pytest.raises(AttributeError):
        state.moves = ("pass",)
    assert engine.dumps(state) == before


def test_an_action_and_its_text_do_the_same(state):
    action = state.legal_actions()[0]
    assert state.apply(action) == state.apply(str(action)) == state.apply(f" {action}\n")
    assert len({state.apply(action), state.apply(action), state}) == 2


def test_text_counts_rows_places_and_seats_from_one():
    assert [str(Put(0, 2)), str(Cook(1, "wit"))] == ["put 1.3", "cook wit from 2"]


def test_an_action_that_merely_equals_a_legal_one_is_played_as_that_one():
    assert str(position().apply(AttackWit(0.0)).moves[0]) == "attack wit 1"


@pytest.mark.parametrize(
    "text", ["", "dance", "attack wit 0", "attack wit", "put 1x1", "take gold 10", 3, None]
)
def test_malformed_text_has_an_error_of_its_own(state, text):
    with pytest.raises(engine.MalformedActionError) as caught:
        state.apply(text)
    assert not isinstance(caught.value, engine.IllegalActionError)


def test_an_illegal_action_is_refused_with_the_reason(state):
    with pytest.raises(engine.IllegalActionError) as caught:
        state.apply("end turn")
    assert str(caught.value) == state.view(state.to_act).why_not("end turn")


def test_an_action_of_the_other_game_is_illegal():
    with pytest.raises(engine.IllegalActionError):
        engine.new_game("treasure", seed=1).apply(AttackWit(0))


def test_at_the_end_nobody_acts(state):
    end = play_out(state)
    assert (end.to_act, end.legal_actions(), end.view(None).legal_actions()) == (None, (), ())
    with pytest.raises(engine.IllegalActionError, match="The game is over"):
        end.apply("end turn")


def test_only_the_seat_that_decides_has_legal_actions(state):
    for seat in (0, 1, 2, None):
        view = state.view(seat)
        assert view.seat == seat
        assert view.legal_actions() == (state.legal_actions() if seat == state.to_act else ())


@pytest.mark.parametrize("seat", [-1, 3])
def test_there_is_no_view_from_a_seat_that_is_not_at_the_table(state, seat):
    with pytest.raises(engine.OptionsError, match="no seat"):
        state.view(seat)


def test_a_view_survives_json_and_pickling_and_never_holds_the_seed(state):
    state = engine.new_game(state.game)
    view = state.view(state.to_act)
    assert json.loads(json.dumps(view.to_dict())) == view.to_dict()
    assert view.to_dict()["legal"] == [str(action) for action in state.legal_actions()]
    assert pickle.loads(pickle.dumps(view)) == view
    assert state.seed not in json.dumps(view.to_dict())
    assert state.seed.encode() not in pickle.dumps(view)


def test_a_sample_depends_on_its_seed(state):
    view = state.view(0)
    assert view.sample(1) == view.sample(1)
    assert table(play_out(view.sample(1))) != table(play_out(view.sample(2)))


def test_events_tell_only_what_the_last_action_caused():
    state = play(position(row=guards(1), jolliness=1), "boost brawn", "attack wit 1")
    assert [event.kind for event in state.view(1).events] == ["attack_failed"]
    assert [event.kind for event in state.view(1).log] == ["boosted", "attack_failed"]


def test_the_treasure_game_has_no_odds():
    state = engine.new_game("treasure", seed=1)
    assert state.view(state.to_act).odds(state.legal_actions()[0]) is None


def test_the_seed_decides_the_game_and_defaults_to_128_bits(state):
    assert engine.new_game(state.game, 3, 7) == state != engine.new_game(state.game, 3, 8)
    seeds = {int(engine.new_game(state.game).seed) for _ in range(3)}
    assert len(seeds) == 3
    assert 2**100 < max(seeds) < 2**128


def test_players_counts_a_sheriff_too():
    assert engine.new_game("rescue", 2, variant="sheriff").players == 2


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        ("chess", {}, "no game 'chess': choose rescue or treasure"),
        ("rescue", {"players": 0}, "1 to 5 players, not 0"),
        ("rescue", {"players": 6}, "1 to 5 players, not 6"),
        ("rescue", {"players": "3"}, "not '3'"),
        ("rescue", {"players": 1, "variant": "rivals"}, "rivals variant is for 2 to 5"),
        ("rescue", {"players": 1, "variant": "sheriff"}, "sheriff variant is for 2 to 6"),
        ("rescue", {"difficulty": "silly"}, "choose from easy, normal, hard, legend"),
        ("rescue", {"variant": "long"}, "choose from short, sheriff, rivals"),
        ("rescue", {"first": 3}, "no seat 3"),
        ("rescue", {"first": 1.0}, "no seat 1.0"),
        ("rescue", {"first": True}, "no seat True"),
        ("rescue", {"players": True}, "not True"),
        ("rescue", {"seed": True}, "whole number"),
        ("rescue", {"seed": 7.0}, "whole number"),
        ("rescue", {"seed": "7"}, "whole number"),
        ("rescue", {"seed": 10**1000}, "at most 1000 digits"),
        ("rescue", {"pack": "no such folder"}, "no such folder: cannot be read"),
        ("treasure", {"players": 2}, "3 to 6 players"),
        ("treasure", {"difficulty": "hard"}, "no difficulty 'hard'"),
        ("treasure", {"variant": "short"}, "no variant 'short'"),
        ("treasure", {"pack": "."}, "neither card packs"),
    ],
)
def test_impossible_options_are_refused_with_the_cause(game, options, message):
    with pytest.raises(engine.OptionsError, match=message):
        engine.new_game(game, **options)


def test_an_unknown_bot_is_refused():
    with pytest.raises(engine.OptionsError, match="random, greedy, expert"):
        engine.new_bot("rescue", "genius")


@pytest.mark.parametrize("name", engine.BOTS)
def test_a_bot_refuses_a_view_with_nothing_to_decide(state, name):
    with pytest.raises(engine.IllegalActionError, match="nothing to decide"):
        engine.new_bot(state.game, name).choose(state.view(None))


def test_the_random_bot_takes_each_action_about_as_often():
    view = position().view(0)
    chosen = [engine.new_bot("rescue", "random", seed).choose(view) for seed in range(2000)]
    assert len(view.legal_actions()) == 10
    assert all(150 < chosen.count(action) < 250 for action in view.legal_actions())
