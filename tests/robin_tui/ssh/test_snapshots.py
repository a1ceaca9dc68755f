"""Each screen that only a visitor has, at both sizes."""

import pytest
from msgspec.structs import replace

import engine
from engine import Options
from robin_tui.ssh.app import VisitorApp
from robin_tui.ssh.hall import Hall
from robin_tui.ssh.limits import Limits
from robin_tui.ssh.people import Person
from robin_tui.ssh.room import Presence
from robin_tui.ssh.server import Server
from tests.robin_tui.driving import FULL, QUICK, SIZES, Player
from tests.robin_tui.ssh.visiting import TREASURE, charter

ME, JOHN, TUCK = ("Marian", "me"), ("John", "john"), ("Tuck", "tuck")
SHERIFF = Options("rescue", 6, "hard", "sheriff", first=1)


async def friends_table(app, options=SHERIFF, seats=(ME, JOHN, TUCK, "expert"), **more):
    room = await app.hall.create(charter("me", options, *seats, code="K7M-4QX", **more))
    john, will = Presence("john", "John", lambda: None), Presence("will", "Will", lambda: None)
    await room.arrive(john)
    await room.arrive(will)
    await room.say(
        john, "Tuck is on his way. He says to start without him, but he always says that."
    )
    await room.say(will, "Good luck, all")
    return room, john


async def lobby(app):
    await friends_table(app, private=True)
    for title, seats in (
        ("Thieves' night", (JOHN,)),
        ("Beginners welcome", (TUCK, JOHN, "greedy")),
    ):
        await app.hall.create(replace(charter("john", TREASURE, *seats), title=title))
    await app.press("m")


async def gathering(app):
    await app.visit((await friends_table(app))[0])


async def away(app):
    room, john = await friends_table(app, replace(TREASURE, first=2), (ME, JOHN, TUCK))
    await room.start(john)
    await room.sit(john)
    await app.visit(room)


async def rematch(app):
    room, john = await friends_table(app, TREASURE, (ME, JOHN, "greedy"))
    await room.start(john)
    await room.sit(john)
    store, bot = room.match.table.store, engine.new_bot("treasure", "random")
    while (seat := store.state.to_act) is not None:
        store.dispatch(seat, bot.choose(store.state.view(seat)), store.revision)
    await app.visit(room)
    await room.ask_for_rematch(john)


SCREENS = {
    "lobby": (lobby, "down"),
    "creating": (lobby, "n down down right down down right right down down right right right"),
    "gathering": (gathering, ""),
    "seats": (gathering, "p down down enter"),
    "away": (away, "right"),
    "chat": (away, "c H i"),
    "rematch": (rematch, ""),
}


@pytest.mark.parametrize("size", SIZES, ids="{0[0]}x{0[1]}".format)
@pytest.mark.parametrize("name", SCREENS)
def test_screen(snap_compare, tmp_path, monkeypatch, name, size):
    monkeypatch.setattr("robin_tui.ssh.stay.FRESH_SECONDS", 600)
    prepare, keys = SCREENS[name]
    server = Server(tmp_path, Limits())
    server.hall = Hall(tmp_path, server.limits)
    app = VisitorApp(server, Person("me", "guest-abcd-efgh-jkmn"), "", "127.0.0.1", FULL)
    app.settings, server.apps[app] = replace(QUICK, name="Marian"), print

    async def play(pilot):
        player = Player(pilot)
        await player.drain()
        app.call_later(prepare, app)
        await player.drain()
        await player.press(*keys.split())
        await player.drain()

    assert snap_compare(app, terminal_size=size, run_before=play)
