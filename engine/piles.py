"""Piles of cards are tuples. These return changed copies."""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def without(pile: Iterable[T], cards: Iterable[T]) -> tuple[T, ...]:
    """The pile less one copy of each of the cards."""
    rest = [*pile]
    for card in cards:
        rest.remove(card)
    return tuple(rest)


def put(pile: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """The pile with `item` in place of what was at `index`."""
    changed = [*pile]
    changed[index] = item
    return tuple(changed)
