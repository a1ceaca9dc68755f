"""An App that adapts to its own terminal, which on a server is not the process's."""

import sys
from collections.abc import Callable, Generator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.color import TRANSPARENT
from textual.driver import Driver
from textual.filter import LineFilter

from robin_tui.drawing.palette import Palette, palette
from robin_tui.terminal.abilities import Abilities
from robin_tui.terminal.ascii import to_ascii
from robin_tui.terminal.clicks import Clicks
from robin_tui.terminal.filters import AsciiFilter, ColourFilter, styles_for
from robin_tui.terminal.internals import BaseApp
from robin_tui.terminal.key_layouts import latin_key
from robin_tui.terminal.keyboard import Keyboard
from robin_tui.text.names import clean

TITLE_LENGTH = 80
MOVING_KEYS = {"up", "down", "left", "right", "pageup", "pagedown", "tab", "shift+tab"}
CSS_INKS = ("dim", "edge", "accent", "good", "bad")


class TerminalApp(BaseApp):
    ENABLE_COMMAND_PALETTE = False  # It can write files on the machine where the App runs.
    ALLOW_SELECT = False  # A double click would otherwise paint a selection over the table.

    def __init__(
        self,
        abilities: Abilities,
        driver_class: type[Driver] | None = None,
        theme: str = "dark",
        **options: Any,
    ) -> None:
        self.palette: Palette = palette(theme, abilities.colours)
        super().__init__(driver_class=driver_class, **options)
        self.abilities = abilities
        self.no_color = abilities.colours == "none"
        self.animation_level = "none"
        self.use_true_colour()
        self.keyboard = Keyboard(self.ready_for, self._may_repeat, self._deliver)
        self._clicks = Clicks()
        self._colour_filter = ColourFilter(abilities.colours)
        self._ascii_filter = AsciiFilter(enabled=not abilities.unicode)
        self._terminal_title: str | None = None

    def save_path(self) -> Path | None:
        """Where the game in progress is kept, to tell the player after a crash."""
        return None

    # The look

    @contextmanager
    def batch_update(self) -> Generator[None, None, None]:
        """Textual drops the frames that fall due during a batch, and does not make up for them."""
        try:
            with super().batch_update():
                yield
        finally:
            if self.screen_stack:
                self.screen.refresh()

    @property
    def shows_pictures(self) -> bool:
        """Portraits and scenery need both colour and block glyphs."""
        return not self.no_color and not self._ascii_filter.enabled

    @property
    def style_of(self) -> Callable[[str], Style]:
        """A role's style, as this terminal can show it."""
        return styles_for(self.palette, self.abilities.colours)

    def in_own_glyphs(self, segments: list[Segment]) -> list[Segment]:
        if self._ascii_filter.enabled:
            return self._ascii_filter.apply(segments, TRANSPARENT)
        return segments

    def set_look(self, theme: str, ascii_only: bool) -> None:
        """A terminal that has no Unicode gets ASCII either way."""
        colours = palette(theme, self.abilities.colours)
        ascii_only = ascii_only or not self.abilities.unicode
        self._colour_filter.highlight = colours.style("accent").color
        if colours == self.palette and ascii_only == self._ascii_filter.enabled:
            return
        self.palette = colours
        self._ascii_filter.enabled = ascii_only
        if self.screen_stack:
            self.refresh_css(animate=False)
        for screen in self.screen_stack:
            for widget in screen.query("*"):
                widget.refresh()

    def on_wide_glyphs(self) -> None:
        self.abilities = replace(self.abilities, unicode=False)
        self.set_look(self.palette.theme, True)
        self.repaint()

    def get_css_variables(self) -> dict[str, str]:
        """The palette's colours, for Textual's own widgets."""
        plain = self.palette.style("")
        band = self.palette.style("on_band")
        colours = {"ink": plain.color, "table": plain.bgcolor, "band": band.bgcolor}
        colours |= {name: self.palette.style(name).color for name in CSS_INKS}
        ours = {name: colour.get_truecolor().hex for name, colour in colours.items() if colour}
        return super().get_css_variables() | ours | {"background": ours["table"]}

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

    # Input

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Resize):  # Even to the same size: it may have changed and back.
            self.repaint()
        if isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded:
            self.keyboard.put(event)
        else:
            await super().on_event(event)

    def on_load(self) -> None:
        self.screen_change_signal.subscribe(
            self, lambda _: self._clicks.change_screen(events.Event().time), immediate=True
        )

    def on_unmount(self) -> None:
        self.keyboard.close()

    @property
    def typing(self) -> bool:
        """Whether a text field has the focus, so that letters are not commands."""
        if not self.screen_stack or self.focused is None:
            return False
        return any(node.check_consume_key("a", "a") for node in self.focused.ancestors_with_self)

    def ready_for(self, event: events.Event) -> bool:
        """Whether all that the last key set off has been done."""
        return self.at_rest

    def accepts(self, event: events.Event) -> bool:
        return True

    def _may_repeat(self, event: events.Key) -> bool:
        return event.key in MOVING_KEYS or (self.typing and event.key != "enter")

    def _deliver(self, event: events.Event) -> None:
        if not self._clicks.admit(event):
            return
        if isinstance(event, events.Key) and not self.typing:
            letter = latin_key(event.character or "")
            if letter:
                event = events.Key(letter, letter)
        if isinstance(event, events.Paste):
            if self.typing and self.focused:  # A paste is never keys, and is one clean line.
                self.focused.post_message(events.Paste(clean(event.text)).stop())
        elif self.accepts(event):
            self.call_later(super().on_event, event)
