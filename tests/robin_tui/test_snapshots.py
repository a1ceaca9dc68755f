"""The menus and a campaign's screens. Look at each changed picture before `--snapshot-update`."""

import pytest
from msgspec.structs import replace

from robin_tui.terminal.abilities import Abilities
from tests.robin_tui.driving import QUICK, SIZES, Player, make_app
from tests.robin_tui.gallery import SCREENS

SMALL, MIDDLING, LARGE = SIZES
SCENES = {
    **{screen: (screen, SMALL, {}) for screen in SCREENS},
    **{f"{screen} at 120": (screen, MIDDLING, {}) for screen in ("attack", "recruiting", "bands")},
    **{f"{screen} at 44": (screen, (44, 30), {}) for screen in ("attack", "plan", "refining")},
    "castle at 200": ("castle", LARGE, {}),
    "ascii": ("attack", SMALL, {"abilities": Abilities("none", unicode=False)}),
    "ascii recruiting": ("recruiting", SMALL, {"abilities": Abilities("16", unicode=False)}),
    "light": ("recruiting", SMALL, {"settings": replace(QUICK, theme="light")}),
}


@pytest.mark.parametrize("scene", SCENES, ids=lambda scene: scene.replace(" ", "-"))
def test_screen(snap_compare, tmp_path, chances, scene):
    screen, size, options = SCENES[scene]
    opening, keys = SCREENS[screen]

    async def prepare(pilot):
        player = Player(pilot.app)
        await player.settle()
        await player.press(*keys.split())

    app = make_app(tmp_path, opening, **options)
    assert snap_compare(app, terminal_size=size, run_before=prepare)
