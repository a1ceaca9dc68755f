"""The boxes that ask who a visitor is, and for a code."""

from functools import partial
from typing import NamedTuple

from textual.binding import Binding
from textual.widgets import Static

from robin_tui.screens.ask_text import Ask
from robin_tui.server.rooms import codes, wording
from robin_tui.server.rooms.room import Room
from robin_tui.server.rooms.visitor import Visitor
from robin_tui.text.names import NAME_LENGTH
from robin_tui.widgets.fields import TextField


class CodeUsed(NamedTuple):
    room: Room | None
    """None if the code has made the visitor somebody else."""


class CodeBox(Ask[CodeUsed]):
    def __init__(self, visitor: Visitor) -> None:
        use = partial(_use, visitor)
        super().__init__("Enter a code", wording.ask_code(visitor), codes.LONGEST, use)


class NameBox(Ask[str]):
    def __init__(self, visitor: Visitor) -> None:
        super().__init__("Your name", wording.ASK_NAME, NAME_LENGTH, _name, visitor.name)


class WelcomeBox(Ask[str | CodeUsed]):
    """A name is public and a code is secret, so each has a field of its own."""

    BINDINGS = [
        Binding("up,down,tab,shift+tab", "app.focus_next", "Name or code", key_display="↑↓")
    ]

    def __init__(self, visitor: Visitor) -> None:
        code_field = TextField("", codes.LONGEST, "link-abcd-efgh")
        other = Static("Or, if you play here already, your link code:", classes="second")
        given = visitor.suggested_name
        super().__init__(
            "Welcome", wording.ASK_NAME, NAME_LENGTH, _name, given, [other, code_field]
        )
        self._visitor = visitor
        self._code_field = code_field

    async def action_answer(self) -> None:
        if self._code_field.value.strip():
            await self.answer(self._code_field, partial(_use, self._visitor))
        else:
            await super().action_answer()


async def _use(visitor: Visitor, code: str) -> CodeUsed:
    return CodeUsed(await visitor.use_code(code))


async def _name(name: str) -> str:
    codes.check_name(name)
    return name
