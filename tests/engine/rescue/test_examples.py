"""Worked examples of the rules."""

from tests.engine.playing import kinds, play, table
from tests.engine.rescue.positions import CAPTIVES, guard, guards, position, seen


def test_brawn_9_with_2_jolliness_and_1_cookery_is_13():
    state = position(brawn=9, jolliness=2, cookery=1)
    state = play(state, "boost brawn", "boost brawn", "cook brawn from 1")
    assert table(state).band.brawn == 13


def test_brawn_13_against_8_rescues_the_villager_and_passes_on_5():
    state = position(brawn=13, row=[guard(brawn=5), guard(brawn=3)])
    state = play(state, "attack brawn 1", "end turn")
    assert table(state).rescued == CAPTIVES[0]
    assert table(state).bands[1].brawn == 5


def test_brawn_6_against_4_passes_on_2():
    state = play(position(brawn=6, row=guards(2, brawn=2)), "attack brawn 1", "end turn")
    assert table(state).bands[1].brawn == 2


def test_stealth_9_against_10_leaves_all_three_in_place_face_up():
    first, second, end = guard(stealth=5), guard(stealth=3), guard(stealth=2)
    state = position(stealth=9, row=[first, guard(), second, end])
    state = play(state, "sneak into 1", "pick 4", "pick 3", "pick 1", "attack stealth")
    assert "attack_failed" in kinds(state)
    assert seen(state, 1) == [first, None, second, end]


def test_5_jolliness_with_2_spent_passes_on_3():
    state = play(position(jolliness=5), "boost wit", "boost stealth", "end turn")
    assert table(state).bands[1].jolliness == 3


def test_brawn_4_with_attacks_of_wit_and_stealth_passes_on_4():
    state = position(brawn=4, wit=1, stealth=1, row=guards(3))
    state = play(state, "attack wit 1", "stop", "sneak into 1", "pick 1", "attack stealth")
    assert table(play(state, "end turn")).bands[1].brawn == 4
