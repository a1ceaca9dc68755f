"""Odds as a player reckons them: from the average and the spread of the unseen guards.

`engine.rescue.odds` is exact. This is within a few points of it, and many times faster.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import erf, sqrt
from operator import attrgetter, mul
from typing import Final

from engine.rescue.board import Cards
from engine.rescue.cards import ATTRIBUTES, COLOURS, Attribute, Card

Estimate = tuple[float, float, int, int, float]
"""Some guards in one attribute: their mean, variance, least and most, and their weight.

A plain tuple, since a playout makes thousands."""
MEAN: Final = 0
VARIANCE: Final = 1
LEAST: Final = 2
MOST: Final = 3
WEIGHT: Final = 4


def chance(total: Estimate, strength: int) -> float:
    """The chance that the guards add up to at most `strength`."""
    mean, variance, least, most, _ = total
    if strength >= most:
        return 1.0
    if strength < least:
        return 0.0
    return 0.5 + 0.5 * erf((strength + 0.5 - mean) / sqrt(2 * variance))


def _weight(wit: float, brawn: float, stealth: float) -> float:
    """A guard's average value. It is never 0, since it is divided by."""
    return 0.01 + (wit + brawn + stealth) / 3


@lru_cache(maxsize=64)
def _backs(unseen: Cards) -> list[Estimate]:
    spreads = []
    for attribute in ATTRIBUTES:
        values = list(map(attrgetter(attribute), unseen)) or [0]
        mean = sum(values) / len(values)
        variance = sum(map(mul, values, values)) / len(values) - mean * mean
        spreads.append((mean, variance, min(values), max(values)))
    weight = _weight(*(spread[0] for spread in spreads))
    return [(*spread, weight) for spread in spreads]


class Guards(dict[Card, Estimate]):
    """Each guard in one attribute. Its weight is the strength that defeating it saves."""

    def __init__(self, attribute: Attribute, unseen: Sequence[Cards]) -> None:
        self.attribute = attribute
        self.unseen = unseen

    def __missing__(self, guard: Card) -> Estimate:
        if guard.face_down:
            total = _backs(self.unseen[COLOURS.index(guard.kind)])[ATTRIBUTES.index(self.attribute)]
        else:
            value = guard.value(self.attribute)
            total = (value, 0.0, value, value, _weight(guard.wit, guard.brawn, guard.stealth))
        self[guard] = total
        return total

    def running(self, guards: Iterable[Card]) -> list[Estimate]:
        """The totals of the first guard, the first two, and so on."""
        mean = variance = weight = 0.0
        least = most = 0
        totals = []
        for guard in guards:
            its_mean, its_variance, its_least, its_most, its_weight = self[guard]
            mean += its_mean
            variance += its_variance
            least += its_least
            most += its_most
            weight += its_weight
            totals.append((mean, variance, least, most, weight))
        return totals


Ladder = tuple[Sequence[int], list[Estimate]]
"""The places of a row in the order that an attack would take them, and the running totals."""
LADDERS_KEPT = 300
"""A search meets thousands of rows, and most of them in one playout only."""


class Reckoning:
    """What to expect of the rows while these guards are unseen."""

    def __init__(self, unseen: Sequence[Cards]) -> None:
        self.guards = {attribute: Guards(attribute, unseen) for attribute in ATTRIBUTES}
        self.work = 0
        """How much has been reckoned, in boosts weighed. Unlike time, it is the same anywhere."""
        self._ladders: dict[tuple[Attribute, Cards], Ladder] = {}

    def ladder(self, attribute: Attribute, row: Cards) -> Ladder:
        """Wit goes from the end inwards. Otherwise the best bargains come first."""
        ladder = self._ladders.get((attribute, row))
        if ladder is None:
            guards = self.guards[attribute]
            places: Sequence[int] = range(len(row) - 1, -1, -1)
            if attribute == "stealth":
                each = map(guards.__getitem__, row)
                prices = [(one[MEAN] + one[VARIANCE] / 8) / one[WEIGHT] for one in each]
                if row[0].kind == "sheriff":
                    prices[0] = float("inf")
                places = sorted(places, key=prices.__getitem__)
            ladder = places, guards.running([row[place] for place in places])
            if len(self._ladders) == LADDERS_KEPT:
                self._ladders.clear()
            self._ladders[attribute, row] = ladder
        return ladder

    def weight(self, row: Cards) -> float:
        return self.ladder("brawn", row)[1][-1][WEIGHT] if row else 0.0

    def heaviest(self, attribute: Attribute, row: Cards) -> list[int]:
        """The places that Prayer can touch, the most troublesome guard first."""
        guards = self.guards[attribute]
        places = [place for place, guard in enumerate(row) if not guard.fixed]
        return sorted(places, key=lambda place: -guards[row[place]][MEAN])
