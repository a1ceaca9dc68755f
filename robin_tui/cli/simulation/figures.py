"""Counts, and the rates that follow from them."""

from collections import Counter
from collections.abc import Sequence
from math import exp, fsum, lgamma, sqrt
from statistics import NormalDist
from typing import Any, Protocol

from msgspec import Struct

from engine import State

Counts = Counter[tuple[Any, ...]]
"""Whole numbers only, so that the order in which games are added up cannot matter."""

TextTable = Sequence[Sequence[str]]
"""Rows of cells, with the headings first."""

Z_95 = NormalDist().inv_cdf(0.975)


class Rate(Struct, frozen=True):
    games: int
    rate: float
    interval: tuple[float, float]

    @classmethod
    def of(cls, hits: int, games: int) -> "Rate":
        """With Wilson's 95% interval, which stays honest near 0% and 100%."""
        centre = (hits + Z_95**2 / 2) / (games + Z_95**2)
        reach = Z_95 * sqrt(hits * (games - hits) / games + Z_95**2 / 4) / (games + Z_95**2)
        low = centre - reach if hits else 0.0
        high = centre + reach if hits < games else 1.0
        return cls(games, hits / games, (low, high))

    @property
    def cells(self) -> tuple[str, str]:
        low, high = self.interval
        return f"{self.rate:.1%}", f"{low:.1%} to {high:.1%}"


def chance_of_at_least(hits: int, drawn: int, marked: int, total: int) -> float:
    """The chance of this many marked games or more among some drawn at random (hypergeometric)."""
    marked = max(marked, hits)  # It is an estimate, and these were seen.
    if hits * total <= drawn * marked:
        return 1.0  # No more than the mean, so not worth adding up.
    return fsum(
        exp(_ways(marked, k) + _ways(total - marked, drawn - k) - _ways(total, drawn))
        for k in range(hits, min(drawn, marked) + 1)
    )


def _ways(total: int, chosen: int) -> float:
    """The logarithm of a binomial coefficient."""
    return lgamma(total + 1) - lgamma(chosen + 1) - lgamma(total - chosen + 1)


class GameFigures(Protocol):
    """What each game's module in this package offers."""

    def count(self, state: State) -> Counts:
        """What there is to count in one finished game."""

    def figures(self, counts: Counts, games: int, deal: State) -> dict[str, Any]:
        """The keys that this game adds to the JSON. `deal` is any one of the games' starts."""

    def tables(self, figures: dict[str, Any]) -> list[TextTable]:
        """The same figures, for reading."""

    def findings(self, figures: dict[str, Any]) -> list[str]:
        """What a reader should not miss, as sentences."""


def under(counts: Counts, topic: str) -> dict[Any, int]:
    """The counts whose keys are `(topic, x)`, in the order of x."""
    return dict(sorted((key[1], count) for key, count in counts.items() if key[0] == topic))
