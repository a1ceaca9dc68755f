"""Small helpers for sentences."""

from collections.abc import Iterable
from fractions import Fraction

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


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


def sentence(text: str) -> str:
    """With a full stop, unless it has an end already."""
    return text if text.endswith((".", "?", "!")) else f"{text}."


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
