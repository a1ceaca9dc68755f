"""The boxes that ask one thing over another screen."""

from collections.abc import Sequence
from typing import Any, TypeVar

from textual.app import App, ComposeResult
from textual.containers import VerticalGroup
from textual.content import Content
from textual.widget import Widget
from textual.widgets import OptionList, Static

from robin_tui.screens.base import BACK_KEYS, Modal
from robin_tui.text.names import clean
from robin_tui.widgets.controls import Item, MenuList, call
from robin_tui.widgets.key_bar import KeyBar

T = TypeVar("T")


class Box(VerticalGroup):
    """A frame with a title, some words and its controls."""

    def __init__(self, title: str, text: str, *controls: Widget) -> None:
        words = [Static(clean(text), markup=False)] if text else []
        super().__init__(*words, *controls)
        self.border_title = Content(clean(title))


class Menu(Modal[T | None]):
    """Some words and a few answers, of which the first is the safe one. Closing it gives None."""

    BINDINGS = [BACK_KEYS]

    def __init__(self, title: str, answers: Sequence[tuple[str, T]], text: str = "") -> None:
        super().__init__()
        self.heading, self.text, self.answers = title, text, answers

    def compose(self) -> ComposeResult:
        yield Box(self.heading, self.text, MenuList(label for label, _ in self.answers))
        yield KeyBar()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        self.dismiss(self.answers[event.option_index][1])


class Notice(Menu[None]):
    def __init__(self, title: str, text: str) -> None:
        super().__init__(title, [("OK", None)], text)


class Confirm(Menu[bool]):
    def __init__(self, title: str, text: str, no: str, yes: str) -> None:
        super().__init__(title, [(no, False), (yes, True)], text)


def offer(app: App[Any], title: str, items: Sequence[Item], text: str = "") -> None:
    """Open a menu of things to do. The chosen one runs in the App's queue, once it has closed."""

    def chosen(item: Item | None) -> None:
        if item:
            app.call_later(call, item.run)

    app.push_screen(Menu(title, [(item.label, item) for item in items], text), chosen)
