"""The way to the book of ballads, whose pages are in `menus/book.py`."""

from dataclasses import dataclass

from robin_tui.deals.catalogue import GameRequest
from robin_tui.session.options import Next


@dataclass
class OpenBook(Next):
    like: GameRequest | None = None
    """The game just played, whose table goes on together."""
