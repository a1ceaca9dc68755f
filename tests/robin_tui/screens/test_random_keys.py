"""Seeded random keys, clicks and resizes raise nothing, on any screen."""

import random

import pytest

from robin_tui.app import RobinApp
from robin_tui.review.page import ReviewPage
from robin_tui.screens.load import LoadPage
from robin_tui.screens.settings import SettingsPage
from robin_tui.screens.setup import SetupPage
from robin_tui.seating import SaveMeta, seat_players
from robin_tui.storage.settings import Settings
from tests.monkey import KEYS, SEEDS
from tests.robin_tui.driving import running, seated
from tests.robin_tui.screens.test_menus import saved
from tests.robin_tui.screens.test_review import judge, played

NAMES = ["x[/]", "ロビン・フッドと愉快な仲間たち", "\x1b[2J🏹"]
WINDOWS = [(80, 24), (120, 36), (81, 25), (110, 34), (200, 60), (79, 24), (3, 2)]


def game(name, seats, moves=0, variant=None):
    return lambda app: seated(played(name, moves, variant), seats, NAMES)(app)


def review(name):
    label = SaveMeta(seat_players(["human"] * 3, NAMES))
    return lambda app: app.open(ReviewPage(played(name), label, [0, 1]))


OPENINGS = {
    "title": None,
    "set-up": lambda app: app.open(SetupPage(app.begin)),
    "load": lambda app: app.open(LoadPage()),
    "settings": lambda app: app.open(SettingsPage()),
    "rescue": game("rescue", "human,human,greedy"),
    "late rescue": game("rescue", "human,human,human", 190),
    "sheriff": game("rescue", "human,random,human", variant="sheriff"),
    "rivals": game("rescue", "human,human,greedy", variant="rivals"),
    "treasure": game("treasure", "human,human,human"),
    "ending": game("treasure", "human,greedy,greedy", 10**6),
    "rescue review": review("rescue"),
    "treasure review": review("treasure"),
}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("screen", OPENINGS)
async def test_random_input_never_raises(tmp_path, monkeypatch, quick_hints, screen, seed):
    async def stay(app):
        pass

    monkeypatch.setattr(RobinApp, "quit", stay)
    monkeypatch.setattr("robin_tui.review.study.assess", judge)
    monkeypatch.setattr("secrets.randbits", lambda bits: 7)
    saved(tmp_path)
    saved(tmp_path).write_text("{")
    luck, lively = random.Random(f"{screen} {seed}"), Settings(pace="instant")
    async with running(tmp_path, OPENINGS[screen], settings=lively) as player:
        app = player.app

        async def click():
            target = luck.choice(app.page.panels).target_at(luck.randrange(80), luck.randrange(12))
            await app.click(app.page, target)

        for _ in range(60):
            player.send(*luck.choices(KEYS, k=7))
            app.call_later(click)
            await player.drain()
            if app.too_small or luck.random() < 0.1:
                player.resize(*luck.choice(WINDOWS))
            await player.look(player.strips)
        assert app.is_running
        assert app._exception is None
