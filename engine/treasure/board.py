"""A position of the treasure game."""

from typing import Literal

from msgspec import Struct

from engine import game
from engine.treasure.cards import Cards

HAND_LIMIT = 9
OPEN_CARDS = 3
COINS_PER_ROBBERY = 3

Phase = Literal["take", "act", "defend", "forfeit", "loot", "discard", "over"]


class Player(Struct, frozen=True, gc=False):
    """What all can see of a seat."""

    held: int = HAND_LIMIT
    known: Cards = ()
    """Cards that everyone saw go into this hand, and has not seen leave it."""
    loose: Cards = ()
    """Treasures in the hideout that can be stolen."""
    safe: Cards = ()
    """Treasures locked in threes, in the order of locking."""
    coins: int = 0

    @property
    def score(self) -> int:
        return self.coins + sum(card.value for card in self.loose + self.safe)


class Theft(Struct, frozen=True):
    """Three cards on the table, played against a victim."""

    victim: int
    cards: Cards


class Board(game.Board, kw_only=True):
    players: tuple[Player, ...]
    active: int
    """Whose turn it is; a defender decides inside it."""
    turn: int = 1
    phase: Phase = "take"
    taken: int = 0
    acted: bool = False
    theft: Theft | None = None
    robbed: int | None = None
    """Who last lost a treasure in this turn."""
    marian: int | None = None
    stock: int
    open: Cards
    deck_size: int
    discards: Cards = ()
    second_deck: Cards | None = None
    """Once the discards have been reshuffled, what is left of them, sorted."""

    @property
    def must_act(self) -> bool:
        return self.taken == 2 and not self.acted

    @property
    def victims(self) -> list[int]:
        """The seats that the active player could steal from (rules 8, 11)."""
        seats = []
        for seat, player in enumerate(self.players):
            if player.loose and seat != self.active and seat != self.marian:
                seats.append(seat)
        return seats


class Hidden(game.Hidden, kw_only=True):
    hands: tuple[Cards, ...]
    """Each sorted."""
    deck: Cards


Position = game.Position[Board, Hidden]
