"""The page behaves like any other: its keys, the clipboard, plain mode, and coming back."""

import pytest

from tests.robin_tui.server.chromium import CHROMIUM, chromium
from tests.robin_tui.server.visiting import TREASURE, config, serving, until

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")

NOTE_KEYS = """() => {
    window.kept = [];
    const note = (event) => setTimeout(() => event.defaultPrevented && kept.push(event.key));
    addEventListener("keydown", note, true);
}"""
AN_HOUR_ON = "() => { const now = Date.now; Date.now = () => now() + 3600000 }"


async def faults_in(page):
    axe = pytest.importorskip("axe_playwright_python.async_playwright").Axe()
    return [each["id"] for each in (await axe.run(page)).response["violations"]]


def cut_off(host):
    """The socket dies, and neither end is told."""

    async def lose(data, **options):
        pass

    (visitor,) = host.server.commons.visitors
    visitor.terminal._socket.send_bytes = visitor.terminal._socket.send_str = lose
    return visitor


async def test_the_clipboard_and_the_browsers_keys_work_and_sleep_loses_nothing(tmp_path, caplog):
    server = serving(tmp_path, None, {"web_port": 0}, return_seconds=30)
    async with chromium() as new_tab, server as host:
        tab = await new_tab()
        page = tab.page
        await tab.load(host, page.goto(host.service.link))
        await tab.see("New? Start here")
        assert not tab.app.profile.progress.welcomed, "a reload would lose that"
        tab.press("m", *"Ann", "enter", "n", "enter")
        await tab.see("Copy the link")
        link = host.server.commons.link_to(tab.app.visitor.room.config.code)
        width = (await tab.cell())[2]
        x, y = await tab.place_of(link)
        await page.mouse.move(x - 0.4 * width, y)
        await page.mouse.down()
        await page.mouse.move(x + (len(link) - 0.6) * width, y, steps=2)
        await page.mouse.up()
        await page.evaluate(NOTE_KEYS)
        tab.press("Control+c", "F11", "Control+r", "Control+Equal", "c")
        await until(lambda: tab.app.typing)
        tab.press("Control+v")
        await until(lambda: tab.app.focused.value == link)
        assert await page.evaluate("kept") == ["c"]

        tab.press("Control+u", "Escape")
        await until(lambda: not tab.app.typing)
        await page.evaluate("() => { document.execCommand = () => false }")
        await tab.click("Copy the link")
        await tab.told("leaves it to you to copy")
        assert await page.input_value("#copied") == link
        await page.click("#copy")

        await tab.click("Start with bots")
        await until(lambda: tab.game and tab.needed)
        view, said = tab.game.update.view, list(tab.app.visitor.room.chat.lines)
        dead = cut_off(host)
        await page.evaluate(AN_HOUR_ON)
        await until(lambda: host.apps and dead not in host.server.commons.visitors)
        (tab.app,) = host.apps
        await until(lambda: tab.game)
        assert tab.game.update.view == view
        assert list(tab.app.visitor.room.chat.lines) == said
        assert tab.errors == [] and len(page.context.pages) == 1
    assert "Error" not in caplog.text


async def test_plain_mode_comes_first_and_has_the_same_player_and_tables(tmp_path):
    async def answer(words, then):
        await page.get_by_role("textbox").fill(words)
        await page.keyboard.press("Enter")
        await page.get_by_role("log").get_by_text(then).last.wait_for()

    async with chromium() as new_tab, serving(tmp_path, None, {"web_port": 0}) as host:
        room = await host.hall.create(config("bob", TREASURE, ("Bob", "bob")))
        tab = await new_tab()
        page = tab.page
        await tab.load(host, page.goto(f"{host.server.commons.link_to(room.config.code)}."))
        assert (await page.locator("main").aria_snapshot()).splitlines()[1].count("Plain mode")
        tab.press(*"Ann", "enter")
        await tab.choose("Join")
        await tab.see("Seats")
        faults = await faults_in(page)
        tab.press("Shift+Tab", "enter")
        await page.get_by_role("log").get_by_text("Friday").wait_for()
        (visitor,) = host.server.commons.visitors
        assert visitor.terminal.plain and room.config.seat_of(visitor.person.id) == 1
        await answer("say <b>Hello</b>", "Ann says: <b>Hello</b>")
        await answer("chat", "What do you say?")
        assert await page.get_by_label("What do you say?").count() == 1
        assert faults + await faults_in(page) == []
        await page.get_by_text("Leave plain mode").click()
        await until(lambda: host.apps)
        assert tab.errors == []
