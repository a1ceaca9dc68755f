"""Setting a game up. The defaults start a good one with Enter alone."""

from collections.abc import Callable

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.message import Message
from textual.reactive import reactive
from textual.widgets import Button, Input

from engine import EngineError
from robin_tui.deals.catalogue import GameRequest
from robin_tui.menus.draft import Draft, Field
from robin_tui.screens.base import RobinScreen
from robin_tui.screens.chooser import Chooser
from robin_tui.screens.messages import StartGame
from robin_tui.session.profile import Profile
from robin_tui.text.errors import RobinError
from robin_tui.widgets.bars import Heading
from robin_tui.widgets.fields import Form, FormHelp, FormRow, TextField
from robin_tui.widgets.key_bar import KeyBar
from robin_tui.widgets.scenery import Scenery


class FieldRow(FormRow):
    """One question of the draft. Bind it to the screen's `fields`."""

    fields: reactive[dict[str, Field]] = reactive(dict, init=False)

    def __init__(self, field: Field, draft: Draft) -> None:
        self.draft = draft
        text, chosen = draft.texts.get(field.name, ""), field.chosen
        self.choice = Chooser(field.label, field.among, chosen) if field.among else None
        self.text = TextField(text, field.length, field.blank) if field.length else None
        controls = (control for control in (self.choice, self.text) if control is not None)
        super().__init__(field.label, *controls, about=field.about, id=field.name)
        self.display = field.shown

    def watch_fields(self, fields: dict[str, Field]) -> None:
        field = fields[str(self.id)]
        self.display, self.about = field.shown, field.about
        if self.label.content != field.label:
            self.label.update(field.label)
        if self.choice is not None:
            self.choice.offer(field.among, field.chosen)
            self.choice.abouts = field.abouts
        if self.text is not None:
            self.text.placeholder = field.blank

    def on_chooser_changed(self) -> None:
        field = self.fields.get(str(self.id))
        if field and self.choice is not None and self.choice.chosen != field.chosen:
            self.draft.set(str(self.id), self.choice.chosen)

    def on_input_changed(self, event: Input.Changed) -> None:
        self.draft.type(str(self.id), event.value)

    def on_key(self, event: events.Key) -> None:
        """Typing on a seat names it."""
        if (
            self.text is not None
            and event.character
            and event.is_printable
            and event.key != "space"
        ):
            event.stop()
            self.screen.set_focus(self.text)
            self.text.insert_text_at_cursor(event.character)

    @property
    def takes_text(self) -> bool:
        return self.text is not None


class SetupScreen(RobinScreen[None]):
    AUTO_FOCUS = "#start"
    BINDINGS = [Binding("escape,backspace,q", "dismiss", "Back", key_display="Esc")]

    fields: reactive[dict[str, Field]] = reactive(dict, repaint=False)

    def __init__(
        self,
        profile: Profile,
        like: GameRequest | None = None,
        draft: Draft | None = None,
        done: Callable[[GameRequest], Message] = StartGame,
    ) -> None:
        """`done` makes the message that the finished request is posted in."""
        super().__init__()
        self.draft = draft or Draft(profile.settings.name, profile.storage.packs(), like)
        self._done = done
        self.fields = {field.name: field for field in self.draft.fields()}

    def compose(self) -> ComposeResult:
        yield Heading(self.draft.heading)
        with Form():
            yield FormRow(
                "",
                Button(self.draft.verb, id="start", compact=True),
                about="Go ahead, as set below.",
            )
            for field in self.fields.values():
                yield FieldRow(field, self.draft).data_bind(SetupScreen.fields)
            yield FormRow("", Button("Back", id="back", compact=True), about="Start no game.")
        yield FormHelp()
        yield Scenery("camp")
        yield KeyBar()

    def on_chooser_changed(self) -> None:
        self.fields = {field.name: field for field in self.draft.fields()}
        self.query_one(FormHelp).follow_focus()

    def on_input_changed(self) -> None:
        self.fields = {field.name: field for field in self.draft.fields()}
        self.query_one(FormHelp).follow_focus()

    def on_input_submitted(self) -> None:
        self.finish()

    def on_descendant_focus(self) -> None:
        self.query_one(FormHelp).follow_focus()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id == "back":
            self.dismiss()
        else:
            self.finish()

    def finish(self) -> None:
        try:
            self.post_message(self._done(self.draft.request()))
        except (RobinError, EngineError) as error:
            self.query_one(FormHelp).complain(str(error))
