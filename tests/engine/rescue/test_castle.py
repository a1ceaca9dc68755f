"""Rules 33–40: Day 5."""

import pytest

from engine.rescue.board import Band
from tests.engine.playing import kinds, legal, play, play_until, refusal, table
from tests.engine.rescue.positions import (
    castle,
    guard,
    guards,
    new_game,
    seen,
    sheriff,
    siege,
    villagers,
)

A, B = guard(wit=2), guard(wit=3)
ROBINS = Band(wit=5, brawn=6, stealth=7, jolliness=3)


def day_five(players=3):
    return play_until(new_game(players), lambda board: board.day == 5)


def at_the_last_gate(**keywords):
    """One guard of the Courtyard is all that holds Robin. Wit 1 beats him."""
    return siege(wall=[], **{"wit": 1, **keywords})


def test_rule_33_the_castle_ends_the_wall_whose_guards_stay_face_down():
    *wall, end = table(day_five()).rows[0].guards
    assert (end.kind, end.face_down) == ("castle", False)
    assert {card.face_down for card in wall} == {True}


def test_rule_33_the_other_end_guards_are_turned_up_and_no_row_has_villagers():
    board = table(day_five())
    assert [row.guards[-1].face_down for row in board.rows] == [False] * 3
    assert [row.villagers for row in board.rows] == [()] * 3
    assert board.jail


def test_rule_33_the_sheriff_is_face_up_at_the_inner_end_behind_his_red_guards():
    row = table(day_five()).rows[2].guards
    assert [card.kind for card in row] == ["sheriff", "red", "red", "blue"]
    assert [card.face_down for card in row] == [False, True, True, False]


def test_rule_34_the_holder_of_the_starting_token_chooses_who_starts_once_bands_are_drawn():
    state = day_five()
    assert state.to_act == table(state).starter == 4 % 3
    assert [len(outlaw.drawn) for outlaw in table(state).outlaws] == [4, 4, 4]
    assert legal(state) == ["start with 1", "start with 2", "start with 3"]
    state, order = play(state, "start with 3"), []
    while state.outcome is None:
        order.append(state.to_act)
        state = play(state, "end turn")
    assert order == [2, 0, 1]


def test_rule_34_a_lone_player_is_not_asked():
    assert table(day_five(players=1)).phase == "turn"


@pytest.mark.parametrize(
    ("wall", "courtyard", "row"), [([A, castle()], [A], 1), ([], [A], 2), ([], [], 3)]
)
def test_rule_35_only_the_first_row_with_guards_is_attacked_or_prayed_away(wall, courtyard, row):
    assert legal(siege(wall, courtyard, prayer=2), ("attack", "sneak", "pray to defeat")) == [
        f"attack wit {row}",
        f"attack brawn {row}",
        f"sneak into {row}",
        f"pray to defeat in {row} from 1 and 1",
    ]


def test_rule_35_scouting_and_prayer_moves_reach_every_row():
    state = siege([A, castle()], [A, B], [sheriff(), A, B], scouting=1, prayer=1)
    assert len(legal(state, "scout")) == len(legal(state, "pray to move")) == 3
    state = play(state, "pray to move in 2 from 1", "pick 2", "put 3.2")
    assert seen(state, 3) == [sheriff(), B, None, B]


@pytest.mark.parametrize(
    "moves",
    [
        ["attack wit 1", "press on"],
        ["attack brawn 1"],
        ["sneak into 1", "pick 1", "pick 2", "attack stealth"],
    ],
)
@pytest.mark.parametrize(("strength", "left"), [(5, 0), (4, 2)])
def test_rule_36_the_castle_counts_as_a_guard(moves, strength, left):
    state = siege([guard(), castle(4)], wit=strength, brawn=strength, stealth=strength)
    assert len(seen(play(state, *moves), 1)) == left


def test_rule_36_stealth_can_slip_past_the_castle():
    state = play(siege([A, castle(9)], stealth=1), "sneak into 1", "pick 1", "attack stealth")
    assert seen(state, 1) == [castle(9)]


def test_rule_36_prayer_neither_moves_nor_defeats_the_castle_or_the_sheriff():
    state = siege([A, castle()], prayer=2)
    assert legal(play(state, "pray to defeat in 1 from 1 and 1")) == ["pick 1"]
    assert legal(play(state, "pray to move in 1 from 1")) == ["pick 1"]
    assert legal(play(state, "pray to move in 3 from 1")) == ["pick 2"]
    assert not legal(siege([], [], [sheriff()], prayer=2), "pray")


