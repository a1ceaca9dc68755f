"""A server on loopback in the test's own process, and real SSH clients with pyte for a screen."""

import asyncio
import time
from contextlib import asynccontextmanager
from functools import cache
from weakref import WeakSet

import asyncssh
import pyte
from textual.widgets import OptionList

import engine
from engine import Options
from engine.setup import start
from robin_tui.server import service
from robin_tui.server.plan import Plan
from robin_tui.server.rooms.config import RoomConfig, TablePlace
from robin_tui.server.rooms.limits import Limits
from robin_tui.server.rooms.people import Bookmark, login_of
from robin_tui.server.server import Server
from robin_tui.session.playing.play_session import PlaySession
from tests.pty import KEYS, PATIENCE

LOOPBACK = "127.0.0.1"
SEED = 918273645546372819
APPS = WeakSet()
RESCUE, TREASURE = Options("rescue", 2, first=0), Options("treasure", 3, first=0)


@cache
def key_of(name):
    return asyncssh.generate_private_key("ssh-ed25519")


async def until(condition, explain=lambda: ""):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, f"Gave up waiting.\n{explain()}"
        await asyncio.sleep(0.002)


def config(creator, options, *seats, **more):
    """Each seat is a (name, player) pair, a kind of bot, or None for an open one."""
    places = tuple(TablePlace(f"Player {seat + 1}") for seat in range(options.players))
    made = RoomConfig("Friday", creator, options, places, **{"pace": "instant", **more})
    for seat, who in enumerate(seats):
        if isinstance(who, str):
            made = made.with_bot(seat, who)
        elif who:
            made = made.seating(seat, who[1], who[0])
    return made


@asynccontextmanager
async def serving(root, keys_file=None, plan=(), packs=list, **limits):
    """Unless a test says otherwise, whoever drops has gone by the next patrol."""
    server = Server(root, Limits(**{"return_seconds": 0} | limits), packs=packs)
    async with service.serving(
        server, Plan(**{"port": 0, "keys_file": keys_file, **dict(plan)})
    ) as up:
        host = Host(up)
        try:
            yield host
        finally:
            for connection in host.connections:
                connection.abort()


class Host:
    def __init__(self, service):
        self.service, self.server, self.connections = service, service.server, []

    @property
    def apps(self):
        return {app for app in APPS if app.visitor in self.server.commons.visitors}

    @property
    def hall(self):
        return self.server.hall

    async def person(self, name):
        return await self.hall.people.admit(
            login_of("key", key_of(name).public_data), name, LOOPBACK
        )

    async def connect(self, name, **options):
        usual = {"username": name, "client_keys": [key_of(name)], "agent_path": None}
        connection = await asyncssh.connect(
            LOOPBACK, self.service.port, known_hosts=None, config=None, **usual | options
        )
        self.connections.append(connection)
        return connection

    async def knock(self, name, size=(80, 24), session=(), **options):
        """A client with a terminal, whatever the server makes of it."""
        connection = await self.connect(name, **options)
        usual = {"term_type": "xterm-256color", "term_size": size, "encoding": None}
        channel, client = await connection.create_session(
            lambda: Client(size), **usual | dict(session)
        )
        client.connection, client.channel = connection, channel
        return client

    async def enter(self, name, **options):
        """The owner of a key, with a name and no pauses, once their App has started."""
        storage = self.hall.people.storage((await self.person(name)).id)
        storage.change_settings(name=name, animation=False, pace="instant")
        return await self.started(name, **options)

    async def started(self, name, **options):
        others = self.apps
        client = await self.knock(name, **options)
        await until(lambda: self.apps - others, lambda: client.text)
        (client.app,) = self.apps - others
        await client.rest()
        return client

    async def table(self, options, *seats, begun=True, **more):
        """A room, then a client at it for each capitalised name. The first is its creator."""
        people = {who: (await self.person(who)).id for who in seats if who and who.istitle()}
        places = [(who, people[who]) if who in people else who for who in seats]
        room = await self.hall.create(config(next(iter(people.values())), options, *places, **more))
        clients = [await self.go_to(room, name) for name in people]
        if begun:
            await room.start(clients[0].app.visitor.presence)
            await until(lambda: all(client.game for client in clients))
        return room, *clients

    async def bookmark(self, name, room):
        await self.hall.people.set_bookmark(
            await self.person(name), Bookmark(room.id, room.config.code)
        )

    async def go_to(self, room, name, **options):
        await self.bookmark(name, room)
        client = await self.enter(name, **options)
        if client.app.visitor.room is None:
            await client.choose("Watch")
        await until(lambda: client.app.visitor.room)
        await client.rest()
        return client


