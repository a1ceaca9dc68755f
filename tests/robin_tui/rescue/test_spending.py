"""Whose token is spent first."""

import pytest
from msgspec.structs import replace

from engine.rescue.ballads.greenwood import content
from engine.rescue.board import Band
from robin_tui.rescue.spending import owners
from robin_tui.session.frame import Scene, Seating
from tests.engine.playing import changed, table
from tests.engine.rescue.positions import position


@pytest.mark.parametrize(("name", "order"), [("Godwin Baker", [1, 0]), ("Agatha Herbwife", [0, 1])])
def test_an_ally_who_has_attacked_pays_unless_a_knack_rewards_the_players_own_token(name, order):
    state = position(cookery=1, allies=[Band(cookery=1)], variant="greenwood")
    own, ally = table(state).outlaws
    band = tuple(card for card in content().cast.villagers if card.name == name)
    state = changed(state, starter=1, outlaws=(replace(own, drawn=band), ally))
    assert owners(Scene(state.view(0), Seating()), "cookery") == order
