"""The odds are exact: they agree with trying every deal."""

from fractions import Fraction
from itertools import combinations, permutations, product
from random import Random

import pytest

from engine import State
from engine.rescue import odds
from engine.rescue.board import Row
from engine.rescue.cards import BACKS
from tests.engine.playing import changed, kinds, play, table
from tests.engine.rescue.positions import Up, castle, guard, guards, position, siege


def any_guard(luck, colour):
    return guard(colour, *(luck.randint(0, 7) for _ in range(3)))


def every_deal(state):
    """The state once for each way that the unseen guards could lie face down in the first row."""
    board = table(state)
    shown = board.rows[0].guards
    ways = (
        permutations(unseen, shown.count(back))
        for unseen, back in zip(board.unseen, BACKS.values(), strict=True)
    )
    for blue, red in product(*ways):
        decks, dealt = {"blue": list(blue), "red": list(red)}, state.position
        faces = tuple(decks[card.kind].pop() if card.face_down else card for card in shown)
        dealt.hidden.rows = (faces, *dealt.hidden.rows[1:])
        yield State.at(state.options, dealt)


@pytest.mark.parametrize(
    "moves",
    [
        ["attack wit 1"],
        ["attack wit 1", "press on"],
        ["attack wit 1", "stop"],
        ["attack brawn 1"],
        ["sneak into 1", "pick 1", "attack stealth"],
        ["sneak into 1", "pick 4", "pick 1", "pick 3", "pick 2", "attack stealth"],
    ],
    ids=" / ".join,
)
def test_odds_are_the_share_of_all_deals_in_which_the_action_does_not_fail(moves):
    *steps, last = moves
    for seed in range(8):
        luck = Random(seed)
        row = [any_guard(luck, "red"), Up(any_guard(luck, "blue"))]
        row += [any_guard(luck, "blue"), any_guard(luck, "blue"), guard(wit=2)]
        deck = [any_guard(luck, colour) for colour in ("blue", "blue", "red", "red")]
        strengths = {"wit": 2 + seed, "brawn": 10 + seed, "stealth": 2 * seed}
        state = play(position(row=row, deck=deck, **strengths), *steps)
        held = ["attack_failed" not in kinds(deal.apply(last)) for deal in every_deal(state)]
        assert state.view(0).odds(last) == Fraction(sum(held), len(held))


@pytest.mark.parametrize(("blues", "reds"), [(0, 0), (1, 0), (3, 2), (6, 1), (8, 6), (9, 7)])
def test_the_count_agrees_with_listing_every_draw_at_every_strength(blues, reds):
    luck = Random(blues)
    blue, red = (
        [any_guard(luck, colour) for _ in range(n)] for colour, n in [("blue", 9), ("red", 7)]
    )
    row = Row((), (BACKS["red"],) * reds + (BACKS["blue"],) * blues)
    board = table(changed(position(), rows=(row,) * 3, unseen=(tuple(blue), tuple(red))))
    totals = [
        sum(card.brawn for card in some + others)
        for some, others in product(combinations(blue, blues), combinations(red, reds))
    ]
    for strength in range(max(totals) + 2):
        expected = Fraction(sum(total <= strength for total in totals), len(totals))
        assert odds.chance(board, "brawn", 0, range(blues + reds), strength) == expected


def test_odds_are_exact_for_the_longest_row():
    deck = guards(30, brawn=2)
    state = position(row=[*guards(30, brawn=1), guard(brawn=0)], deck=deck, brawn=30)
    assert state.view(0).odds("attack brawn 1") == Fraction(1, 118264581564861424)  # 60 choose 30


def test_odds_count_the_castle_and_follow_boosts():
    state = siege([guard(brawn=1), castle(4)], deck=guards(2, brawn=2), brawn=5, jolliness=1)
    assert state.view(0).odds("attack brawn 1") == Fraction(1, 3)
    assert play(state, "boost brawn").view(0).odds("attack brawn 1") == 1


@pytest.mark.parametrize(
    "action", ["boost wit", "end turn", "sneak into 1", "stop", "attack wit 9"]
)
def test_other_actions_have_no_odds(action):
    assert position(jolliness=1).view(0).odds(action) is None
