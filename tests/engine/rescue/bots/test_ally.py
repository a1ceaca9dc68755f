from random import Random

import pytest

import engine
from engine import team
from engine.rescue.board import Band
from engine.rescue.moves import trace
from engine.team.calls import PassCall, RowCall, TokenCall, VillagerCall
from tests.engine.playing import combination, play, play_until
from tests.engine.rescue.bots.moves import with_outlaw
from tests.engine.rescue.positions import (
    Up,
    castle,
    evening,
    guard,
    guards,
    new_game,
    position,
    siege,
    villager,
)

both = pytest.mark.parametrize("bot", ["greedy", "expert"])
pytestmark = pytest.mark.usefixtures("hasty")


def decide(bot, state, *calls):
    decision = team.decide(bot, state.view(state.to_act), calls)
    return list(map(str, decision.steps)), [answer.refusal for answer in decision.answers]


def two_rows(**band):
    """Brawn 4 can clear either, and the first holds the better villager."""
    rows = [[guard(wit=9, brawn=4, stealth=9)]] * 2
    captives = [(villager("Ann", "gold", wit=12),), (villager("Bob", wit=8),), (villager("Cis"),)]
    return position(rows=rows, captives=captives, **{"brawn": 4, **band})


@both
def test_a_decision_is_the_whole_move(bot):
    state = siege([], [guard(wit=30, brawn=19, stealth=30)], players=1, jolliness=19)
    assert decide(bot, state) == (["boost brawn"] * 19 + ["attack brawn 2"], [])


@both
@pytest.mark.parametrize("call", [RowCall(1, 1, 1), RowCall(1, 1, 0, mine=True)], ids=str)
def test_it_goes_for_a_row_or_leaves_it(bot, call):
    assert decide("greedy", two_rows()) == (["attack brawn 1"], [])
    assert decide(bot, two_rows(), call) == (["attack brawn 2"], [None])


@both
def test_it_says_when_it_can_do_nothing_on_a_row(bot):
    assert decide(bot, two_rows(), RowCall(1, 1, 2))[1] == ["unable"]


def test_the_later_of_two_calls_that_disagree_is_followed():
    state = two_rows(players=3)
    calls = RowCall(1, 1, 1), RowCall(2, 1, 1, mine=True)
    assert decide("greedy", state, *calls) == (
        ["attack brawn 1"],
        ["overruled", None],
    )


def test_nothing_is_left_to_a_player_whose_turn_is_over():
    state = play(two_rows(brawn=4), "end turn")
    assert decide("greedy", state, RowCall(0, 1, 0, mine=True)) == (["attack brawn 1"], ["late"])


@both
def test_it_passes_its_brawn_or_jolliness_on(bot):
    assert decide(bot, two_rows(), PassCall(1, 1, "brawn")) == (["end turn"], [None])
    needy = two_rows(brawn=3, jolliness=1)
    assert decide("greedy", needy)[0][0] == "boost brawn"
    assert decide(bot, needy, PassCall(1, 1, "jolliness")) == (["end turn"], [None])


@both
def test_it_leaves_a_token_to_its_owner(bot):
    state = two_rows(brawn=0, allies=[Band(prayer=1)])
    assert decide("greedy", state)[0][0].endswith("from 2")
    assert decide(bot, state, TokenCall(1, 1, "prayer", mine=True)) == (["end turn"], [None])


@both
def test_it_leaves_the_recruit_that_an_ally_wants(bot):
    state = evening([villager("Hob", brawn=9), villager("Ivy", brawn=4)])
    assert decide(bot, state)[0] == ["recruit Hob"]
    assert decide(bot, state, VillagerCall(1, 1, "Hob")) == (["recruit Ivy"], [None])
    assert decide(bot, state, VillagerCall(1, 1, "Ivy")) == (["recruit Hob"], [])


@both
def test_it_tries_a_suggested_move_before_any_other_call(bot):
    state = two_rows()
    suggested = team.suggestion(state.view(1), ["attack brawn 2"])
    assert decide(bot, state, suggested, PassCall(1, 1, "brawn")) == (["attack brawn 2"], [None])


def test_it_drinks_the_mead_that_a_suggestion_would_leave_at_the_castle():
    state = siege([castle(5)], wit=5, mead=2)
    suggested = team.suggestion(state.view(1), ["drink mead", "attack wit 1"])
    assert decide("greedy", state, suggested) == ([*["drink mead"] * 2, "attack wit 1"], [None])


@both
def test_it_declines_what_throws_the_castle_away(bot):
    state = siege([castle(5)], [], wit=5)
    for call in (team.suggestion(state.view(1), ["end turn"]), RowCall(1, 5, 0, mine=True)):
        decision = team.decide(bot, state.view(0), (call,))
        assert list(map(str, decision.steps)) == ["attack wit 1"]
        assert [(a.refusal, a.chances) for a in decision.answers] == [("loses", (0, 1))]


