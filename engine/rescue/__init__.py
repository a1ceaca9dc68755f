"""Rescuing Robin Hood. Rule numbers in this package are those of docs/rescue.md.

The names here are the types of its views. They are imported on first use, to keep launch quick.
"""

from typing import TYPE_CHECKING

__all__ = [
    "Attribute",
    "Band",
    "Bidding",
    "Card",
    "Guard",
    "HiddenGuard",
    "Keeping",
    "Moving",
    "OpenGuard",
    "Outlaw",
    "Outwitting",
    "RescueView",
    "Row",
    "Scouting",
    "Smiting",
    "Sneaking",
    "Total",
    "Turn",
    "Twist",
]

if TYPE_CHECKING:
    from engine.rescue.board import (
        Band,
        Bidding,
        Keeping,
        Moving,
        Outlaw,
        Outwitting,
        Scouting,
        Smiting,
        Sneaking,
        Turn,
    )
    from engine.rescue.cards import Attribute, Card
    from engine.rescue.effects.kinds import Twist
    from engine.rescue.odds import Total
    from engine.rescue.seen import Guard, HiddenGuard, OpenGuard, Row
    from engine.rescue.view import RescueView
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'engine.rescue' has no attribute {name!r}")
        from engine.rescue import board, cards, odds, seen, view

        # The order matters: `Row` is the one in `seen`, and not the board's own.
        homes = map(vars, (seen, board, cards, odds, view))
        return next(home[name] for home in homes if name in home)
