"""The web transport, with aiohttp's client in place of a browser."""

import asyncio
import json
import re
import stat
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

import aiohttp
import pytest
from click.testing import CliRunner
from yarl import URL

from robin_tui.cli.serve import serve
from robin_tui.screens.messages import Go
from robin_tui.screens.title import TitleScreen
from robin_tui.server.plan import NO_EXTRA, Plan, origin_of
from robin_tui.server.web.listener import NEW_LINK
from robin_tui.server.web.site import BAD_LINK, NO_PAGE
from robin_tui.session.dialogs import Leave
from robin_tui.text.errors import RobinError
from tests.robin_tui.server.visiting import LOOPBACK, serving, until

PROXY = "https://robin.example.org"


@asynccontextmanager
async def browsing(root, plan=(), linked=True, **limits):
    """If `linked`, the browser has followed the server's link."""
    async with serving(root, plan={"web_port": 0, **dict(plan)}, **limits) as host:
        base, jar = f"http://{LOOPBACK}:{host.service.web_port}", aiohttp.CookieJar(unsafe=True)
        async with aiohttp.ClientSession(base, cookie_jar=jar) as browser:
            if linked:
                await browser.get(f"/?{urlsplit(host.service.link).query}")
            yield host, browser


async def opened(browser, path="/ws", **options):
    """A socket on which the first screen has begun to arrive."""
    socket = await browser.ws_connect(path, **options)
    while (message := await socket.receive()).type != aiohttp.WSMsgType.BINARY:
        assert message.json() == ["beat", None]
    return socket


async def last_words(socket):
    texts = [message.data async for message in socket if message.type == aiohttp.WSMsgType.TEXT]
    return json.loads(texts[-1])[1]


async def status(browser, path, **headers):
    async with browser.get(path, headers=headers) as response:
        return response.status


