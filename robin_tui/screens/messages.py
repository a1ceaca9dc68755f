"""What a screen or a source may ask of the App, which alone knows every screen."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from textual.message import Message

from engine import State
from robin_tui.deals.catalogue import GameRequest
from robin_tui.deals.seating import SaveMeta

if TYPE_CHECKING:
    from robin_tui.screens.source import Source

Place = Literal[
    "setup",
    "tutorial",
    "puzzles",
    "daily",
    "ladder",
    "code",
    "load",
    "results",
    "gallery",
    "settings",
    "lobby",
]


@dataclass
class Open(Message):
    place: Place


@dataclass
class Leave(Message):
    """Close the game screen on top, or go all the way back to the title screen."""

    to_title: bool = False


class Quit(Message):
    """Leave Robin, after a question if that would lose anything."""


@dataclass
class StartGame(Message):
    request: GameRequest
    ask_first: bool = False
    """Open the set-up screen with this request filled in."""


@dataclass
class Resume(Message):
    path: Path


@dataclass
class PlayFrom(Message):
    state: State
    meta: SaveMeta


@dataclass
class Review(Message):
    state: State
    meta: SaveMeta
    seats: Sequence[int]
    """Those of the people who are looking."""


@dataclass
class ShowSource(Message):
    """Open the game screens on a source of views."""

    source: "Source"
    instead: bool = False
    """In place of the source that is on show."""


@dataclass
class SayOnExit(Message):
    """Print this once the screen has gone, where it is easy to copy."""

    text: str


class SavingChanged(Message):
    """A file has become owed, or is owed no longer."""
