"""Games between real SSH clients."""

import asyncio

import pytest
from msgspec.structs import replace

import engine
from engine import StaleMoveError, WrongSeatError
from robin_tui.rescue.widgets.guard_row import GuardRow
from robin_tui.screens.chat import ChatField, ChatLines
from robin_tui.server.rooms.finished import finished_games
from robin_tui.server.server import SAVED
from tests.robin_tui.server.tables import with_a_token_to_borrow
from tests.robin_tui.server.visiting import RESCUE, SEED, TREASURE, near_the_end, serving, until


def state_of(room):
    return room.match.game.store.state


async def play_until(done, *clients):
    await asyncio.gather(*(client.follow_hints(done) for client in clients))


async def reach_the_ending(client):
    """Past any pages between."""
    await until(lambda: client.game.update.view.outcome)
    while beat := client.game.reveals.current:
        client.press("enter")
        await until(lambda was=beat: client.game.reveals.current is not was)
    await client.see("Lobby")


async def test_two_friends_meet_in_the_lobby_and_finish_a_campaign(tmp_path):
    async with serving(tmp_path) as host:
        ann, bob = await host.enter("Ann"), await host.enter("Bob")
        bob.press("m")
        await bob.see("none is listed")
        ann.press("m", "n", *["down"] * 3, "right", "down", "down", "left", *["up"] * 5, "enter")
        await ann.see("Waiting for one more player")
        await bob.see("Ann's table")
        await bob.choose("Ann's table")
        await bob.choose("Join")
        await ann.see("Every seat is taken")
        bob.press("s")
        await until(lambda: ann.game and bob.game)
        (room,) = host.hall.rooms.values()
        assert state_of(room).options.variant == "short"
        await play_until(lambda: room.match.finished, ann, bob)
        for client in (ann, bob):
            await reach_the_ending(client)
            await until(client.app.profile.storage.results.all)


async def test_a_treasure_game_with_a_watcher_ends_in_a_rematch(tmp_path, monkeypatch):
    monkeypatch.setattr("robin_tui.server.rooms.files.start", near_the_end)
    async with serving(tmp_path) as host:
        room, ann, bob = await host.table(TREASURE, "Ann", "Bob", "greedy")
        eve = await host.go_to(room, "Eve")
        await play_until(lambda: room.match.to_act == 1, ann, bob)
        assert eve.game.update.view.secret is None
        assert not any(str(SEED).encode() in client.output for client in (ann, bob, eve))
        await eve.drop()
        await play_until(lambda: room.match.finished, ann, bob)
        winners = state_of(room).outcome.winners
        for seat, client in enumerate((ann, bob)):
            await reach_the_ending(client)
            await until(client.app.profile.storage.results.all)
            assert [r.won for r in client.app.profile.storage.results.all()] == [seat in winners]
            (game,) = await finished_games(host.hall, client.app.visitor.person.id)
            assert game.ending == ("You won" if seat in winners else "You lost")
        assert room.match.progress == f"{room.config.places[winners[0]].name} won"
        assert eve.app.profile.storage.results.all() == []

        await ann.choose("Rematch")
        await bob.see("Waiting for Bob")
        assert room.config.round == 1
        await bob.choose("Rematch")
        await until(lambda: all(c.game and not c.game.update.view.outcome for c in (ann, bob)))
        await ann.see("The rematch begins")
        assert (room.config.round, ann.game.client.seats, bob.game.client.seats) == (2, (0,), (1,))


async def test_nothing_on_a_screen_depends_on_another_hand(tmp_path, monkeypatch):
    """Two deals that differ in all that Bob cannot see."""
    known = engine.new_game("treasure", 3, SEED, first=1).view(1)
    screens = []
    for luck in (1, 2):
        monkeypatch.setattr(
            "robin_tui.server.rooms.files.start", lambda *_, luck=luck: known.sample(luck)
        )
        async with serving(tmp_path / str(luck)) as host:
            room, ann, bob = await host.table(TREASURE, "Ann", "Bob", "greedy")
            clients = ann, bob, await host.go_to(room, "Eve")
            for client in clients:
                await client.see("Menu")
            screens.append([client.text.splitlines()[:-1] for client in clients])
    assert [first == second for first, second in zip(*screens, strict=True)] == [False, True, True]


