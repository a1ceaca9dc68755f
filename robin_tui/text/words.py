"""Small helpers for sentences."""

import textwrap
from collections.abc import Iterable
from fractions import Fraction

from engine.judge.advice import Advice, Reason

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")

HINT_WIDTH = 78
HINT_LINES = 2
HINT_LABEL = "Hint: "
HURRIED = "The server is too busy to work out why."


def number(count: int) -> str:
    if count < len(_NUMBERS):
        return _NUMBERS[count]
    return str(count)


def some(count: int, noun: str) -> str:
    """As in "one guard" and "12 guards"."""
    return f"{number(count)} {_agreeing(noun, count)}"


def counted(count: int, noun: str) -> str:
    """Always in figures, as in "1 guard" and "3 guards"."""
    return f"{count} {_agreeing(noun, count)}"


def _agreeing(noun: str, count: int) -> str:
    return noun if count == 1 else f"{noun}s"


def listed(items: Iterable[str], last: str = "and") -> str:
    *most, final = [*items] or ["nobody"]
    if not most:
        return final
    return f"{', '.join(most)} {last} {final}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def uncapital(text: str) -> str:
    return text[:1].lower() + text[1:]


def percent(chance: Fraction | float) -> str:
    """0% and 100% are kept for certainties."""
    rounded = round(100 * chance)
    if rounded == 0 and chance > 0:
        return "<1%"
    if rounded == 100 and chance < 1:
        return ">99%"
    return f"{rounded}%"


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


def prospects(advice: Advice) -> str:
    """The estimates for two plans that were not compared, unless they go against the advice."""
    if advice.runner_up is None:
        return ""
    best = advice.best.chance
    other = advice.runner_up.chance
    if best is None or other is None:
        return ""
    if round(100 * best) <= round(100 * other):
        return " There is little in it."
    return f" You would win about {round(100 * best)}% against {round(100 * other)}%."
