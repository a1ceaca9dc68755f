"""The settings. Each applies as soon as it is changed."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from robin_tui.errors import RobinError
from robin_tui.names import NAME_LENGTH
from robin_tui.screens.dialogs import Field
from robin_tui.screens.form import Choice, FormPage, Row

THEMES = {"dark": "Dark forest", "light": "Parchment", "contrast": "High contrast"}
PACES = {"slow": "Slow", "normal": "Normal", "fast": "Fast", "instant": "Instant"}
SWITCH = {True: "On", False: "Off"}


class SettingsPage(FormPage):
    caption = "Settings"

    def __init__(self) -> None:
        super().__init__()
        self.index = 1
        self._name_field = Field(NAME_LENGTH, self.robin.settings.name)

    def rows(self) -> Sequence[Row]:
        return [
            Row("Done", "Changes apply at once, and are kept.", run=self.done),
            self._row("Theme", "theme", THEMES, "High contrast is safe for colour-blind eyes."),
            self._row("ASCII only", "ascii", SWITCH, "For a font without box and block glyphs."),
            self._row("Animation", "animation", SWITCH, "Cards turn over one at a time."),
            self._row("Bots' pace", "pace", PACES, "How long a bot waits before each move."),
            self._row("Odds", "odds", SWITCH, "Show the exact chance of each attack."),
            Row(
                "Your name", "Type it. New games use it.", field=self._name_field, blank="Player 1"
            ),
        ]

    def _row(self, label: str, name: str, among: Mapping[Any, str], about: str) -> Row:
        value = getattr(self.robin.settings, name)
        return Row(label, about, Choice(value, among, lambda new: self._change(**{name: new})))

    async def _change(self, **changes: Any) -> None:
        try:
            await self.robin.change_settings(replace(self.robin.settings, **changes))
        except RobinError as error:
            self.problem = f"{error} The change lasts until you quit."

    async def closing(self) -> None:
        if (name := self._name_field.text.strip()) != self.robin.settings.name:
            await self._change(name=name)

    async def done(self) -> None:
        await self.robin.back()
