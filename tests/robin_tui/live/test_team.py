"""Tokens for a whole plan, calls, aims and the Allies setting."""

import asyncio

import pytest

import engine
from engine import StaleMoveError, WrongSeatError
from engine.judge.advice import best_move
from engine.rescue import actions as do
from engine.rescue.board import Band
from engine.team.calls import Answer, RowCall, TokenCall
from robin_tui.games import presenter_of
from robin_tui.live import runner
from robin_tui.text.hints import HURRIED
from tests.engine.rescue.positions import guard, guards, position, siege
from tests.robin_tui.live.tables import (
    COOK,
    Disk,
    Seated,
    at_rest,
    latest,
    needing_cookery,
    script_bots,
    table_of,
    until,
)

PLAN = (COOK, COOK, do.AttackBrawn(0))


async def test_one_request_covers_a_whole_move():
    async with table_of(needing_cookery(), "human,human") as table:
        asker, owner = Seated(table, [0]), Seated(table, [1])
        await asker.play(PLAN, 0)
        update = latest(owner)
        assert update.request.steps == PLAN
        assert update.waiting_for == {1}
        await owner.answer(update.request, "yes")
        assert table.store.state.moves == PLAN


async def test_one_request_covers_a_bots_prayer_and_the_attack_that_follows(monkeypatch):
    prayer = (do.PrayMove(1, 0), do.Pick(0), do.Put(1, 0))
    script_bots(monkeypatch, lambda view: PLAN if view.board.bands[1].prayer == 0 else prayer)
    rows = [[guard(), guard()], guards(2), []]
    state = position(rows=rows, allies=[Band(cookery=2, prayer=1)])
    async with table_of(state, "greedy,human") as table:
        client = Seated(table, [1])
        request = (await until(client, lambda update: update.request)).request
        assert request.steps == prayer + PLAN
        await client.answer(request, "yes")
        await until(client, lambda update: update.view.board.turn.used)
        assert table.store.state.moves == prayer + PLAN


async def test_a_loan_for_all_the_turn_ends_with_it():
    state = position(allies=[Band(cookery=3)], players=3)
    async with table_of(state, "human,human,human") as table:
        asker, owner, third = (Seated(table, [seat]) for seat in range(3))
        await asker.play([COOK], 0)
        await owner.answer(latest(owner).request, "turn")
        await asker.play([COOK], latest(asker).revision)
        assert table.store.state.moves == (COOK, COOK)
        for client in (asker, owner):
            await client.play([do.EndTurn()], latest(client).revision)
        await third.play([COOK], latest(third).revision)
        assert latest(owner).request.seat == 2


async def test_a_bot_spends_its_own_token_before_it_asks_for_one():
    state = position(guards(4), scouting=1, wit=9, allies=[Band(wit=3, scouting=1)])
    async with table_of(state.apply("end turn"), "human,greedy") as table:
        await at_rest(table, Seated(table, [0]))
        assert table.store.state.moves[1] == do.Scout(1, 0)


async def test_a_bot_that_was_told_its_move_waits_to_be_told_the_next(monkeypatch):
    monkeypatch.setitem(runner.PACES, "normal", 1000)
    monkeypatch.setattr(runner.Runner, "pause", lambda *_: asyncio.sleep(0))
    waits, within = [], runner._within
    monkeypatch.setattr(runner, "_within", lambda s, event: waits.append(s) or within(s, event))
    state = position(rows=[guards(1)] * 3, wit=5, brawn=5, stealth=5)
    async with table_of(state, "greedy,human", pace="normal") as table:
        client = Seated(table, [1])
        await client.suggest([do.AttackBrawn(2)])
        while not any(waits):
            client.collect(), client.attend()
            await asyncio.sleep(0.001)
        assert table.store.state.moves == (do.AttackBrawn(2),)
        client.hurry()
        await until(client, lambda update: update.deciding)
        assert len(table.store.state.moves) > 1
        assert table.meta.authors == ((1, 1),)


async def test_an_offered_token_needs_no_request_and_the_offer_is_saved():
    disk, state = Disk(), needing_cookery()
    offer = TokenCall(1, state.view(0).board.day, "cookery")
    async with table_of(state, "human,human", disk) as table:
        asker, owner = Seated(table, [0]), Seated(table, [1])
        with pytest.raises(WrongSeatError):
            await asker.call(offer)
        await owner.call(offer)
        update = latest(asker)
        assert update.calls == disk.meta.calls == (update.said[0].what,) == (offer,)
        await asker.play(PLAN, update.revision)
        assert (table.store.state.moves, latest(asker).calls) == (PLAN, ())


async def test_a_suggestion_is_taken_whole_and_can_be_withdrawn():
    async with table_of(needing_cookery(), "human,human") as table:
        active, waiting = Seated(table, [0]), Seated(table, [1])
        assert COOK in latest(waiting).acting.legal
        await waiting.suggest([do.EndTurn()])
        await waiting.withdraw(latest(waiting).calls[0])
        assert not latest(active).suggestion
        await waiting.suggest(PLAN)
        update = latest(active)
        await active.play(update.suggestion, update.revision)
        assert table.store.state.moves == PLAN


