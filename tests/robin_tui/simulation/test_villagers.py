"""Figures for each villager, and who is said to stand out."""

import shutil
from random import Random

import pytest

from robin_tui.cli.simulation import villagers
from robin_tui.cli.simulation.figures import Counts, chance_of_at_least
from robin_tui.cli.simulation.series import Series
from tests.engine.playing import table
from tests.engine.rescue.positions import FROZEN_PACK
from tests.robin_tui.simulation.test_simulate import replayed, results, simulate


def test_the_figures_are_those_of_the_games():
    found = results("rescue --seats greedy,greedy --games 4 --variant rivals")["villagers"]
    ends = list(replayed(Series("rescue", ("greedy",) * 2, 4, seed=1, variant="rivals")))
    recruits = [(e, s) for s in ends for e in s.log if e.kind == "recruited"]
    assert sum(of["kept"] for of in found.values()) == 4 * 2 * 4
    for name, of in found.items():
        bands = [[card.name for o in table(end).outlaws for card in o.villagers] for end in ends]
        assert of["kept"] == sum(name in band for band in bands) <= of["games"] <= of["dealt"]
        won = [e.seat in s.outcome.winners for e, s in recruits if e.villager.name == name]
        assert of["recruited"] == len(won)
        if won:
            assert of["interval"][0] <= of["rate"] == sum(won) / len(won) <= of["interval"][1]


def test_a_broken_villager_is_named(tmp_path):
    cards = shutil.copytree(FROZEN_PACK, tmp_path / "pack") / "cards.csv"
    lines = cards.read_text().splitlines()
    lines[[line[:5] for line in lines].index("gold,")] = "gold,Giant,30,30,30,30,0,0,0"
    cards.write_text("\n".join(lines))
    words = "rescue --seats greedy --variant short --difficulty legend --games 150 --pack"
    text = simulate(words, cards.parent, stderr="Warning: Giant is far stronger")
    assert "\nGiant stands out as strong: Robin is freed in " in text


def luck_alone(deal, names, luck, games, effect=0.0):
    """Counts in which only the first villager matters, and only by `effect`."""
    counts = Counts()
    for _ in range(games):
        dealt = luck.sample(names, 20)
        freed = luck.random() < 0.5 + (effect if names[0] in dealt else 0)
        for name in dealt:
            counts["dealt", name] += 1
            counts["dealt and freed", name] += freed
    found = villagers.figures(counts, games, deal)
    return {name: of.stands_out for name, of in found.items() if of.stands_out}


def test_noise_is_seldom_named_and_a_real_difference_is():
    deal, luck = Series("rescue", ("greedy",), 1, seed=1, pack=FROZEN_PACK).deal(0), Random(1)
    names = list(villagers.figures(Counts(), 1, deal))
    assert sum(bool(luck_alone(deal, names, luck, 100)) for _ in range(30)) <= 3
    assert luck_alone(deal, names, luck, 600, -0.3) == {names[0]: "weak"}


def test_the_tail_is_hypergeometric():
    assert chance_of_at_least(4, 5, 5, 10) == pytest.approx((5 * 5 + 1) / 252)
