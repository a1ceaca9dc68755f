"""A form's control for one of several values."""

from functools import partial
from typing import Any

from textual.binding import Binding
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive
from textual.widget import Widget
from textual.widgets import OptionList, Static

from robin_tui.menus.forms import Field
from robin_tui.screens.modals import MenuBox
from robin_tui.session.dialogs import Menu
from robin_tui.session.options import Option
from robin_tui.widgets.canvas import UNSET


class Chooser(Widget, can_focus=True):
    """A Select is six widgets, and with two dozen of them set-up took half a second to open."""

    BINDINGS = [
        Binding("left", "step(-1)", "Change", key_display="←→"),
        Binding("right", "step(1)", show=False),
        Binding("enter,space", "list", "List", key_display="Enter"),
    ]

    field: reactive[Field] = reactive(UNSET)

    class Chosen(Message):
        def __init__(self, value: Any) -> None:
            super().__init__()
            self.value = value

    def __init__(self, field: Field) -> None:
        super().__init__()
        self.set_reactive(Chooser.field, field)

    @property
    def index(self) -> int:
        return [choice.value for choice in self.field.choices].index(self.field.chosen)

    def render(self) -> Content:
        left, right = "‹›" if self.has_focus else "  "
        label = Content(self.field.choices[self.index].label)
        label = label.truncate(self.size.width - 4, ellipsis=True, pad=True)
        return Content.assemble(f"{left} ", label, f" {right}")

    def choose(self, index: int) -> None:
        self.post_message(self.Chosen(self.field.choices[index % len(self.field.choices)].value))

    def action_step(self, by: int) -> None:
        self.choose(self.index + by)

    def action_list(self) -> None:
        self.app.push_screen(ChoiceList(self))

    def on_click(self) -> None:
        self.action_list()


class ChoiceList(MenuBox):
    """It opens at the chosen value, and says what the highlighted one means."""

    def __init__(self, chooser: Chooser) -> None:
        field = chooser.field
        options = [
            Option(
                choice.label, job=partial(chooser.choose, index), about=choice.about or field.about
            )
            for index, choice in enumerate(field.choices)
        ]
        self._start = chooser.index
        super().__init__(Menu(field.label, options, options[self._start].about))

    def on_mount(self) -> None:
        self.query_one(OptionList).highlighted = self._start

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        for words in self.query("Box > Static").results(Static):
            words.update(self.options[event.option_index].about, layout=False)
