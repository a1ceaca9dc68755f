"""What the screens of shared tables ask of a visitor's App."""

from dataclasses import dataclass

from textual.message import Message

from robin_tui.rooms.config import RoomConfig
from robin_tui.rooms.room import Room


@dataclass
class CreateTable(Message):
    config: RoomConfig


@dataclass
class GoToTable(Message):
    room: Room


@dataclass
class UseCode(Message):
    code: str


class Unlink(Message):
    """Be whoever this key or browser was before it was linked."""
