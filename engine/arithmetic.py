"""Numbers that come out alike on every Python, and from every library."""

from collections.abc import Iterable
from operator import index
from typing import Any


def add_up(values: Iterable[float]) -> float:
    """Add from left to right. Use it for floats: `sum` rounds differently from Python 3.12 on."""
    total = 0.0
    for value in values:
        total += value
    return total


def as_int(value: Any) -> Any:
    """Any integer, such as NumPy's, as an `int`. A bool, or anything else, is left as it is."""
    if isinstance(value, bool):
        return value
    try:
        return index(value)
    except TypeError:
        return value
