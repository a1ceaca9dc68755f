import pickle

import msgspec
import pytest

import engine
from engine import team
from engine.rescue import actions as do
from engine.rescue.board import Band
from engine.team.calls import Calls, PassCall, RowCall, TokenCall, TryCall, VillagerCall
from tests.engine.playing import play
from tests.engine.rescue.positions import evening, guards, position, villager

ALLY = [Band(cookery=1, prayer=1)]


def start(**keywords):
    return position(guards(2), **{"brawn": 20, "jolliness": 1, "allies": ALLY, **keywords})


def stands(state, call):
    return team.standing(state.view(None), (call,)) == (call,)


def test_a_seat_is_offered_the_calls_that_a_plan_cannot_say():
    assert set(team.possible(start().view(1))) == {
        *(TokenCall(1, 1, skill) for skill in ("cookery", "prayer")),
        *(VillagerCall(1, 1, name) for name in ("Ann", "Bob", "Cis")),
    }


@pytest.mark.parametrize(
    "view",
    [
        start(variant="rivals").view(1),
        start(players=1, allies=()).view(0),
        start(players=3, variant="sheriff").view(2),
        start().view(None),
        engine.new_game("treasure", 3, 1).view(1),
    ],
    ids=["rivals", "solo", "the Sheriff", "a watcher", "treasure"],
)
def test_without_an_ally_there_are_no_calls(view):
    assert team.possible(view) == team.speak("greedy", view) == ()
    assert team.active_view(view) is view
    assert team.advise_call(view).call is None
    with pytest.raises(engine.IllegalActionError, match="no ally"):
        team.suggestion(view, ["end turn"])


def test_a_row_call_lasts_until_the_row_is_empty_or_the_day_ends():
    state = start()
    assert stands(play(state, "attack brawn 1"), RowCall(1, 1, 1))
    assert not stands(play(state, "attack brawn 1"), RowCall(1, 1, 0))
    assert stands(play(state, "end turn"), RowCall(1, 1, 1, mine=True))
    assert not stands(play(state, "end turn", "end turn"), RowCall(1, 1, 1))


def test_a_pass_call_lasts_until_the_callers_turn_begins():
    assert stands(play(start(), "attack brawn 1"), PassCall(1, 1, "brawn"))
    assert not stands(play(start(), "end turn"), PassCall(1, 1, "brawn"))


def test_a_token_call_lapses_with_the_token():
    call = TokenCall(1, 1, "cookery")
    assert stands(play(start(), "end turn"), call)
    assert not stands(play(start(), "cook wit from 2"), call)


def test_a_villager_call_lasts_from_the_row_until_somebody_recruits():
    call = VillagerCall(1, 1, "Ann")
    state = play(start(), "attack brawn 1", "end turn", "end turn")
    assert stands(start(), call) and stands(state, call)
    assert not stands(state, VillagerCall(1, 1, "Bob"))
    assert not stands(play(state, "recruit Ann"), call)


def test_a_suggestion_lasts_until_that_player_moves():
    state = start()
    call = team.suggestion(state.view(1), ["boost brawn", do.AttackBrawn(0)])
    assert team.steps_of(state.view(0), call) == (do.Boost("brawn"), do.AttackBrawn(0))
    assert stands(state, call)
    for move in ("cook brawn from 2", "sneak into 1", "end turn"):
        assert not stands(play(state, move), call)


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        ([], "at least one step"),
        (["attack brawn 1", "end turn"], "over before 'end turn'"),
        (["drink mead"], "Mead"),
        (["dance"], "not an action"),
    ],
)
def test_a_suggestion_is_one_legal_move(steps, words):
    with pytest.raises(engine.EngineError, match=words):
        team.suggestion(start().view(1), steps)


def test_a_call_replaces_the_callers_last_on_that_matter_and_can_be_withdrawn():
    view, calls = start().view(1), ()
    go, mine, other = RowCall(1, 1, 0), RowCall(1, 1, 0, mine=True), RowCall(0, 1, 0)
    for call in (go, other, VillagerCall(1, 1, "Ann"), mine, VillagerCall(1, 1, "Bob")):
        calls = team.make(view, calls, call)
    assert calls == (other, mine, VillagerCall(1, 1, "Bob"))
    assert mine not in team.possible(view, calls)
    assert team.withdraw(calls, mine) == (other, VillagerCall(1, 1, "Bob"))


@pytest.mark.parametrize(
    "call",
    [
        RowCall(1, 1, 7),
        RowCall(1, 2, 0),
        RowCall(-1, 1, 0),
        TokenCall(1, 1, "scouting"),
        VillagerCall(1, 1, "Nobody"),
        TryCall(1, 1, 0, ("dance",), 0),
    ],
    ids=str,
)
def test_a_call_about_what_is_not_there_is_refused(call):
    with pytest.raises(engine.IllegalActionError, match="cannot be made"):
        team.make(start().view(1), (), call)


def test_a_token_needs_no_request_once_offered_or_suggested():
    view, cook, pray = start().view(1), do.Cook(1, "brawn"), do.PrayMove(1, 0)
    offer, suggested = TokenCall(1, 1, "cookery"), team.suggestion(view, [cook])
    assert team.offered(view, (offer,), [cook], 1)
    assert team.offered(view, (offer, team.suggestion(view, [pray])), [cook, pray], 1)
    assert team.offered(view, (suggested,), [cook], 1)
    assert not team.offered(view, (suggested,), [cook, cook], 1)
    assert not team.offered(view, (offer,), [cook, pray], 1)
    assert not team.offered(view, (TokenCall(1, 1, "cookery", mine=True),), [cook], 1)
    assert not team.offered(view, (TokenCall(0, 1, "cookery"),), [cook], 1)


def test_calls_can_be_stored_and_sent_to_a_worker():
    view = start().view(1)
    calls = (*team.possible(view), team.suggestion(view, ["end turn"]))
    assert msgspec.json.decode(msgspec.json.encode(calls), type=Calls) == calls
    assert pickle.loads(pickle.dumps(calls)) == calls


def test_a_waiting_ally_sees_just_what_the_active_player_does():
    for state in (start(), evening([villager("Hob")])):
        assert team.active_view(state.view(1)) == state.view(0)
