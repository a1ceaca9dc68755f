"""Hints, calls and the forecast in words."""

import re
import textwrap
from random import Random

import pytest
from msgspec.structs import replace

import engine
from engine import team
from engine.game import rules_of
from engine.judge.advice import Advice, Plan, Reason, advise
from engine.rescue.board import Band
from engine.rescue.bots import expert, explain, search
from engine.team.calls import Answer, PassCall, RowCall, TokenCall, VillagerCall
from engine.treasure.bots import expert as treasure_expert
from engine.treasure.bots import explain as treasure_explain
from robin_tui.rescue.wording import calls, coach
from robin_tui.rescue.wording.caution import caution
from robin_tui.treasure.wording import coach as treasure_coach
from tests.engine.playing import play
from tests.engine.rescue.bots.moves import with_outlaw
from tests.engine.rescue.positions import (
    Up,
    castle,
    evening,
    guard,
    guards,
    position,
    siege,
    villager,
)
from tests.engine.treasure import positions as treasure

NAMES = ("Ann", "Bram", "Wren", "Isolde")
COACHES = {"rescue": coach.coach, "treasure": treasure_coach.coach}


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(search, "PLAYOUTS", 40)
    monkeypatch.setattr(search, "CASTLE_PLAYOUTS", 40)
    monkeypatch.setattr(explain, "DEALS", 100)
    monkeypatch.setattr(treasure_expert, "HEATS", ((3, 2),))
    monkeypatch.setattr(treasure_explain, "DEALS", 10)
    expert.ranked_plans.cache_clear()
    yield
    expert.ranked_plans.cache_clear()


def hint(state):
    view = state.view(state.to_act)
    return COACHES[state.game](view, advise(view), NAMES)


def steps(*texts):
    return tuple(map(rules_of("rescue").action, texts))


def test_a_reason_names_the_ally_who_finishes_the_row():
    rows = [[guard(wit=9, brawn=9, stealth=3)], [guard(wit=9, brawn=4, stealth=3)]]
    view = position(rows=rows, stealth=3, allies=[Band(brawn=4)]).view(0)
    best, other = (Plan(steps(f"sneak into {row}", "pick 1", "attack stealth")) for row in (1, 2))
    assert coach.coach(view, explain.explain(view, Advice(best, other)), NAMES) == (
        "Stealth on row 1: 100% to free one. Then Bram's Brawn clears row 2, 100%. "
        "Row 1 falls today 100% of the time, against 0% after Stealth on row 2."
    )
    view = position(rows=[[Up(rows[0][0]), *rows[1]]], stealth=3, allies=[Band(brawn=4)]).view(0)
    best, other = (Plan(steps("sneak into 1", f"pick {n}", "attack stealth")) for n in (1, 2))
    said = coach.coach(view, explain.explain(view, Advice(best, other)), NAMES)
    assert "Then Bram's Brawn clears row 1, 100%. After other guards, row 1 hardly ever" in said


def test_equal_moves_are_called_as_good_and_a_worse_one_gives_way():
    view = position(guards(1), wit=1, brawn=1).view(0)
    wit, brawn, end = (Plan(steps(text)) for text in ("attack wit 1", "attack brawn 1", "end turn"))
    assert coach.coach(view, explain.explain(view, Advice(wit, brawn)), NAMES).endswith(
        "Brawn on row 1 is as good: row 1 nearly always falls either way."
    )
    view = position(guards(1), wit=1, players=1).view(0)
    assert coach.coach(view, explain.explain(view, Advice(end, wit)).settled(), NAMES) == (
        "Wit on row 1: 100% to free one. "
        "Row 1 falls today 100% of the time, against 0% after ending the turn."
    )


def test_a_riskier_last_attack_is_justified_by_its_villagers():
    captives = [(villager("Ann", "gold", wit=20),), (villager("Bob"),), ()]
    deck = [guard(brawn=1)] * 8 + [guard(brawn=6)]
    state = position(
        rows=[guards(2), guards(1), []], captives=captives, deck=deck, players=1, brawn=2
    )
    assert hint(play(state, "attack wit 1")) == (
        "Brawn on row 1: 90% to free one. "
        "These villagers add more to the decks than row 2's, though that is 100%."
    )


def test_pressing_on_and_stopping_are_explained_by_the_next_guard():
    row = [Up(guard(wit=9)), Up(guard(wit=1)), guard(wit=1)]
    state = play(position(row, wit=2, allies=[Band(wit=9)]), "attack wit 1")
    assert hint(state).endswith("cannot be too much for the Wit that is left.")
    assert hint(play(state, "press on")).endswith("is too much for the Wit that is left.")


