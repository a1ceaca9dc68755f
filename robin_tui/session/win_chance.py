"""The chance to win that a table shows. It is worked out only while the player's keys rest."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from contextvars import Context

from msgspec.structs import replace

from engine import View, team
from robin_tui.live.thinking import think
from robin_tui.text.words import percent

STILLNESS = 0.25
"""The seconds without a key or a move after which an estimate begins."""


class WinChance:
    def __init__(self, workers: Executor | None, arrived: Callable[[], object]) -> None:
        self.figure: float | None = None
        """For the view that is followed, or until that is known, for the same seat's last."""
        self._workers = workers
        self._arrived = arrived
        self._view: View | None = None
        self._task: asyncio.Task[None] | None = None

    @property
    def pending(self) -> bool:
        return self._task is not None and not self._task.done()

    @property
    def shown(self) -> str:
        """Empty if there is to be no figure. A mark keeps the place of one that is to come."""
        if self.figure is None:
            return "…" if self._view else ""
        return percent(self.figure)

    def follow(self, view: View | None) -> None:
        """None hides the figure. So does a view that has no side to speak for."""
        if view and (view.outcome or (view.seat is None and not team.allies(view))):
            view = None
        before = self._view
        if view and before and _known(view) == _known(before):
            return
        if not view or not before or view.seat != before.seat:
            self.figure = None
        self._view = view
        self._begin(STILLNESS)

    def give_way(self) -> None:
        """A key has been pressed, which comes first. A worker's process is in nobody's way."""
        if self.pending and not self._workers:
            self._begin(STILLNESS)

    async def now(self) -> float | None:
        """The figure, for a listener who waits for it."""
        if self.pending:
            self._begin(0)
        if self._task:
            await self._task
        return self.figure

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None

    def _begin(self, delay: float) -> None:
        self.stop()
        if self._view:
            # An empty context, so that a cancelled timer keeps no terminal's App alive.
            self._task = asyncio.create_task(self._estimate(self._view, delay), context=Context())

    async def _estimate(self, view: View, delay: float) -> None:
        await asyncio.sleep(delay)
        before = self.shown
        without_its_past = replace(view, log=(), events=())  # It is quicker to send to a worker.
        self.figure = await think(self._workers, without_its_past.win_chance)
        if self.shown != before:
            self._arrived()


def _known(view: View) -> object:
    return view.seat, view.board, view.secret
