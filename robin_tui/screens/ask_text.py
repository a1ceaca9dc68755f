"""The boxes that ask for a line of text."""

from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widget import Widget
from textual.widgets import Input, Static

from engine import EngineError
from robin_tui.screens.base import Modal
from robin_tui.screens.modals import Box
from robin_tui.text.errors import RobinError
from robin_tui.text.names import clean
from robin_tui.widgets.fields import TextField
from robin_tui.widgets.key_bar import KeyBar

T = TypeVar("T")


class Ask(Modal[T | None]):
    """Its result is what `read` makes of the text. If that refuses, the text stays, with the cause.

    Enter on an empty line gives up, as Escape does, and the result is then None.
    """

    BINDINGS = [
        Binding("enter", "answer", "Done", key_display="Enter", priority=True),
        Binding("escape", "dismiss", "Cancel", key_display="Esc"),
    ]

    def __init__(
        self,
        title: str,
        text: str,
        length: int,
        read: Callable[[str], Awaitable[T]],
        given: str = "",
        below: Sequence[Widget] = (),
    ) -> None:
        super().__init__()
        self.field = TextField(given, length)
        self._box = Box(title, text, self.field, *below)
        self._read = read

    def compose(self) -> ComposeResult:
        yield self._box
        yield KeyBar()

    async def action_answer(self) -> None:
        await self.answer(self.field, self._read)

    async def answer(self, field: Input, read: Callable[[str], Awaitable[T]]) -> None:
        text = clean(field.value)
        try:
            self.dismiss(await read(text) if text else None)
        except (RobinError, EngineError) as error:
            await self._box.query(".problem").remove()
            await self._box.mount(Static(f"! {clean(str(error))}", markup=False, classes="problem"))


class AskText(Ask[str]):
    """Any text will do."""

    def __init__(self, title: str, text: str, length: int, given: str = "") -> None:
        super().__init__(title, text, length, _as_typed, given)


async def _as_typed(text: str) -> str:
    return text
