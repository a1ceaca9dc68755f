"""The rules of both games, with no screen attached. docs/python.md is the manual."""

from engine.actions import Action
from engine.bots import BOTS, new_bot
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
from engine.game import GAMES, Bot, Event, Options, Outcome, State, View
from engine.record import Summary, dumps, loads
from engine.rescue.twists import TWISTS
from engine.setup import new_game
from engine.store import Store, Update

__all__ = [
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
    "Outcome",
    "PackError",
    "SaveError",
    "StaleMoveError",
    "State",
    "Store",
    "Summary",
    "Update",
    "View",
    "WrongSeatError",
    "dumps",
    "loads",
    "new_bot",
    "new_game",
]
