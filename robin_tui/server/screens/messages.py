"""What the screens of shared tables ask of a visitor's App."""

from dataclasses import dataclass

from textual.message import Message

from robin_tui.server.rooms.config import RoomConfig
from robin_tui.server.rooms.room import Room


@dataclass
class CreateTable(Message):
    config: RoomConfig


@dataclass
class GoToTable(Message):
    room: Room


@dataclass
class CutOff(Message):
    """Unlink a key or a browser, perhaps this one."""

    login: str


class StartAgain(Message):
    """The visitor has become somebody else."""
