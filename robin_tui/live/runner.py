"""The moves that no person makes: the bots', at their pace, and those that leave no choice."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor, Future
from contextlib import suppress
from contextvars import Context
from threading import Event, Thread
from time import monotonic
from typing import TypeVar

from msgspec.structs import replace

from engine import Bot, StaleMoveError, View
from engine.judge import stopping
from engine.team.calls import Decision, TryCall
from robin_tui.live import own_bots, plans
from robin_tui.live.seats import Move
from robin_tui.live.table import Table

T = TypeVar("T")

PACES = {"slow": 1.8, "normal": 0.75, "fast": 0.3, "instant": 0.0}
"""The seconds that an attack's result stays in sight. Other moves get more or less."""
SHORTEST_DISCREET_PAUSE = 0.2
LISTENING = 5
"""How many such pauses a bot waits for another suggestion, when it has just had one."""


class Runner:
    """One task, which lives from the first client's arrival until the table closes."""

    def __init__(self, table: Table, workers: Executor | None, pace: str) -> None:
        self.table, self.pace = table, pace
        self.hurried = asyncio.Event()
        self.failure: Exception | None = None
        self.resting = asyncio.Event()
        """Set whenever the runner finds nothing to do."""
        self._workers = workers
        self._own_bots: dict[int, Bot] = {}
        self._task: asyncio.Task[None] | None = None
        self._listening = (-1, 0.0)
        """At which revision a bot waits for a suggestion, and until when."""

    def start(self) -> None:
        if self._task is None:
            # An empty context, so that the table keeps no terminal's App alive.
            self._task = asyncio.create_task(self._run(), context=Context())

    async def close(self) -> None:
        """Stop the bots, and give the save up to others."""
        table = self.table
        async with table.lock:
            if table.closed:
                return
            table.closed = True
            if self._task:
                self._task.cancel()
            if table.autosave.slot:
                table.autosave.slot.close()

    @property
    def is_behind(self) -> bool:
        """Whether new work would have to queue. Only a server's pool can say."""
        return bool(getattr(self._workers, "is_full", False))

    async def think(self, work: Callable[..., T], *arguments: object) -> T:
        """Off the event loop. In this process, the work stops when its caller is cancelled."""
        if self._workers:
            return await asyncio.get_running_loop().run_in_executor(self._workers, work, *arguments)
        left = Event()
        try:
            return await asyncio.to_thread(stopping.until, left.is_set, work, *arguments)
        finally:
            left.set()

    async def pause(self, seconds: float, since: float) -> None:
        """Wait out what thinking has left of these seconds, unless a player hurries.

        Whoever suggests the next move has seen the last, so that ends the pause too.
        """
        end = since + seconds
        while not (self.hurried.is_set() or self._suggested()) and monotonic() < end:
            self.table.stirred.clear()
            await _within(end - monotonic(), self.table.stirred)

    async def _run(self) -> None:
        table = self.table
        try:
            await table.catch_up()
            while True:
                table.stirred.clear()
                with suppress(StaleMoveError):
                    await self._next()
        except Exception as error:
            self.failure = error
            table.announce()

    async def _next(self) -> None:
        table, request = self.table, self.table.request
        seat = table.store.state.to_act
        bot = seat is not None and not request and table.decider(seat) is None
        forced = () if bot or request else table.forced()
        if not bot and not forced:
            self.hurried.clear()
        if seat is not None and bot and self._watched():
            if seconds := self._time_to_listen(seat):
                await _within(seconds, table.stirred)
            else:
                await self._bots_move(seat)
        elif seat is not None and forced and self._watched():
            move = Move(seat, forced, table.store.revision, final=True)
            await self._let_it_be_seen(monotonic())
            if self._watched():
                await table.make(move)
        else:
            self.resting.set()
            await table.stirred.wait()

    def _watched(self) -> bool:
        """Bots wait for a lone terminal to look, but nobody holds up a shared table."""
        clients = self.table.clients
        return len(clients) > 1 or any(c.attentive for c in clients)

    def _suggested(self) -> bool:
        return any(isinstance(call, TryCall) for call in self.table.meta.calls)

    def _time_to_listen(self, seat: int) -> float:
        """The seconds for which this bot will still wait to be told its move."""
        table, revision = self.table, self.table.store.revision
        if not table.coached or self._suggested():
            return 0
        if seat not in table.team or table.flow.forced(table.store.look(seat).view):
            return 0
        if self._listening[0] != revision:
            self._listening = revision, monotonic() + LISTENING * PACES[self.pace]
        left = 0 if self.hurried.is_set() else max(0, self._listening[1] - monotonic())
        table.coached = bool(left)
        return left

    async def _let_it_be_seen(self, since: float) -> None:
        """Leave the last move in sight for as long as it deserves."""
        if seconds := PACES[self.pace] * self.table.sight:
            await self.pause(seconds, since)

    async def _bots_move(self, seat: int) -> None:
        table, began = self.table, monotonic()
        update, calls, bot = table.store.look(seat), table.meta.calls, table.bot_at(seat) or ""
        view = update.view.refused_by(table.lending.refused)
        decision = await self._decide(bot, view)
        move = Move(seat, decision.steps, update.revision, decision=decision)
        asks = table.captain_of(seat) is not None and not table.flow.forced(view)
        if table.owner_to_ask(move) is not None and not asks and seat not in self._own_bots:
            plan = await self.think(plans.known_plan, bot, view, calls, move.steps)
            move = replace(move, plan=plan)
        if view.discreet:
            pause = max(PACES[self.pace], SHORTEST_DISCREET_PAUSE)
            await asyncio.sleep(began + pause - monotonic())
        else:
            await self._let_it_be_seen(began)
        if table.decider(seat) is None and table.meta.calls == calls and self._watched():
            asks = table.captain_of(seat) is not None and not table.flow.forced(view)
            await (table.propose(move) if asks else table.make(move))

    async def _decide(self, bot: str, view: View) -> Decision:
        table, seat = self.table, view.seat or 0
        own = table.meta.seats[seat].own_bot
        if own and own_bots.is_available(own):
            if seat not in self._own_bots:
                self._own_bots[seat] = own_bots.new_bot(view.options.game, own, seed=seat)
            try:
                return Decision((await _unjoined(self._own_bots[seat].choose, view),))
            except own_bots.BotError as error:
                raise error.at(table.store.state) from error
        if view.discreet:
            # The simple bot decides in no time, so the pause is all that anyone can observe.
            return plans.bots_move("greedy" if bot == "expert" else bot, view, ())
        return await self.think(plans.bots_move, bot, view, table.meta.calls)


async def _unjoined(work: Callable[[View], T], view: View) -> T:
    """On a thread that nothing waits for at exit, since a player's own bot may never return."""
    result = Future[T]()
    result.set_running_or_notify_cancel()

    def run() -> None:
        try:
            result.set_result(work(view))
        except BaseException as error:
            result.set_exception(error)

    Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(result)


async def _within(seconds: float, event: asyncio.Event) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
