"""A form's control for one of several values."""

from collections.abc import Mapping, Sequence
from typing import Any, Generic, TypeVar

from textual.binding import Binding
from textual.content import Content
from textual.message import Message
from textual.widget import Widget
from textual.widgets import OptionList, Static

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
        self.abouts: Sequence[str] = ()
        """What each value means."""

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
        self.app.push_screen(ChoiceList(self), self._choose)

    def on_click(self) -> None:
        self.action_list()


class ChoiceList(Menu[int]):
    """It opens at the chosen value, and says what the highlighted one means."""

    def __init__(self, chooser: Chooser[Any]) -> None:
        answers = [(label, index) for index, label in enumerate(chooser.among.values())]
        self._start, self._abouts = list(chooser.among).index(chooser.chosen), chooser.abouts
        super().__init__(chooser.title, answers, self._abouts[self._start] if self._abouts else "")

    def on_mount(self) -> None:
        self.query_one(OptionList).highlighted = self._start

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        for words in self.query("Box > Static").results(Static):
            words.update(self._abouts[event.option_index], layout=False)
