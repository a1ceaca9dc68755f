"""A form's control for one of several values."""

from collections.abc import Mapping
from typing import Any, Generic, TypeVar

from textual.binding import Binding
from textual.content import Content
from textual.message import Message
from textual.widget import Widget

from robin_tui.screens.modals import Menu

T = TypeVar("T")


class Chooser(Widget, Generic[T], can_focus=True):
    """A Select is six widgets, and with two dozen of them set-up took half a second to open."""

    BINDINGS = [
        Binding("left", "step(-1)", "Change", key_display="←→"),
        Binding("right", "step(1)", show=False),
        Binding("enter,space", "list", "List", key_display="Enter"),
    ]

    class Changed(Message):
        def __init__(self, chooser: "Chooser[Any]") -> None:
            super().__init__()
            self.chooser = chooser

    def __init__(self, title: str, among: Mapping[T, str], chosen: T, **options: Any) -> None:
        """Any of the values may be None."""
        super().__init__(**options)
        self.title, self.among, self.chosen = title, among, chosen

    def render(self) -> Content:
        left, right = "‹›" if self.has_focus else "  "
        label = Content(self.among[self.chosen]).truncate(
            self.size.width - 4, ellipsis=True, pad=True
        )
        return Content.assemble(f"{left} ", label, f" {right}")

    def offer(self, among: Mapping[T, str], chosen: T) -> None:
        """Show other values, without telling of a change."""
        if (among, chosen) != (self.among, self.chosen):
            self.among, self.chosen = among, chosen
            self.refresh()

    def _choose(self, index: int | None) -> None:
        if index is not None:
            self.offer(self.among, list(self.among)[index % len(self.among)])
            self.post_message(self.Changed(self))

    def action_step(self, by: int) -> None:
        self._choose(list(self.among).index(self.chosen) + by)

    def action_list(self) -> None:
        answers = [(label, index) for index, label in enumerate(self.among.values())]
        start = list(self.among).index(self.chosen)
        self.app.push_screen(Menu(self.title, answers, start=start), self._choose)

    def on_click(self) -> None:
        self.action_list()