class Client(asyncssh.SSHClientSession):
    def __init__(self, size):
        self.output, self.status, self.closed, self.reason = bytearray(), None, False, ""
        self.app = None
        self.screen = pyte.Screen(*size)
        self._stream, self._parsed = pyte.ByteStream(self.screen), 0

    def data_received(self, data, datatype):
        self.output += data

    def exit_status_received(self, status):
        self.status = status

    def connection_lost(self, exc):
        self.closed, self.reason = True, str(exc or "")

    @property
    def text(self):
        """Parsing is slow, so it waits until somebody looks."""
        self._stream.feed(bytes(self.output[self._parsed :]))
        self._parsed = len(self.output)
        rows = (self.screen.buffer[y] for y in range(self.screen.lines))
        return "\n".join("".join(row[x].data for x in range(self.screen.columns)) for row in rows)

    @property
    def game(self):
        sessions = (stage.session for stage in self.app.stages if stage.screen)
        return next((each for each in sessions if isinstance(each, PlaySession)), None)

    @property
    def needed(self):
        visitor = self.app.visitor
        return visitor.room.waits_for(visitor.person.id)

    async def rest(self):
        app = self.app
        await until(
            lambda: len(app.screen_stack) > 1 and app.at_rest and not app.keyboard.waiting,
            lambda: self.text,
        )

    def type(self, text):
        self.channel.write(text.encode())

    def resize(self, width, height):
        self.screen.resize(height, width)
        self.channel.change_terminal_size(width, height)

    def press(self, *keys):
        self.type("".join(KEYS.get(key, key) for key in keys))

    async def see(self, text):
        looked_at = None

        def shown():
            nonlocal looked_at
            fresh, looked_at = looked_at != len(self.output), len(self.output)
            return fresh and text in self.text

        await until(shown, lambda: f"No {text!r} in:\n{self.text}")

    async def choose(self, label):
        """In the menu, or the line of tabs, that is up or is about to be."""

        def keys():
            if isinstance(menu := self.app.focused, OptionList):
                labels = [str(option.prompt) for option in menu.options if not option.disabled]
                here, key = str(menu.highlighted_option and menu.highlighted_option.prompt), "down"
            elif aim := getattr(self.app.screen, "aim", None):
                labels, here, key = (
                    [tab.label for tab in self.app.screen.cursor.tabs],
                    aim.option.label,
                    "right",
                )
                if here not in labels and label in labels:
                    return ["right" if aim.row is None else "down"]
            else:
                return None
            at = next((n for n, each in enumerate(labels) if each.startswith(label)), None)
            if at is not None and self.app.at_rest and here in labels:
                return [*[key] * ((at - labels.index(here)) % len(labels)), "enter"]
            return None

        while True:
            await until(keys, lambda: f"No {label!r} to choose in:\n{self.text}")
            self.press(*(pressed := keys()))
            if pressed[-1] == "enter":
                return
            await until(lambda was=self.app.screen.aim: self.app.screen.aim != was)

    async def last_words(self):
        await until(lambda: self.closed, lambda: self.text)
        return self.output.rpartition(b"\x1b[23;0t")[2].decode().strip()

    async def drop(self):
        self.connection.abort()
        visitor = self.app.visitor
        who, room = visitor.presence, visitor.room
        await until(lambda: visitor not in visitor.commons.visitors)
        if room and not visitor.hall.limits.return_seconds:
            await until(lambda: who not in room.present and not room.lock.locked())

    async def follow_hints(self, done):
        """`h` then Enter whenever the table waits for this client, and Enter past other pages."""

        def moment():
            return self.game.reveals.current, self.game.frame().question.key

        def wanted():
            return done() or (
                self.app.at_rest
                and (self.game.reveals.current or self.game.frame().question.urgent)
            )

        while True:
            await until(wanted, lambda: self.text)
            if done():
                return
            before = moment()
            self.press("h", "enter")
            await until(lambda was=before: done() or moment() != was, lambda: self.text)


@cache
def near_the_end(options, seed=None, pack=None):
    """A game with a few turns left, and seat 1 to act. It stands in for `start`."""
    states, bot = [start(options, SEED)], engine.new_bot(options.game, "greedy")
    while (seat := states[-1].to_act) is not None:
        states.append(states[-1].apply(bot.choose(states[-1].view(seat))))
    return next(state for state in reversed(states[:-15]) if state.to_act == 0)