def test_figures_never_go_against_the_advice():
    view = siege(board={"phase": "starter"}).view(0)
    best, other = Plan(steps("start with 2"), 0.33), Plan(steps("start with 1"), 0.34)
    assert "%" not in coach.coach(view, Advice(best, other), NAMES)
    level = Advice(best, other, "close", (Reason("wins", 0.33, 0.34),))
    assert coach.coach(view, level, NAMES) == (
        "Let Bram start. Chance to win 33%; letting Ann start is as good."
    )


def test_a_recruit_says_what_it_adds():
    meg, hob = villager("Meg", brawn=7), villager("Hob", brawn=4)
    deck = tuple(villager(name, brawn=2) for name in "ABCD")
    state = with_outlaw(evening([meg, hob], day=3, players=1), 0, deck=deck, drawn=(), discards=())
    assert hint(state) == (
        "Recruit Meg (Brawn 7). That adds 5 to your best four, in place of D. Hob would add 2."
    )


def test_a_recruit_says_for_whom_a_better_one_is_left_and_owns_up_to_a_call():
    fox = villager("Fox", stealth=5)
    rey = villager("Rey", stealth=5, jolliness=2)
    state = evening([fox, rey], day=3)
    for seat, strength in ((0, 9), (1, 1)):
        deck = tuple(villager(f"{name}{seat}", stealth=strength) for name in "ABCD")
        state = with_outlaw(state, seat, deck=deck, drawn=(), discards=())
    view = state.view(0)
    advice = explain.explain(view, Advice(Plan(steps("recruit Fox")), Plan(steps("recruit Rey"))))
    assert coach.coach(view, advice, NAMES, (VillagerCall(1, 3, "Fox"),)) == (
        "Recruit Fox (Stealth 5), despite Bram's call. Nobody here would make your best four. "
        "Rey is left for Bram, whose four gain 6."
    )


def test_a_plan_names_the_prayer_that_it_needs():
    rows = [[Up(guard(wit=9, brawn=2, stealth=9))], [Up(guard(wit=9)), guard(wit=2, brawn=9)]]
    rows.append([Up(guard(wit=30, brawn=30, stealth=30))] * 2)
    view = position(rows=rows, wit=2, brawn=2, prayer=1, players=1).view(0)
    advice = explain.explain(view, Advice(Plan(steps("attack brawn 1")), Plan(steps("end turn"))))
    assert "Then your Wit clears row 2 with Prayer, 100%." in coach.coach(view, advice, NAMES)


def test_nobody_is_warned_against_giving_up_an_attack_that_could_clear_nothing():
    state = position([Up(guard(stealth=9)), guard(stealth=1)], stealth=1, players=1)
    (end,) = steps("end turn")
    assert caution(state.view(0), end, NAMES) == "You could still attack row 1 with Stealth."
    last = play(state, "attack brawn 1").view(0)
    assert advise(last).action == end
    assert not caution(last, end, NAMES)


def test_a_bid_has_a_reason():
    state = evening([villager("Meg", brawn=12)], variant="rivals", day=3)
    state = play(with_outlaw(state, 0, renown=9), "auction Meg")
    assert re.fullmatch(
        r"Bid (\d)\. Meg should earn you back about \1 renown, and you bid only once\.", hint(state)
    )


def test_a_request_shows_the_plan_and_what_the_token_does_and_has_a_hint():
    state = siege([castle(5)], [], wit=3, allies=[Band(cookery=1)])
    plan, view = steps("cook wit from 2", "attack wit 1"), state.view(1)
    assert calls.request(view, plan, 1, NAMES) == [
        "Ann asks for your Cookery.",
        "The plan: Wit on the Wall with 1 Cookery: 100% to free Robin.",
        "With yours 100%; without, 0%.",
    ]
    assert "%" not in "".join(calls.request(view, plan, 1, NAMES, with_odds=False))
    said = coach.coach_loan(view, team.advise_loan(view, plan), NAMES)
    assert said.startswith("Lend it") and "Chance to win 100%, not 0%" in said


def test_only_the_owner_is_told_that_a_token_is_theirs():
    state = siege([castle(5)], [], wit=3, allies=[Band(cookery=1)])
    said = calls.request(state.view(None), steps("cook wit from 2", "attack wit 1"), 1, NAMES)
    assert said[::2] == ["Ann asks for Bram's Cookery.", "With Bram's 100%; without, 0%."]


def test_a_request_for_prayer_before_an_attack_says_where_the_guard_goes():
    row = [Up(guard(brawn=9)), Up(guard(brawn=2))]
    state = position(row, brawn=2, allies=[Band(prayer=1)])
    plan = steps("pray to move in 1 from 2", "pick 1", "put 2.1", "attack brawn 1")
    assert calls.request(state.view(1), plan, 1, NAMES)[::2] == [
        "Ann asks for your Prayer, to pray blue guard 1 of row 1 into row 2.",
        "With yours 100%; without, 0%.",
    ]