async def test_a_wrong_seat_a_watcher_and_a_stale_move_are_refused(tmp_path):
    async with serving(tmp_path) as host:
        room, ann, bob = await host.table(TREASURE, "Ann", "Bob", "greedy")
        eve = await host.go_to(room, "Eve")
        move, revision = ann.game.update.view.legal[0], ann.game.update.revision
        for other in (bob, eve):
            with pytest.raises(WrongSeatError):
                await other.game.client.play([move], revision)
        await ann.game.client.play([move], revision)
        with pytest.raises(StaleMoveError):
            await ann.game.client.play([move], revision)
        assert state_of(room).moves == (move,)


async def test_spending_an_allys_token_asks_its_owner(tmp_path, monkeypatch):
    state, move = with_a_token_to_borrow()
    monkeypatch.setattr("robin_tui.server.rooms.files.start", lambda *_: state)
    async with serving(tmp_path) as host:
        room, *clients = await host.table(RESCUE, "Ann", "Bob")
        asker, owner = clients[state.to_act], clients[1 - state.to_act]
        await asker.game.client.play([move], asker.game.update.revision)
        await owner.see("asks for your token")
        assert owner.screen.title.startswith("Your turn")
        assert state_of(room).moves == state.moves
        owner.press("enter")
        await until(lambda: state_of(room).moves == (*state.moves, move))


async def test_the_bell_and_the_title_call_a_player_once(tmp_path):
    def bells(client):
        return client.output.count(b"\x07") - client.output.count(b"\x1b]2;")

    async with serving(tmp_path) as host:
        room, ann, bob = await host.table(TREASURE, "Ann", "Bob", "greedy")
        await until(lambda: ann.text and ann.screen.title == "Your turn! Friday - Robin")
        await until(lambda: bob.text and bob.screen.title == "Friday - Robin")
        assert bells(bob) == 0
        await play_until(lambda: state_of(room).to_act == 1, ann)
        await until(lambda: bob.text and bob.screen.title.startswith("Your turn"))
        await until(lambda: ann.text and ann.screen.title == "Friday - Robin")
        assert (bells(ann), bells(bob)) == (1, 1)


async def test_a_dropped_player_is_waited_for_then_stood_in_for_then_back(tmp_path):
    async with serving(tmp_path) as host:
        room, ann, bob = await host.table(replace(TREASURE, first=1), "Ann", "Bob", "greedy")
        decision = bob.game.update.view
        await bob.drop()
        await ann.see("Bob is away")
        bob = await host.enter("Bob")
        await until(lambda: bob.game)
        assert bob.game.update.view == decision

        await bob.drop()
        await ann.choose("Let a bot stand in for Bob")
        await until(lambda: ann.needed)
        assert state_of(room).moves
        bob = await host.enter("Bob")
        await until(lambda: bob.game)
        assert room.match.game.seats.stand_ins == set()


async def test_my_tables_outlast_the_server(tmp_path):
    async with serving(tmp_path) as host:
        room, ann, bob = await host.table(TREASURE, "Ann", "Bob", "greedy", private=True)
        await play_until(lambda: state_of(room).to_act == 1, ann)
        bob.press("c", "Next week?", "enter", "enter", "m")
        await bob.choose("Leave the table")
        await bob.see("My tables")
        await until(lambda: bob.text and bob.screen.title == "Your turn! Friday - Robin")
        moves = state_of(room).moves
    async with serving(tmp_path) as host:
        bob = await host.enter("Bob")
        await bob.choose("Your turn: Friday")
        bob.press("c")
        await bob.see("Bob: Next week?")
        assert state_of(host.hall.rooms[room.id]).moves == moves


async def test_the_creator_reassigns_a_seat_and_removes_a_player(tmp_path):
    async with serving(tmp_path) as host:
        room, ann, bob = await host.table(TREASURE, "Ann", "Bob", "greedy")
        eve, hand = await host.go_to(room, "Eve"), bob.game.update.view.secret
        ann.press("m")
        await ann.choose("Seats and players")
        await ann.choose("Seat 2: Bob (here)")
        await ann.choose("Give it to Eve")
        await until(lambda: eve.game.update.view.secret == hand)
        await until(lambda: bob.game.update.view.secret is None)
        await until(lambda: ann.game.update.meta.names[1] == "Eve")

        ann.press("m")
        await ann.choose("Seats and players")
        await ann.choose("Watching: Bob")
        await ann.choose("Remove Bob")
        await bob.see("You have been removed")
        bob.press("enter", "c", room.config.code, "enter")
        await bob.see("That did not work")
        assert not room.is_here(bob.app.visitor.person.id)


