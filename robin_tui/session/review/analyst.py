"""The analysis of a finished game, a moment at a time, so that it can be watched and stopped."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import Executor

from engine import State
from engine.analysis import Assessment, Moment, assess, influence, moments, others_moves
from engine.swings import Story
from robin_tui.deals.seating import SaveMeta
from robin_tui.live.thinking import think


class Analyst:
    """It works for one seat, since every figure is that seat's chance."""

    def __init__(self, game: State, meta: SaveMeta, seat: int, also: Sequence[int]) -> None:
        """The chart gets a point after each number of moves in `also`."""
        self.seat = seat
        self.story = Story(seat, ())
        self._game = game
        self._meta = meta
        self._also = also
        self._moments: list[Moment] = []
        self._found: list[Assessment | None] = []

    @property
    def progress(self) -> float:
        return len(self._found) / len(self._moments) if self._moments else 0.0

    async def run(self, workers: Executor | None, tell: Callable[[], object]) -> None:
        """To the end, telling of each step. If it is cancelled, the next run goes on from there."""
        self._moments = self._moments or await asyncio.to_thread(self._plan)
        for moment in self._moments[len(self._found) :]:
            judge = assess if self._is_own(moment) else influence
            self._found.append(await think(workers, judge, moment))
            self.story = Story(self.seat, filter(None, self._found))
            tell()

    def _is_own(self, moment: Moment) -> bool:
        """A move that the player chose for a bot is theirs too."""
        author = self._meta.author_of(moment.index + len(moment.played))
        return self.seat in (moment.view.seat, author)

    def _plan(self) -> list[Moment]:
        both = [*others_moves(self._game, self.seat), *moments(self._game, [self.seat], self._also)]
        return sorted(both, key=lambda moment: moment.index)
