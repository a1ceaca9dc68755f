"""Robin Hood, the treasure card game. Rule numbers here are those of docs/treasure.md.

The names here are the types of its views.
"""

from engine.treasure.board import Player, Theft
from engine.treasure.cards import Card
from engine.treasure.view import TreasureView

__all__ = ["Card", "Player", "Theft", "TreasureView"]
