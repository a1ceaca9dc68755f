"""The controls of a form. Up and down go from row to row, and left and right change a choice."""

from typing import Any

from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalScroll
from textual.widget import Widget
from textual.widgets import Input, Label, Static

from robin_tui.text.names import clean


class TextField(Input):
    BINDINGS = [Binding("ctrl+u", "delete_left_all", "Clear", key_display="Ctrl+U")]

    def __init__(self, value: str, length: int, placeholder: str = "", **options: Any) -> None:
        super().__init__(
            value, placeholder, max_length=length, select_on_focus=False, compact=True, **options
        )
        self.cursor_blink = False  # A screen at rest sends nothing.


class FormRow(HorizontalGroup):
    """A label and its controls. `about` says what the row is for."""

    def __init__(self, label: str, *controls: Widget, about: str = "", **options: Any) -> None:
        self.label = Label(label, markup=False, classes="name")
        super().__init__(self.label, *controls, **options)
        self.about = about

    @property
    def takes_text(self) -> bool:
        """Whether a letter that is typed anywhere in the row is text."""
        return False

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return self.takes_text and character is not None and character.isalnum()


class FormHelp(Static):
    """What the row with the focus is for, or what is wrong."""

    def __init__(self) -> None:
        super().__init__(markup=False)

    def follow_focus(self) -> None:
        rows = (row for row in self.screen.query(FormRow) if row.has_focus_within)
        self.remove_class("-problem").update(next((row.about for row in rows), ""), layout=False)

    def complain(self, text: str) -> None:
        self.add_class("-problem").update(f"! {clean(text)}", layout=False)


class Form(VerticalScroll, can_focus=False, inherit_bindings=False):
    BINDINGS = [
        Binding("up", "focus_row(-1)", "Choose", key_display="↑↓"),
        Binding("down", "focus_row(1)", show=False),
    ]

    def action_focus_row(self, by: int) -> None:
        rows = [row for row in self.query(FormRow) if row.display]
        at = next((index for index, row in enumerate(rows) if row.has_focus_within), 0)
        self.screen.set_focus(rows[(at + by) % len(rows)].children[1])