def test_rule_36_no_guard_is_moved_in_front_of_the_castle_or_behind_the_sheriff():
    state = play(
        siege([castle()], [A], [sheriff()], prayer=1), "pray to move in 2 from 1", "pick 1"
    )
    assert legal(state) == ["put 1.1", "put 3.2"]


def test_rule_36_stealth_picks_the_sheriff_only_with_all_of_his_guards():
    state = play(siege([], [], [sheriff(), A, B], stealth=3), "sneak into 3", "pick 2")
    assert "only after all of his guards" in refusal(state, "pick 1")
    assert play(state, "pick 3", "pick 1", "attack stealth").outcome.ending == "liberated"


@pytest.mark.parametrize(("in_forest", "bonus"), [(0, 0), (2, 0), (3, 1), (8, 2), (9, 3)])
def test_rule_37_the_castle_gives_a_third_of_sherwood_forest_in_jolliness(in_forest, bonus):
    state = siege([A, castle()], wit=1, board={"forest": villagers(in_forest)})
    state = play(state, "attack wit 1", "stop")
    assert table(state).band.jolliness == bonus
    assert seen(state, 1) == [A]


def test_rule_38_emptying_the_courtyard_frees_robin_who_joins_the_active_player():
    state = play(at_the_last_gate(), "attack wit 2")
    assert "robin_freed" in kinds(state)
    assert table(state).bands == (Band(wit=6, brawn=6, stealth=7, jolliness=3), Band())


def test_rule_38_everyone_has_then_won_whatever_follows():
    state = play(at_the_last_gate(inner=[sheriff(30)]), "attack wit 2", "attack brawn 3")
    assert play(state, "end turn", "attack wit 3", "end turn").outcome.winners == (0, 1)


def test_rule_38_robin_waits_for_the_wall_if_prayer_empties_the_courtyard_first():
    state = play(siege(prayer=1, wit=1), "pray to move in 2 from 1", "pick 1", "put 3.2")
    assert not table(state).robin_free
    assert table(play(state, "attack wit 1")).robin_free


def test_rule_38_a_prayer_can_free_robin_and_he_joins_only_once():
    state = at_the_last_gate(wit=0, prayer=2, inner=[sheriff(), A, B])
    state = play(state, "pray to move in 2 from 1", "pick 1", "put 3.2")
    state = play(state, "pray to move in 3 from 1", "pick 2", "put 3.3")
    assert table(state).band == ROBINS


@pytest.mark.parametrize(
    ("brawn", "attacks", "passed_on"),
    [
        (3, ["attack wit 2"], 3 + 6),
        (3, ["attack brawn 2"], 1 + 6),
        (1, ["attack brawn 2", "attack wit 2"], 0),
    ],
)
def test_rule_38_robins_brawn_is_passed_on_unless_a_brawn_attack_failed(brawn, attacks, passed_on):
    state = at_the_last_gate(courtyard=[guard(brawn=2)], brawn=brawn)
    assert table(play(state, *attacks, "end turn")).band == Band(brawn=passed_on, jolliness=3)


@pytest.mark.parametrize(("players", "more"), [(2, []), (1, ["sneak into 3"])])
def test_rule_38_robin_brings_a_third_attack_only_to_a_lone_player(players, more):
    state = play(at_the_last_gate(players=players), "attack brawn 2", "attack wit 2")
    assert legal(state, ("attack", "sneak")) == more


def test_rule_39_defeating_the_sheriff_frees_the_prisoners_and_ends_the_game():
    state = at_the_last_gate(board={"jail": villagers(2)})
    state = play(state, "attack wit 2", "attack brawn 3")
    assert (state.outcome.winners, state.outcome.ending) == ((0, 1), "liberated")
    assert (table(state).jail, table(state).forest) == ((), villagers(2))


def test_rule_39_otherwise_the_game_ends_won_after_the_last_turn():
    state = play(at_the_last_gate(board={"jail": villagers(2)}), "attack wit 2", "end turn")
    assert state.outcome is None
    state = play(state, "end turn")
    assert (state.outcome.winners, state.outcome.ending) == ((0, 1), "freed")
    assert table(state).jail == villagers(2)


def test_rule_40_if_robin_is_still_imprisoned_everyone_loses_and_nobody_recruits():
    state = play(siege(courtyard=guards(2), wit=1), "attack wit 1", "end turn", "end turn")
    assert (state.outcome.winners, state.outcome.ending) == ((), "imprisoned")
    assert (state.to_act, state.legal_actions()) == (None, ())
