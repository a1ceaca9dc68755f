"""Bots, hints and the review come out alike on every Python."""

import subprocess
import sys
from pathlib import Path

import engine
from engine import analysis
from engine.arithmetic import add_up
from engine.judge import advice
from engine.rescue.bots import explain, search
from engine.rescue.forecast import forecast
from engine.rescue.puzzles import puzzle_of_the_day
from tests.engine.playing import playthrough, table

WARY_PYTHON = """
import builtins, statistics

def whole_sum(values, start=0, sum=sum):
    total = sum(values, start)
    assert not isinstance(total, float), "Floats are added by engine.arithmetic.add_up."
    return total

def plain_mean(values, weights=None, fmean=statistics.fmean):
    assert weights is None, "A weighted fmean rounds otherwise from Python 3.12 on."
    return fmean(values)

builtins.sum = whole_sum
statistics.fmean = plain_mean

from tests.engine.test_arithmetic import think
think()
"""


def think():
    """A little of all that the engine works out with floats."""
    search.PLAYOUTS = search.CASTLE_PLAYOUTS = 20
    explain.DEALS = 40
    treasure = engine.new_game("treasure", seed=1)
    campaign = engine.new_game("rescue", 2, seed=1, powers=True)
    hunt = engine.new_game("rescue", 2, seed=1, variant="short+sheriff")
    for start, stride in ((treasure, 100), (campaign, 2), (hunt, 5)):
        *states, end = playthrough(start, "greedy")
        for state in states[::stride]:
            advice.advise(state.view(state.to_act))
            if state.game == "rescue":
                forecast(table(state))
        analysis.assess(analysis.moments(end, [0])[-2])
    puzzle_of_the_day("2026-12-25")


def test_floats_are_added_from_left_to_right():
    assert add_up([0.1, 0.2, 0.3]) == 0.1 + 0.2 + 0.3 != 0.6


def test_nothing_is_added_up_in_a_way_that_depends_on_the_python():
    """In a process of its own, where no cache is filled yet and no table is made."""
    root = Path(__file__).parents[2]
    subprocess.run([sys.executable, "-c", WARY_PYTHON], cwd=root, check=True)
