"""The `sheriff` variant."""

import pytest

from engine import OptionsError
from tests.engine.playing import changed, kinds, legal, play, playthrough, refusal, table
from tests.engine.rescue.positions import (
    castle,
    guard,
    morning,
    new_game,
    position,
    seen,
    sheriff,
    siege,
)

SHERIFF = 2
A, B, C, D = (guard(wit=value) for value in (1, 2, 3, 4))
RED = guard("red")
GAME = {"variant": "sheriff", "players": 3}


def before_second_turn(build=position, **keywords):
    return play(build(**GAME, **keywords), "end turn")


def faces(state):
    return state.view(SHERIFF).secret.rows


def test_the_sheriff_is_an_extra_last_seat_whom_the_rules_do_not_count():
    board = table(new_game(players=6, variant="sheriff"))
    assert len(board.outlaws) == 5
    assert board.layouts == table(new_game(players=5)).layouts


def test_the_sheriff_cannot_start():
    with pytest.raises(OptionsError, match="An outlaw must start"):
        new_game(**GAME, first=SHERIFF)


def test_the_sheriff_alone_sees_every_dealt_guard():
    state = position(rows=[[A, B], [C], []], **GAME)
    assert faces(state) == ((A, B), (C,), ())
    assert [state.view(seat).secret for seat in (0, 1, None)] == [None] * 3


def test_after_a_deal_the_sheriff_decides_before_the_end_guards_are_turned_up():
    state = morning(**GAME)
    assert state.to_act == SHERIFF
    assert set(seen(state, 1)) == {None}
    assert seen(play(state, "pass"), 1)[-1] is not None


def test_a_secret_swap_crosses_rows_and_shows_the_outlaws_nothing():
    before = morning(**GAME)
    after = play(before, "mark 1.1", "mark 2.2")
    assert (faces(after)[0][0], faces(after)[1][1]) == (faces(before)[1][1], faces(before)[0][0])
    assert [event.kind for event in after.view(SHERIFF).events] == ["swapped_in_secret"]
    for seat in (0, None):
        view, earlier = after.view(seat), before.view(seat)
        assert (view.events, view.log, view.board) == ((), earlier.log, earlier.board)


def test_each_deal_allows_two_secret_swaps():
    swap = ("mark 1.1", "mark 1.2")
    state = play(morning(**GAME), *swap, *swap)
    assert legal(state) == ["pass"]
    while table(state).day == 1:
        state = play(state, state.legal_actions()[-1])
    assert legal(play(state, *swap, *swap)) == ["pass"]


def test_a_swap_takes_two_face_down_guards_of_one_colour():
    state = before_second_turn(rows=[[RED, A, B], [C, D], []])
    assert legal(state, "mark") == ["mark 1.2", "mark 2.1"]
    assert legal(play(state, "mark 1.2")) == ["mark 2.1"]
    assert "one colour" in refusal(state, "mark 1.1")


def test_a_ruse_swaps_openly_and_the_outlaws_turn_begins():
    state = play(before_second_turn(rows=[[A, B], [C, D], []]), "mark 1.1", "mark 2.1")
    assert faces(state) == ((C, B), (A, D), ())
    assert [event.kind for event in state.view(0).events] == ["swapped", "turn_began"]
    assert (state.to_act, table(state).ruses) == (1, 2)


def test_a_ruse_adds_a_blue_guard_face_down_innermost_in_a_row_that_is_not_empty():
    state = before_second_turn(rows=[[RED, B], [C], []], deck=[D])
    assert legal(state, "reinforce") == ["reinforce 1", "reinforce 2"]
    state = play(state, "reinforce 1")
    assert faces(state)[0] == (D, RED, B)
    assert seen(state, 1) == [None, None, B]


def test_no_guard_is_added_from_an_empty_deck():
    state = before_second_turn(rows=[[A, B], [C], []], deck=[RED])
    assert "No blue guard" in refusal(state, "reinforce 1")


def test_an_added_guard_stands_behind_the_castle_and_before_the_sheriff():
    state = before_second_turn(siege, inner=[sheriff()], deck=[D])
    assert seen(play(state, "reinforce 1"), 1) == [None, castle()]
    assert seen(play(state, "reinforce 3"), 3) == [sheriff(), D]


def test_the_sheriff_may_save_a_ruse():
    state = play(before_second_turn(), "pass")
    assert (state.to_act, table(state).ruses) == (1, 3)
    assert "sheriff_waited" in kinds(state)


def test_there_are_three_ruses_for_the_whole_campaign():
    *_, end = playthrough(new_game(**GAME))
    assert sum(event.kind in ("swapped", "reinforced") for event in end.log) == 3
    assert play(changed(position(**GAME), ruses=0), "end turn").to_act == 1


def test_the_sheriff_wins_only_if_robin_stays_imprisoned():
    state = siege(wall=[], wit=1, board={"ruses": 0}, **GAME)
    assert play(state, "end turn", "end turn").outcome.winners == (SHERIFF,)
    assert play(state, "attack wit 2", "end turn", "end turn").outcome.winners == (0, 1)


def test_a_lone_outlaw_gets_robins_third_attack():
    state = play(siege(wall=[], wit=1, variant="sheriff"), "attack brawn 2", "attack wit 2")
    assert "sneak into 3" in legal(state)
