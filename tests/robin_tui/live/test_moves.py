"""Whole moves, moves that need no key, choices made ahead, and the Sheriff's secrets."""

import msgspec
import pytest

import engine
from engine import IllegalActionError
from engine.rescue import actions as do
from engine.rescue.board import Band
from engine.rescue.variants.sheriff import Mark, swappable
from robin_tui.deals.seating import Held, SaveMeta
from robin_tui.live.game import LiveGame
from tests.engine.rescue.positions import guard, guards, position
from tests.robin_tui.live.tables import Disk, Seated, at_rest, latest, table_of, until

BOOST = do.Boost("brawn")


def jolly(jolliness=19):
    rows = [[guard(wit=30, brawn=19, stealth=30)], guards(2, wit=30, brawn=30, stealth=30), []]
    return position(rows=rows, jolliness=jolliness, allies=[Band()])


def played_until(state, wanted):
    bot = engine.new_bot("rescue", "greedy")
    while not wanted(view := state.view(state.to_act)):
        state = state.apply(bot.choose(view))
    return state


async def test_a_whole_move_is_saved_published_and_undone_once():
    disk = Disk()
    async with table_of(jolly(), "human,human", disk) as table:
        client = Seated(table, [0, 1])
        first = latest(client)
        await client.play([BOOST] * 3, first.revision)
        (update,) = client.collect()
        assert (disk.moves, len(update.view.events), update.before) == ([3], 3, first.view)
        await client.undo(update.revision, BOOST)
        assert table.store.state.moves == (BOOST, BOOST)
        await client.undo(latest(client).revision)
        assert not table.store.state.moves


async def test_a_move_with_an_illegal_step_changes_nothing():
    async with table_of(jolly(2), "human,human") as table:
        with pytest.raises(IllegalActionError):
            await Seated(table, [0, 1]).play([BOOST] * 3, 0)
        assert not table.store.state.moves


async def test_a_bot_spends_nineteen_jolliness_in_one_move():
    async with table_of(jolly(), "greedy,human") as table:
        update = await until(Seated(table, [1]), lambda update: update.moved)
    assert [event.kind for event in update.view.events[:20]] == ["boosted"] * 19 + ["attack_won"]
    assert update.said[-1].what == (*[BOOST] * 19, do.AttackBrawn(0))


@pytest.mark.parametrize(("hidden", "to_act"), [(True, 1), (False, 0)])
async def test_a_spent_turn_ends_by_itself_unless_a_move_could_be_undone(hidden, to_act):
    rows = [guards(2 if hidden else 1, wit=9, brawn=9, stealth=9), guards(1, wit=9), []]
    async with table_of(position(rows=rows, allies=[Band()]), "human,human") as table:
        client = Seated(table, [0, 1])
        client.automate()
        await client.play([do.AttackWit(1)], latest(client).revision)
        await client.play([do.AttackBrawn(0)], latest(client).revision)
        heard = await at_rest(table, client)
    assert (heard[0].automatic, heard[0].deciding) == (hidden, not hidden)
    assert (heard[-1].view.to_act, heard[-1].deciding) == (to_act, True)


async def test_refining_with_nothing_to_drop_needs_no_key():
    state = engine.new_game("rescue", 1, 1)
    while state.view(0).board.phase != "refine":
        state = state.apply(state.legal_actions()[-1])
    async with table_of(state, "human") as table:
        client = Seated(table, [0])
        client.automate()
        assert (await at_rest(table, client))[-1].view.board.day == 3


async def test_leaders_are_chosen_at_the_same_time_and_a_held_choice_is_saved():
    disk = Disk()
    async with table_of(engine.new_game("rescue", 3, 1), "human,human,human", disk) as table:
        first, second, third = (Seated(table, [seat]) for seat in range(3))
        early, slow = latest(second), latest(third)
        assert (early.ahead, early.deciding, early.waiting_for) == (True, True, {0, 1, 2})
        await second.play([early.view.legal[0]], early.revision)
        await second.undo(latest(second).revision)
        await second.play([early.view.legal[1]], latest(second).revision)
        waiting = latest(second)
        assert (waiting.held, waiting.deciding) == (early.view.legal[1:], False)
        assert (waiting.waiting_for, table.store.state.moves) == ({0, 2}, ())
        saved = msgspec.convert(msgspec.to_builtins(disk.meta), SaveMeta)
        assert saved.held == (Held(1, (str(early.view.legal[1]),)),)
        await first.play([latest(first).view.legal[0]], 0)
        await third.play([slow.view.legal[0]], slow.revision)
        assert table.store.state.moves[1:] == (early.view.legal[1], slow.view.legal[0])


async def test_refining_ahead_shows_nothing_of_tomorrow_and_carries_on_at_its_turn():
    state = played_until(engine.new_game("rescue", 2, 4), lambda v: v.board.phase == "refine")
    bot = engine.new_bot("rescue", "greedy")
    async with table_of(state, "human,human") as table:
        now, later = Seated(table, [state.to_act]), Seated(table, [1 - state.to_act])
        update = latest(later)
        await later.play(update.view.legal[:3], update.revision)
        begun = latest(later)
        while table.store.state.to_act == state.to_act:
            turn = latest(now)
            await now.play([bot.choose(turn.view)], turn.revision)
        assert table.store.state.view(None).board.pending == begun.view.board.pending
        await later.play([*begun.view.legal[:5], do.Refine()], begun.revision)
        assert latest(later).view.board.day == 3


@pytest.mark.parametrize("held", [Held(1, ("lead Nobody",)), Held(1, ("?",)), Held(9, ("pass",))])
async def test_a_held_choice_that_a_save_got_wrong_is_asked_again(held):
    async with table_of(engine.new_game("rescue", 2, 1), "human,human", held=(held,)) as table:
        first, second = Seated(table, [0]), Seated(table, [1])
        await first.play([latest(first).view.legal[0]], 0)
        assert latest(second).deciding


async def heard_by_an_outlaw(swaps):
    state = engine.new_game("rescue", 2, 3, variant="sheriff")
    state = state.apply(state.legal_actions()[0])
    async with table_of(state, "human,human", id="game") as table:
        outlaw, sheriff, told = Seated(table, [0]), Seated(table, [1]), []
        table.store.subscribe(0, told.append)
        table.store.subscribe(None, told.append)
        for spot in swappable(state.view(1).board, "blue")[:2] * swaps:
            sheriff.aim([Mark(*spot)])
            await sheriff.play([Mark(*spot)], latest(sheriff).revision)
        reopened = LiveGame(table.store.state, table.meta)
        told += [table.store.look(0), reopened.store.look(0), latest(Seated(table, []))]
        with pytest.raises(IllegalActionError) as refusal:
            await outlaw.undo(0)
        await sheriff.play([do.Pass()], latest(sheriff).revision)
        return outlaw.collect(), told, str(refusal.value)


async def test_nothing_that_an_outlaw_hears_depends_on_the_secret_swaps():
    assert await heard_by_an_outlaw(0) == await heard_by_an_outlaw(2)


async def test_a_bot_sheriff_schemes_in_one_move():
    state = engine.new_game("rescue", 2, 3, variant="sheriff")
    async with table_of(state.apply(state.legal_actions()[0]), "human,greedy") as table:
        update = await until(Seated(table, [0]), lambda update: update.moved)
        assert any(isinstance(move, Mark) for move in table.store.state.moves)
    assert (update.revision, update.view.board.phase, update.said) == (1, "ruse", ())
