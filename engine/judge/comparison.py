"""Finding what separates two plans, by trying both on the same fresh deals.

The deals that chose the best plan flatter it, so they are not used again.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from math import copysign, inf, sqrt
from typing import NamedTuple

from msgspec.structs import replace

from engine.arithmetic import add_up
from engine.judge.advice import Advice, Reason, Verdict

Fact = tuple[str, int | None]
"""What is measured, and of which row or seat."""

SURE = 2.0
"""The standard errors by which two figures must differ before that is said."""
FIRST_LOOK = 40
BEYOND_DOUBT = 4.5
"""After so many deals, a lead of so many standard errors needs no more."""


class Trial(NamedTuple):
    """How one plan came out on one deal."""

    score: float
    facts: Mapping[Fact, float]
    """One that is missing counts as 0."""


Pairs = Sequence[tuple[Trial, Trial]]


def run(pairs: Iterable[tuple[Trial, Trial]], most: int) -> Pairs:
    """Up to `most` trials of both plans, or only the first few if those settle which is better."""
    source = iter(pairs)
    tried = list(islice(source, min(most, FIRST_LOOK)))
    leads = [one.score - other.score for one, other in tried]
    if any(leads) and _errors(leads) < BEYOND_DOUBT:
        tried += islice(source, most - len(tried))
    return tried


def judged(advice: Advice, pairs: Pairs, weights: Mapping[Fact, float], trifle: float) -> Advice:
    """The advice with its verdict and reasons.

    A weight is what one unit of a fact adds to the score. A lead of less than `trifle` is none.
    """
    leads = [one.score - other.score for one, other in pairs]
    verdict: Verdict = "close"
    if abs(_errors(leads)) >= SURE and abs(_mean(leads)) >= trifle:
        verdict = "clear" if _mean(leads) > 0 else "disputed"
    found = []
    for fact, weight in weights.items():
        gaps = [one.facts.get(fact, 0.0) - other.facts.get(fact, 0.0) for one, other in pairs]
        if abs(_errors(gaps)) >= SURE:
            found.append((weight * _mean(gaps), measured(pairs, fact)))
    found.sort(key=lambda item: -abs(item[0]))
    return replace(
        advice,
        verdict=verdict,
        reasons=tuple(reason for share, reason in found if share > 0),
        drawbacks=tuple(reason for share, reason in found if share < 0),
    )


def measured(pairs: Pairs, fact: Fact) -> Reason:
    best = _mean([trial.facts.get(fact, 0.0) for trial, _ in pairs])
    other = _mean([trial.facts.get(fact, 0.0) for _, trial in pairs])
    return Reason(fact[0], best, other, fact[1])


def _mean(values: Sequence[float]) -> float:
    return add_up(values) / len(values)


def _errors(values: Sequence[float]) -> float:
    """How many standard errors their mean is from 0."""
    mean = _mean(values)
    if abs(mean) < 1e-9:
        return 0.0
    variance = add_up([(value - mean) ** 2 for value in values]) / max(1, len(values) - 1)
    if variance:
        return mean / sqrt(variance / len(values))
    return copysign(inf, mean)
