"""The `rivals` variant."""

import pytest
from msgspec.structs import replace

from engine.rescue.board import Band
from tests.engine.playing import changed, legal, play, play_until, refusal, table
from tests.engine.rescue.positions import (
    castle,
    evening,
    guard,
    new_game,
    position,
    sheriff,
    siege,
    villagers,
)

RIVALS = {"variant": "rivals", "players": 3}


def renown(state):
    return [outlaw.renown for outlaw in table(state).outlaws]


def with_renown(state, *amounts):
    outlaws = zip(table(state).outlaws, amounts, strict=True)
    return changed(state, outlaws=tuple(replace(outlaw, renown=n) for outlaw, n in outlaws))


def auction(*amounts):
    return play(with_renown(evening(villagers(2), **RIVALS), *amounts), "auction Villager 2")


def test_rivals_spend_only_their_own_tokens():
    state = position(prayer=1, cookery=1, allies=[Band(cookery=1, prayer=1)], **RIVALS)
    assert {action.owners for action in state.legal_actions()} == {(), (0,)}
    assert "only their own" in refusal(state, "cook wit from 2")


def test_a_blue_guard_earns_1_renown_and_a_red_one_2():
    state = position(row=[guard("red"), guard("red"), guard()], brawn=3, **RIVALS)
    assert renown(play(state, "attack brawn 1")) == [5, 0, 0]


def test_the_castle_and_the_sheriff_earn_5_each():
    state = siege([castle()], [], [sheriff()], wit=1, **RIVALS)
    assert renown(play(state, "attack wit 1")) == [5, 0, 0]
    assert play(state, "attack wit 1", "attack brawn 3").outcome.scores == (10, 0, 0)


@pytest.mark.parametrize(
    ("moves", "earned"),
    [
        (["pray to defeat in 1 from 1 and 1", "pick 1"], 2),
        (["pray to move in 1 from 1", "pick 1", "put 2.1"], 0),
        (["attack brawn 1"], 0),
        (["attack wit 1"], 0),
        (["attack wit 1", "stop"], 1),
    ],
)
def test_only_what_is_defeated_earns_renown(moves, earned):
    state = position(row=[guard("red"), guard()], wit=1, prayer=2, **RIVALS)
    assert renown(play(state, *moves))[0] == earned


def test_the_starting_player_names_a_villager_in_place_of_recruiting():
    state = evening(villagers(2), **RIVALS)
    assert (state.to_act, legal(state)) == (0, ["auction Villager 1", "auction Villager 2"])


def test_each_in_turn_passes_or_outbids_with_at_most_their_renown():
    state = auction(2, 4, 1)
    assert legal(state) == ["bid 1", "bid 2", "pass"]
    assert "more renown than you have" in refusal(state, "bid 3")
    state = play(state, "bid 2")
    assert legal(state) == ["bid 3", "bid 4", "pass"]
    assert "more than 2" in refusal(state, "bid 2")
    assert legal(play(state, "pass")) == ["pass"]


def test_after_one_round_the_highest_bidder_pays_and_recruits_and_the_next_player_names():
    state = play(auction(2, 4, 9), "bid 1", "bid 2", "bid 3")
    assert renown(state) == [2, 4, 6]
    assert [card.name for card in table(state).outlaws[2].discards] == ["Villager 2"]
    assert (state.to_act, legal(state)) == (1, ["auction Villager 1"])


def test_a_villager_with_no_bid_goes_to_sherwood_forest():
    state = play(auction(2, 2, 2), "pass", "pass", "pass")
    assert [card.name for card in table(state).forest] == ["Villager 2"]


@pytest.mark.parametrize(("amounts", "chooser"), [((5, 4, 3), 2), ((1, 4, 3), 0), ((3, 4, 3), 2)])
def test_the_least_renowned_chooses_who_starts_day_5_and_ties_go_clockwise(amounts, chooser):
    state = with_renown(evening(day=4, **RIVALS), *amounts)
    assert table(state).starter == 1
    assert play_until(state, lambda board: board.phase == "starter").to_act == chooser


@pytest.mark.parametrize(("amounts", "winners"), [((0, 7, 3), (1,)), ((6, 7, 3), (0, 1))])
def test_if_robin_is_freed_the_most_renown_wins_and_a_tie_is_shared(amounts, winners):
    state = with_renown(siege(wall=[], wit=1, **RIVALS), *amounts)
    assert play(state, "attack wit 2", *["end turn"] * 3).outcome.winners == winners


def test_if_he_is_not_everyone_loses():
    state = with_renown(siege(**RIVALS), 1, 7, 3)
    assert play(state, *["end turn"] * 3).outcome.winners == ()


def test_nobody_starts_with_renown():
    assert renown(new_game(**RIVALS)) == [0, 0, 0]
