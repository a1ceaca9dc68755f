"""Robin Hood, the treasure card game. Rule numbers here are those of docs/treasure.md.

The names here are the types of its views. They are imported on first use, to keep launch quick.
"""

from typing import TYPE_CHECKING

from engine.lazy import exports

__all__ = ["Card", "Player", "Theft", "TreasureView"]

if TYPE_CHECKING:
    from engine.treasure.board import Player, Theft
    from engine.treasure.cards import Card
    from engine.treasure.view import TreasureView
else:
    __getattr__ = exports(__name__, __all__, ("board", "cards", "view"))
