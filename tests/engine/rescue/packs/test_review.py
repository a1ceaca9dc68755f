"""The warnings about a pack that plays."""

import pytest

from engine import Options
from engine.rescue.packs import read_pack, review
from tests.engine.rescue.packs.small import CARDS, LAYOUTS

DIFFERENT = LAYOUTS + "adjust.easy.castle = -1\nadjust.hard.castle = 1\nadjust.legend.castle = 2\n"


@pytest.fixture
def warnings(write):
    return lambda cards=CARDS, layouts=DIFFERENT: [
        *review.warnings(read_pack(write(cards, layouts)))
    ]


def test_a_sensible_pack_has_none(warnings):
    assert warnings(CARDS.replace("Smith 3,0,3", "Smith 3,2,5")) == []


@pytest.mark.parametrize(
    ("values", "verdict"),
    [
        ("30,30,30,30,0", "stronger than other bronze cards: 120 points, where 6 is usual"),
        ("0,0,0,0,0", "weaker than other bronze cards: 0 points, where 6 is usual"),
    ],
)
def test_a_card_far_from_its_kind_is_named(warnings, values, verdict):
    cards = CARDS.replace("Smith 3,0,3,0,1,1", f"Smith 3,{values}")
    assert warnings(cards) == [f"Smith 3 is far {verdict}"]


def test_variants_that_together_need_too_many_guards_are_named(warnings):
    layouts = DIFFERENT + "adjust.short.wall = 1\nadjust.sheriff.wall = 1"
    (found,) = warnings(CARDS + "blue,Guard,1,2,3,0,0,0,0", layouts)
    assert found.endswith("short+sheriff can need more blue guards than there are")


def test_cards_that_no_layout_deals_are_named(warnings):
    assert warnings(CARDS + "gold,A,,,,,,,") == ["layouts.toml: no layout asks for the gold cards"]


@pytest.mark.parametrize(
    ("layouts", "warning"),
    [
        (DIFFERENT.replace("castle = 2", "castle = 1"), "hard and legend are the same game"),
        (DIFFERENT + "adjust.rivals.castle = 1", "adjust.rivals.castle: this changes no game"),
        (
            DIFFERENT.replace('[["1 blue", "2', '[["", "2') + "adjust.hard.wall = -1",
            "adjust.hard.wall: this changes no game",
        ),
        (
            DIFFERENT.replace('"bronze, 1 red"', '"bronze, 1 red", "barred-gate"'),
            "days_3_4, layout 1: barred-gate does nothing before the castle",
        ),
    ],
    ids=["difficulties", "variant", "clamped", "twist"],
)
def test_a_setting_that_does_nothing_is_named(warnings, layouts, warning):
    (found,) = warnings(layouts=layouts)
    assert warning in found


@pytest.mark.parametrize(
    ("layouts", "difficulty", "warned"),
    [(LAYOUTS, "legend", True), (LAYOUTS, "normal", False), (DIFFERENT, "legend", False)],
    ids=["no adjust", "normal", "adjusted"],
)
def test_a_chosen_difficulty_that_does_nothing_is_named(write, layouts, difficulty, warned):
    pack = read_pack(write(layouts=layouts))
    found = " ".join(review.idle_difficulty(pack, Options("rescue", min(pack.plans), difficulty)))
    assert ("is the same game as normal" in found) == warned
