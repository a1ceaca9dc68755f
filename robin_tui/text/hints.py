"""The wording that both games' hints share."""

import textwrap
from collections.abc import Iterable

from engine.judge.advice import Reason

HINT_WIDTH = 78
HINT_LINES = 2
HINT_LABEL = "Hint: "
HURRIED = "The server is too busy to work out why."


def fitting(texts: Iterable[str]) -> str:
    """The first of these wordings of a hint that fits its two lines, or else the shortest."""
    texts = list(texts)
    fit = (t for t in texts if len(textwrap.wrap(HINT_LABEL + t, HINT_WIDTH)) <= HINT_LINES)
    return next(fit, min(texts, key=len))


def figures(reason: Reason) -> tuple[str, str]:
    """Two measured shares as percentages."""
    return f"{reason.best:.0%}", f"{reason.other:.0%}"


def gap(reason: Reason) -> str:
    """By how much two measured means differ, as in "2.4" or "12"."""
    size = abs(reason.best - reason.other)
    if size >= 3:
        return f"{size:.0f}"
    return f"{size:.1f}".removesuffix(".0")
