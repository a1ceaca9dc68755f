"""Knacks, officers and schemes at work, each written as a player would write it."""

import re

import pytest

import engine
from engine.rescue import bets, ledger
from engine.rescue.actions import AttackStealth
from engine.rescue.effects import wording
from engine.rescue.effects.powers import POWERS
from engine.rescue.ledger import Part
from tests.engine.playing import kinds, legal, play, refusal, table
from tests.engine.rescue.ballads.writing import ROWS, dealt, officer, text, with_band, with_knack

LED = ROWS.replace("bronze, 3 blue", "bronze, Odo, 3 blue")
CASTLE = '[[days]]\ncastle = true\nrows = ["1 blue", "3 red, all up", "1 blue"]'


def test_a_knack_counts_the_others_of_its_family_and_is_named_in_the_total():
    view = dealt(text('bands = ["Edda Fletcher, Jocelin Scribe, Dame Sidony"]')).view(0)
    (gain,) = view.rule("Edda Fletcher").effects
    parts = view.parts(0, "wit")
    assert Part("rule", "Edda Fletcher", 2 * gain.amount) in parts
    assert {part.origin for part in parts} == {"card", "rule"}
    assert sum(part.amount for part in parts) == view.bands[0].wit
    assert [len(knacks) for knacks in view.knacks] == [3, 0, 0]


def test_an_echo_counts_printed_points_and_rounds_down():
    view = with_knack('{ echo = "prayer", of = "wit", every = 2 }').view(0)
    cards = (view.outlaws[0].leader, *view.outlaws[0].drawn)
    printed = sum(card.prayer for card in cards)
    assert view.bands[0].prayer == printed + sum(card.wit for card in cards) // 2 > printed


def test_a_knack_takes_no_tracker_below_nothing():
    assert table(with_knack('{ gain = "prayer", amount = -9 }')).band.prayer == 0


@pytest.mark.parametrize(
    ("condition", "gains"),
    [("least = 2", (0, 3)), ("lone = true", (3, 0)), ("each = true", (3, 6))],
)
def test_a_reward_can_depend_on_the_guards_defeated(condition, gains):
    state = with_knack(f'{{ when = "stealth", {condition}, gain = "wit", amount = 3 }}')
    one = play(with_band(state, stealth=30), "sneak into 2", "pick 1")
    for picked, gain in zip((one, one.apply("pick 2")), gains, strict=True):
        assert table(picked.apply("attack stealth")).band.wit == gain


def test_no_turn_gains_more_than_a_third_attack():
    state = with_knack('{ when = "brawn", gain = "attack", amount = 5 }')
    assert table(with_band(state, brawn=30).apply("attack brawn 1")).turn.allowed == 3


def test_a_lent_token_earns_its_owner_the_mead_and_the_attacker_the_rest():
    state = with_knack('{ when = "cookery", gain = ["mead", "brawn"], amount = 1 }', seat=1)
    bands = table(with_band(with_band(state), 1, cookery=1).apply("cook wit from 2")).bands
    assert (bands[0].brawn, bands[0].mead, bands[1].brawn, bands[1].mead) == (1, 0, 0, 1)


@pytest.mark.parametrize(("brawn", "arrives"), [(2, 5), (0, 0)])
def test_carrying_adds_to_what_is_passed_on_if_anything_is(brawn, arrives):
    state = with_band(with_band(with_knack('{ carry = "brawn", amount = 3 }'), 1), brawn=brawn)
    assert [band.brawn for band in table(state.apply("end turn")).bands[:2]] == [0, arrives]


def test_being_passed_brawn_is_a_trigger():
    state = with_band(with_knack('{ when = "handed", gain = "wit", amount = 3 }', seat=1), 1)
    for brawn, wit in ((1, 3), (0, 0)):
        assert table(with_band(state, brawn=brawn).apply("end turn")).band.wit == wit


def test_an_officers_rule_ends_with_him_and_his_reward_is_paid():
    odo = officer('{ arm = "red", amount = 2 }', '{ gain = "mead", amount = 3 }')
    state = with_band(dealt(text(rows=LED, more=odo)), stealth=7)
    before = state.view(0)
    assert [rule.title for rule in before.orders] == ["Odo"]
    after = play(state, "sneak into 2", "pick 1", "attack stealth").view(0)
    assert (after.orders, after.bands[0].mead) == ((), 3)
    assert [card.name for card in after.board.fallen] == ["Odo"]
    assert before.total("brawn", 2).expected - after.total("brawn", 2).expected == pytest.approx(18)


def test_a_rallying_officer_weakens_with_his_row():
    state = dealt(text(rows=LED, more=officer('{ rally = "brawn", amount = 2 }')))
    parts = ledger.of_guard(table(state), 1, 0, "brawn")
    assert parts == [Part("card", "Odo", 5), Part("rule", "Odo", 6)]
    state = play(with_band(state, prayer=1), "pray to move in 2 from 1", "pick 2", "put 1.1")
    assert table(state).rows[1].guards[0].brawn == 9


