"""One seat's chance to win through a game, with each change split by its cause.

A decision is worth the mean chance over all that could have come of it, less the chance before.
Luck is the chance that did come, less that mean. Every figure is in whole points, which add up.
"""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import pairwise
from typing import Literal, NamedTuple

from engine.analysis import Assessment
from engine.arithmetic import add_up

Cause = Literal["own", "others", "luck"]

STROKE = 12
"""Luck of fewer points is not singled out."""
NOTABLE = 3
"""Nor is a move that gained fewer, or another seat's that lost fewer."""


class Swing(NamedTuple):
    start: int
    end: int
    """Numbers of moves made."""
    before: int
    after: int
    own: int
    others: int
    luck: int


class TurningPoint(NamedTuple):
    start: int
    end: int
    cause: Cause
    points: int
    """For one of the seat's mistakes, minus what the better move would have saved."""

    @property
    def step(self) -> int:
        """Where to look: before a decision, and after a stroke of luck."""
        return self.end if self.cause == "luck" else self.start


def percent(chance: float) -> int:
    return round(100 * chance)


def _cause(assessment: Assessment) -> Cause:
    return "own" if assessment.mover is None else "others"


class Story:
    def __init__(self, seat: int, found: Iterable[Assessment]) -> None:
        """Assessments of other seats' chances are left out."""
        own = sorted((a for a in found if a.seat == seat), key=lambda a: (a.index, bool(a.played)))
        self.seat = seat
        self.assessments = {assessment.index: assessment for assessment in own}
        self._indices = list(self.assessments)

    @property
    def mistakes(self) -> list[Assessment]:
        return [each for each in self.assessments.values() if each.mistake]

    @property
    def cost(self) -> int:
        """The points that the seat's mistakes gave away, large and small."""
        return percent(add_up(mistake.loss for mistake in self.mistakes))

    def chance(self, index: int) -> int | None:
        """The chart's height after that many moves; None where the analysis has yet to come."""
        if not self._indices or index > self._indices[-1]:
            return None
        last = self.assessments[self._indices[bisect_right(self._indices, index) - 1]]
        if index > last.index:
            return percent(last.after)
        return percent(last.chance)

    def swing(self, start: int, end: int) -> Swing | None:
        before = self.chance(start)
        after = self.chance(end)
        if before is None or after is None:
            return None
        own = self._decided("own", end) - self._decided("own", start)
        others = self._decided("others", end) - self._decided("others", start)
        # Each move's effect is in those two, so this is the sum of the luck that followed each.
        luck = after - (before + own + others)
        return Swing(start, end, before, after, own, others, luck)

    def _decided(self, cause: Cause, end: int) -> int:
        """What moves of this cause have added so far. Rounding the sum loses no small ones."""
        moves = [each for each in self.assessments.values() if _cause(each) == cause]
        return percent(add_up(each.effect for each in moves if each.index < end))

    def turning_points(self) -> list[TurningPoint]:
        """Each mistake, clear gain, clear move of another and stroke of luck, weightiest first."""
        found = []
        for index, each in self.assessments.items():
            if points := _points(each):
                found.append(TurningPoint(index, index + len(each.played), _cause(each), points))
        for first, second in pairwise(self.assessments.values()):
            luck = percent(second.chance) - percent(first.chance + first.effect)
            if abs(luck) >= STROKE:
                found.append(TurningPoint(first.index, second.index, "luck", luck))
        return sorted(found, key=lambda point: -abs(point.points))


def _points(move: Assessment) -> int:
    """What the move is singled out for; 0 if it is not."""
    if move.mistake:
        return -max(1, percent(move.loss))
    if move.mover is None and move.effect < 0:
        return 0
    if abs(move.effect) > move.noise and abs(percent(move.effect)) >= NOTABLE:
        return percent(move.effect)
    return 0