async def test_the_page_is_locked_down_and_needs_nothing_from_elsewhere(tmp_path):
    async with browsing(tmp_path) as (_, browser):
        page = await browser.get("/?ping=http://127.0.0.1/&delay=1")
        assert page.url.query_string == ""
        assert "default-src 'none'; script-src 'self'" in page.headers["Content-Security-Policy"]
        cookie = page.cookies["robin-player"]
        assert (cookie["httponly"], cookie["samesite"]) == (True, "Lax")
        for path in re.findall(r'(?:src|href)="([^"]+)"', await page.text()):
            assert path.startswith("/static/") and await status(browser, path) == 200
        assert await status(browser, "/static/..%2fsite.py") == 404


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "elsewhere.example"},
        {"Host": "elsewhere.example", "Origin": "http://elsewhere.example"},
        {"Origin": "http://elsewhere.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
async def test_another_site_cannot_reach_the_socket(tmp_path, caplog, headers):
    async with browsing(tmp_path) as (_, browser):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await browser.ws_connect("/ws", headers=headers)
    assert "A browser at 127.0.0.1 is refused" in caplog.text


async def test_only_the_secret_gets_in_and_changing_it_shuts_out_the_old_link(tmp_path, caplog):
    async with browsing(tmp_path, {"web_url": PROXY}, linked=False) as (host, browser):
        path = host.service.link.removeprefix(PROXY)
        for wrong in ("/", "/ws", "/t/ABC-234?key=é", path[:-1]):
            assert BAD_LINK in await (await browser.get(wrong)).text()
        assert await status(browser, path) == 200
        socket = await opened(browser, origin=PROXY, headers={"Host": "robin.example.org"})
        (before,) = host.server.commons.visitors
        assert stat.S_IMODE((tmp_path / "web_secret").stat().st_mode) == 0o600
        (tmp_path / "web_secret").unlink()
        assert await last_words(socket) == f"{NEW_LINK}\nYour games are saved."
        assert await status(browser, path) == await status(browser, "/") == 403
        link = host.server.commons.link_to("")
        assert await status(browser, link.removeprefix(PROXY)) == 200
        await opened(browser)
        assert [visitor.person for visitor in host.server.commons.visitors] == [before.person]
    assert path.partition("=")[2] not in caplog.text
    for renew in (False, True):
        async with browsing(tmp_path, {"web_url": PROXY, "new_secret": renew}) as (host, _):
            assert (host.service.link != link) == renew


async def test_a_browser_needs_the_secret_by_default_and_one_that_was_known_keeps_its_games(
    tmp_path,
):
    """Through a tunnel, or a proxy that adds no header, a stranger looks like this machine."""
    async with browsing(tmp_path, {"to_all": True}, linked=False) as (host, browser):
        await browser.get("/")
        await opened(browser)
        (before,) = host.server.commons.visitors
        cookies = {cookie.key: cookie.value for cookie in browser.cookie_jar}
    async with browsing(tmp_path, linked=False) as (host, browser):
        browser.cookie_jar.update_cookies(cookies, URL(host.service.link))
        for path in ("/", "/ws", "/t/ABC-234", "/export/abc"):
            assert await status(browser, path) == 403
        assert await status(browser, f"/?{urlsplit(host.service.link).query}") == 200
        await opened(browser)
        assert [visitor.person for visitor in host.server.commons.visitors] == [before.person]


async def test_a_proxys_visitors_are_counted_by_the_hop_that_it_added(tmp_path):
    plan = {"web_url": PROXY, "to_all": True}
    async with browsing(tmp_path, plan, clients_per_address=1) as (_, browser):
        held = [await opened(browser, headers={"X-Forwarded-For": f"192.0.2.{n}"}) for n in (1, 2)]
        again = await browser.ws_connect("/ws", headers={"X-Forwarded-For": "192.0.2.3, 192.0.2.1"})
        assert "one client per address" in await last_words(again)
        assert not any(socket.closed for socket in held)


async def test_a_browser_comes_back_to_a_game_of_its_own_until_it_leaves_it(tmp_path):
    async def visit(host, browser):
        await until(lambda: not host.apps)
        socket = await opened(browser)
        (app,) = host.apps
        await until(lambda: len(app.screen_stack) > 1 and app.at_rest)
        return socket, app

    async with browsing(tmp_path) as (host, browser):
        await browser.get("/")
        socket, app = await visit(host, browser)
        await socket.send_json(["stdin", "n\r"])
        await until(lambda: app.visitor.open_game)
        save = app.save_path()
        await socket.close()
        socket, app = await visit(host, browser)
        assert app.stage and app.save_path() == save
        app.post_message(Go(Leave()))
        await until(lambda: isinstance(app.screen, TitleScreen) and app.at_rest)
        await socket.close()
        socket, app = await visit(host, browser)
        assert isinstance(app.screen, TitleScreen)


async def test_plain_mode_comes_back_to_a_game_of_its_own_too(tmp_path):
    async with browsing(tmp_path) as (host, browser):
        socket = await opened(browser, "/ws?plain=true&tab=a")
        (visitor,) = host.server.commons.visitors
        await socket.send_json(["stdin", "treasure\n"])
        await until(lambda: visitor.open_game)
        save = visitor.save_path()
        await opened(browser, "/ws?plain=true&tab=a")
        visitors = host.server.commons.visitors
        await until(lambda: visitor not in visitors and visitors[0].save_path() == save)


@pytest.mark.parametrize("stop", ["/", ".", ").", "%20"])
async def test_a_link_works_with_what_a_sentence_puts_after_it(tmp_path, stop):
    async with browsing(tmp_path, linked=False) as (host, browser):
        query = urlsplit(host.service.link).query
        for link in (f"/t/ABC-234?{query}{stop}", f"/t/ABC-234{stop}"):
            page = await browser.get(link)
            assert (page.status, page.url.path_qs) == (200, "/t/ABC-234")
        assert NO_PAGE in await (await browser.get("/table")).text()


async def test_browsers_and_ssh_share_the_limits(tmp_path):
    async with browsing(tmp_path, clients=1, newcomers_per_hour=1) as (host, browser):
        ann = await host.enter("Ann")
        assert "is full" in await last_words(await browser.ws_connect("/ws"))
        await ann.drop()
        assert "Too many new players" in await last_words(await browser.ws_connect("/ws"))


async def test_connections_that_ask_for_nothing_are_few_and_brief(tmp_path, caplog):
    async with browsing(tmp_path, clients_per_address=1, login_seconds=0.5, linked=False) as (
        host,
        _,
    ):
        port = host.service.web_port
        sockets = await asyncio.gather(
            *(asyncio.open_connection(LOOPBACK, port) for _ in range(13))
        )
        told = [await reader.read() for reader, _ in sockets]
        assert sum(b"per address" in each for each in told) == 1
        assert caplog.text.count("0.5 seconds to log in") == 12
        for _, writer in sockets:
            writer.close()


@pytest.mark.parametrize(
    "sent", ["", "[]", '["stdin", 1]', '["stdin", "\\ud800"]', '["run", "id"]']
)
async def test_a_message_that_the_page_would_not_send_ends_the_visit(tmp_path, sent):
    async with browsing(tmp_path) as (_, browser):
        socket = await browser.ws_connect("/ws?width=NaN&height=-1")
        await socket.send_str(sent)
        assert "not one that Robin's page sends" in await last_words(socket)


async def test_a_message_and_a_window_have_a_largest_size(tmp_path, caplog):
    async with browsing(tmp_path, message_kb=1, columns=100, rows=30) as (host, browser):
        socket = await opened(browser, "/ws?width=90&height=9999")
        (visitor,) = host.server.commons.visitors
        assert visitor.terminal.size == (90, 30)
        await socket.send_json(["resize", {"width": 10**9, "height": 25}])
        await until(lambda: visitor.terminal.size == (100, 25))
        await socket.send_json(["stdin", "x" * 1024])
        await until(lambda: not host.apps)
    assert "A message may have 1 KB" in caplog.text


async def test_an_idle_tab_is_sent_away_and_one_that_stops_reading_is_cut_off(tmp_path, caplog):
    async with browsing(tmp_path, idle_minutes=1, queued_kb=64) as (host, browser):
        socket = await opened(browser)
        host.server.commons.visitors[0].patrol(asyncio.get_running_loop().time() + 61)
        assert "no key for 1 minute." in await last_words(socket)
        socket = await opened(browser)
        (visitor,) = host.server.commons.visitors
        while visitor.terminal.ending is None:
            visitor.terminal.send(b" " * 16_000)
            await asyncio.sleep(0)
        await until(lambda: not host.apps)
    assert "stopped reading, and 64 KB were waiting" in caplog.text


@pytest.mark.parametrize(
    ("plan", "ssh"),
    [
        ({}, LOOPBACK),
        ({"host": "::"}, LOOPBACK),
        ({"host": "::", "to_all": True}, "::"),
        ({"host": "::", "keys_file": "friends"}, "::"),
        ({"keys_file": "friends"}, LOOPBACK),
        ({"web_url": PROXY}, LOOPBACK),
    ],
)
def test_where_ssh_listens(plan, ssh):
    made = Plan(web_port=8080, **plan)
    made.check()
    assert made.ssh_host == ssh


def test_a_proxys_address_is_an_origin():
    assert origin_of("HTTPS://Robin.example.org:443/") == PROXY
    for wrong in ("", "robin.example.org", f"{PROXY}/robin", f"{PROXY}:x", "https://a@b"):
        with pytest.raises(RobinError, match="--web-url"):
            origin_of(wrong)


def test_without_the_extra_one_line_says_what_to_install(monkeypatch):
    monkeypatch.setattr("robin_tui.server.plan.find_spec", lambda name: None)
    assert str(CliRunner().invoke(serve, ["--web", "0"]).exception) == NO_EXTRA
