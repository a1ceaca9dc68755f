"""Rules 26–30: the three attacks, and what follows them."""

import pytest

from tests.engine.playing import kinds, legal, play, refusal, table
from tests.engine.rescue.positions import CAPTIVES, guard, position, seen

ONE, TWO, THREE, FOUR = (guard(wit=n, brawn=n, stealth=n) for n in (1, 2, 3, 4))


def test_rule_26_after_outwitting_a_guard_you_stop_or_press_on_and_the_next_stays_hidden():
    state = play(position(row=[ONE, TWO, THREE], wit=3), "attack wit 1")
    assert legal(state) == ["press on", "stop"]
    assert seen(state, 1) == [None, None, THREE]


def test_rule_26_stopping_defeats_every_guard_faced():
    state = play(position(row=[FOUR, ONE, TWO, THREE], wit=5), "attack wit 1", "press on", "stop")
    assert seen(state, 1) == [None, ONE]
    assert table(state).discards == (THREE, TWO)


def test_rule_26_if_the_total_exceeds_your_wit_all_stay_face_up_in_their_order():
    state = position(row=[FOUR, ONE, TWO, THREE], wit=5)
    state = play(state, "attack wit 1", "press on", "press on")
    assert "attack_failed" in kinds(state)
    assert seen(state, 1) == [None, ONE, TWO, THREE]


def test_rule_26_wit_can_fail_at_the_first_guard():
    state = play(position(row=[ONE, THREE], wit=2), "attack wit 1")
    assert kinds(state) == ["attack_failed"]
    assert seen(state, 1) == [None, THREE]


def test_rule_26_outwitting_the_last_guard_ends_the_attack_as_a_success():
    state = play(position(row=[ONE, TWO], wit=3), "attack wit 1", "press on")
    assert seen(state, 1) == []
    assert table(state).turn.used == ("wit",)
    assert "stop" not in legal(state)


def test_rule_27_brawn_defeats_a_whole_row_whose_total_is_at_most_yours():
    assert seen(play(position(row=[ONE, TWO, THREE], brawn=6), "attack brawn 1"), 1) == []


def test_rule_27_otherwise_the_whole_row_stays_face_up():
    state = play(position(row=[ONE, TWO, THREE], brawn=5), "attack brawn 1")
    assert "attack_failed" in kinds(state)
    assert seen(state, 1) == [ONE, TWO, THREE]


def test_rule_28_stealth_turns_guards_up_only_once_all_are_chosen():
    state = play(position(row=[ONE, TWO, THREE]), "sneak into 1", "pick 1", "pick 2")
    assert seen(state, 1) == [None, None, THREE]


def test_rule_28_stealth_defeats_guards_anywhere_in_a_row_whose_total_is_at_most_yours():
    state = position(row=[ONE, TWO, THREE, FOUR], stealth=4)
    state = play(state, "sneak into 1", "pick 3", "pick 1", "attack stealth")
    assert seen(state, 1) == [None, FOUR]


def test_rule_28_otherwise_they_stay_in_place_face_up():
    state = position(row=[ONE, TWO, THREE, FOUR], stealth=3)
    state = play(state, "sneak into 1", "pick 3", "pick 1", "attack stealth")
    assert seen(state, 1) == [ONE, None, THREE, FOUR]


def test_rule_28_stealth_takes_one_or_more_different_guards():
    state = play(position(row=[ONE, TWO]), "sneak into 1")
    assert "at least one" in refusal(state, "attack stealth")
    assert "picked already" in refusal(play(state, "pick 1"), "pick 1")


@pytest.mark.parametrize(
    ("attribute", "moves"),
    [
        ("wit", ["attack wit 1"]),
        ("brawn", ["attack brawn 1"]),
        ("stealth", ["sneak into 1", "pick 1", "attack stealth"]),
    ],
)
def test_rules_26_to_28_an_attack_weighs_only_its_own_attribute(attribute, moves):
    weak_side = guard(**{"wit": 9, "brawn": 9, "stealth": 9, attribute: 2})
    assert seen(play(position(row=[weak_side], **{attribute: 2}), *moves), 1) == []


REMOVING_THE_END_GUARD = [
    ["attack wit 1", "stop"],
    ["sneak into 1", "pick 3", "attack stealth"],
    ["pray to defeat in 1 from 1 and 1", "pick 3"],
    ["pray to move in 1 from 1", "pick 3", "put 2.1"],
]


@pytest.mark.parametrize("moves", REMOVING_THE_END_GUARD)
def test_rule_29_a_new_end_guard_is_turned_up(moves):
    state = position(row=[ONE, TWO, THREE], wit=3, stealth=3, prayer=2)
    assert seen(play(state, *moves), 1) == [None, TWO]


def test_rule_29_a_face_down_guard_moved_to_an_end_is_turned_up():
    state = position(rows=[[ONE, TWO], [THREE]], prayer=1)
    assert seen(play(state, "pray to move in 1 from 1", "pick 1", "put 2.2"), 2) == [THREE, ONE]


@pytest.mark.parametrize(
    "moves",
    [
        ["attack wit 1"],
        ["attack brawn 1"],
        ["sneak into 1", "pick 1", "attack stealth"],
        ["pray to defeat in 1 from 1 and 1", "pick 1"],
        ["pray to move in 1 from 1", "pick 1", "put 2.1"],
    ],
)
def test_rule_30_villagers_are_rescued_the_moment_that_their_row_is_empty(moves):
    state = play(position(row=[ONE], wit=1, brawn=1, stealth=1, prayer=2), *moves)
    assert table(state).rescued == CAPTIVES[0]
    assert table(state).rows[0].villagers == ()
    assert "no guards left" in refusal(play(state, "end turn"), "attack wit 1")
