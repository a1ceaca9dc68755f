"""How one game is turned into numbers."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from engine.actions import Action

Numbers = NDArray[np.float32]
Fields = dict[str, Numbers | Sequence[float]]
"""The named parts of an observation, in order. Each has the same length in every position."""

T = TypeVar("T")


class Coding(Protocol):
    """Made from a first deal. It suits every game with the same options."""

    def actions(self, seat: int) -> Iterable[Action]:
        """All that the seat could ever do. Other seats come in clockwise order from its own."""

    def fields(self, view: Any) -> Fields: ...

    def points(self, view: Any) -> Sequence[int]:
        """By seat, a public measure of how well it is doing."""


def from_seat(items: Sequence[T], seat: int) -> list[T]:
    """Clockwise, with this seat's first."""
    return [*items[seat:], *items[:seat]]


@lru_cache(maxsize=1024)
def one_hot(size: int, index: int | None, first: int = 0) -> Numbers:
    """Counted round from `first`. All zeros for None."""
    numbers = np.zeros(size, np.float32)
    if index is not None:
        numbers[(index - first) % size] = 1
    return numbers
