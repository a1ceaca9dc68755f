"""Textual's own controls, with Robin's keys. A label is always text, never markup."""

from collections.abc import Iterable
from typing import Any

from textual.binding import Binding
from textual.content import Content
from textual.widgets import Input, OptionList


class MenuList(OptionList):
    BINDINGS = [
        Binding("up", "cursor_up", "Choose", key_display="↑↓"),
        Binding("enter,space", "select", "Select", key_display="Enter"),
    ]

    def __init__(self, labels: Iterable[str] = (), **options: Any) -> None:
        super().__init__(*map(Content, labels), markup=False, compact=True, **options)


class TextField(Input):
    BINDINGS = [Binding("ctrl+u", "delete_left_all", "Clear", key_display="Ctrl+U")]

    def __init__(self, value: str, length: int, placeholder: str = "", **options: Any) -> None:
        super().__init__(
            value, placeholder, max_length=length, select_on_focus=False, compact=True, **options
        )
        self.cursor_blink = False  # A screen at rest sends nothing.
