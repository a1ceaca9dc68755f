"""Phones round one table, with one tally board."""

import re

from tests.robin_tui.server.test_plain import dumb
from tests.robin_tui.server.visiting import serving, until


async def at_her_board(host):
    ann = await dumb(host, "Ann")
    await ann.hears("1. Shared tables", "1")
    await ann.hears("call you", "")
    await ann.hears("On now", "tally")
    await ann.hears("Who is playing", "Ann, Bob\rann brawn 9\rshare")
    await until(lambda: re.search(r"TALLY-\w+-\w+\.", ann.news))
    return ann, re.search(r"TALLY-\w+-\w+", ann.news)[0]


async def test_a_board_is_shared_by_its_code_until_its_owner_stops(tmp_path):
    async with serving(tmp_path) as host:
        ann, code = await at_her_board(host)
        bob = await host.enter("Bob", size=(44, 30))
        await bob.choose("Shared tables")
        bob.press("c", "tally-aaa-aaa", "enter")
        await bob.see("No tally board has that code")
        bob.press("\x15", code.lower(), "enter")
        await bob.see("Ann's turn")
        bob.press("2", "7")
        await bob.see("Wit: 7")
        ann.client.type("end\r")
        await ann.hears("Ann passes 9 Brawn to Bob")
        bob.press("d")
        await ann.hears("Bob has Wit 7, Brawn 9.", "unshare")
        await bob.see("no longer shared")
        assert not list((tmp_path / "boards").iterdir())


async def test_a_board_and_its_guests_outlast_a_restart(tmp_path):
    async with serving(tmp_path) as host:
        _, code = await at_her_board(host)
        bob = await host.enter("Bob")
        await bob.choose("Shared tables")
        bob.press("c", code, "enter")
        await bob.see("Ann's turn")
    async with serving(tmp_path) as host:
        bob = await host.enter("Bob")
        await bob.see("Ann's turn")
        bob.press("q")
        await until(lambda: not bob.app.visitor.at_board)
