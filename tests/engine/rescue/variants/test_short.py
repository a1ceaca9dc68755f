"""The `short` variant."""

from engine.rescue.packs import read_pack
from tests.engine.playing import playthrough, table
from tests.engine.rescue.positions import FROZEN_PACK, new_game


def test_three_days_with_a_refining_to_eight_and_then_to_four():
    states = list(playthrough(new_game(players=1, variant="short")))
    events = states[-1].log
    assert [event.day for event in events if event.kind == "day_began"] == [1, 2, 3]
    assert [len(event.kept) for event in events if event.kind == "refined"] == [8, 4]


def test_the_days_use_an_early_layout_a_late_one_and_a_castle_of_their_own():
    plans = read_pack(FROZEN_PACK).plans[2]
    boards = map(table, playthrough(new_game(variant="short")))
    layouts = {board.day: board.layout for board in boards}
    assert layouts[1] in plans.days_1_2
    assert layouts[2] in plans.days_3_4
    assert layouts[3] in plans.short_castle
    assert layouts[3] not in plans.day_5
