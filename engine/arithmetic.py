"""Numbers that come out alike on every Python."""

from collections.abc import Iterable


def add_up(values: Iterable[float]) -> float:
    """From left to right. Use it for floats: `sum` rounds them otherwise from Python 3.12 on."""
    total = 0.0
    for value in values:
        total += value
    return total
