"""An App that suits its own terminal, whatever the process's may be."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from textual import events
from textual.driver import Driver
from textual.filter import LineFilter

from robin_tui.names import clean
from robin_tui.terminal.abilities import Abilities
from robin_tui.terminal.ascii import to_ascii
from robin_tui.terminal.filters import AsciiFilter, ColourFilter
from robin_tui.terminal.internals import BaseApp

TITLE_LENGTH = 80


class TerminalApp(BaseApp):
    ENABLE_COMMAND_PALETTE = False  # It can write files on the machine where the App runs.
    ALLOW_SELECT = False  # A double click would otherwise paint a selection over the table.

    def __init__(
        self, abilities: Abilities, driver_class: type[Driver] | None = None, **options: Any
    ) -> None:
        super().__init__(driver_class=driver_class, **options)
        self.abilities = abilities
        self.no_color = abilities.colours == "none"
        self.use_true_colour()
        self._colour_filter = ColourFilter(abilities.colours)
        self._ascii_filter = AsciiFilter(enabled=not abilities.unicode)
        self._terminal_title: str | None = None

    def save_path(self) -> Path | None:
        """Where the game in progress is kept, to tell the player after a crash."""
        return None

    def set_ascii(self, on: bool) -> None:
        """A terminal that has no Unicode gets ASCII either way."""
        on = on or not self.abilities.unicode
        if on != self._ascii_filter.enabled:
            self._ascii_filter.enabled = on
            for screen in self.screen_stack:
                screen.refresh()

    def set_title(self, text: str) -> None:
        """Name the terminal's window. The driver brings the old name back on exit."""
        title = clean(text, TITLE_LENGTH)
        if self._ascii_filter.enabled:
            title = to_ascii(title)
        if self.driver is not None and title != self._terminal_title:
            self._terminal_title = title
            self.driver.write(f"\x1b]2;{title}\x07")

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [each for each in (self._colour_filter, self._ascii_filter) if each.enabled]

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            return super().get_driver_class()
        from robin_tui.terminal.local import LocalDriver

        return LocalDriver

    async def on_event(self, event: events.Event) -> None:
        """A paste is never keys. A screen that wants it, as one clean line, has `pasted(text)`."""
        if isinstance(event, events.Resize):  # Even to the same size: it was another meanwhile.
            self.repaint()
        if not isinstance(event, events.Paste):
            await super().on_event(event)
        elif self.screen_stack and (pasted := getattr(self.screen, "pasted", None)):
            pasted(clean(event.text))
