"""The one chance to win: a seat's mean result on imagined deals, if all play on as `greedy` does.

Every move meets the same numbered deals, so what two moves have in common cancels out.
"""

from collections.abc import Callable, Sequence
from math import sqrt
from typing import NamedTuple, Protocol, Self

from engine.arithmetic import add_up
from engine.flow import Steps
from engine.game import View
from engine.games import game_named

PRECISE = 0.008
"""The standard error at which an estimate needs no more deals."""
BATCH = 8
"""How many deals are played between two looks at that error."""
CLEARLY = 2.5
"""A clear lead, in standard errors."""
SECOND_LOOK = 3
"""A lead that may be real, and is not yet precise, gets so many times the usual deals."""


class Playouts(Protocol):
    """A game's way of playing on from one view, for one seat's chance."""

    most: int
    """How many deals an estimate can afford. With 1, nothing is left to luck."""
    surprise: float
    """How far from the rest a result could lie that the deals so far have not shown."""

    def result(self, deal: int, steps: Steps) -> float:
        """The seat's chance after these steps and greedy play, where the playout stops."""


class Estimate(NamedTuple):
    mean: float
    error: float
    """Its standard error."""

    @property
    def noise(self) -> float:
        """The largest lead that the choice of deals could explain."""
        return CLEARLY * self.error


class Trials:
    def __init__(self, playouts: Playouts) -> None:
        self.playouts = playouts
        self._results: dict[Steps, list[float]] = {}

    @classmethod
    def of(cls, view: View, seat: int) -> Self:
        """The moves are those of the seat that is to act, and the chances are those of `seat`."""
        return cls(game_named(view.options.game).playouts(view, seat))

    @property
    def chance(self) -> float:
        """Before the move."""
        return self.after(())

    def after(self, move: Steps) -> float:
        """The mean chance over all that could come of the move."""
        return self._estimate(lambda deals: self._played(move, deals), self.playouts.most).mean

    def lead(self, move: Steps, other: Steps, looks: int = 1) -> Estimate:
        """By how much the move beats the other. No steps stand for greedy's move."""

        def leads(deals: int) -> list[float]:
            pairs = zip(self._played(move, deals), self._played(other, deals), strict=True)
            return [first - second for first, second in pairs]

        return self._estimate(leads, looks * self.playouts.most)

    def contest(self, move: Steps, other: Steps) -> Estimate:
        """The same, with a second look where the move seems to be the better."""
        found = self.lead(move, other)
        if found.mean > found.error > PRECISE:
            return self.lead(move, other, SECOND_LOOK)
        return found

    def _estimate(self, values: Callable[[int], Sequence[float]], most: int) -> Estimate:
        """`values` gives one for each of the first so many deals."""
        if self.playouts.most == 1:
            return Estimate(values(1)[0], 0.0)
        deals = 0
        while True:
            deals = min(most, deals + BATCH)
            found = _mean(values(deals), self.playouts.surprise)
            if deals == most or found.error <= PRECISE:
                return found

    def _played(self, move: Steps, deals: int) -> list[float]:
        results = self._results.setdefault(move, [])
        for deal in range(len(results), deals):
            results.append(self.playouts.result(deal, move))
        return results[:deals]


def _mean(values: Sequence[float], surprise: float) -> Estimate:
    """The surprise keeps a few deals that happen to agree from passing for certainty."""
    mean = add_up(values) / len(values)
    squares = add_up([(value - mean) ** 2 for value in values]) + surprise**2
    return Estimate(mean, sqrt(squares) / len(values))
