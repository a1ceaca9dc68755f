"""The settings. Each field of `Settings` has a row here."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from robin_tui.deals.seating import ALLIES
from robin_tui.menus.forms import Choice, Field, Form
from robin_tui.session.base import Session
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
    screen_only: bool = False

    def field(self, name: str, chosen: Any) -> Field:
        choices = [Choice(value, label) for value, label in self.among.items()]
        return Field(name, self.label, self.about, choices, chosen, screen_only=self.screen_only)


SETTINGS = {
    "theme": Setting(
        "Theme", THEMES, "High contrast is safe for colour-blind eyes.", screen_only=True
    ),
    "ascii": Setting(
        "ASCII only", SWITCH, "For a font without box and block glyphs.", screen_only=True
    ),
    "animation": Setting("Animation", SWITCH, "Cards turn over one at a time.", screen_only=True),
    "pace": Setting(
        "Bots' pace", PACES, "How long you are shown each move of a bot.", screen_only=True
    ),
    "odds": Setting(
        "Odds", SWITCH, "Show the exact chance of each attack, and your chance to win."
    ),
    "allies": Setting("Allies", ALLIES, "Who decides for the bots on your team."),
    "brief": Setting(
        "Brief", SWITCH, "Plain mode tells a game in half the words. The rest can be asked for."
    ),
}


class SettingsForm(Form):
    heading = "Settings"
    verb = "Done"
    about_verb = "Changes apply at once, and are kept."
    applies_at_once = True

    def __init__(self, profile: Profile, session: Session | None = None) -> None:
        """Opened in a game with allies, that row shows the game's own setting, and changes both."""
        self.profile = profile
        self._session = session

    def _value(self, name: str) -> Any:
        if name == "allies" and self._session and self._session.allies:
            return self._session.allies
        return getattr(self.profile.settings, name)

    def fields(self) -> list[Field]:
        settings = self.profile.settings
        fields = [row.field(name, self._value(name)) for name, row in SETTINGS.items()]
        about = "New games use it."
        name = Field(
            "name", "Your name", about, length=NAME_LENGTH, text=settings.name, blank="Player 1"
        )
        return [*fields, name]

    async def set(self, name: str, value: Any) -> None:
        if value == self._value(name):
            return
        if name == "allies" and self._session and self._session.allies:
            await self._session.set_allies(value)
        await self.profile.change(**{name: value})

    async def type(self, name: str, text: str) -> None:
        await self.set(name, clean(text))

    async def finish(self) -> Leave:
        return Leave()
