"""One seat's cards as numbers and bits, which is how the bots manage a game in a millisecond.

Worths here and in `habits` only rank choices. Their weights were tuned by self-play.
A card is `10 * kind + value`. The unused 0, 10 and 20 keep a run from crossing into another kind.
"""

from collections.abc import Iterable
from functools import cache

from engine.arithmetic import add_up
from engine.treasure.board import Player
from engine.treasure.cards import FACES, KINDS, Card

NUMBER = {card: 10 * KINDS.index(card.kind) + card.value for card in FACES}
CARD = {number: card for card, number in NUMBER.items()}

RUN_SHARE = (0.0, 0.0, 0.13, 1.3)
"""What a run is worth for each point of its top card, by how many of its cards are held."""
RUN_BONUS = 1.0
NO_COINS = 0.36
"""What is left of a run's worth once the stock is empty."""
SET_STEP = (0.0, 0.0, 1.6, 0.3, 1.5, 1.6, *[0.0] * 7)
"""What one more card of a value is worth, by how many are held."""
SYMBOL_STEP = (0.0, 0.8, 2.0)
"""What a new symbol for a value is worth, by how many others are held."""
LOCK = (0.0, 13.0, 18.0)
"""What a treasure is worth beyond its value, by how many loose ones of its kind it joins."""
LOOSE = 0.17
"""What a point of a loose treasure is worth. It seldom stays for long."""


@cache
def _run_worth(values: int) -> float:
    """What one kind's cards, as bits, are worth for runs. A complete run's count only once."""
    windows = [(top + RUN_BONUS, 7 << top - 2) for top in range(3, 10)]
    complete = [
        RUN_SHARE[3] * points + _run_worth(values ^ run)
        for points, run in windows
        if values & run == run
    ]
    if complete:
        return max(complete)
    return add_up(RUN_SHARE[(values & run).bit_count()] * points for points, run in windows)


_EACH_KIND = 1 | 1 << 10 | 1 << 20
_RUN_STEP = [
    [
        _run_worth(2 * held | 1 << value) - _run_worth(2 * held & ~(1 << value))
        for held in range(512)
    ]
    for value in range(10)
]


@cache
def _bits(mask: int) -> tuple[int, ...]:
    return tuple(bit for bit in range(mask.bit_length()) if mask >> bit & 1)


class Seat:
    """A hand and a hideout, changed in place."""

    __slots__ = ("alike", "copies", "faces", "hand", "loose", "robbing", "score", "seen", "threes")

    def __init__(self, player: Player, hand: Iterable[int], stock: int) -> None:
        self.score = player.score
        self.loose = [NUMBER[card] for card in player.loose]
        self.seen = numbers(player.known)
        """The part of the hand that everyone knows."""
        self.robbing = 1.0 if stock else NO_COINS
        """How much runs are wanted."""
        self.hand: list[int] = []
        self.copies = [0] * 30
        """How many of each card the hand holds, and `alike` how many of each value."""
        self.alike = [0] * 10
        self.faces = 0
        """A bit for each card held, and in `threes` for each value held three times or more."""
        self.threes = 0
        for card in hand:
            self.add(card)

    def copy(self) -> "Seat":
        twin = object.__new__(Seat)
        twin.score = self.score
        twin.faces = self.faces
        twin.threes = self.threes
        twin.loose = self.loose[:]
        twin.hand = self.hand[:]
        twin.seen = self.seen[:]
        twin.robbing = self.robbing
        twin.copies = self.copies[:]
        twin.alike = self.alike[:]
        return twin

    def add(self, card: int) -> None:
        value = card % 10
        self.hand.append(card)
        self.copies[card] += 1
        self.faces |= 1 << card
        self.alike[value] += 1
        if self.alike[value] == 3:
            self.threes |= 1 << value

    def remove(self, card: int) -> None:
        value = card % 10
        self.hand.remove(card)
        self.copies[card] -= 1
        if not self.copies[card]:
            self.faces ^= 1 << card
        self.alike[value] -= 1
        if self.alike[value] == 2:
            self.threes ^= 1 << value

    def show(self, cards: Iterable[int]) -> None:
        """Let everyone see some cards of the hand, and keep them."""
        unmatched = self.seen[:]
        for card in cards:
            if card in unmatched:
                unmatched.remove(card)
            else:
                self.seen.append(card)

    def give_up(self, card: int) -> None:
        """Remove a card in everyone's sight."""
        self.remove(card)
        if card in self.seen:
            self.seen.remove(card)

    def hide(self, card: int) -> None:
        self.score += card % 10
        self.loose = self.loose_with(card)

    def runs(self) -> tuple[int, ...]:
        """The top card of each."""
        faces = self.faces
        return _bits(faces & faces << 1 & faces << 2)

    def sets(self) -> tuple[int, ...]:
        """The value of each."""
        return _bits(self.threes)

    def completes(self, card: int) -> bool:
        """Whether a hand with neither a run nor a set would have one with this card."""
        faces = self.faces | 1 << card
        return bool(faces & faces << 1 & faces << 2) or self.alike[card % 10] == 2

    def seen_with(self, value: int) -> bool:
        seen = self.seen
        return value in seen or value + 10 in seen or value + 20 in seen

    def loose_with(self, card: int) -> list[int]:
        """What could be stolen once this treasure is in the hideout."""
        others = [other for other in self.loose if other // 10 != card // 10]
        if len(self.loose) - len(others) == 2:
            return others
        return [*self.loose, card]

    def want(self, card: int, held: int = 0) -> float:
        """What a card adds to the hand. `held` is 1 if it is there already."""
        value = card % 10
        faces = self.faces
        worth = SET_STEP[self.alike[value] - held]
        if self.copies[card] > held:
            return worth
        worth += SYMBOL_STEP[(faces >> value & _EACH_KIND).bit_count() - held]
        return worth + self.robbing * _RUN_STEP[value][faces >> card - value + 1 & 511]

    def run_worth(self) -> float:
        faces = self.faces
        return self.robbing * add_up([_run_worth(faces >> first & 1023) for first in (0, 10, 20)])

    def prize(self, card: int, loose: float = LOOSE) -> float:
        """What a treasure adds: the three that it locks, or else `loose` times its value."""
        kind = card // 10
        joins = 0
        points = card % 10
        for other in self.loose:
            if other // 10 == kind:
                joins += 1
                points += other % 10
        return LOCK[joins] + (points if joins == 2 else loose * (card % 10))


def numbers(cards: Iterable[Card]) -> list[int]:
    return [NUMBER[card] for card in cards]
