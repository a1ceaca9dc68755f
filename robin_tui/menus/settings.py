"""The settings. Each field of `Settings` has a row here."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from robin_tui.deals.seating import ALLIES
from robin_tui.menus.forms import Choice, Field, Form
from robin_tui.session.dialogs import Leave
from robin_tui.session.profile import Profile
from robin_tui.text.names import NAME_LENGTH, clean

SWITCH = {True: "On", False: "Off"}
THEMES = {"dark": "Dark forest", "light": "Parchment", "contrast": "High contrast"}
PACES = {"slow": "Slow", "normal": "Normal", "fast": "Fast", "instant": "Instant"}


class Setting(NamedTuple):
    label: str
    among: Mapping[Any, str]
    """Each value's label."""
    about: str

    def field(self, name: str, chosen: Any) -> Field:
        choices = [Choice(value, label) for value, label in self.among.items()]
        return Field(name, self.label, self.about, choices, chosen)


SETTINGS = {
    "theme": Setting("Theme", THEMES, "High contrast is safe for colour-blind eyes."),
    "ascii": Setting("ASCII only", SWITCH, "For a font without box and block glyphs."),
    "animation": Setting("Animation", SWITCH, "Cards turn over one at a time."),
    "pace": Setting("Bots' pace", PACES, "How long you are shown each move of a bot."),
    "odds": Setting("Odds", SWITCH, "Show the exact chance of each attack."),
    "allies": Setting("Allies", ALLIES, "Who decides for the bots on your team."),
}


class SettingsForm(Form):
    heading = "Settings"
    verb = "Done"
    about_verb = "Changes apply at once, and are kept."
    applies_at_once = True

    def __init__(self, profile: Profile) -> None:
        self.profile = profile

    def fields(self) -> list[Field]:
        settings = self.profile.settings
        fields = [row.field(name, getattr(settings, name)) for name, row in SETTINGS.items()]
        about = "New games use it."
        name = Field(
            "name", "Your name", about, length=NAME_LENGTH, text=settings.name, blank="Player 1"
        )
        return [*fields, name]

    async def set(self, name: str, value: Any) -> None:
        if value != getattr(self.profile.settings, name):
            await self.profile.change(**{name: value})

    async def type(self, name: str, text: str) -> None:
        await self.set(name, clean(text))

    async def finish(self) -> Leave:
        return Leave()
