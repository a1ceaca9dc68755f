"""The page in a real Chromium, at one table with the OpenSSH client."""

import asyncio
import os
import shutil
from contextlib import contextmanager

import pytest

from engine import record
from robin_tui.server.web.site import BAD_LINK
from tests.pty import PATIENCE, Terminal
from tests.robin_tui.server.chromium import CHROMIUM, chromium
from tests.robin_tui.server.visiting import (
    LOOPBACK,
    TREASURE,
    Client,
    config,
    key_of,
    near_the_end,
    serving,
    until,
)

NOTE_COPIES = "() => { DataTransfer.prototype.setData = (_, text) => (window.onClipboard = text) }"

pytestmark = pytest.mark.skipif(
    not (CHROMIUM and shutil.which("ssh")), reason="needs Chromium and the OpenSSH client"
)


@contextmanager
def openssh(folder, port):
    """Yields a client whose keys and output pass through `ssh`, on a terminal of its own."""
    (folder / "key").touch(0o600)
    (folder / "key").write_bytes(key_of("Ann").export_private_key())
    options = [
        "StrictHostKeyChecking=no",
        f"UserKnownHostsFile={folder / 'hosts'}",
        "LogLevel=ERROR",
    ]
    options += ["IdentityAgent=none", f"IdentityFile={folder / 'key'}"]
    command = ["ssh", "-F", "none", "-p", port, *(f"-o{o}" for o in options), LOOPBACK]
    client, loop = Client((80, 24)), asyncio.get_running_loop()
    with Terminal(command) as terminal:
        client.type, master = terminal.send, terminal._master
        loop.add_reader(master, lambda: client.output.extend(os.read(master, 65536)))
        try:
            yield client
        finally:
            loop.remove_reader(master)


async def test_two_tabs_and_openssh_finish_a_game_through_a_reload_and_a_restart(
    tmp_path, monkeypatch
):
    monkeypatch.setattr("robin_tui.server.rooms.files.start", near_the_end)
    keys, root = tmp_path / "friends", tmp_path / "server"
    keys.write_bytes(key_of("Ann").export_public_key())
    async with chromium() as new_tab:
        tabs, stranger = {"Bob": await new_tab(), "Cat": await new_tab()}, await new_tab()
        bob, cat = tabs.values()
        async with serving(root, keys, {"web_port": 0}, clients=2) as host:
            ann, port = (await host.person("Ann")).id, host.service.web_port
            room = await host.hall.create(config(ann, TREASURE, ("Ann", ann), private=True))
            host.hall.people.storage(ann).change_settings(name="Ann", animation=False)
            link = host.server.commons.link_to(room.config.code)
            await stranger.page.goto(link[:-1])
            await stranger.told(BAD_LINK)
            for name, tab in tabs.items():
                await tab.load(host, tab.page.goto(link))
                await tab.see("call you")
                tab.press(*name, "enter")
                await tab.choose("Join")
                await tab.see("Seats")
                await tab.app.profile.change(animation=False)
            await stranger.page.goto(link)
            await stranger.told("This server is full")
            await bob.page.evaluate(NOTE_COPIES)
            await bob.click("Copy the link")
            copied = await bob.page.wait_for_function("() => window.onClipboard")
            assert await copied.json_value() == link
            await bob.click("Start  ")
            await until(lambda: bob.game and cat.game)
            await host.bookmark("Ann", room)
            decision = bob.game.update.view
        await bob.told("The server is stopping")

        async with serving(root, keys, {"web_port": port}) as host:
            (room,) = host.hall.rooms.values()
            await until(lambda: len(room.present) == 2)
            for app in host.apps:
                tabs[app.visitor.name].app = app
            await bob.load(host, bob.page.reload())
            assert bob.game.update.view == decision
            assert "key=" not in bob.page.url
            others = host.apps
            with openssh(tmp_path, host.service.port) as remote:
                await until(lambda: host.apps - others)
                (remote.app,) = host.apps - others
                await remote.see("Hint")
                await remote.follow_hints(lambda: room.waits_for(bob.app.visitor.person.id))
                await until_title(bob, "Your turn! Friday - Robin")
                await until_title(cat, "Friday - Robin")
                await asyncio.gather(
                    *(c.follow_hints(lambda: room.match.finished) for c in (remote, bob, cat))
                )
            await cat.see("Rematch")
            cat.press("q", "f")
            await cat.see("press d")
            async with cat.page.expect_download() as downloading:
                cat.press("d")
            game = await downloading.value
            assert record.read((await game.path()).read_bytes()).state.outcome
            assert (await stranger.page.context.request.get(game.url)).status == 403
            await cat.page.keyboard.insert_text("x" * 40_000)
            await cat.told("too much to send at once")
    for tab in (bob, cat):
        assert tab.errors == []
        assert all(url.startswith(f"http://{LOOPBACK}:{port}/") for url in tab.asked)


async def test_a_tab_is_told_of_each_limit(tmp_path, caplog):
    """A full server and a message that is too long are met in the game above."""
    limits = {"clients_per_address": 1, "newcomers_per_hour": 1, "wrong_codes": 1, "tables": 1}
    limits |= {"tables_per_player": 1, "saves_per_player": 1, "chat_length": 5, "chat_lines": 1}
    limits |= {"columns": 80, "rows": 24, "queued_kb": 256}
    async with chromium() as new_tab, serving(tmp_path, None, {"web_port": 0}, **limits) as host:
        tab, other, link = await new_tab(), await new_tab(), host.service.link
        await tab.load(host, tab.page.goto(host.server.commons.link_to("ABC-234")))
        await tab.see("This server draws 80x24 at most")
        tab.press("enter", *"Ann", "enter")
        await tab.see("That link did not work")
        tab.press("enter", "c", "x", "enter")
        await tab.see("Too many wrong codes")

        room = await host.hall.create(config("bob", TREASURE, ("Bob", "bob")))
        tab.press("Escape")
        await until(lambda: not tab.app.typing)
        tab.press("n", "enter")
        await tab.see("This server keeps one table")
        tab.press("enter", "Escape")
        await tab.choose("Friday")
        await tab.choose("Join")
        await tab.see("Seats")
        tab.press("c", *"Hello!", "enter")
        await tab.see("A line may have 5 characters")
        tab.press("Backspace", "enter", "x", "enter")
        await tab.see("Not so fast")
        tab.press("Escape")
        await tab.choose("Lobby")
        await until(lambda: not room.present)
        tab.press("n")
        await tab.see("A player may be at one table")
        tab.press("enter", "q", "n", "enter", "m")
        await tab.choose("Leave the table")
        tab.press("n", "enter")
        await tab.see("You may keep")

        await other.page.goto(link)
        await other.told("one client per address")
        tab.app.visitor.patrol(asyncio.get_running_loop().time() + 31 * 60)
        await tab.told("You pressed no key for 30 minutes")
        await other.page.get_by_text("Come back").click()
        await other.told("Too many new players")
        await tab.load(host, tab.page.get_by_text("Come back").click())
        tab.app.visitor.terminal.send(b" " * 300_000)
        await tab.told("The connection has dropped")
    assert "256 KB were waiting" in caplog.text


async def until_title(tab, title):
    async with asyncio.timeout(PATIENCE):
        while await tab.page.title() != title:
            await asyncio.sleep(0.02)
