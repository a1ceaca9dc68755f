"""The rules of both games, with no screen attached. docs/python.md is the manual."""

from typing import TYPE_CHECKING

from engine.actions import Action
from engine.bots import BOTS, bots_of, new_bot, playout
from engine.errors import (
    EngineError,
    IllegalActionError,
    MalformedActionError,
    NewerSaveError,
    OptionsError,
    PackError,
    SaveError,
    StaleMoveError,
    WrongSeatError,
)
from engine.game import Bot, Event, Options, State, View
from engine.games import GAMES
from engine.record import dumps, loads
from engine.rescue.ballads.book import BALLADS
from engine.setup import new_game
from engine.store import Store, Update

if TYPE_CHECKING:
    from engine.rescue.effects.twists import TWISTS

__all__ = [
    "BALLADS",
    "BOTS",
    "GAMES",
    "TWISTS",
    "Action",
    "Bot",
    "EngineError",
    "Event",
    "IllegalActionError",
    "MalformedActionError",
    "NewerSaveError",
    "Options",
    "OptionsError",
    "PackError",
    "SaveError",
    "StaleMoveError",
    "State",
    "Store",
    "Update",
    "View",
    "WrongSeatError",
    "bots_of",
    "dumps",
    "loads",
    "new_bot",
    "new_game",
    "playout",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """`engine.treasure` and the like need no import of their own, and cost nothing unused."""
        match name:
            case "TWISTS":
                from engine.rescue.effects.twists import TWISTS

                return TWISTS
            case "treasure":
                import engine.treasure as module
            case "analysis":
                import engine.analysis as module
            case "pettingzoo":
                import engine.pettingzoo as module
            case _:
                raise AttributeError(f"module 'engine' has no attribute {name!r}")
        return module
