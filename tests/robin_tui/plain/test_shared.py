"""Two listeners at one table."""

import asyncio
from contextlib import asynccontextmanager

import engine
from robin_tui.plain.game import play
from tests.robin_tui.live.tables import needing_cookery, table_of
from tests.robin_tui.plain.listening import Listener


@asynccontextmanager
async def two_at(state, home):
    async with table_of(state, "human,human") as table:
        listeners, clients = [Listener(home), Listener(home)], [table.sit([0]), table.sit([1])]
        games = [
            asyncio.create_task(play(listener.visit, client, shared=True))
            for listener, client in zip(listeners, clients, strict=True)
        ]
        try:
            yield listeners
        finally:
            for game in games:
                game.cancel()
            ends = await asyncio.gather(*games, return_exceptions=True)
            assert all(isinstance(end, asyncio.CancelledError) for end in ends), ends


async def test_a_waiting_listener_suggests_a_move_and_the_other_accepts_it(tmp_path):
    async with two_at(needing_cookery(), tmp_path) as (active, waiting):
        await waiting.hear("Waiting for Player 1.")
        waiting.type("cook brawn")
        await active.hear("Player 2: Try this: ")
        await active.hear("Type accept")
        active.type("accept")
        await waiting.hear("Player 1 spent Player 2's Cookery for 2 Brawn.")


async def test_a_request_interrupts_the_wait_and_a_refusal_is_heard(tmp_path):
    async with two_at(needing_cookery(), tmp_path) as (active, waiting):
        active.type("cook brawn")
        await waiting.hear("Player 1 asks for your Cookery.")
        waiting.type("no")
        await active.hear("Player 2 refuses.")
        await active.hear("attack 1 of 2")
        assert "Boost" not in active.text


async def test_the_last_seat_chooses_a_leader_first(tmp_path):
    async with two_at(engine.new_game("rescue", 2, 1), tmp_path) as (first, second):
        second.type("h", "")
        await second.hear("Your choice is held")
        first.type("1")
        await second.hear("Player 2 chose")
        await first.hear("Day 1")
