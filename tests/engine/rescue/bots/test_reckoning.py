from itertools import product

import pytest

from engine.rescue import odds
from engine.rescue.bots.reckoning import Reckoning, chance
from engine.rescue.cards import ATTRIBUTES
from tests.engine.playing import table
from tests.engine.rescue.positions import Up, guard, morning, position, sheriff


@pytest.mark.parametrize("attribute", ATTRIBUTES)
def test_reckoned_odds_are_near_the_exact_ones_and_agree_on_certainty(attribute):
    board = table(morning(3))
    for row, strength in product(range(3), range(45)):
        places, totals = Reckoning(board.unseen).ladder(attribute, board.rows[row].guards)
        for count, total in enumerate(totals, 1):
            exact = odds.chance(board, attribute, row, places[:count], strength)
            reckoned = chance(total, strength)
            assert reckoned == pytest.approx(exact, abs=0.08)
            assert reckoned == exact or 0 < reckoned < 1


def test_stealth_takes_the_best_bargains_first_and_the_sheriff_last():
    row = [sheriff(1), Up(guard(stealth=5)), Up(guard(wit=6, brawn=6, stealth=2)), guard(stealth=3)]
    board = table(position(row))
    assert Reckoning(board.unseen).ladder("stealth", board.rows[0].guards)[0] == [2, 3, 1, 0]
