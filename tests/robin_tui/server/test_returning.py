"""A reload or a short drop changes nothing, at any screen of a shared table."""

from contextlib import asynccontextmanager

from msgspec.structs import replace

from robin_tui.server.rooms import waiting
from tests.robin_tui.server.tables import with_a_token_to_borrow
from tests.robin_tui.server.test_playing import play_until, reach_the_ending
from tests.robin_tui.server.visiting import RESCUE, TREASURE, near_the_end, serving, until


@asynccontextmanager
async def patient(root, **limits):
    async with serving(root, return_seconds=600, **limits) as host:
        yield host


async def reloaded(host, client):
    """The same person's next client, once the table is up. Nothing has been said meanwhile."""
    room = client.app.visitor.room
    before = room.config, room.chat.count, len(room.present)
    await client.drop()
    await host.hall.patrol()
    client = await host.started(client.app.visitor.name)
    await until(lambda: client.app.visitor.room and (client.game or not room.config.round))
    assert (room.config, room.chat.count, len(room.present)) == before
    return client


async def test_while_gathering_a_half_typed_line_and_a_watchers_choice_stay(tmp_path):
    async with patient(tmp_path) as host:
        room, ann = await host.table(TREASURE, "Ann", None, None, begun=False)
        eve = await host.go_to(room, "Eve")
        ann.press("c", "Who i")
        await ann.see("Who i")
        eve, ann = await reloaded(host, eve), await reloaded(host, ann)
        ann.press("s it?", "enter")
        await eve.see("Ann: Who is it?")
        assert room.config.round == 0


async def test_a_request_for_a_token_outlasts_both_players_reloads(tmp_path, monkeypatch):
    state, move = with_a_token_to_borrow()
    monkeypatch.setattr("robin_tui.server.rooms.files.start", lambda *_: state)
    async with patient(tmp_path) as host:
        room, *clients = await host.table(RESCUE, "Ann", "Bob", slow=True)
        asker, owner = clients[state.to_act], clients[1 - state.to_act]
        await asker.game.client.play([move], asker.game.update.revision)
        await asker.drop()
        owner = await reloaded(host, owner)
        await owner.see("asks for your token")
        assert not owner.game.update.absent
        owner.press("enter")
        await until(lambda: room.match.game.store.state.moves == (*state.moves, move))


async def test_a_stand_in_outlasts_a_reload_by_either_player(tmp_path):
    async with patient(tmp_path, stand_in_seconds=0) as host:
        room, ann, bob = await host.table(replace(TREASURE, first=1), "Ann", "Bob", "greedy")
        await waiting.stand_in(room, ann.app.visitor.presence, 1)
        await until(lambda: ann.needed)
        bob = await reloaded(host, bob)
        await bob.see("A bot is playing for you")
        bob.press("ctrl+q")
        await ann.see("Bob has gone")
        await reloaded(host, ann)
        assert room.match.game.seats.stand_ins == {1}


async def test_a_rematch_waits_for_a_reload_and_not_for_a_stopping_server(tmp_path, monkeypatch):
    monkeypatch.setattr("robin_tui.server.rooms.files.start", near_the_end)
    async with patient(tmp_path) as host:
        room, ann, bob = await host.table(TREASURE, "Ann", "Bob", "greedy")
        await play_until(lambda: room.match.finished, ann, bob)
        await reach_the_ending(ann)
        await ann.choose("Rematch")
        await ann.see("Waiting for Bob")
        bob, ann = await reloaded(host, bob), await reloaded(host, ann)
        await bob.see("Waiting for Bob")
        assert "Not counted" not in bob.text
        bob.app.visitor.terminal.end("The server is stopping.")
        await bob.last_words()
    assert (room.config.round, room.config.places[1].bot) == (1, None)


async def test_whoever_does_not_come_back_in_time_has_gone(tmp_path):
    async with serving(tmp_path, return_seconds=0.05) as host:
        room, ann, bob = await host.table(TREASURE, "Ann", "Bob", "greedy")
        await bob.drop()
        await ann.see("Bob has gone")
        assert room.match.game.seats.absent == {1}
