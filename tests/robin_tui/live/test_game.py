import asyncio
import threading

import pytest

import engine
from engine import IllegalActionError, StaleMoveError, WrongSeatError
from engine.rescue import actions as do
from robin_tui.live import own_bots, runner
from tests.engine.treasure.positions import acting
from tests.robin_tui.live.tables import (
    COOK,
    Disk,
    Seated,
    latest,
    needing_cookery,
    script_bots,
    table_of,
    until,
)


def needed(update):
    """The seat that the table is waiting for."""
    return update.request.owner if update.request else update.view.to_act


async def test_a_move_is_saved_off_the_loop_before_anyone_hears_of_it():
    disk = Disk()
    async with table_of(needing_cookery(), "human,human", disk) as table:
        client, saved_when_told = Seated(table, [0, 1]), []
        table.store.subscribe(0, lambda _: saved_when_told.append(list(disk.moves)))
        await client.play([do.EndTurn()], 0)
    assert saved_when_told == [[1]]
    assert threading.current_thread() not in disk.threads
    assert disk.closed


async def test_a_watcher_a_wrong_seat_and_a_stale_move_are_refused():
    async with table_of(needing_cookery(), "human,human") as table:
        first, second, watcher = Seated(table, [0]), Seated(table, [1]), Seated(table, [])
        for client in (second, watcher):
            with pytest.raises(WrongSeatError):
                await client.play([do.EndTurn()], 0)
        with pytest.raises(StaleMoveError):
            await first.play([do.EndTurn()], 7)
        assert not table.store.state.moves


@pytest.mark.parametrize(("seats", "mine"), [("human,human", [0, 1]), ("human,greedy", [0])])
async def test_neither_a_bot_nor_a_friend_at_the_same_keyboard_is_asked(seats, mine):
    async with table_of(needing_cookery(), seats) as table:
        await Seated(table, mine).play([COOK], 0)
        assert table.store.state.moves == (COOK,)


async def test_an_owner_at_another_terminal_is_asked_and_may_say_always():
    async with table_of(needing_cookery(), "human,human") as table:
        asker, owner = Seated(table, [0]), Seated(table, [1])
        await asker.play([COOK], 0)
        request = latest(owner).request
        assert not table.store.state.moves
        with pytest.raises(WrongSeatError):
            await asker.answer(request, "yes")
        await owner.answer(request, "always")
        await asker.play([COOK], 1)
        assert table.store.state.moves == (COOK, COOK)
        await owner.stop_lending()
        assert not table.meta.seats[1].lends


async def test_a_refusal_stands_until_the_next_attack():
    async with table_of(needing_cookery(), "human,human") as table:
        asker, owner = Seated(table, [0]), Seated(table, [1])
        await asker.play([COOK], 0)
        await owner.answer(latest(owner).request, "no")
        with pytest.raises(IllegalActionError, match="refused"):
            await asker.play([COOK], 0)
        await asker.play([do.AttackWit(0)], 0)
        await asker.play([COOK], 1)
        assert latest(owner).request.steps == (COOK,)


async def test_a_request_can_be_taken_back():
    async with table_of(needing_cookery(), "human,human") as table:
        asker, owner = Seated(table, [0]), Seated(table, [1])
        await asker.play([COOK], 0)
        request = latest(owner).request
        await asker.undo(0)
        with pytest.raises(StaleMoveError):
            await owner.answer(request, "yes")


async def test_a_bot_asks_first_and_does_without_when_refused(monkeypatch):
    script_bots(monkeypatch, lambda view: (COOK if COOK in view.legal else do.EndTurn(),))
    async with table_of(needing_cookery(), "greedy,human") as table:
        client = Seated(table, [1])
        news = await until(client, lambda news: news.request)
        await client.answer(news.request, "no")
        news = await until(client, lambda news: news.view.to_act == 1)
        assert news.view.board.bands[1].cookery == 2


