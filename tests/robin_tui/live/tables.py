"""Live games for tests, and waiting on them."""

import asyncio
import threading
from contextlib import asynccontextmanager

from engine.rescue import actions as do
from engine.rescue.board import Band
from engine.team.calls import Decision
from robin_tui.deals.seating import SaveMeta, seat_players
from robin_tui.live import plans
from robin_tui.live.game import LiveGame
from robin_tui.live.seat_client import SeatClient
from tests.engine.rescue.positions import guard, guards, position

COOK = do.Cook(1, "brawn")


class Disk:
    path = None

    def __init__(self):
        self.moves, self.closed, self.threads = [], False, set()

    def write(self, state, meta):
        self.threads.add(threading.current_thread())
        self.meta = meta
        self.moves.append(len(state.moves))

    def close(self):
        self.closed = True


class Seated(SeatClient):
    """A client that keeps what the store tells it, as a session would."""

    def __init__(self, game, seats):
        super().__init__(game, seats)
        self._heard = [self.viewpoint.latest]
        game.store.subscribe(self.viewpoint.turn, self._hear)

    def _hear(self, update):
        self._heard.append(self.viewpoint.describe(update))
        self.attentive = False

    def collect(self):
        if failure := self.game.runner.failure:
            raise failure
        heard, self._heard = self._heard, []
        return heard


@asynccontextmanager
async def table_of(state, seats, slot=None, pace="instant", **meta):
    meta = SaveMeta(seat_players(seats.split(",")), **meta)
    table = LiveGame(state, meta, slot, pace=pace)
    yield table
    await table.close()


async def until(client, wanted):
    async with asyncio.timeout(20):
        while True:
            for news in client.collect():
                if wanted(news):
                    return news
            client.attend()
            await asyncio.sleep(0.001)


def latest(client):
    return client.collect()[-1]


def needing_cookery():
    """Only the ally's Cookery can lift the first seat's Brawn to the guard's."""
    rows = [[guard(wit=9, brawn=5, stealth=9)], guards(2, wit=9, brawn=9, stealth=9), []]
    return position(rows=rows, brawn=3, allies=[Band(cookery=2)])


def script_bots(monkeypatch, choose):
    monkeypatch.setattr(plans, "bots_move", lambda name, view, calls: Decision(choose(view)))


async def at_rest(table, client):
    """Everything that the client hears until no bot or automatic move is due."""
    heard = []
    async with asyncio.timeout(20):
        while True:
            heard += client.collect()
            client.attend()
            table.runner.resting.clear()
            await table.runner.resting.wait()
            if client.attentive:
                return heard
