"""A stripped-down game for playouts: no events and no checks.

A test plays it beside the real rules, so that the two cannot drift apart.
"""

from collections.abc import Sequence
from typing import Self

from engine.chance import shuffled, stream
from engine.game import Outcome
from engine.treasure.board import COINS_PER_ROBBERY, OPEN_CARDS, Board
from engine.treasure.bots.seat import CARD, NO_COINS, NUMBER, Seat, numbers
from engine.treasure.cards import Cards

Three = tuple[int, int, int]
SHERIFF = -1
"""The victim of a robbery."""


class Table:
    def __init__(self, board: Board, hands: Sequence[Cards], deck: Cards, seed: int | str) -> None:
        """The seed shuffles the second deck."""
        self.seats = [
            Seat(player, numbers(hand), board.stock)
            for player, hand in zip(board.players, hands, strict=True)
        ]
        self.active = board.active
        self.marian = board.marian
        self.robbed = board.robbed
        self.taken = board.taken
        self.acted = board.acted
        self.stock = board.stock
        self.open = numbers(board.open)
        self.discards = numbers(board.discards)
        self.deck = numbers(reversed(deck))
        self.last_deck = board.second_deck is not None
        self.seed = seed
        self.over = board.outcome is not None
        self.theft: tuple[int, Three, bool | None] | None = None
        """The victim, the cards (still counted in the hand), and whether it was blocked."""
        if board.theft:
            first, second, third = sorted(numbers(board.theft.cards))
            blocked = {"defend": None, "forfeit": True, "loot": False}[board.phase]
            self.theft = board.theft.victim, (first, second, third), blocked
            for card in (first, second, third):
                self._receive(card)

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.seats = [seat.copy() for seat in self.seats]
        twin.active = self.active
        twin.marian = self.marian
        twin.robbed = self.robbed
        twin.taken = self.taken
        twin.acted = self.acted
        twin.stock = self.stock
        twin.open = self.open[:]
        twin.discards = self.discards[:]
        twin.deck = self.deck[:]
        twin.last_deck = self.last_deck
        twin.seed = self.seed
        twin.over = self.over
        twin.theft = self.theft
        return twin

    def victims(self) -> list[int]:
        return [
            index
            for index, seat in enumerate(self.seats)
            if seat.loose and index != self.active and index != self.marian
        ]

    def take(self, card: int) -> None:
        self.open.remove(card)
        self._receive(card)
        self.taken += 1

    def _receive(self, card: int) -> None:
        me = self.seats[self.active]
        me.add(card)
        me.seen.append(card)

    def discard(self, card: int) -> None:
        self.seats[self.active].give_up(card)
        self.discards.append(card)

    def rob(self, top: int) -> None:
        me = self.seats[self.active]
        coins = min(COINS_PER_ROBBERY, self.stock)
        self.discard(top - 2)
        self.discard(top - 1)
        me.give_up(top)
        me.hide(top)
        me.score += coins
        self.stock -= coins
        if coins and not self.stock:
            for seat in self.seats:
                seat.robbing = NO_COINS
        self.acted = True

    def blocker(self, victim: int, three: Three) -> int | None:
        """The first card with which the victim could block, if there is one."""
        rival = self.seats[victim]
        value = three[0] % 10
        if three[0] < three[1] < three[2] or not rival.alike[value]:
            return None
        return min([card for card in rival.hand if card % 10 == value], key=CARD.__getitem__)

    def block(self, victim: int, three: Three, card: int) -> None:
        self.seats[victim].show([card])
        self.theft = victim, three, True

    def loot(self, victim: int, three: Three, card: int) -> None:
        for played in three:
            self.discard(played)
        self.seats[victim].loose.remove(card)
        self.seats[victim].score -= card % 10
        self.seats[self.active].hide(card)
        self.robbed = victim
        self.acted = True
        self.theft = None

    def forfeit(self, three: Three, card: int) -> None:
        self.seats[self.active].show(three)
        self.discard(card)
        self.acted = True
        self.theft = None

    def end_turn(self) -> None:
        if self.robbed is not None:
            self.marian = self.robbed
            self.robbed = None
        while len(self.open) < OPEN_CARDS:
            if self.deck:
                self.open.append(self.deck.pop())
            elif self.last_deck:
                break
            else:
                self._reshuffle()
        self.taken = 0
        self.acted = False
        self.over = not self.open
        self.active = (self.active + 1) % len(self.seats)

    def _reshuffle(self) -> None:
        pile = sorted(CARD[card] for card in self.discards)
        deck = shuffled(pile, stream(self.seed, "second deck"))
        self.deck = [NUMBER[card] for card in reversed(deck)]
        self.discards = []
        self.last_deck = True

    def outcome(self) -> Outcome:
        scores = tuple(seat.score for seat in self.seats)
        return Outcome(tuple(i for i, score in enumerate(scores) if score == max(scores)), scores)
