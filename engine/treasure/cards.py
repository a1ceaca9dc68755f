"""The treasure cards, and the threes that they make (rules 1, 2, 7–9)."""

from collections.abc import Iterable
from itertools import combinations
from typing import Literal, NamedTuple, cast

Kind = Literal["gems", "insignia", "gold"]
KINDS: tuple[Kind, ...] = ("gems", "insignia", "gold")
SYMBOLS = {"gems": "hat", "insignia": "stick", "gold": "bow"}
COPIES = 4


class Card(NamedTuple):
    kind: Kind
    value: int

    def __str__(self) -> str:
        return f"{self.kind} {self.value}"

    @property
    def symbol(self) -> str:
        return SYMBOLS[self.kind]

    @staticmethod
    def pattern() -> str:
        return f"(?:{'|'.join(KINDS)}) [1-9]"

    @staticmethod
    def parse(text: str) -> "Card":
        kind, value = text.split()
        return Card(cast(Kind, kind), int(value))


Cards = tuple[Card, ...]

FACES: Cards = tuple(sorted(Card(kind, value) for kind in KINDS for value in range(1, 10)))
ALL_CARDS: Cards = tuple(sorted(FACES * COPIES))
RUN_UP_TO: dict[Card, Cards] = {
    top: tuple(Card(top.kind, top.value - below) for below in (2, 1, 0))
    for top in FACES
    if top.value >= 3
}
_BITS = {card: (1 << 10 * KINDS.index(card.kind) + card.value, 1 << card.value) for card in FACES}
"""A bit for each face, with a gap between the kinds, and a bit for its value."""


def runs(hand: Cards) -> list[Card]:
    """The top card of each three of a kind with consecutive values, in a sorted hand."""
    held = list(dict.fromkeys(hand))
    return [
        top
        for low, top in zip(held, held[2:], strict=False)
        if top.value - low.value == 2 and top.kind == low.kind
    ]


def sets(hand: Cards) -> list[Cards]:
    """Each different three of one value, in a sorted hand."""
    by_value: dict[int, list[Card]] = {}
    for card in hand:
        by_value.setdefault(card.value, []).append(card)
    return [
        three
        for cards in by_value.values()
        if len(cards) >= 3
        for three in dict.fromkeys(combinations(cards, 3))
    ]


class Glance:
    """What one pass over a hand tells, which spares most calls of `runs` and `sets`."""

    __slots__ = ("_held", "_pairs", "_threes", "has_run", "has_set")

    def __init__(self, hand: Cards) -> None:
        held = ones = pairs = threes = 0
        for card in hand:
            face, value = _BITS[card]
            held |= face
            if pairs & value:
                threes |= value
            elif ones & value:
                pairs |= value
            else:
                ones |= value
        self.has_run = held << 1 & held & held >> 1 != 0
        self.has_set = threes != 0
        self._held = held
        self._pairs = pairs
        self._threes = threes

    def in_sets(self, hand: Cards) -> Cards:
        """The hand's cards of which there are three or more of one value."""
        return tuple([card for card in hand if self._threes >> card.value & 1])

    def would_make_run(self, card: Card) -> bool:
        held = self._held | _BITS[card][0]
        return held << 1 & held & held >> 1 != 0

    def would_make_set(self, card: Card) -> bool:
        return self._pairs >> card.value & 1 != 0


def outright(three: Iterable[Card]) -> bool:
    """All three symbols, against which there is no defence."""
    return len({card.symbol for card in three}) == 3
