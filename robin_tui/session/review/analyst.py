"""The analysis of a finished game, a moment at a time, so that it can be watched and stopped."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import Executor

from engine import State
from engine.analysis import Assessment, Moment, assess, influence, moments, others_moves
from engine.swings import Story


def judge(moment: Moment) -> Assessment | None:
    return assess(moment) if moment.view.seat == moment.seat else influence(moment)


class Analyst:
    """It works for one seat, since every figure is that seat's chance."""

    def __init__(self, game: State, seat: int, also: Sequence[int]) -> None:
        """The chart gets a point after each number of moves in `also`."""
        self.seat = seat
        self.story = Story(seat, ())
        self._game, self._also = game, also
        self._moments: list[Moment] = []
        self._found: list[Assessment | None] = []

    @property
    def progress(self) -> float:
        return len(self._found) / len(self._moments) if self._moments else 0.0

    async def run(self, workers: Executor | None, tell: Callable[[], object]) -> None:
        """To the end, telling of each step. If it is cancelled, the next run goes on from there."""
        self._moments = self._moments or await asyncio.to_thread(self._plan)
        loop = asyncio.get_running_loop()
        for moment in self._moments[len(self._found) :]:
            self._found.append(await loop.run_in_executor(workers, judge, moment))
            self.story = Story(self.seat, filter(None, self._found))
            tell()

    def _plan(self) -> list[Moment]:
        game, seat = self._game, self.seat
        both = [*others_moves(game, seat), *moments(game, [seat], self._also)]
        return sorted(both, key=lambda moment: moment.index)
