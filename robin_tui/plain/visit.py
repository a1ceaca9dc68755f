"""One player's stay in plain mode."""

from dataclasses import dataclass, field
from pathlib import Path

from robin_tui.plain.console import Console
from robin_tui.session.profile import Profile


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
    _explained: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.console.unsaved = lambda: self.profile.unsaved()

    def explain(self, *lines: str) -> None:
        """Say each of these only once in a visit."""
        self.console.tell(*(line for line in lines if line not in self._explained))
        self._explained.update(lines)