async def test_bots_wait_while_a_lone_player_looks_elsewhere():
    async with table_of(engine.new_game("treasure", 3, 1, first=1), "human,greedy,greedy") as table:
        client = Seated(table, [0])
        await table.runner.resting.wait()
        assert not table.store.state.moves
        await until(client, lambda news: needed(news) == 0)


async def test_a_bot_can_stand_in_for_somebody_who_has_gone():
    async with table_of(needing_cookery(), "human,human") as table:
        client = Seated(table, [1])
        assert latest(client).absent == {0}
        await table.let_bots_stand_in([0])
        assert (await until(client, lambda news: needed(news) == 1)).stand_ins == {0}


@pytest.mark.parametrize("bot", engine.BOTS)
@pytest.mark.parametrize("defence", ["gold 7", "gold 1"])
async def test_a_bot_pauses_as_long_over_a_defence_whatever_it_holds(bot, defence, monkeypatch):
    pauses, sleep = [], asyncio.sleep

    async def noting(seconds):
        pauses.append(seconds)
        await sleep(0)

    state = acting("gems 7 7 7", hands={1: defence}, loose={1: "gold 9"})
    state = state.apply("steal from 2 with gems 7, gems 7, gems 7")
    async with table_of(state, f"human,{bot},greedy", pace="normal") as table:
        monkeypatch.setattr(runner, "monotonic", lambda: 0.0)
        monkeypatch.setattr(asyncio, "sleep", noting)
        client = Seated(table, [0])
        client.hurry()
        await until(client, lambda news: news.moved)
        monkeypatch.undo()
    assert max(pauses) == runner.PACES["normal"]


async def test_a_fault_in_a_bot_reaches_the_terminal(monkeypatch):
    script_bots(monkeypatch, lambda view: 1 / 0)
    async with table_of(needing_cookery(), "greedy,human") as table:
        with pytest.raises(ZeroDivisionError):
            await until(Seated(table, [1]), lambda news: False)


@pytest.mark.parametrize(
    ("game", "variant", "seats"),
    [("treasure", None, "human,human,greedy"), ("rescue", "sheriff", "human,greedy,human")],
)
async def test_a_shared_keyboard_shows_a_secret_only_after_a_curtain(game, variant, seats):
    bot, curtains = engine.new_bot(game, "greedy"), 0
    async with table_of(engine.new_game(game, 3, 2, variant=variant), seats) as table:
        client, last = Seated(table, table.meta.people), None
        while True:
            news = await until(client, lambda n: needed(n) in (None, *client.seats))
            if needed(news) is None:
                break
            if news.curtain is not None:
                assert (news.view.seat, news.view.secret) == (None, None)
                curtains, last = curtains + 1, news.curtain
                client.viewpoint.lift_curtain()
                continue
            assert news.view.secret is None or news.view.seat == last
            last = news.view.seat
            if news.request:
                await client.answer(news.request, "yes")
            else:
                await client.play([bot.choose(news.view)], news.revision)
    assert curtains > 8


async def test_a_players_own_bot_is_made_once_and_its_fault_names_the_move(tmp_path):
    (tmp_path / "mine.py").write_text(
        "class Tiring:\n"
        "    moves = 0\n"
        "    def choose(self, view):\n"
        "        self.moves += 1\n"
        "        return view.legal[0] if self.moves < 3 else 1 / 0\n"
    )
    kind = own_bots.load(f"{tmp_path / 'mine.py'}:Tiring")
    async with table_of(engine.new_game("rescue", 1, 1), kind) as table:
        with pytest.raises(own_bots.BotError, match="ZeroDivisionError"):
            await until(Seated(table, []), lambda update: False)
        assert (table.meta.names, len(table.store.state.moves)) == (("Tiring",), 2)


async def test_a_players_own_bot_thinks_on_a_thread_that_cannot_hold_up_the_exit():
    assert await runner._unjoined(lambda view: threading.current_thread().daemon, None)
