"""Plain mode over SSH, for a client whose TERM is dumb."""

import asyncssh

from tests.robin_tui.server.visiting import TREASURE, near_the_end, serving, until


class Listener:
    def __init__(self, client):
        self.client, self.read = client, 0

    @property
    def news(self):
        return self.client.output[self.read :].decode()

    async def hears(self, text, then=None):
        await until(lambda: text in self.news, lambda: f"No {text!r} in:\n{self.news}")
        self.read = self.client.output.index(text.encode(), self.read) + len(text.encode())
        if then is not None:
            self.client.type(f"{then}\r")


async def dumb(host, name, **session):
    return Listener(await host.knock(name, session={"term_type": "dumb", **session}))


async def test_a_table_is_made_in_lines_and_played_with_a_friend_on_screens(tmp_path, monkeypatch):
    monkeypatch.setattr("robin_tui.server.rooms.files.start", near_the_end)
    async with serving(tmp_path) as host:
        ann = await dumb(host, "Ann")
        await ann.hears("1. Shared tables", "1")
        await ann.hears("call you", "Annx\x7fe\x1b[D")
        await ann.hears("On now: Anne", "new\rgame\r2\rtable\rFriday\rcreate")
        await ann.hears("Waiting for")
        (room,) = host.hall.rooms.values()
        bob = await host.enter("Bob")
        bob.press("m", "c", room.config.code, "enter", "enter", "c", "Hello", "enter", "enter")
        await ann.hears("Bob says: Hello", "Say Welcome, Bob")
        await bob.see("Anne: Welcome, Bob")
        await ann.hears("Anne says", "start")
        await ann.hears("The game begins")
        assert "Start with bots" not in ann.news
        await ann.hears("type say", "say Good luck")
        await bob.see("Anne: Good luck")
        await bob.follow_hints(lambda: room.waits_for(room.config.creator))
        moves = len(room.match.game.store.state.moves)
        await ann.hears("1. ", "h\r")
        await until(lambda: len(room.match.game.store.state.moves) > moves)

        game = room.match.game
        game.runner.pace = "instant"
        await game.let_bots_stand_in([0, 1])
        await ann.hears("What now?", "rematch")
        await room.ask_for_rematch(bob.app.visitor.presence)
        await ann.hears("The rematch begins")
        await ann.hears("type say", "leave")
        await ann.hears("Finished games", "finished")
        await ann.hears("1. Friday", "q")
        await until(lambda: ann.client.closed)
        assert ann.client.status == 0 and b"\x1b" not in ann.client.output


async def test_a_removal_and_a_stopping_server_each_interrupt_a_prompt(tmp_path):
    async with serving(tmp_path) as host:
        room, bob = await host.table(TREASURE, "Bob", None, "greedy", begun=False)
        await host.bookmark("Ann", room)
        ann = await dumb(host, "Ann", term_modes={asyncssh.PTY_ECHO: 0})
        await ann.hears("call you", "")
        await ann.hears("2. Watch", "watch")
        await ann.hears("To talk")
        bob.press("p")
        await bob.choose("Watching: Ann")
        await bob.choose("Remove Ann")
        await ann.hears("You have been removed")
        await ann.hears("New table")
        await host.server.send_everybody_home()
        await ann.hears("The server is stopping")
        assert b"watch\r" not in ann.client.output


async def test_the_lobby_and_the_waiting_room_are_repeated_as_they_now_are(tmp_path):
    async with serving(tmp_path) as host:
        ann = await dumb(host, "Ann")
        await ann.hears("1. Shared tables", "1")
        await ann.hears("call you", "")
        await ann.hears("On now: Ann", "new\rcreate")
        await ann.hears("To talk", "say Anybody?")
        await ann.hears("Ann says: Anybody?\r\n> ")
        (room,) = host.hall.rooms.values()
        bob = await dumb(host, "Bob")
        await bob.hears("1. Shared tables", "1")
        await bob.hears("call you", "")
        await bob.hears("On now", f"code\r{room.config.code}\rjoin")
        await ann.hears("Bob", "m")
        await ann.hears("Bob")
        await ann.hears("To talk", "leave")
        await ann.hears("On now")
        cat = await dumb(host, "Cat")
        await cat.hears("1. Shared tables", "1")
        await cat.hears("call you", "")
        await cat.hears("On now")
        ann.client.type("m\r")
        await ann.hears("Cat")