def test_a_treasure_hint_says_when_its_theft_can_be_blocked():
    state = treasure.acting("gems 2 2, gold 2", hands={1: "gold 2"}, loose={1: "gems 8"})
    view = state.view(0)
    theft = Advice(Plan(tuple(a for a in view.legal if str(a).startswith("steal"))))
    assert "can block" not in treasure_coach.coach(view, theft, NAMES)
    thief, victim, third = view.board.players
    seen = replace(victim, known=state.view(1).hand)
    view = replace(view, board=replace(view.board, players=(thief, seen, third)))
    assert "(they can block)" in treasure_coach.coach(view, theft, NAMES)


def test_a_request_for_prayer_shows_the_odds_without_that_guard():
    state = position([Up(guard(brawn=9)), guard(brawn=2)], brawn=2, allies=[Band(prayer=1)])
    plan = steps("pray to move in 1 from 2", "pick 1", "put 2.1")
    assert calls.request(state.view(1), plan, 1, NAMES)[1:] == [
        "The plan: pray blue guard 1 of row 1 into row 2.",
        "Brawn would then have 100% to free one; without, 0%.",
    ]


@pytest.mark.parametrize(
    ("call", "speech", "agreement"),
    [
        (RowCall(1, 1, 1), "Go for row 2.", "Row 2 it is, Bram."),
        (RowCall(1, 1, 1, mine=True), "Leave row 2 to me.", "Row 2 is yours, Bram."),
        (PassCall(1, 1, "brawn"), "Leave me your Brawn.", "I will pass my Brawn on, Bram."),
        (
            TokenCall(1, 1, "prayer", mine=True),
            "Leave my Prayer to me.",
            "I will leave your Prayer alone, Bram.",
        ),
        (VillagerCall(1, 1, "Cis"), "Leave Cis to me.", "Cis is yours, Bram."),
    ],
)
def test_calls_and_answers_in_words(call, speech, agreement):
    view = position().view(None)
    assert calls.speech(view, call, NAMES) == speech
    assert calls.answer(view, Answer(call), NAMES) == agreement
    assert calls.answer(view, Answer(call, "loses", (0.1, 0.6)), NAMES) == (
        "Sorry, Bram: we would win about 10% that way, and 60% mine."
    )


def test_a_plan_names_the_prayer_that_comes_before_its_attack():
    view = position([Up(guard(brawn=9)), guard(brawn=2)], brawn=2, prayer=1).view(0)
    plan = steps("pray to move in 1 from 1", "pick 1", "put 2.1", "attack brawn 1")
    assert calls.plan(view, plan, NAMES) == "Brawn on row 1 with 1 Prayer: 100% to free one."


def test_a_plan_counts_its_boosts_once():
    view = position(guards(1, brawn=4), jolliness=2, mead=2).view(1)
    plan = steps(*["boost brawn"] * 2, *["drink mead", "boost brawn"] * 2, "attack brawn 1")
    assert calls.plan(view, plan, NAMES) == (
        "Brawn on row 1 with 2 Jolliness and 2 Mead: 100% to free one."
    )


def test_treasure_hints_give_the_winning_figures_and_say_why_there_is_no_block():
    loose, coins = {1: "gems 8", 2: "gold 9"}, {0: 9, 1: 15}
    last = treasure.position(
        "gems 1, insignia 1", open="gold 1", deck="", last_deck=True, loose=loose, coins=coins
    )
    assert re.fullmatch(
        r"Steal from Bram with three 1s.* Chance to win 100%, against 0% after .*",
        hint(play(last, "take gold 1")),
    )
    theft = treasure.acting("gems 2 2, gold 2", loose={1: "gems 8 9"})
    theft = play(theft, "steal from 2 with gems 2, gems 2, gold 2")
    assert hint(theft) == "Allow the theft. You hold no 2 to block it with."


@pytest.mark.parametrize(
    ("game", "variant"),
    [
        ("rescue", "short"),
        ("rescue", "short+rivals"),
        ("rescue", "short+sheriff"),
        ("treasure", None),
    ],
)
def test_every_hint_says_why_in_two_lines(game, variant):
    state, luck = engine.new_game(game, 3, 4, variant=variant), Random(4)
    while state.outcome is None:
        view = state.view(state.to_act)
        if luck.random() < 0.3:
            said = hint(state)
            assert len(textwrap.wrap(f"Hint: {said}", 78)) <= 2
            assert re.fullmatch(r"[A-Z].+\. [A-Z].+\.", said)
        wanders = luck.random() < 0.15
        state = play(
            state, *[luck.choice(view.legal)] if wanders else team.decide("greedy", view).steps
        )