async def test_an_aim_reaches_the_others_unsaved_and_ends_with_the_move():
    disk = Disk()
    async with table_of(needing_cookery(), "human,human", disk) as table:
        active, waiting = Seated(table, [0]), Seated(table, [1])
        active.collect(), waiting.collect()
        active.aim([do.AttackWit(0)])
        active.aim([do.AttackWit(1)])
        waiting.aim([do.AttackWit(0)])
        assert latest(waiting).aim == (do.AttackWit(1),)
        assert (latest(active).aim, disk.moves) == ((), [])
        await active.play([do.AttackWit(1)], 0)
        assert latest(waiting).aim == ()


async def test_a_bot_answers_a_call_once():
    state = position(rows=[guards(2), guards(2), guards(2)], wit=9, brawn=9, allies=[Band()])
    call = RowCall(1, state.view(0).board.day, 2, mine=True)
    async with table_of(state, "greedy,human", calls=(call,)) as table:
        heard = await at_rest(table, Seated(table, [1]))
    answers = [r.what for update in heard for r in update.said if isinstance(r.what, Answer)]
    assert answers == [Answer(call)]


async def test_an_ally_who_asks_first_waits_for_a_yes_and_needs_no_other(monkeypatch):
    script_bots(monkeypatch, lambda view: PLAN)
    async with table_of(needing_cookery(), "greedy,human", allies="ask") as table:
        client = Seated(table, [1])
        update = (await at_rest(table, client))[-1]
        assert (update.view.seat, update.deciding, table.store.state.moves) == (0, True, ())
        assert COOK in update.proposal.steps
        await client.agree(update.proposal)
        assert table.store.state.moves == update.proposal.steps
        assert not table.meta.allies_played
        with pytest.raises(StaleMoveError):
            await client.agree(update.proposal)


async def test_a_proposal_can_be_replaced_step_by_step():
    async with table_of(needing_cookery(), "greedy,human", allies="ask") as table:
        client = Seated(table, [1])
        await client.play([do.Sneak(1)], (await at_rest(table, client))[-1].revision)
        update = latest(client)
        assert (update.view.seat, update.deciding, update.proposal) == (0, True, None)
        assert update.meta.allies_played


async def test_the_allies_setting_changes_mid_game_and_undo_reaches_back_through_an_ally():
    async with table_of(needing_cookery(), "human,greedy") as table:
        client = Seated(table, [0])
        await client.set_allies("play")
        await client.play([do.EndTurn()], latest(client).revision)
        update = (await at_rest(table, client))[-1]
        assert (update.view.seat, update.deciding, update.has_allies) == (1, True, True)
        await client.undo(update.revision)
        await client.play([do.EndTurn()], latest(client).revision)
        await client.set_allies("own")
        assert (await at_rest(table, client))[-1].view.seat == 0
        assert len(table.store.state.moves) > 1


async def test_allies_play_on_their_own_while_their_captain_is_away(monkeypatch):
    script_bots(monkeypatch, lambda view: PLAN)
    async with table_of(needing_cookery(), "greedy,human", allies="play") as table:
        assert (await at_rest(table, Seated(table, [])))[-1].request.owner == 1


async def test_a_hint_is_marked_in_the_save():
    disk = Disk()
    async with table_of(needing_cookery(), "human,greedy", disk) as table:
        client = Seated(table, [0])
        await client.advise(latest(client))
        assert disk.meta.hinted


async def test_an_offer_takes_back_a_refusal():
    async with table_of(needing_cookery(), "human,human") as table:
        asker, owner = Seated(table, [0]), Seated(table, [1])
        await asker.play([COOK], 0)
        await owner.answer(latest(owner).request, "no")
        await owner.suggest(PLAN)
        update = latest(asker)
        await asker.play(update.suggestion, update.revision)
        assert table.store.state.moves == PLAN


async def test_a_bot_asks_its_team_who_starts_the_last_day():
    state = siege(board={"phase": "starter", "starter": 0})
    async with table_of(state, "greedy,human") as table:
        client = Seated(table, [1])
        update = await until(client, lambda update: update.proposal)
        assert isinstance(update.proposal.steps[0], do.StartWith)
        await client.play([do.StartWith(1)], update.revision)
        assert table.store.state.to_act == 1 and table.seats.decider(0) is None
        assert not table.meta.allies_played


@pytest.mark.parametrize("game", engine.GAMES)
async def test_a_busy_pool_gives_the_move_and_says_why_it_gives_no_reason(monkeypatch, game):
    monkeypatch.setattr(runner.Runner, "is_behind", True)
    state = engine.new_game(game, 3, 1, first=0)
    async with table_of(state, "human,human,human") as table:
        client = Seated(table, [0])
        advice = await client.advise(update := latest(client))
    assert advice.best.steps == best_move(update.view)
    assert presenter_of(game).coach(update.view, advice, "ABC").endswith(HURRIED)
