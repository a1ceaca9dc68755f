"""The treasure table and the gallery. Look at each changed picture before `--snapshot-update`."""

import pytest

from engine.treasure.actions import Steal
from robin_tui.terminal.abilities import Abilities
from tests.engine.treasure.positions import acting, cards, position
from tests.robin_tui.driving import FULL, SIZES, Player, make_app, seated
from tests.robin_tui.test_gallery import gallery

HAND = "gems 4 5 7, gold 6 7 8, insignia 2 7 9"
TABLE = {
    "loose": {0: "gems 6", 1: "gold 9, insignia 5", 2: "insignia 8"},
    "safe": {2: "gold 3 4 5"},
    "coins": {0: 3, 1: 6, 2: 9},
    "marian": 2,
    "open": "gems 6, gold 2, insignia 3",
}
TURN = seated(position(HAND, **TABLE), "human,greedy,greedy", ["Alys"])
SIX = seated(acting(HAND, players=6, **TABLE), "human" + ",greedy" * 5, ["Alys"])
THEFT = acting(HAND, **TABLE).apply(Steal(1, *cards("gems 7, gold 7, insignia 7")))
LOOT = seated(THEFT, "human,greedy,greedy", ["Alys"])
SCENES = {
    "turn-80x24": (TURN, SIZES[0], FULL),
    "turn-120x36": (TURN, SIZES[1], FULL),
    "six-44x30": (SIX, (44, 30), FULL),
    "six-in-ascii": (SIX, SIZES[0], Abilities("none", unicode=False)),
    "loot": (LOOT, SIZES[0], FULL),
    "gallery": (gallery, SIZES[0], FULL),
}


@pytest.mark.parametrize("scene", SCENES)
def test_screen(snap_compare, tmp_path, chances, scene):
    opening, size, abilities = SCENES[scene]

    async def prepare(pilot):
        player = Player(pilot.app)
        await player.settle()
        if opening is gallery:
            await player.press("tab", "tab", "down")

    app = make_app(tmp_path, opening, abilities=abilities)
    assert snap_compare(app, terminal_size=size, run_before=prepare)
