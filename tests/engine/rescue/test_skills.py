"""Rules 23–25: Cookery, Scouting and Prayer."""

import pytest

from engine.rescue.board import Band
from tests.engine.playing import legal, play, refusal, table
from tests.engine.rescue.positions import Up, guard, position, seen

A, B, C, D = (guard(wit=value) for value in (1, 2, 3, 4))


@pytest.mark.parametrize("attribute", ["wit", "brawn", "stealth"])
def test_rule_23_cookery_gives_two_to_an_attribute(attribute):
    state = play(position(cookery=1), f"cook {attribute} from 1")
    assert table(state).band == Band(**{attribute: 2})
    assert "no Cookery token" in refusal(state, "cook wit from 1")


def test_rule_24_scouting_turns_up_two_chosen_guards_of_one_row():
    state = play(position(row=[A, B, C, D], scouting=1), "scout 1 from 1", "pick 3")
    assert seen(state, 1) == [None, None, None, D]
    assert legal(state) == ["pick 1", "pick 2"]
    state = play(state, "pick 1")
    assert seen(state, 1) == [A, None, C, D]
    assert table(state).band == Band()


@pytest.mark.parametrize("row", [[A, B], [A, B, C]])
def test_rule_24_with_one_or_two_face_down_there_is_nothing_to_choose(row):
    state = play(position(row=row, scouting=1), "scout 1 from 1")
    assert seen(state, 1) == row
    assert table(state).band == Band()


def test_rule_24_scouting_needs_a_face_down_guard():
    assert "no face-down guard" in refusal(position(row=[A], scouting=1), "scout 1 from 1")


def pray(state, row, place, to):
    return play(state, f"pray to move in {row} from 1", f"pick {place}", f"put {to}")


def test_rule_25_one_prayer_moves_a_guard_to_any_place_in_any_row():
    state = position(rows=[[A, B], [C], [D]], prayer=1)
    state = play(state, "pray to move in 1 from 1", "pick 2")
    assert legal(state) == ["put 1.1", "put 2.1", "put 2.2", "put 3.1", "put 3.2"]
    assert table(play(state, "put 3.1")).band == Band()


def test_rule_25_a_moved_guard_keeps_its_facing():
    state = position(rows=[[A, Up(B), C], [D]], prayer=2)
    state = pray(pray(state, 1, 1, "2.1"), 1, 1, "2.1")
    assert seen(state, 2) == [B, None, D]
    assert state.position.hidden.rows[1] == (B, A, D)


def test_rule_25_a_guard_can_move_within_its_row():
    assert seen(pray(position(row=[A, B, C], prayer=1), 1, 3, "1.1"), 1) == [C, None, B]


def test_rule_25_an_emptied_row_takes_no_guards():
    state = pray(position(rows=[[A], [B], [C]], prayer=2), 1, 1, "2.1")
    state = play(state, "pray to move in 2 from 1", "pick 1")
    assert not legal(state, "put 1")


def test_rule_25_the_last_guard_on_the_table_has_nowhere_to_go():
    state = position(rows=[[A], [], []], prayer=1)
    assert "nowhere to go" in refusal(state, "pray to move in 1 from 1")


def test_rule_25_two_prayers_defeat_any_one_guard():
    giant = guard("red", wit=30, brawn=30, stealth=30)
    state = play(position(row=[giant, A], prayer=2), "pray to defeat in 1 from 1 and 1", "pick 1")
    assert seen(state, 1) == [A]
    assert table(state).discards == (giant,)
    assert table(state).turn.attacks_left == 2


def test_rule_25_the_two_prayers_can_come_from_two_players():
    state = position(row=[A, B], prayer=1, allies=[Band(prayer=1)])
    assert "two Prayer tokens" in refusal(state, "pray to defeat in 1 from 1 and 1")
    assert "lower seat first" in refusal(state, "pray to defeat in 1 from 2 and 1")
    state = play(state, "pray to defeat in 1 from 1 and 2", "pick 2")
    assert table(state).bands == (Band(), Band())
