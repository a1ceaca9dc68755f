"""Any form. Up and down go from row to row, and left and right change a choice."""

from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalScroll
from textual.reactive import reactive
from textual.widget import Widget
from textual.widgets import Button, Input, Label, Static

from robin_tui.menus.forms import MORE, Field, Form
from robin_tui.screens.base import RobinScreen
from robin_tui.screens.chooser import Chooser
from robin_tui.screens.messages import Go
from robin_tui.text.names import clean
from robin_tui.widgets.bars import Heading
from robin_tui.widgets.controls import TextField
from robin_tui.widgets.key_bar import KeyBar
from robin_tui.widgets.scenery import Scenery


class FormRow(HorizontalGroup):
    """A label and its controls. `about` says what the row is for."""

    def __init__(self, label: str, *controls: Widget, about: str = "", **options: Any) -> None:
        self.label = Label(label, markup=False, classes="name")
        super().__init__(self.label, *controls, **options)
        self.about = about


class FieldRow(FormRow):
    """Bind it to the screen's `fields`."""

    fields: reactive[dict[str, Field]] = reactive(dict, init=False)

    def __init__(self, field: Field, form: Form) -> None:
        self.form = form
        self.chooser = Chooser(field) if field.choices else None
        self.text = TextField(field.text, field.length, field.blank) if field.length else None
        controls = [control for control in (self.chooser, self.text) if control is not None]
        super().__init__(_label(field), *controls, about=_about(field), id=field.name)
        self.display = field.shown

    def watch_fields(self, fields: dict[str, Field]) -> None:
        field = fields.get(str(self.id))
        self.display = field is not None and field.shown
        if field is None:
            return
        self.about = _about(field)
        if self.label.content != _label(field):
            self.label.update(_label(field))
        if self.chooser is not None:
            self.chooser.field = field
        if self.text is not None:
            self.text.placeholder = field.blank

    async def on_chooser_chosen(self, event: Chooser.Chosen) -> None:
        await self.form.set(str(self.id), event.value)

    async def on_input_changed(self, event: Input.Changed) -> None:
        await self.form.type(str(self.id), event.value)

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return self.text is not None and character is not None and character.isalnum()

    def on_key(self, event: events.Key) -> None:
        """Typing on a seat names it."""
        if self.text is None or event.key == "space":
            return
        if event.character and event.is_printable:
            event.stop()
            self.screen.set_focus(self.text)
            self.text.insert_text_at_cursor(event.character)


class MoreRow(FormRow):
    """It gives way to the rows that are folded away. Bind it to the screen's `fields`."""

    fields: reactive[dict[str, Field]] = reactive(dict)

    def __init__(self, form: Form) -> None:
        super().__init__("", Button(MORE, action="screen.unfold", compact=True))
        self.form = form

    def watch_fields(self) -> None:
        self.about = f"{', '.join(field.label for field in self.form.folded())}."


def _is_a_seat(field: Field) -> bool:
    return bool(field.choices and field.length)


def _label(field: Field) -> str:
    return f"  {field.label}" if field.name.startswith("seat") else field.label


def _about(field: Field) -> str:
    return f"{field.help} Type to give a name." if _is_a_seat(field) else field.help


class Rows(VerticalScroll, can_focus=False, inherit_bindings=False):
    BINDINGS = [
        Binding("up", "focus_row(-1)", "Choose", key_display="↑↓"),
        Binding("down", "focus_row(1)", show=False),
    ]

    def action_focus_row(self, by: int) -> None:
        rows = [row for row in self.query(FormRow) if row.display]
        at = next((index for index, row in enumerate(rows) if row.has_focus_within), 0)
        self.screen.set_focus(rows[(at + by) % len(rows)].children[1])


class FormScreen(RobinScreen[None]):
    AUTO_FOCUS = "FieldRow Chooser"
    BINDINGS = [Binding("escape,backspace,q", "dismiss", "Back", key_display="Esc")]
    LANDSCAPE = "forest"

    fields: reactive[dict[str, Field]] = reactive(dict, repaint=False)

    def __init__(self, form: Form) -> None:
        super().__init__()
        self.form = form
        self.fields = self._in_sight()

    def _in_sight(self) -> dict[str, Field]:
        fields = {field.name: field for field in self.form.fields()}
        return fields | {field.name: field._replace(shown=False) for field in self.form.folded()}

    def compose(self) -> ComposeResult:
        yield Heading(self.form.heading)
        yield Rows(*self.rows())
        yield Static(id="help", markup=False)
        yield Scenery(self.LANDSCAPE)
        yield KeyBar()

    def rows(self) -> ComposeResult:
        finish = Button(self.form.verb, id="finish", action="screen.finish", compact=True)
        yield FormRow("", finish, about=self.form.about_verb)
        for field in self.fields.values():
            yield FieldRow(field, self.form).data_bind(FormScreen.fields)
        if self.form.folded():
            yield MoreRow(self.form).data_bind(FormScreen.fields)

    def action_unfold(self) -> None:
        first = self.form.folded()[0]
        self.form.unfolded = True
        self.fields = self._in_sight()
        self.query_one(MoreRow).display = False
        control = self.query_one(f"#{first.name}").children[1]
        self.set_focus(control, scroll_visible=False)
        self.call_after_refresh(control.scroll_visible, animate=False, top=True)

    def on_chooser_chosen(self) -> None:
        self._follow_form()

    def on_input_changed(self) -> None:
        self._follow_form()

    def _follow_form(self) -> None:
        self.fields = self._in_sight()
        self.on_descendant_focus()

    def on_descendant_focus(self) -> None:
        about = next((row.about for row in self.query(FormRow) if row.has_focus_within), "")
        self._help(about, is_problem=False)

    def _help(self, text: str, is_problem: bool) -> None:
        help = self.query_one("#help", Static)
        help.set_class(is_problem, "-problem")
        help.update(text, layout=False)

    def on_input_submitted(self) -> None:
        """On a phone, Enter is also the way to put the keyboard down."""
        if self.has_class("-touch"):
            self.query_one("#finish").focus()
        else:
            self.action_finish()

    def action_finish(self) -> None:
        if problem := self.form.problem():
            self._help(f"! {clean(problem)}", is_problem=True)
        else:
            self.post_message(Go(self.form.finish))