def test_a_warded_row_takes_guards_but_gives_none_to_prayer():
    state = with_band(dealt(text(rows=LED, more=officer('{ ward = "prayer" }'))), prayer=2)
    assert not [move for move in legal(state, "pray") if " in 2 " in move]
    assert refusal(state, "pray to move in 2 from 1").startswith("Odo lets Prayer take no guard")
    assert "put 2.1" in legal(play(state, "pray to move in 1 from 1", "pick 1"))


def test_an_officer_left_standing_joins_the_courtyard_with_his_rule():
    days = f"[[days]]\nrows = {LED}\n{CASTLE}"
    more = officer('{ limit = "wit", guards = 1 }')
    state = dealt(text(days=days, more=more, goal="{ robin = true }"), players=1)
    state = state.apply("end turn")
    assert "officer_escaped" in kinds(state)
    assert [card.name for card in state.view(0).retinue] == ["Odo"]
    while table(state).day == 1:
        state = state.apply(state.legal_actions()[0])
    board = table(state)
    assert (board.rows[1].guards[0].name, board.rows[1].guards[0].wit) == ("Odo", 3)
    assert (board.retinue, board.reach("wit", 1)) == ((), 1)


def test_the_sheriff_schemes_at_each_turn_of_his_clock():
    schemes = (
        '[[schemes]]\nname = "Call"\neffects = [{ post = "courtyard" }]\n'
        '[[schemes]]\nname = "Arm"\neffects = [{ arm = "red", amount = 1, in = "wit" }]'
    )
    state = dealt(text(days=CASTLE, more=schemes, goal="{ robin = true }")).apply("start with 1")
    wit = state.view(0).total("wit", 1).known
    clock = []
    for seat in (0, 1):
        state = with_band(state, seat)
        for attack in ("attack wit 1", "attack brawn 1"):
            clock.append((state.view(0).scheme.title, state.view(0).scheme_in))
            state = state.apply(attack)
        assert "scheme_carried_out" in kinds(state)
        state = state.apply("end turn")
    assert clock == [("Call", 2), ("Call", 1), ("Arm", 2), ("Arm", 1)]
    assert state.view(0).total("wit", 1)[:2] == (wit + 3, 1)


@pytest.mark.parametrize(
    ("effects", "sentence"),
    [
        (
            '{ gain = ["wit", "brawn"], amount = 2, family = "cook" }',
            "+2 Wit and Brawn per other Cook.",
        ),
        (
            '{ when = "wit", least = 3, gain = "stealth", amount = 4 }',
            "Outwit 3 or more: +4 Stealth.",
        ),
        ('{ when = "failure", post = "here" }', "Fail an attack: a blue guard joins that row."),
        ('{ toll = "brawn" }', "Brawn that you pass on is lost."),
    ],
)
def test_a_sentence_is_made_from_the_effects(effects, sentence):
    assert with_knack(effects).view(0).rule("Ann").sentence == sentence


def facts(sentence):
    """The amounts above 1, and the things of the game, that a sentence names."""
    words = set(re.findall(r"\w+", sentence.lower()))
    things = "wit brawn stealth jolliness cookery scouting prayer blue red castle courtyard bronze"
    numbers = {"3" if word == "three" else word for word in words} & set("23456789")
    return numbers | words & set(things.split())


@pytest.mark.parametrize("rule", [*engine.TWISTS.values(), *POWERS.values()], ids=lambda r: r.name)
def test_a_sentence_written_by_hand_agrees_with_its_effects(rule):
    made = facts(wording.sentence(rule.effects, rule.holder, rule.where == "castle"))
    written = facts(rule.sentence)
    if {"blue", "red"} <= made:
        written |= {"blue", "red"}  # "Guards" are both.
    if {"wit", "brawn", "stealth"} <= made and "Each successful attack" in rule.sentence:
        written |= {"wit", "brawn", "stealth"}
    if rule.name in ("midsummer", "all-rounder"):
        made.add("3")  # One more attack makes three.
    assert written == made


def test_no_effects_take_a_band_past_the_ceiling():
    assert table(with_knack(", ".join(['{ gain = "prayer", amount = 9 }'] * 6))).band.prayer == 20


@pytest.mark.parametrize(("prize", "hopeless"), [("wit", True), ("attack", False)])
def test_a_move_that_can_earn_an_attack_does_not_end_all_hope(prize, hopeless):
    odo = officer(reward=f'{{ gain = "{prize}", amount = 1 }}')
    days = CASTLE.replace('["1 blue"', '["Odo"')
    state = dealt(text(days=days, more=odo, goal="{ robin = true }"), players=1)
    state = play(with_band(state, stealth=9), "sneak into 1", "pick 1")
    waste = bets.waste(table(state), AttackStealth())
    assert (waste is not None and waste.kind == "hope") == hopeless
