"""The moves that no person makes: the bots', at their pace, and those that leave no choice."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor, Future
from contextlib import suppress
from contextvars import Context
from threading import Thread
from time import monotonic
from typing import Protocol, TypeVar

from msgspec.structs import replace

from engine import Bot, StaleMoveError, View
from engine.team.calls import Decision, TryCall
from robin_tui.live import own_bots, plans
from robin_tui.live.seats import Move, Seats
from robin_tui.live.thinking import think

T = TypeVar("T")

PACES = {"slow": 1.8, "normal": 0.75, "fast": 0.3, "instant": 0.0}
"""The seconds that an attack's result stays in sight. Other moves get more or less."""
SHORTEST_DISCREET_PAUSE = 0.2
LISTENING = 5
"""How many such pauses a bot waits for another suggestion, when it has just had one."""


class Mover(Protocol):
    """What the runner asks of its `LiveGame`."""

    seats: Seats

    async def make(self, move: Move, /) -> None: ...
    async def propose(self, move: Move, /) -> None: ...
    async def catch_up(self) -> None: ...


class Runner:
    """One task, which lives from the first client's arrival until the game closes."""

    def __init__(self, game: Mover, workers: Executor | None, pace: str) -> None:
        self.pace = pace
        self.sight = 0.0
        """How much there was to see in the last move."""
        self.hurried = False
        """A player has asked for no pauses until a person is needed."""
        self.failure: Exception | None = None
        self.resting = asyncio.Event()
        """Set whenever the runner finds nothing to do."""
        self._game = game
        self._seats = game.seats
        self._store = game.seats.store
        self._workers = workers
        self._stirred = asyncio.Event()
        self._own_bots: dict[int, Bot] = {}
        self._task: asyncio.Task[None] | None = None
        self._listening = (-1, 0.0)
        """At which revision a bot waits for a suggestion, and until when."""
        self._store.subscribe(None, lambda _: self.stir())

    def start(self) -> None:
        if self._task is None:
            # An empty context, so that the game keeps no terminal's App alive.
            self._task = asyncio.create_task(self._run(), context=Context())

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    def stir(self) -> None:
        """Look again at whether a move is due."""
        self._stirred.set()

    @property
    def is_behind(self) -> bool:
        """Whether new work would have to queue. Only a server's pool can say."""
        return bool(getattr(self._workers, "is_full", False))

    async def think(self, work: Callable[..., T], *arguments: object) -> T:
        return await think(self._workers, work, *arguments)

    async def _run(self) -> None:
        try:
            await self._game.catch_up()
            while True:
                self._stirred.clear()
                with suppress(StaleMoveError):
                    await self._next()
        except Exception as error:
            self.failure = error
            self._store.republish()

    async def _next(self) -> None:
        seat = self._store.state.to_act
        if seat is None or self._seats.request:
            self.hurried = False
            await self._rest()
        elif self._seats.decider(seat) is None:
            await self._bots_turn(seat)
        elif steps := self._seats.forced():
            await self._forced_move(Move(seat, steps, self._store.revision, final=True))
        else:
            self.hurried = False
            await self._rest()

    async def _rest(self) -> None:
        self.resting.set()
        await self._stirred.wait()

    async def _forced_move(self, move: Move) -> None:
        if not self._watched():
            await self._rest()
            return
        await self._let_it_be_seen(monotonic())
        if self._watched():
            await self._game.make(move)

    async def _bots_turn(self, seat: int) -> None:
        if not self._watched():
            await self._rest()
        elif seconds := self._time_to_listen(seat):
            await _within(seconds, self._stirred)
        else:
            await self._bots_move(seat)

    def _watched(self) -> bool:
        """Bots wait for a lone terminal to look, but nobody holds up a shared table."""
        clients = self._seats.clients
        return len(clients) > 1 or any(client.attentive for client in clients)

    def _suggested(self) -> bool:
        return any(isinstance(call, TryCall) for call in self._seats.meta.calls)

    def _time_to_listen(self, seat: int) -> float:
        """The seconds for which this bot will still wait to be told its move."""
        seats = self._seats
        if not seats.coached or self._suggested():
            return 0
        if seat not in seats.team or seats.flow.forced(self._store.look(seat).view):
            return 0
        if self._listening[0] != self._store.revision:
            self._listening = self._store.revision, monotonic() + LISTENING * PACES[self.pace]
        left = 0 if self.hurried else max(0, self._listening[1] - monotonic())
        seats.coached = bool(left)
        return left

    async def _let_it_be_seen(self, since: float) -> None:
        """Leave the last move in sight for as long as it deserves."""
        if seconds := PACES[self.pace] * self.sight:
            await self.pause(seconds, since)

    async def pause(self, seconds: float, since: float) -> None:
        """Wait out what thinking has left of these seconds, unless a player hurries.

        Whoever suggests the next move has seen the last, so that ends the pause too.
        """
        end = since + seconds
        while not (self.hurried or self._suggested()) and monotonic() < end:
            self._stirred.clear()
            await _within(end - monotonic(), self._stirred)

    async def _bots_move(self, seat: int) -> None:
        seats = self._seats
        began = monotonic()
        calls = seats.meta.calls
        bot = seats.bot_at(seat) or ""
        update = self._store.look(seat)
        view = update.view.refused_by(seats.lending.refused)
        decision = await self._decide(bot, view)
        move = Move(seat, decision.steps, update.revision, decision=decision)
        borrows = seats.owner_to_ask(move) is not None
        if borrows and not self._asks_first(seat, view) and seat not in self._own_bots:
            plan = await self.think(plans.known_plan, bot, view, calls, move.steps)
            move = replace(move, plan=plan)
        if view.discreet:
            pause = max(PACES[self.pace], SHORTEST_DISCREET_PAUSE)
            await asyncio.sleep(began + pause - monotonic())
        else:
            await self._let_it_be_seen(began)
        if seats.decider(seat) is not None or seats.meta.calls != calls or not self._watched():
            return
        if self._asks_first(seat, view):
            await self._game.propose(move)
        else:
            await self._game.make(move)

    def _asks_first(self, seat: int, view: View) -> bool:
        return self._seats.captain_of(seat) is not None and not self._seats.flow.forced(view)

    async def _decide(self, bot: str, view: View) -> Decision:
        meta = self._seats.meta
        seat = view.seat or 0
        own = meta.seats[seat].own_bot
        if own and own_bots.is_available(own):
            if seat not in self._own_bots:
                self._own_bots[seat] = own_bots.new_bot(view.options.game, own, seed=seat)
            try:
                return Decision((await _unjoined(self._own_bots[seat].choose, view),))
            except own_bots.BotError as error:
                raise error.at(self._store.state) from error
        if view.discreet:
            # The simple bot decides in no time, so the pause is all that anyone can observe.
            return plans.bots_move("greedy" if bot == "expert" else bot, view, ())
        return await self.think(plans.bots_move, bot, view, meta.calls)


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
