"""Two listeners at one table."""

import asyncio
from contextlib import asynccontextmanager

import engine
from robin_tui.live.seat_client import SeatClient
from robin_tui.session.company import Company
from robin_tui.session.playing.play_session import PlaySession
from tests.robin_tui.live.tables import needing_cookery, table_of
from tests.robin_tui.plain.listening import Listener


class Strangers(Company):
    """A shared table where nobody talks or goes away."""

    say = ask_for_rematch = None
    is_awaited = is_nudged = staticmethod(bool)
    absences = remedies = menu = staticmethod(list)
    describe = rematch_news = staticmethod(str)


@asynccontextmanager
async def two_at(state, home):
    async with table_of(state, "human,human") as table:
        listeners = [Listener(home), Listener(home)]
        sessions = [
            PlaySession(listener.visit.profile, SeatClient(table, [seat]), Strangers())
            for seat, listener in enumerate(listeners)
        ]
        games = [
            asyncio.create_task(listener.visit.follow(session))
            for listener, session in zip(listeners, sessions, strict=True)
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
        await active.hear("Player 2 would rather keep")
        await active.hear("attack 1 of 2")
        assert "Boost" not in active.text


async def test_the_last_seat_chooses_a_leader_first(tmp_path):
    async with two_at(engine.new_game("rescue", 2, 1), tmp_path) as (first, second):
        second.type("h", "")
        await second.hear("Your choice is held")
        first.type("1")
        await second.hear("Player 2 chose")
        await first.hear("Day 1")
