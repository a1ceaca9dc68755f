"""A phone in Chromium, which is only ever tapped.

ROBIN_PHONES=FOLDER plays a whole short campaign at each of three sizes, and leaves pictures there.
"""

import os
from pathlib import Path

import pytest

from engine import Options
from tests.robin_tui.server.chromium import CHROMIUM, chromium
from tests.robin_tui.server.visiting import TREASURE, config, serving, until

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")

PICTURES = os.environ.get("ROBIN_PHONES")
SHORT = Options("rescue", 3, variant="short", first=0)
TARGET_PX = 24
KEYBOARD_PX = 330
HAS_KEYBOARD = "() => document.activeElement.matches('input, textarea:not([inputmode=none])')"


@pytest.fixture(autouse=True)
def no_double_taps(monkeypatch):
    monkeypatch.setattr("robin_tui.terminal.clicks.DOUBLE_CLICK_SECONDS", 0)


async def follow_link(host, phone, options):
    seats = [None, *["greedy"] * (options.players - 1)]
    room = await host.hall.create(config("bob", options, *seats))
    await phone.load(host, phone.page.goto(host.server.commons.link_to(room.config.code)))
    await phone.page.wait_for_function(HAS_KEYBOARD)
    return room


async def sit_down(phone):
    await phone.page.keyboard.insert_text("Ann Lee")
    await phone.see("Ann Lee")
    await phone.tap("Done")
    await phone.tap("Join")
    await phone.see("Seats")
    await phone.app.profile.change(animation=False)
    await phone.tap("Start")
    await until(lambda: phone.game)
    assert not await phone.page.evaluate(HAS_KEYBOARD)


async def check_window(phone):
    x, y, width, height = await phone.cell()
    assert min(x, y) >= 0 and min(4 * width, 2 * height) >= TARGET_PX
    assert phone.app.screen.has_class("-touch") and "Robin needs" not in phone.text


async def take_a_hint(phone):
    """Or go on from a page between decisions."""

    def moment():
        return phone.game.reveals.current, phone.game.frame().question.key

    def is_shown(what):
        question = phone.game.frame().question
        return phone.app.at_rest and (phone.game.reveals.current or getattr(question, what))

    await until(lambda: is_shown("urgent") or phone.game.update.view.outcome, lambda: phone.text)
    before = moment()
    if not phone.game.reveals.current:
        if phone.game.update.view.outcome:
            return
        await phone.tap("Hint ")
        await until(lambda: is_shown("hint"), lambda: phone.text)
    await phone.tap("Do it")
    await until(lambda: moment() != before, lambda: phone.text)


async def boost_undo_and_go_back(phone):
    screen = phone.app.screen
    before = phone.game.update.view.board
    await phone.tap("Brawn")
    await phone.tap("+  ")
    await until(lambda: phone.game.update.view.board != before, lambda: phone.text)
    await phone.tap("Undo")
    await until(lambda: phone.game.update.view.board == before, lambda: phone.text)
    await phone.tap("Tokens")
    await until(lambda: screen.aim.trail, lambda: phone.text)
    await phone.tap("Back")
    await until(lambda: not screen.aim.trail, lambda: phone.text)


async def test_a_phone_joins_a_table_plays_and_is_turned(tmp_path):
    async with chromium() as new_tab, serving(tmp_path, None, {"web_port": 0}) as host:
        phone = await new_tab(360, 640, phone=True)
        page = phone.page
        room = await follow_link(host, phone, TREASURE)
        assert (await phone.cell())[3] >= 17, "the height of 13 px letters"
        upright = phone.app.size
        await page.set_viewport_size({"width": 360, "height": 640 - KEYBOARD_PX})
        await page.wait_for_function("() => box.getBoundingClientRect().bottom <= innerHeight")
        assert phone.app.size == upright
        await page.set_viewport_size({"width": 360, "height": 640})
        await sit_down(phone)
        assert room.config.places[0].name == "Ann Lee"
        await check_window(phone)
        await take_a_hint(phone)
        await phone.set_window(640, 360)
        await check_window(phone)
        await phone.tap("Help")
        await phone.see("All the rules")
        await phone.swipe((400, 200), (200, 200))
        await until(lambda: phone.app.screen.open_tab == "r" and phone.app.screen.page.max_scroll_y)
        await phone.swipe((300, 250), (300, 100))
        await until(lambda: phone.app.screen.page.scroll_y)
        assert phone.errors == []


@pytest.mark.skipif(not PICTURES, reason="takes minutes")
@pytest.mark.parametrize("window", [(360, 640), (390, 844), (844, 390)], ids=str)
async def test_a_short_campaign_by_taps_alone(tmp_path, window):
    seen = set()

    async def take_picture():
        await phone.rest()
        size = "{width}x{height}".format(**phone.page.viewport_size)
        name = f"{window[0]}-{size}-{type(phone.app.screen).__name__}"
        if name not in seen:
            seen.add(name)
            await phone.page.wait_for_timeout(300)
            await phone.page.screenshot(path=Path(PICTURES) / f"{name}.png")

    async with chromium() as new_tab, serving(tmp_path, None, {"web_port": 0}) as host:
        phone = await new_tab(*window, phone=True)
        room = await follow_link(host, phone, SHORT)
        await take_picture()
        await sit_down(phone)
        while phone.game.reveals.current or phone.game.update.view.board.phase != "turn":
            await take_picture()
            await take_a_hint(phone)
        await boost_undo_and_go_back(phone)
        moves = 0
        while phone.game.reveals.current or not room.match.finished:
            await check_window(phone)
            await take_picture()
            await take_a_hint(phone)
            moves += 1
            if moves % 7 == 0:
                width, height = phone.page.viewport_size.values()
                await phone.set_window(height, width)
        await phone.see("Rematch")
        await take_picture()
        assert moves > 14 and phone.errors == []
