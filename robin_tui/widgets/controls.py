"""Textual's own controls, with Robin's keys. A label is always text, never markup."""

from collections.abc import Callable, Iterable
from inspect import isawaitable
from typing import Any, NamedTuple

from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList


class Item(NamedTuple):
    """Something to do, in a menu."""

    label: str
    run: Callable[[], object]
    """It may be a coroutine function."""


async def call(job: Callable[[], object]) -> None:
    if isawaitable(result := job()):
        await result


class MenuList(OptionList):
    BINDINGS = [
        Binding("up", "cursor_up", "Choose", key_display="↑↓"),
        Binding("enter,space", "select", "Select", key_display="Enter"),
    ]

    def __init__(self, labels: Iterable[str] = (), **options: Any) -> None:
        super().__init__(*map(Content, labels), markup=False, compact=True, **options)
