"""Rows and places as players type them."""

import re
from collections.abc import Sequence

from engine import IllegalActionError

ROWS = {"1": 0, "2": 1, "3": 2, "wall": 0, "courtyard": 1, "sheriff": 2, "sheriff's": 2}


def row_of(word: str) -> int:
    if word not in ROWS:
        raise IllegalActionError(f"There is no row {word}: the rows are 1, 2 and 3.")
    return ROWS[word]


def numbers(words: Sequence[str], count: int, what: str = "place") -> list[int]:
    """The indices that "1 3", "2 to 5", "2-5" or "all" name, of so many things."""
    text = re.sub(r" ?(?:\bto\b|-) ?", "-", " ".join(word for word in words if word != "and"))
    if text == "all":
        text = f"1-{count}"
    found: list[int] = []
    for part in text.split() or [""]:
        first = last = 0
        if span := re.fullmatch(r"([0-9]{1,4})(?:-([0-9]{1,4}))?", part):
            first = int(span[1])
            last = int(span[2] or first)
        if not 1 <= first <= last <= count:
            raise IllegalActionError(f"Name each {what} by its number, from 1 to {count}.")
        found += range(first - 1, last)
    if len({*found}) < len(found):
        raise IllegalActionError(f"Name each {what} only once.")
    return found
