"""Rules 12–18: a day."""

import pytest
from msgspec.structs import replace

from engine.rescue.board import Band, Outlaw
from engine.rescue.cards import Card, RowPlan
from tests.engine.playing import changed, kinds, legal, play, play_until, refusal, table
from tests.engine.rescue.positions import (
    evening,
    guard,
    guards,
    morning,
    position,
    villager,
    villagers,
)

ONE_EACH = (RowPlan(("bronze",), 1, 0),) * 3


def next_morning(layout=ONE_EACH, **board):
    """Day 2, dealt from this layout, after a Day 1 in which nothing happened."""
    return play(changed(position(players=1), layout=layout, **board), "end turn")


def names(cards):
    return [card.name for card in cards]


def keep(state, count):
    for _ in range(count):
        state = play(state, legal(state, "keep")[0])
    return state


def test_rule_12_rows_get_villagers_face_up_and_guards_face_down_but_for_the_end_one():
    layout = (RowPlan(("gold", "bronze"), 2, 2), RowPlan(("silver",), 1, 0), ONE_EACH[0])
    row, short, _ = table(next_morning(layout)).rows
    assert [card.kind for card in row.villagers] == ["gold", "bronze"]
    assert [card.face_down for card in row.guards] == [True, True, True, False]
    assert [card.face_down for card in short.guards] == [False]


def test_rule_12_red_guards_stand_nearest_the_villagers():
    row = table(next_morning((RowPlan(("gold",), 2, 2),) * 3)).rows[0]
    assert [card.kind for card in row.guards] == ["red", "red", "blue", "blue"]


@pytest.mark.parametrize(("in_deck", "in_discards_after"), [(3, 5), (2, 0)])
def test_rule_12_a_deck_too_short_for_the_day_takes_its_discards_back_first(
    in_deck, in_discards_after
):
    state = next_morning(unseen=(tuple(guards(in_deck)), ()), discards=tuple(guards(5)))
    discards = [card.kind for card in table(state).discards]
    assert discards.count("blue") == in_discards_after
    assert discards.count("red") == 3
    assert ("guards_reshuffled" in kinds(state)) == (in_deck == 2)


@pytest.mark.parametrize(
    ("wanted", "stocked", "dealt"),
    [
        ("silver", ("bronze", "gold"), "bronze"),
        ("silver", ("gold",), "gold"),
        ("gold", ("bronze", "silver"), "silver"),
        ("bronze", ("silver", "gold"), "silver"),
        ("bronze", ("gold",), "gold"),
    ],
)
def test_rule_12_an_empty_pile_is_replaced_by_the_nearest_tier_lower_first(wanted, stocked, dealt):
    piles = tuple(
        (villager(tier, tier),) if tier in stocked else () for tier in ("bronze", "silver", "gold")
    )
    state = next_morning((RowPlan((wanted,), 1, 0),) * 3, piles=piles)
    assert table(state).rows[0].villagers[0].kind == dealt


def test_rule_13_each_player_draws_four_villagers():
    for outlaw in table(morning(players=3)).outlaws:
        assert (len(outlaw.drawn), len(outlaw.deck)) == (4, 4)


def test_rule_13_a_band_is_the_uncapped_sum_of_four_villagers_and_the_leader():
    deck = (
        villager("A", wit=30, cookery=1),
        villager("B", wit=30, brawn=2, cookery=1),
        villager("C", stealth=3, scouting=1),
        villager("D", jolliness=4),
    )
    leader = Card("leader", "Tuck", wit=1, jolliness=1, prayer=1)
    state = next_morning(outlaws=(Outlaw(leader=leader, deck=deck),), bands=(Band(wit=9, brawn=9),))
    assert table(state).band == Band(61, 2, 3, 5, cookery=2, scouting=1, prayer=1)


def test_rule_14_each_player_takes_one_turn_clockwise_from_the_starter():
    state, order = morning(players=3, first=1), []
    while table(state).day == 1:
        order.append(state.to_act)
        state = play(state, "end turn")
    assert order == [1, 2, 0]


def test_rule_14_the_turns_are_over_once_no_guard_is_left():
    state = position(rows=[[guard()], [], []], brawn=1, players=3)
    state = play(state, "attack brawn 1")
    assert legal(state) == ["end turn"]
    assert table(play(state, "end turn")).phase == "recruit"


def test_rule_15_players_recruit_in_turn_into_their_discards_until_nobody_is_left():
    state = evening(villagers(3))
    state = play(state, "recruit Villager 2", "recruit Villager 3", "recruit Villager 1")
    first, second = (names(outlaw.discards) for outlaw in table(state).outlaws)
    assert first[:2] == ["Villager 2", "Villager 1"]
    assert second[0] == "Villager 3"
    assert table(state).day == 2


