"""One player's stay in plain mode."""

from dataclasses import dataclass
from pathlib import Path

from robin_tui.plain.console import Console
from robin_tui.profile import Profile


@dataclass
class Visit:
    console: Console
    profile: Profile
    remote: bool = False
    """The files are a server's, so the player is told of no path."""
    scripted: bool = False
    """A command's input is no terminal, so it ends with its game instead of offering more."""
    save_path: Path | None = None
    """Of the game that is open."""
