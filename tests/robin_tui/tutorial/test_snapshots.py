"""Each of the tutorial's screens, at both sizes."""

import pytest

from robin_tui.storage import Storage
from robin_tui.storage.settings import Progress
from robin_tui.tutorial.lessons import prepared
from tests.robin_tui.driving import SIZES, Player, make_app, seated
from tests.robin_tui.tutorial.learning import at_lesson, contents, puzzle_of


async def with_tips(app):
    await seated(prepared("allies")[0], "human,greedy", tips=True)(app)


SCREENS = {
    "contents": (contents, ""),
    "picture": (at_lesson("band"), "enter"),
    "wrong-move": (at_lesson("stealth"), "b enter"),
    "puzzle-failed": (at_lesson("brawn", puzzle_of("brawn")), "b enter"),
    "treasure": (at_lesson("stealing"), ""),
    "tip": (with_tips, ""),
}


@pytest.mark.parametrize("size", SIZES, ids="{0[0]}x{0[1]}".format)
@pytest.mark.parametrize("name", SCREENS)
def test_screen(snap_compare, tmp_path, name, size):
    opening, keys = SCREENS[name]
    Storage(tmp_path).save_progress(Progress(lessons=("band", "brawn"), tips=("odds",)))

    async def play(pilot):
        player = Player(pilot)
        await player.settle()
        await player.press(*keys.split())

    assert snap_compare(make_app(tmp_path, opening), terminal_size=size, run_before=play)
