"""Numbers and names as people give them, on a keypad or in a line."""

import re
from collections.abc import Sequence

from engine.tally.entries import LARGEST, MOST_PLAYERS, Amount
from robin_tui.text.errors import RobinError
from robin_tui.text.names import NAME_LENGTH, clean

FIGURE = re.compile(r"[+-]?[0-9]+(?:[+-][0-9]+)*")


def amount(text: str) -> Amount:
    """A total, a sum such as "3+2+4", or a change such as "+2"."""
    total = sum(_terms(text))
    more = text[0] in "+-"
    if total < 0 and not more:
        raise RobinError(f"{text} is less than nothing.")
    return Amount(total, more)


def parts(text: str) -> tuple[int, ...]:
    """Each number of a sum."""
    if "-" in text:
        raise RobinError(f"{text} has a minus, which only a correction can have.")
    return tuple(_terms(text))


def whole(text: str) -> int:
    return sum(parts(text))


def _terms(text: str) -> list[int]:
    if not FIGURE.fullmatch(text):
        raise RobinError(f"{text} is no number. Give one such as 9, or a sum such as 3+2+4.")
    terms = list(map(int, re.findall(r"[+-]?[0-9]+", text)))
    if max(map(abs, [*terms, sum(terms)])) > LARGEST:
        raise RobinError(f"The board counts up to {LARGEST}.")
    return terms


def players(text: str) -> tuple[str, ...]:
    """Names with commas between them, or how many there are."""
    text = clean(text)
    if re.fullmatch("[0-9]{1,3}", text):
        return _checked(usual_names(int(text)))
    names = re.split(r"[,;，]| and | & ", text)
    return _checked([name for name in map(str.strip, names) if name])


def usual_names(count: int) -> tuple[str, ...]:
    return tuple(f"Player {seat + 1}" for seat in range(count))


def _checked(names: Sequence[str]) -> tuple[str, ...]:
    if not 1 <= len(names) <= MOST_PLAYERS:
        raise RobinError(f"A board is for 1 to {MOST_PLAYERS} players, not {len(names)}.")
    if max(map(len, names)) > NAME_LENGTH:
        raise RobinError(f"A name may have {NAME_LENGTH} characters. Put commas between names.")
    if len({name.casefold() for name in names}) < len(names):
        raise RobinError("Two players have the same name.")
    return tuple(names)