def test_rule_15_recruiting_starts_with_the_starting_player():
    state = position(players=3, board={"rescued": villagers(1), "starter": 1})
    assert play(state, "end turn").to_act == 1


def test_rule_15_a_player_who_passed_may_recruit_later():
    state = play(evening(villagers(3)), "pass", "recruit Villager 1")
    assert legal(state) == ["recruit Villager 2", "recruit Villager 3", "pass"]
    assert table(play(state, "pass")).phase == "recruit"


def test_rule_15_recruiting_ends_when_all_have_passed_in_succession():
    assert table(play(evening(villagers(3)), "pass", "pass")).day == 2


def test_rule_16_guarded_villagers_are_imprisoned_and_their_guards_discarded():
    row = [guard(wit=2), guard(wit=3)]
    board = table(evening(rows=[row, [], []]))
    assert names(board.jail) == ["Ann"]
    assert list(board.discards) == row


def test_rule_16_villagers_whom_nobody_recruited_go_to_sherwood_forest():
    state = play(evening(villagers(2)), "recruit Villager 1", "pass", "pass")
    assert names(table(state).forest) == ["Villager 2"]


def test_rule_16_bands_are_discarded():
    before = table(position()).outlaws[0]
    after = table(evening()).outlaws[0]
    assert after.discards == before.drawn
    assert sorted(after.drawn) == sorted(before.deck)


def test_rule_16_unspent_cookery_becomes_mead_and_other_tokens_are_lost():
    state = evening(day=2, cookery=2, scouting=1, prayer=1, mead=1, jolliness=4, players=1)
    assert table(state).bands == (Band(mead=3),)


def test_rule_16_mead_stays_until_it_is_spent():
    state = position(mead=2, players=1)
    while table(state).day < 5:
        state = play(state, state.legal_actions()[-1])
    assert table(state).band.mead >= 2


def test_rule_16_the_next_player_starts_the_next_day():
    assert evening(players=3).to_act == 1


@pytest.mark.parametrize(("day", "size"), [(2, 8), (4, 4)])
def test_rule_17_players_keep_eight_after_day_2_and_four_after_day_4(day, size):
    state = evening(villagers(1), day=day, players=1)
    state = play(state, "recruit Villager 1")
    assert len(legal(state, "keep")) == 9
    state = keep(play(state, "keep Villager 1"), size - 2)
    assert f"exactly {size}" in refusal(state, "refine")
    state = keep(state, 1)
    assert legal(state) == ["refine"]
    board = table(play(state, "refine"))
    assert len(board.outlaws[0].villagers) == size
    assert "Villager 1" in names(board.outlaws[0].villagers)
    assert len(board.forest) == 9 - size


def test_rule_17_a_villager_is_kept_only_once():
    state = evening(day=2)
    (first, *_) = legal(state)
    assert "yet to keep" in refusal(play(state, first), first)


def test_rule_17_everyone_refines_before_the_next_day():
    state, order = evening(day=4, players=3), []
    while table(state).phase == "refine":
        order.append(state.to_act)
        state = play(keep(state, 4), "refine")
    assert order == [1, 2, 0]
    assert table(state).day == 5


@pytest.mark.parametrize("day", [1, 3])
def test_rule_17_nobody_refines_after_days_1_and_3(day):
    assert table(evening(day=day)).day == day + 1


def test_rule_17_the_kept_deck_is_shuffled():
    start = keep(evening(day=2, players=1), 8)
    reshuffled = (start.view(0).sample(seed).apply("refine") for seed in range(5))
    assert len({table(state).outlaws[0].drawn for state in reshuffled}) > 1


def test_rule_18_a_guard_stays_among_the_unseen_until_it_is_shown():
    hidden, spare = guard("red", wit=7), guard("red", wit=8)
    state = position(rows=[[hidden, guard()], [], []], deck=[spare], players=1, day=2)
    assert table(state).unseen == ((), (hidden, spare))
    board = table(play(state, "end turn"))
    assert board.unseen == ((), (spare,))
    assert hidden in board.discards


def test_rule_18_the_unseen_are_the_whole_set_less_what_has_been_shown():
    start = morning()
    board = table(play_until(start, lambda board: board.day == 2 and board.turn.used))
    shown = [g for row in board.rows for g in row.guards if not g.face_down] + [*board.discards]
    at_start = table(start)
    everyone = [*sum(at_start.unseen, ()), *(row.guards[-1] for row in at_start.rows)]
    assert sorted([*shown, *sum(board.unseen, ())]) == sorted(everyone)


def test_rule_18_a_back_shows_nothing_but_its_colour():
    back = table(position(row=[guard("red", wit=7), guard()])).rows[0].guards[0]
    assert replace(back, face_down=False) == Card("red")
