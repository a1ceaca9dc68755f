"""Repeatable luck.

Every shuffle has a stream of its own, named by the game's seed and by what it is for. A seed is
therefore the whole random state, and one player's choices never disturb a later deal. Only
`Random.random` is used, since Python promises no other method to stay the same.
"""

from collections.abc import Iterable
from math import floor
from random import Random
from typing import TypeVar

T = TypeVar("T")


def stream(seed: int | str, purpose: str = "") -> Random:
    return Random(f"{seed}/{purpose}")


def draw(items: Iterable[T], count: int, luck: Random) -> tuple[T, ...]:
    """The top `count` of the items after a fair shuffle."""
    pile = list(items)
    random = luck.random
    size = len(pile)
    for top in range(min(count, size)):
        other = top + floor(random() * (size - top))
        pile[top], pile[other] = pile[other], pile[top]
    return tuple(pile[:count])


def shuffled(items: Iterable[T], luck: Random) -> tuple[T, ...]:
    pile = tuple(items)
    return draw(pile, len(pile), luck)


def one_of(items: Iterable[T], luck: Random) -> T:
    pile = tuple(items)
    return pile[floor(luck.random() * len(pile))]
