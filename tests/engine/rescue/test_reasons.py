"""A refused action says why."""

import pytest

from engine.rescue.board import Band
from tests.engine.playing import play, refusal
from tests.engine.rescue.positions import evening, guards, position, siege, villagers

RICH = {"row": guards(4), "wit": 9, "scouting": 1, "prayer": 2, "allies": [Band(brawn=1)]}


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ([], "attack wit 4", "There is no row 4."),
        ([], "scout 9 from 1", "There is no row 9."),
        ([], "scout 1 from 3", "There is no outlaw in seat 3."),
        ([], "scout 1 from 2", "There is no Scouting token"),
        ([], "pray to move in 1 from 2", "There is no Prayer token"),
        ([], "stop", "'stop' is not possible now."),
        (["attack wit 1"], "end turn", "stop, or press on"),
        (["sneak into 1"], "pick 5", "no guard at that place"),
        (["sneak into 1"], "end turn", "Finish the choice"),
        (["scout 1 from 1"], "pick 4", "face-down guards"),
        (["pray to move in 1 from 1", "pick 1"], "put 1.1", "a new place"),
        (["pray to move in 1 from 1", "pick 1"], "pick 2", "Prayer takes one guard"),
    ],
)
def test_in_a_turn(before, move, reason):
    assert reason in refusal(play(position(**RICH), *before), move)


def test_at_the_castle():
    assert "Clear the Wall" in refusal(siege(), "attack wit 2")
    assert "cannot touch the Castle" in refusal(siege(prayer=1), "pray to move in 1 from 1")


def test_between_turns():
    assert "Recruit one of the rescued" in refusal(evening(villagers(1)), "recruit Nobody")


def test_to_a_seat_that_is_waiting():
    assert position().view(1).why_not("end turn") == "It is not your turn."
    assert position().view(0).why_not("end turn") is None
