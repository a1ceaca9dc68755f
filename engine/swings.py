"""One seat's chance to win through a game, with each change split by its cause.

Every figure is a whole percentage, or a difference of two, so that the parts add up as shown.
"""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import pairwise
from typing import Literal, NamedTuple

from engine.analysis import Assessment

Cause = Literal["own", "others", "luck"]

STROKE = 30
"""Luck of fewer points could be the estimate's own noise, and is not singled out."""


class Swing(NamedTuple):
    start: int
    end: int
    """Numbers of moves made."""
    before: int
    after: int
    own: int
    others: int

    @property
    def luck(self) -> int:
        """All the rest: the cards, and whatever decisions were too slight to measure."""
        return self.after - self.before - self.own - self.others


class TurningPoint(NamedTuple):
    start: int
    end: int
    cause: Cause
    points: int

    @property
    def step(self) -> int:
        """Where to look: before a decision, and after a stroke of luck."""
        return self.end if self.cause == "luck" else self.start


def percent(chance: float) -> int:
    return round(100 * chance)


def points_of(assessment: Assessment) -> int:
    return percent(assessment.chance + assessment.effect) - percent(assessment.chance)


def _cause(assessment: Assessment) -> Cause:
    return "own" if assessment.mover is None else "others"


class Story:
    def __init__(self, seat: int, found: Iterable[Assessment]) -> None:
        """Assessments of other seats' chances are left out."""
        own = sorted((a for a in found if a.seat == seat), key=lambda a: (a.index, bool(a.effect)))
        self.seat = seat
        self.assessments = {assessment.index: assessment for assessment in own}
        self._indices = list(self.assessments)

    def chance(self, index: int) -> int | None:
        """The chart's height after that many moves; None where the analysis has yet to come."""
        if not self._indices or index > self._indices[-1]:
            return None
        last = self.assessments[self._indices[bisect_right(self._indices, index) - 1]]
        if index > last.index:
            return percent(last.chance) + points_of(last)
        return percent(last.chance)

    def swing(self, start: int, end: int) -> Swing | None:
        before = self.chance(start)
        after = self.chance(end)
        if before is None or after is None:
            return None
        within = [each for index, each in self.assessments.items() if start <= index < end]
        own = sum(points_of(each) for each in within if _cause(each) == "own")
        return Swing(start, end, before, after, own, sum(map(points_of, within)) - own)

    def turning_points(self) -> list[TurningPoint]:
        """Each clear decision and stroke of luck, the weightiest first."""
        found = [
            TurningPoint(index, index + len(each.played), _cause(each), points_of(each))
            for index, each in self.assessments.items()
        ]
        for start, end in pairwise(self._indices):
            if (swing := self.swing(start, end)) and abs(swing.luck) >= STROKE:
                found.append(TurningPoint(start, end, "luck", swing.luck))
        return sorted((each for each in found if each.points), key=lambda p: -abs(p.points))
