"""Where a game screen's views come from: a live game, a lesson, a review, a shared table."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from textual.app import App
from textual.widget import Widget

from robin_tui.session.cursor import Option, Steps
from robin_tui.session.frame import Frame
from robin_tui.session.presenter import presenter_of
from robin_tui.widgets.controls import Item, call


class Source(ABC):
    """Every method runs in the App's queue. Only `changed` may be called from elsewhere."""

    app: App[Any]
    """To post messages to, and to open modals on. It is set before `open`."""
    plays = False
    """Whether hints and undo are on offer."""

    def __init__(self, game: str) -> None:
        self.game = game
        self.presenter = presenter_of(game)
        self.changed: Callable[[], object] = lambda: None
        """Call this when there is a new frame to show. The screen does so after each action."""

    @abstractmethod
    def frame(self) -> Frame:
        """What to show now."""

    @abstractmethod
    def menu(self) -> list[Item]:
        """Its own entries for the menu, which go between the help and the settings."""

    def panel(self) -> Widget | None:
        """A new widget for each screen, with the id "panel". Focused, its BINDINGS come first."""
        return None

    async def open(self) -> None:  # noqa: B027
        """Before the first frame."""

    async def advance(self, in_sight: bool) -> None:  # noqa: B027
        """Before each frame. The table is not `in_sight` while another screen covers it."""

    async def close(self) -> None:  # noqa: B027
        """The player has left, or the program is ending."""

    def ready_for(self, key: str) -> bool:
        """Asked before each key, until it says yes."""
        return True

    def aimed(self, option: Option) -> None:  # noqa: B027
        """The player has moved the cursor."""

    async def choose(self, option: Option) -> None:
        """The player has pressed Enter."""
        if option.run:
            await call(option.run)

    async def play(self, steps: Steps) -> None:  # noqa: B027
        """Make these moves, and take these back, without further question."""

    async def hint(self) -> None:  # noqa: B027
        """The player has pressed `h`."""

    def complain(self, text: str) -> None:  # noqa: B027
        """Say why a key did nothing."""
