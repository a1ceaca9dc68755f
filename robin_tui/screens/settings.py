"""The settings. Each applies as soon as it is changed."""

from collections.abc import Mapping
from typing import Any

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Button, Input

from robin_tui.screens.base import RobinScreen
from robin_tui.screens.chooser import Chooser
from robin_tui.session.profile import Profile
from robin_tui.text.names import NAME_LENGTH, clean
from robin_tui.widgets.bars import Heading
from robin_tui.widgets.fields import Form, FormHelp, FormRow, TextField
from robin_tui.widgets.key_bar import KeyBar
from robin_tui.widgets.scenery import Scenery

SWITCH = {True: "On", False: "Off"}
THEMES = {"dark": "Dark forest", "light": "Parchment", "contrast": "High contrast"}
PACES = {"slow": "Slow", "normal": "Normal", "fast": "Fast", "instant": "Instant"}
ALLIES = {"own": "On their own", "ask": "Ask me first", "play": "I play them"}
CHOICES: dict[str, tuple[str, Mapping[Any, str], str]] = {
    "theme": ("Theme", THEMES, "High contrast is safe for colour-blind eyes."),
    "ascii": ("ASCII only", SWITCH, "For a font without box and block glyphs."),
    "animation": ("Animation", SWITCH, "Cards turn over one at a time."),
    "pace": ("Bots' pace", PACES, "How long you are shown each move of a bot."),
    "odds": ("Odds", SWITCH, "Show the exact chance of each attack."),
    "allies": ("Allies", ALLIES, "Who decides for the bots on your team."),
}


class SettingsScreen(RobinScreen[None]):
    AUTO_FOCUS = "#theme"
    BINDINGS = [Binding("escape,backspace,q", "dismiss", "Back", key_display="Esc")]

    def __init__(self, profile: Profile) -> None:
        super().__init__()
        self.profile = profile

    def compose(self) -> ComposeResult:
        settings = self.profile.settings
        yield Heading("Settings")
        with Form():
            yield FormRow(
                "", Button("Done", compact=True), about="Changes apply at once, and are kept."
            )
            for name, (label, among, about) in CHOICES.items():
                yield FormRow(
                    label, Chooser(label, among, getattr(settings, name), id=name), about=about
                )
            name_field = TextField(settings.name, NAME_LENGTH, "Player 1")
            yield FormRow("Your name", name_field, about="Type it. New games use it.")
        yield FormHelp()
        yield Scenery("forest")
        yield KeyBar()

    async def on_chooser_changed(self, event: Chooser.Changed) -> None:
        await self._change(str(event.chooser.id), event.chooser.chosen)

    async def on_input_changed(self, event: Input.Changed) -> None:
        await self._change("name", clean(event.value))

    async def _change(self, name: str, value: object) -> None:
        if value != getattr(self.profile.settings, name):
            await self.profile.change(**{name: value})

    def on_descendant_focus(self) -> None:
        self.query_one(FormHelp).follow_focus()

    def on_input_submitted(self) -> None:
        self.dismiss()

    def on_button_pressed(self) -> None:
        self.dismiss()
