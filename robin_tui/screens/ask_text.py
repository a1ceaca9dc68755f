"""The box that asks for a line of text."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Input

from robin_tui.names import clean
from robin_tui.screens.base import Modal
from robin_tui.screens.modals import Box
from robin_tui.widgets.fields import TextField
from robin_tui.widgets.key_bar import KeyBar


class AskText(Modal[str | None]):
    """Enter on an empty line gives up, as Escape does, and the result is then None."""

    BINDINGS = [
        Binding("enter", "answer", "Done", key_display="Enter", priority=True),
        Binding("escape", "dismiss", "Cancel", key_display="Esc"),
    ]

    def __init__(self, title: str, text: str, length: int, given: str = "") -> None:
        super().__init__()
        self._box = Box(title, text, TextField(given, length))

    def compose(self) -> ComposeResult:
        yield self._box
        yield KeyBar()

    def action_answer(self) -> None:
        self.dismiss(clean(self.query_one(Input).value) or None)
