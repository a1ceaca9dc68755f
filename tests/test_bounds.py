"""What the lower bounds in pyproject.toml are for. `make lowest` runs these at those bounds."""

import asyncio
import sys

import pytest

from robin_tui.server.web.access import new_token
from robin_tui.server.web.site import PLAYER_COOKIE
from robin_tui.storage import Storage
from tests.robin_tui.server.test_web import browsing


@pytest.mark.parametrize("odd", ['g_state={"i_l":0}', 'prefs={"a": "b c"}', "nameless"])
def test_another_programs_cookie_does_not_erase_a_player(tmp_path, odd):
    token = new_token()

    async def visit():
        async with browsing(tmp_path, linked=False) as (host, browser):
            query = host.service.link.partition("?")[2]
            cookies = {"Cookie": f"{odd}; {PLAYER_COOKIE}={token}"}
            page = await browser.get(f"/?{query}", headers=cookies, allow_redirects=False)
            return page.cookies[PLAYER_COOKIE].value

    assert asyncio.run(visit()) == token


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have other folders")
def test_games_are_never_kept_in_a_relative_folder(monkeypatch, tmp_path):
    monkeypatch.delenv("ROBIN_HOME", raising=False)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_CONFIG_HOME", "relative")
    assert Storage.default().root == tmp_path / ".config" / "robin"
