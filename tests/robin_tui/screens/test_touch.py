"""A narrow or tapped window: the size of what is tapped, and what a tap does."""

from collections import defaultdict
from dataclasses import replace

import pytest
from textual.widgets import Button, Input

from robin_tui.drawing.spans import cells, text_of, width_of
from robin_tui.screens.chooser import Chooser
from robin_tui.session.frame import RECAP
from robin_tui.widgets import key_buttons
from robin_tui.widgets.canvas import Canvas
from robin_tui.widgets.controls import HOW_TO_PASTE, MenuList
from robin_tui.widgets.key_buttons import KeyButton
from tests.robin_tui.driving import FULL, opened, running
from tests.robin_tui.gallery import SCREENS
from tests.robin_tui.review.test_screens import judge, played, reviewing
from tests.robin_tui.screens.recorded import fill_results, fill_saves
from tests.robin_tui.screens.test_records import at_the_end
from tests.robin_tui.treasure.test_snapshots import LOOT, SIX

TOUCH = replace(FULL, touch=True)
UPRIGHT, SIDEWAYS = (44, 30), (100, 24)
PLACES = ("setup", "settings", "lessons", "challenges", "load", "results", "ladder", "cards")
OPENINGS = {
    "title": (None, ""),
    **{place: (opened(place), "") for place in PLACES},
    "ballads": (opened("ballads"), ""),
    **{name: SCREENS[name] for name in ("attack", "stealth", "plan", "recruiting", "refining")},
    "six thieves": (SIX, "right enter"),
    "loot": (LOOT, ""),
    "ending": (lambda app: at_the_end(game="treasure", players=6)(app), ""),
    "story": (lambda app: reviewing(played("treasure"))(app), "a"),
}


def small_targets(canvas):
    """Those with no patch of four cells by two."""
    places = defaultdict(set)
    for y, spans in enumerate(canvas.picture):
        x = 0
        for text, _, target in spans:
            places[target] |= {(x + n, y) for n in range(cells(text)) if x + n < canvas.size.width}
            x += cells(text)
    patch = [(across, down) for across in range(4) for down in range(2)]
    return [
        target
        for target, place in places.items()
        if target not in (None, RECAP)
        and not any(all((x + dx, y + dy) in place for dx, dy in patch) for x, y in place)
    ]


def faults_of(screen):
    faults = []
    for canvas in screen.query(Canvas):
        faults += small_targets(canvas)
        faults += [canvas for row in canvas.picture if width_of(row) > canvas.size.width]
    for widget in screen.query("*"):
        region = widget.region
        if isinstance(widget, Button | Chooser | Input) and region:
            if region.height < 2 or region.width < 4 or region.right > screen.size.width:
                faults.append(widget)
        elif isinstance(widget, MenuList):
            entries = [entry for entry in widget.options if not entry.disabled]
            if widget.virtual_size.height < len(entries) + widget.option_count:
                faults.append(widget)
    return faults


@pytest.mark.parametrize("name", OPENINGS)
async def test_all_that_is_tapped_is_large_enough_and_nothing_is_too_wide(
    tmp_path, judged_by, name
):
    judged_by(judge)
    fill_saves(tmp_path)
    fill_results(tmp_path)
    opening, keys = OPENINGS[name]
    async with running(tmp_path, opening, UPRIGHT, abilities=TOUCH) as player:
        await player.press(*keys.split())
        for size in (UPRIGHT, SIDEWAYS):
            player.resize(*size)
            await player.until(lambda size=size: player.screen.outer_size == size)
            await player.text()
            await player.pilot.pause()
            assert faults_of(player.screen) == [], await player.text()


async def test_one_tap_selects_an_entry_and_another_acts(tmp_path):
    async with running(tmp_path, size=UPRIGHT) as player:
        await player.click("Settings")
        assert "Theme, pace and more." in await player.text()
        await player.click("Settings")
        assert "Your name" in await player.text()


async def test_the_bar_has_buttons_for_a_turn_and_more_leads_to_the_rest(tmp_path):
    async def bar():
        return (await player.text()).splitlines()[-2].split()

    opening, _ = SCREENS["attack"]
    async with running(tmp_path, opening, UPRIGHT) as player:
        assert {"Hint", "Undo", "Boost", "Back", "Menu", "More"} <= {*await bar()}
        await player.click(" +  ")
        assert player.moves[-1].startswith("boost")
        await player.click("Undo")
        assert not player.moves[-1].startswith("boost")
        await player.click("More")
        assert "Help" in await bar()


@pytest.mark.parametrize("width", [44, 106])
def test_the_usual_buttons_stay_put_as_others_come(width):
    def places(*others):
        buttons = [KeyButton("k", "k", label) for label in (*others, *usual)]
        labels, _ = key_buttons.draw(key_buttons.pages(buttons, width)[0], width)
        assert width_of(labels) == width
        return [text_of(labels).index(label) for label in usual]

    usual = ("Do it", "Hint", "Undo", "Menu")
    assert places() == places("Help") == places("Take it", *["Nudge"] * 12)


async def test_ctrl_v_never_pastes_what_robin_last_copied(tmp_path):
    async with running(tmp_path, opened("code")) as player:
        player.app.copy_to_clipboard("robin deal 1234")
        await player.press("ctrl+v")
        assert player.app.focused.value == ""
        assert [each.message for each in player.app._notifications] == [HOW_TO_PASTE]
