"""What a seat knows of a treasure game."""

from collections import Counter
from collections.abc import Iterable
from typing import Self

from engine.errors import OptionsError
from engine.game import View
from engine.treasure import diagram
from engine.treasure.board import Board, Phase, Player, Theft
from engine.treasure.cards import ALL_CARDS, Cards


def on_the_table(board: Board) -> Cards:
    """Every card that lies face up."""
    hideouts = tuple(card for player in board.players for card in player.loose + player.safe)
    cards = board.open + board.discards + hideouts
    if board.theft:
        cards += board.theft.cards
    return cards


class TreasureView(View, frozen=True):
    """docs/views.md describes the members. Seats count from 0."""

    board: Board
    secret: Cards | None

    @classmethod
    def of(cls, view: View) -> Self:
        """The same view, for a type checker. Raises OptionsError if it is of another game."""
        if not isinstance(view, cls):
            raise OptionsError(f"This is a view of {view.options.game}, not of treasure.")
        return view

    def _diagram(self) -> Iterable[str]:
        return diagram.lines(self.board, self.secret)

    @property
    def phase(self) -> Phase:
        return self.board.phase

    @property
    def active(self) -> int:
        """Whose turn it is. A defender decides inside the thief's turn."""
        return self.board.active

    @property
    def must_act(self) -> bool:
        """The active seat took two cards, and has yet to rob or steal."""
        return self.board.must_act

    @property
    def hand(self) -> Cards:
        """Sorted; empty for a watcher."""
        return self.secret or ()

    @property
    def open_cards(self) -> Cards:
        return self.board.open

    @property
    def hideouts(self) -> tuple[Player, ...]:
        """Each seat's treasures and coins, and the size of its hand."""
        return self.board.players

    @property
    def scores(self) -> tuple[int, ...]:
        """By seat, if the game ended now."""
        return tuple(player.score for player in self.board.players)

    @property
    def marian(self) -> int | None:
        """The seat that she protects."""
        return self.board.marian

    @property
    def theft(self) -> Theft | None:
        """The theft that is under way."""
        return self.board.theft

    @property
    def coins_left(self) -> int:
        return self.board.stock

    @property
    def deck_size(self) -> int:
        return self.board.deck_size

    @property
    def last_deck(self) -> bool:
        """The discards have been reshuffled, so the game ends with this deck."""
        return self.board.second_deck is not None

    @property
    def discards(self) -> Cards:
        return self.board.discards

    @property
    def discreet(self) -> bool:
        return self.board.phase == "defend"

    def certain(self, seat: int) -> Cards:
        """The cards that this view knows the seat to hold."""
        if seat not in range(len(self.board.players)):
            raise OptionsError(f"There is no seat {seat!r}: seats count from 0.")
        if seat == self.seat:
            return self.hand
        return self.board.players[seat].known

    def unplaced(self) -> Cards:
        """The cards that are in another hand or in the first deck, without it being known which."""
        placed = Counter(on_the_table(self.board) + (self.board.second_deck or ()))
        for seat in range(len(self.board.players)):
            placed.update(self.certain(seat))
        return tuple((Counter(ALL_CARDS) - placed).elements())
