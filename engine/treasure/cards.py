"""The treasure cards, and the threes that they make (rules 1, 2, 7–9)."""

from collections.abc import Iterable
from itertools import combinations
from operator import attrgetter, eq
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
_BIT = {card: 1 << 10 * KINDS.index(card.kind) + card.value for card in FACES}
"""A bit for each face: next to its neighbours in value, and with a gap between the kinds."""
_VALUE = attrgetter("value")


def runs(hand: Cards) -> list[Card]:
    """The top card of each three of a kind with consecutive values, in a sorted hand."""
    held = _bits(hand)
    tops = held & held << 1 & held << 2
    return [card for card in dict.fromkeys(hand) if tops & _BIT[card]] if tops else []


def sets(hand: Cards) -> list[Cards]:
    """Each different three of one value, in a sorted hand."""
    values = sorted(map(_VALUE, hand))
    if not any(map(eq, values, values[2:])):  # As in most hands.
        return []
    by_value: dict[int, list[Card]] = {}
    for card in hand:
        by_value.setdefault(card.value, []).append(card)
    return [
        three
        for cards in by_value.values()
        if len(cards) >= 3
        for three in dict.fromkeys(combinations(cards, 3))
    ]


def completing(hand: Cards, cards: Iterable[Card], *, or_set: bool) -> list[Card]:
    """Those of the cards that would make a run with two of the hand, or perhaps a set."""
    held = _bits(hand)
    gaps = held << 2 & held << 1 | held << 1 & held >> 1 | held >> 1 & held >> 2
    values = list(map(_VALUE, hand)) if or_set else []
    return [card for card in cards if gaps & _BIT[card] or values.count(card.value) >= 2]


def _bits(hand: Cards) -> int:
    held = 0
    for card in hand:
        held |= _BIT[card]
    return held


def outright(three: Iterable[Card]) -> bool:
    """All three symbols, against which there is no defence."""
    return len({card.symbol for card in three}) == 3
