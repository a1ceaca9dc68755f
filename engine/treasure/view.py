"""What a seat knows of a treasure game."""

from collections import Counter

from engine.game import View
from engine.treasure.board import Board
from engine.treasure.cards import ALL_CARDS, Cards


def on_the_table(board: Board) -> Cards:
    """Every card that lies face up."""
    hideouts = tuple(card for player in board.players for card in player.loose + player.safe)
    return board.open + board.discards + hideouts + (board.theft.cards if board.theft else ())


class TreasureView(View, frozen=True):
    board: Board
    secret: Cards | None

    @property
    def hand(self) -> Cards:
        """Sorted; empty for a watcher."""
        return self.secret or ()

    @property
    def discreet(self) -> bool:
        return self.board.phase == "defend"

    def certain(self, seat: int) -> Cards:
        """The cards that this view knows the seat to hold."""
        return self.hand if seat == self.seat else self.board.players[seat].known

    def unplaced(self) -> Cards:
        """The cards that are in another hand or in the first deck, without it being known which."""
        placed = Counter(on_the_table(self.board) + (self.board.second_deck or ()))
        for seat in range(len(self.board.players)):
            placed.update(self.certain(seat))
        return tuple((Counter(ALL_CARDS) - placed).elements())
