"""A game in progress: its store, who sits where, the bots' turns, autosave.

Every change is applied, then saved, then published, so nobody is shown a move that a crash could
lose. Terminals reach a table only through a `SeatClient`.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Collection
from concurrent.futures import Executor
from contextlib import suppress
from contextvars import Context
from typing import TypeVar

import engine
from engine import Action, IllegalActionError, StaleMoveError, State, Store, View
from engine.store import Change
from robin_tui.errors import RobinError
from robin_tui.live.seat_client import Reply, Request, SeatClient
from robin_tui.seating import SaveMeta
from robin_tui.storage.saves import Slot

T = TypeVar("T")

PACES = {"slow": 1.8, "normal": 0.9, "fast": 0.35, "instant": 0.0}
"""Seconds before a bot's move."""
SHORTEST_DISCREET_PAUSE = 0.2
RETRY_SECONDS = 3.0
STAND_IN = "greedy"


def bots_move(name: str, view: View) -> Action:
    """A bot's seed is its seat, so a daily or a chosen seed plays alike for everyone."""
    return engine.new_bot(view.options.game, name, view.seat or 0).choose(view)


class LiveGame:
    def __init__(
        self,
        state: State,
        meta: SaveMeta,
        slot: Slot | None = None,
        *,
        saved: bool = False,
        workers: Executor | None = None,
        pace: str = "normal",
    ) -> None:
        """`saved` says that the slot holds this game already. Bots think on `workers`."""
        self.store = Store(state)
        self.meta = meta
        self.slot = slot
        self.pace = pace
        self.clients: list[SeatClient] = []
        self.stand_ins: frozenset[int] = frozenset()
        self.request: Request | None = None
        self.refused: frozenset[int] = frozenset()
        self.warning = ""
        """Why the game is not saved, if it is not."""
        self.remark = ""
        """Something to tell whoever sits down."""
        self.failure: Exception | None = None
        self.closed = False
        self._saved = saved
        self._retry_at = 0.0
        self._workers = workers
        self._lock = asyncio.Lock()
        self._stirred = asyncio.Event()
        self.hurried = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    def sit(self, seats: Collection[int]) -> SeatClient:
        """A terminal's place, playing these seats or watching. The last to leave closes up."""
        client = SeatClient(self, seats)
        self.clients.append(client)
        if self._task is None:
            # An empty context, so that the table keeps no terminal's App alive.
            self._task = asyncio.create_task(self._run(), context=Context())
        self.announce()
        return client

    async def close(self) -> None:
        """Stop the bots, and make a last try at a save that failed."""
        async with self._lock:
            if self.closed:
                return
            self.closed = True
            if self._task:
                self._task.cancel()
            if not self._saved:
                await self._save(self.store.state)
            if self.slot:
                self.slot.close()

    def announce(self) -> None:
        """Tell every client of a change that is no move."""
        for client in self.clients:
            client.hear()
        self.stir()

    def stir(self) -> None:
        self._stirred.set()

    def hurry(self) -> None:
        """Let the bots play without pauses until a person is needed."""
        self.hurried.set()

    def bot_at(self, seat: int) -> str | None:
        return self.meta.seats[seat].bot or (STAND_IN if seat in self.stand_ins else None)

    async def think(self, work: Callable[..., T], *arguments: object) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._workers, work, *arguments)

    # Changes

    async def play(self, seat: int, action: Action, revision: int) -> None:
        """Make the move, or first ask the people whose tokens it spends."""
        await self._alone(self._play, seat, action, revision)

    async def undo(self, seat: int, revision: int, step: Action | None = None) -> None:
        """Take back a move, or a request that has not been answered."""
        await self._alone(self._undo, seat, revision, step)

    async def answer(self, request: Request, reply: Reply) -> None:
        await self._alone(self._answer, request, reply)

    async def change_meta(self, change: Callable[[SaveMeta], SaveMeta]) -> None:
        await self._alone(self._change_meta, change)

    async def let_bots_stand_in(self, seats: Collection[int]) -> None:
        """These people's seats, and no others, are played by a bot for now."""
        await self._alone(self._stand_in, frozenset(seats))

    async def _alone(self, work: Callable[..., Awaitable[None]], *arguments: object) -> None:
        """One change at a time, and to its end even if whoever asked for it has gone."""

        async def locked() -> None:
            async with self._lock:
                if self.closed:
                    raise StaleMoveError("This table has closed.")
                await work(*arguments)

        await asyncio.shield(locked())

    async def _play(
        self, seat: int, action: Action, revision: int, agreed: frozenset[int] = frozenset()
    ) -> None:
        change = self.store.plan_move(seat, action, revision)
        if self.request:
            raise IllegalActionError("Wait for the answer, or undo to take your request back.")
        for owner in action.owners:
            if owner in self.refused:
                name = self.meta.seats[owner].name
                raise IllegalActionError(f"{name} has refused, until after the next attack.")
        for owner in action.owners:
            if owner not in agreed and self._must_ask(seat, owner):
                self.request = Request(seat, owner, action, revision, agreed)
                self.announce()
                return
        await self._commit(change)

    def _must_ask(self, seat: int, owner: int) -> bool:
        if owner == seat or self.bot_at(owner) or self.meta.seats[owner].lends:
            return False
        together = any({seat, owner} <= set(client.seats) for client in self.clients)
        return bool(self.bot_at(seat)) or not together

    async def _answer(self, request: Request, reply: Reply) -> None:
        if request != self.request:
            raise StaleMoveError("That request has been taken back.")
        self.request, owner = None, request.owner
        if reply == "no":
            self.refused |= {owner}
            self.announce()
            return
        if reply == "always":
            self.meta = self.meta.lending([owner], True)
        await self._play(request.seat, request.action, request.revision, request.agreed | {owner})

    async def _undo(self, seat: int, revision: int, step: Action | None) -> None:
        if self.request and self.request.seat == seat:
            self.request = None
            self.announce()
            return
        bots = [other for other, sitter in enumerate(self.meta.seats) if sitter.bot]
        await self._commit(self.store.plan_undo(seat, revision, bots, step))

    async def _change_meta(self, change: Callable[[SaveMeta], SaveMeta]) -> None:
        self.meta, self.request = change(self.meta), None
        await self._save(self.store.state)
        self.announce()

    async def _stand_in(self, seats: frozenset[int]) -> None:
        self.stand_ins, self.request = seats, None
        self.announce()

    async def _commit(self, change: Change) -> None:
        await self._save(change.state)
        self.request = None
        if change.moved and any(event.lifts_refusals for event in change.state.events):
            self.refused = frozenset()
        self.store.commit(change)
        self.stir()

    async def _save(self, state: State) -> None:
        try:
            if self.slot:
                await asyncio.to_thread(self.slot.write, state, self.meta)
            self._saved, self.warning = True, ""
        except RobinError as error:
            self._saved, self.warning = False, str(error)
            self._retry_at = time.monotonic() + RETRY_SECONDS

    async def _catch_up_on_saving(self) -> None:
        if not self._saved:
            before = self.warning
            await self._save(self.store.state)
            if self.warning != before:
                self.announce()

    # The bots' turns

    async def _run(self) -> None:
        try:
            await self._alone(self._catch_up_on_saving)
            while True:
                self._stirred.clear()
                seat = self.store.state.to_act
                bot = None if seat is None or self.request else self.bot_at(seat)
                if bot is None:
                    self.hurried.clear()
                if seat is not None and bot and self._watched():
                    with suppress(StaleMoveError):
                        await self._bots_turn(seat, bot)
                elif self.warning and self._retry_at <= time.monotonic():
                    await self._alone(self._catch_up_on_saving)
                else:
                    wait = self._retry_at - time.monotonic() if self.warning else None
                    await _within(wait, self._stirred)
        except Exception as error:
            self.failure = error
            self.announce()

    def _watched(self) -> bool:
        """Bots wait for a lone terminal to look, but nobody holds up a shared table."""
        return len(self.clients) > 1 or any(client.attentive for client in self.clients)

    async def _bots_turn(self, seat: int, bot: str) -> None:
        update, clock = self.store.look(seat), asyncio.get_running_loop().time
        view, began, pause = update.view.refused_by(self.refused), clock(), PACES[self.pace]
        if view.discreet:
            # The simple bot decides in no time, so the pause is all that anyone can observe.
            action = bots_move("greedy" if bot == "expert" else bot, view)
            await asyncio.sleep(began + max(pause, SHORTEST_DISCREET_PAUSE) - clock())
        else:
            action = await self.think(bots_move, bot, view)
            if pause:
                await _within(began + pause / (1 if view.events else 4) - clock(), self.hurried)
        if self.bot_at(seat) and self._watched():
            await self.play(seat, action, update.revision)


async def _within(seconds: float | None, event: asyncio.Event) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