async def test_a_private_table_is_unlisted_and_reached_by_its_code(tmp_path):
    async with serving(tmp_path) as host:
        room, ann = await host.table(RESCUE, "Ann", None, begun=False, private=True)
        bob = await host.enter("Bob")
        bob.press("m")
        await bob.see("none is listed")
        bob.press("c", room.config.code.lower().replace("-", " "), "enter")
        await bob.choose("Join")
        await ann.see("Bob takes seat 2")
        ann.press("q")
        await ann.see("My tables")
        await ann.see("→ More")
        ann.press("right")
        await ann.choose("Close the table")
        await ann.choose("Close it")
        await bob.see("The table has been closed")
        assert list((tmp_path / "tables").iterdir()) == []


async def test_a_line_being_typed_survives_the_start_and_makes_no_move(tmp_path):
    async with serving(tmp_path) as host:
        room, bob, ann = await host.table(TREASURE, "Bob", "Ann", "greedy", begun=False)
        bob.press("c", "oh")
        await bob.see(" oh")
        ann.press("s")
        await bob.see("It is your turn")
        bob.press("h", "enter")
        await ann.see("Bob: ohh")
        assert state_of(room).moves == ()


async def test_a_watcher_follows_unasked_and_the_chat_never_covers_the_rows(tmp_path):
    async with serving(tmp_path) as host:
        room, ann = await host.table(RESCUE, "Ann", "greedy")
        eve = await host.go_to(room, "Eve")
        await play_until(lambda: ann.app.screen.query(GuardRow) and ann.needed, ann)
        await until(lambda: eve.app.screen.query(GuardRow), lambda: eve.text)
        eve.press("c", "Go left")
        for size in ((80, 24), (120, 36), (200, 55)):
            eve.resize(*size)
            await until(lambda size=size: eve.app.screen.size == size)
            await eve.see("Go left")
            await eve.rest()
            screen = eve.app.screen
            talk = [screen.query_one(kind).region for kind in (ChatLines, ChatField)]
            assert all(talk) and "The game begins" in eve.text
            assert not any(row.region.overlaps(t) for row in screen.query(GuardRow) for t in talk)


async def test_an_idle_player_is_nudged_then_stood_in_for_and_takes_the_seat_back(tmp_path):
    async with serving(tmp_path, nudge_seconds=0.05, stand_in_seconds=0.1) as host:
        room, ann, bob = await host.table(TREASURE, "Ann", "Bob", "greedy")
        await bob.see("Ann has been idle")
        bob.press("n")
        await ann.see("The others are waiting for you")
        bob.press("m")
        await bob.see("Back to the table")
        await bob.choose("Let a bot stand in for Ann")
        await ann.see("A bot is playing for you")
        await until(lambda: bob.needed)
        await ann.choose("Take my seat back")
        await bob.see("Ann is back")
        assert room.match.game.seats.stand_ins == set()


async def test_a_visitor_has_games_of_their_own_and_the_newer_terminal_takes_one_over(tmp_path):
    async with serving(tmp_path) as host:
        first = await host.enter("Ann")
        first.press("n", "enter")
        await until(lambda: first.game and first.game.update.view.legal)
        bob = await host.enter("Bob")
        bob.press("l")
        await bob.see("No saved games yet")
        decision, second = first.game.update.view, await host.enter("Ann")
        await second.choose("Continue")
        assert await first.last_words() == f"Your game has gone on in another terminal.\r\n{SAVED}"
        await until(lambda: second.game)
        assert second.game.update.view.board == decision.board
        bob.press("q", "t")
        await bob.see("Brawn")


async def test_size_colours_and_character_set_are_each_clients_own(tmp_path):
    async with serving(tmp_path) as host:
        rich = await host.enter("Ann", size=(120, 36), session={"env": {"COLORTERM": "truecolor"}})
        poor = await host.enter("Bob", session={"term_type": "xterm", "env": {"LANG": "C"}})
        for client in (rich, poor):
            await client.see("Shared tables")
            await client.see("q Quit")
            assert "Quit" in client.text.splitlines()[-1]
        assert b"38;2;" in rich.output and not rich.output.isascii()
        assert b"38;" not in poor.output and poor.output.isascii()
        poor.channel.change_terminal_size(60, 20)
        await poor.see("This window is 60x20")


async def test_a_leader_who_is_chosen_early_is_named_and_the_others_cards_are_theirs(tmp_path):
    async with serving(tmp_path) as host:
        room, *clients = await host.table(RESCUE, "Ann", "Bob")
        first = state_of(room).to_act
        early = clients[1 - first]
        leader = early.game.update.view.legal[0].name
        early.press("enter")
        await early.see(f"waits for its turn. Lead with {leader}.")
        await early.see(f"{('Ann', 'Bob')[first]}: choose a leader")