def test_it_declines_to_keep_a_hopeless_deck():
    state = play_until(new_game(), lambda b: b.day == 4 and b.phase == "refine", "greedy")
    seat = state.to_act
    deck = (*(villager(n, wit=9) for n in "ABCD"), *(villager(n) for n in "WXYZ"))
    state = with_outlaw(state, seat, deck=deck, discards=())
    for names, refusal in (("WXYZ", "loses"), ("ABCZ", None)):
        steps = [*(f"keep {name}" for name in names), "refine"]
        call = team.suggestion(state.view(1 - seat), steps)
        assert decide("greedy", state, call)[1] == [refusal]


def test_a_waiting_bot_claims_a_row_that_it_can_clear_and_then_does():
    state = two_rows(brawn=0, allies=[Band(brawn=4)])
    claim = RowCall(1, 1, 0, mine=True)
    assert team.speak("greedy", state.view(1)) == (claim,)
    assert team.speak("greedy", state.view(1), (claim,)) == ()
    assert team.speak("random", state.view(1)) == ()
    other = RowCall(1, 1, 1, mine=True)
    assert decide("greedy", play(state, "end turn"), other) == (["attack brawn 2"], [])


def test_a_waiting_bot_asks_for_the_brawn_that_would_clear_a_row():
    state = two_rows(brawn=2, allies=[Band(brawn=2)])
    assert team.speak("greedy", state.view(1)) == (PassCall(1, 1, "brawn"),)


def test_a_waiting_bot_asks_for_a_recruit_only_if_it_gains_more():
    state = evening([villager("Hob", brawn=7)], day=3)
    strong = tuple(villager(name, brawn=9) for name in "ABCD")
    asks = team.speak("greedy", with_outlaw(state, 0, drawn=strong).view(1))
    assert asks == (VillagerCall(1, 3, "Hob"),)
    assert team.speak("greedy", with_outlaw(state, 1, drawn=strong).view(1)) == ()


def test_a_bot_that_ends_its_turn_offers_its_prayer():
    state = position(rows=[guards(9, "red", wit=30, brawn=30, stealth=30)] * 3, prayer=1)
    assert team.decide("greedy", state.view(0)).calls == (TokenCall(0, 1, "prayer"),)


def test_the_advised_call_is_the_experts_move_for_the_ally_and_is_advised_once():
    brute, sleepy = guard("red", wit=30, brawn=7, stealth=4), guard("red", 30, 2, 3)
    view = siege([], [Up(brute), sleepy], stealth=4, allies=[Band(brawn=2)]).view(1)
    call = team.advise_call(view).call
    assert call.steps == ("sneak into 2", "pick 1", "attack stealth")
    assert team.advise_call(view, (call,)).call != call


def test_a_loan_is_advised_unless_the_move_without_it_is_clearly_better(monkeypatch):
    monkeypatch.setattr("engine.rescue.bots.explain.DEALS", 100)
    state = siege([castle(5)], [], wit=3, allies=[Band(cookery=1)])
    wise = team.suggestion(state.view(1), ["cook wit from 2", "attack wit 1"])
    assert team.advise_loan(state.view(1), team.steps_of(state.view(1), wise)).lend
    state = siege([castle(5)], [guard("red", 9, 2, 9)], wit=5, allies=[Band(cookery=1)])
    foolish = team.suggestion(state.view(1), ["cook stealth from 2"])
    assert not team.advise_loan(state.view(1), team.steps_of(state.view(1), foolish)).lend


@both
def test_the_last_player_does_not_gamble_while_it_holds_jolliness(bot):
    deck = [guard(brawn=1)] * 19 + [guard(brawn=6)]
    row = guards(2, wit=30, stealth=30)
    state = position(row, deck=deck, players=1, brawn=2, jolliness=9)
    steps = team.decide(bot, state.view(0)).steps
    assert trace(state.view(0), steps).attempt.chance == 1


@pytest.mark.parametrize("seed", range(6))
def test_whatever_is_called_every_decision_is_legal_and_keeps_its_word(seed):
    luck, calls = Random(seed), ()
    variant = luck.choice([None, "short", "short+sheriff"])
    state = engine.new_game("rescue", 3, seed, variant=variant, **combination("rescue", seed))
    while state.outcome is None:
        view = state.view(state.to_act)
        for other in map(state.view, range(3)):
            wishes = team.possible(other, calls)
            lot = luck.sample(wishes, 1) if wishes and luck.random() < 0.3 else ()
            for call in (*lot, *team.speak("greedy", other, calls)):
                calls = team.make(other, calls, call)
        decision = team.decide("expert" if luck.random() < 0.1 else "greedy", view, calls)
        attempt = trace(view, decision.steps).attempt
        for call in (answer.call for answer in decision.answers if answer.followed and attempt):
            if isinstance(call, RowCall) and call.mine:
                assert attempt.row != call.row
            if call == PassCall(call.seat, call.day, "brawn"):
                assert attempt.attribute != "brawn"
        state = play(state, *decision.steps)
        calls = team.standing(state.view(None), calls)
    assert calls == ()
