"""Rules 1–6: the built-in cards and layouts are what the rules say that they are."""

from collections import Counter

import pytest

import engine
from engine.rescue.cards import ATTRIBUTES, DIFFICULTIES, SKILLS, TIERS
from engine.rescue.packs import built_in
from engine.rescue.variants import CAMPAIGNS


def of(*kinds):
    return [card for card in built_in().cards if card.kind in kinds]


def points(card):
    return card.wit + card.brawn + card.stealth + card.jolliness


def test_rule_01_every_attribute_and_skill_is_on_some_villager():
    for name in (*ATTRIBUTES, "jolliness", *SKILLS):
        assert any(card.value(name) for card in of("starting", *TIERS))


@pytest.mark.parametrize(("colour", "low", "high", "mean"), [("blue", 1, 6, 3), ("red", 2, 9, 5)])
@pytest.mark.parametrize("attribute", ATTRIBUTES)
def test_rule_02_guard_values_have_the_stated_range_and_mean(colour, low, high, mean, attribute):
    values = [guard.value(attribute) for guard in of(colour)]
    assert set(values) == set(range(low, high + 1))
    assert sum(values) == mean * len(values)


@pytest.mark.parametrize("colour", ["blue", "red"])
def test_rule_02_a_colours_three_attributes_have_one_distribution(colour):
    wit, brawn, stealth = (Counter(g.value(name) for g in of(colour)) for name in ATTRIBUTES)
    assert wit == brawn == stealth


def test_rule_02_every_guard_has_a_weak_side():
    assert all(len({g.wit, g.brawn, g.stealth}) > 1 for g in of("blue", "red"))


def test_rule_03_there_are_80_villagers_40_of_them_starting_each_with_a_name():
    names = [card.name for card in of("starting", *TIERS)]
    assert len(of("starting")) == 40
    assert len(set(names)) == len(names) >= 80
    assert all(names)


def test_rule_03_each_tier_is_better_than_the_last():
    means = [sum(map(points, of(tier))) / len(of(tier)) for tier in ("starting", *TIERS)]
    assert means == sorted(set(means))


def test_rule_04_there_are_eight_leaders_and_no_two_are_alike():
    leaders = of("leader")
    fields = (*ATTRIBUTES, "jolliness", *SKILLS)
    assert len({tuple(map(leader.value, fields)) for leader in leaders}) == len(leaders) == 8
    assert {"Maid Marian", "Little John", "Friar Tuck", "Alan-a-Dale"} <= {c.name for c in leaders}


def test_rule_05_robin_has_four_attributes_and_the_castle_and_sheriff_three():
    (robin,), fixed = of("robin"), of("castle", "sheriff")
    assert all((robin.wit, robin.brawn, robin.stealth, robin.jolliness))
    assert len(fixed) == 2
    assert all(card.wit and card.brawn and card.stealth and not card.jolliness for card in fixed)


@pytest.mark.parametrize("players", range(1, 6))
def test_rule_06_every_count_and_period_has_three_layouts_of_three_rows(players):
    plans = built_in().plans[players]
    for layouts, villagers in [
        (plans.days_1_2, {1, 2}),
        (plans.days_3_4, {1, 2}),
        (plans.day_5, {0}),
        (plans.short_castle, {0}),
    ]:
        assert len(set(layouts)) >= 3
        assert all(len(layout) == 3 for layout in layouts)
        assert {len(row.villagers) for layout in layouts for row in layout} <= villagers


@pytest.mark.parametrize("variant", CAMPAIGNS)
def test_the_built_in_cards_start_every_kind_of_game(variant):
    for players in CAMPAIGNS[variant].traits().seats:
        for difficulty in DIFFICULTIES:
            state = engine.new_game("rescue", players, 1, difficulty, variant)
            assert state.options.cards.startswith("Sherwood ")
