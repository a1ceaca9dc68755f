"""Seeded random keys, clicks and resizes raise nothing, on any screen."""

import random

import pytest
from textual import events

from robin_tui.app import RobinApp
from robin_tui.storage.settings import Settings
from robin_tui.widgets.canvas import roomy
from tests.monkey import KEYS, SEEDS, sample
from tests.robin_tui.driving import opened, running, seated
from tests.robin_tui.review.test_screens import judge, played, reviewing
from tests.robin_tui.screens.recorded import fill_saves

NAMES = ["x[/]", "ロビン・フッドと愉快な仲間たち", "\x1b[2J🏹"]
WINDOWS = [(80, 24), (120, 36), (81, 25), (110, 34), (200, 60), (79, 24), (44, 30), (3, 2)]


def game(name, seats, moves=0, variant=None):
    return lambda app: seated(played(name, moves, variant), seats, NAMES)(app)


OPENINGS = {
    "title": None,
    **{place: opened(place) for place in ("setup", "load", "settings", "ladder", "cards")},
    "rescue": game("rescue", "human,human,greedy"),
    "late rescue": game("rescue", "human,human,human", 150),
    "sheriff": game("rescue", "human,random,human", variant="sheriff"),
    "rivals": game("rescue", "human,human,greedy", variant="rivals"),
    "treasure": game("treasure", "human,human,human"),
    "ending": game("treasure", "human,greedy,greedy", 10**6),
    "rescue review": lambda app: reviewing(played("rescue"), (0, 1))(app),
    "treasure review": lambda app: reviewing(played("treasure"), (0, 1))(app),
}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("screen", sample(OPENINGS, 2))
async def test_random_input_never_raises(
    tmp_path, monkeypatch, judged_by, quick_hints, screen, seed
):
    async def stay(app):
        pass

    monkeypatch.setattr(RobinApp, "action_quit", stay)
    judged_by(judge)
    monkeypatch.setattr("secrets.randbits", lambda bits: 7)
    fill_saves(tmp_path)
    luck, lively = random.Random(f"{screen} {seed}"), Settings(pace="instant")
    async with running(tmp_path, OPENINGS[screen], settings=lively) as player:
        app = player.app
        for _ in range(20):
            player.send(*luck.choices(KEYS, k=7))
            x, y = luck.randrange(80), luck.randrange(24)
            for kind in (events.MouseDown, events.MouseUp):
                app.post_message(kind(None, x, y, 0, 0, 1, False, False, False))
            await player.drain()
            if not roomy(app.screen.size) or luck.random() < 0.15:
                player.resize(*luck.choice(WINDOWS))
            await player.text()
        assert app.is_running
        assert app._exception is None
