"""Several listeners at one table."""

import asyncio
from contextlib import asynccontextmanager

import engine
from engine.rescue.board import Band
from robin_tui.live.seat_client import SeatClient
from robin_tui.session.company import Company
from robin_tui.session.options import Option
from robin_tui.session.playing.play_session import PlaySession
from tests.engine.rescue.positions import guards, position
from tests.robin_tui.live.tables import COOK, needing_cookery, script_bots, table_of
from tests.robin_tui.plain.listening import Listener


class Strangers(Company):
    """A shared table where nobody talks or goes away."""

    say = ask_for_rematch = None
    is_awaited = is_nudged = staticmethod(bool)
    absences = remedies = menu = staticmethod(list)
    describe = rematch_news = staticmethod(str)


@asynccontextmanager
async def listeners_at(state, home, seats="human,human"):
    async with table_of(state, seats) as table:
        listeners = [Listener(home) for _ in table.meta.people]
        sessions = [
            PlaySession(listener.visit.profile, SeatClient(table, [seat]), Strangers())
            for seat, listener in zip(table.meta.people, listeners, strict=True)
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
    async with listeners_at(needing_cookery(), tmp_path) as (active, waiting):
        await waiting.hear("Waiting for Player 1.")
        waiting.type("cook brawn")
        await active.hear("Player 2: Try this: ")
        await active.hear("Type accept")
        active.type("accept")
        await waiting.hear("Player 1 spent Player 2's Cookery for 2 Brawn.")


async def test_a_request_interrupts_the_wait_and_a_refusal_is_heard(tmp_path):
    async with listeners_at(needing_cookery(), tmp_path) as (active, waiting):
        active.type("cook brawn")
        await waiting.hear("Player 1 asks for your Cookery.")
        waiting.type("no")
        await active.hear("Player 2 would rather keep")
        await active.hear("attack 1 of 2")
        assert "Boost" not in active.text


async def test_the_last_seat_chooses_a_leader_first(tmp_path):
    async with listeners_at(engine.new_game("rescue", 2, 1), tmp_path) as (first, second):
        second.type("h", "")
        await second.hear("Your choice is held")
        first.type("1")
        await second.hear("Player 2 chose")
        await first.hear("Day 1")


async def test_everybody_can_call_while_a_request_is_open(tmp_path):
    state = position(rows=[guards(2), guards(2)], wit=5, allies=[Band(cookery=2)], players=3)
    async with listeners_at(state, tmp_path, "human,human,human") as (asker, lender, third):
        asker.type("cook brawn")
        await third.hear("Player 1 asks")
        third.type("wit 1")
        await asker.hear("Player 3: Try this: ")
        asker.type("c", "1")
        await lender.hear("Player 1: ")
        lender.type("lending", "yes")
        await third.hear("Player 1 spent Player 2's Cookery")


async def test_an_undo_and_a_request_taken_back_are_each_said_once(tmp_path):
    async with listeners_at(needing_cookery(), tmp_path) as (active, waiting):
        active.type("cook brawn")
        await active.hear("1. Take it back")
        active.type("1")
        await active.hear("Player 1 no longer asks for a token.")
        await waiting.hear("Player 1 no longer asks for a token.")
        active.type("cook brawn")
        await waiting.hear("asks for your Cookery.")
        waiting.type("yes")
        await active.hear("Player 1 spent")
        active.type("u")
        before = await active.hear("The last move was taken back.")
        assert "Taken back." not in before


async def test_leaving_the_tables_menu_puts_the_question_again(tmp_path, monkeypatch):
    monkeypatch.setattr(Strangers, "menu", lambda _: [Option("Nudge")])
    async with listeners_at(needing_cookery(), tmp_path) as (active, _):
        active.type("table", "b")
        await active.hear("1. Nudge")
        await active.hear("attack 1 of 2")


async def test_the_table_is_told_before_a_bots_first_request(tmp_path, monkeypatch):
    script_bots(monkeypatch, lambda view: (COOK,) if COOK in view.legal else view.legal[:1])
    state = needing_cookery()
    async with listeners_at(state, tmp_path, "greedy,human") as (lender,):
        assert "Row 1" in await lender.hear("asks for your")
