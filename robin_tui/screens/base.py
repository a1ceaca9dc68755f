"""What every screen and every modal has."""

from typing import Any, TypeVar

from textual.binding import Binding
from textual.geometry import Region
from textual.screen import ModalScreen, Screen
from textual.strip import Strip
from textual.widgets import Static

from robin_tui.terminal.internals import lines_beneath, opens_quickly
from robin_tui.widgets.canvas import roomy

T = TypeVar("T")

BACK_KEYS = Binding("escape,backspace,q", "dismiss", "Back", key_display="q")


@opens_quickly
class RobinScreen(Screen[T], inherit_bindings=False):
    """Its classes tell the CSS how much room there is."""

    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (110, "-wide"), (170, "-vast")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (34, "-tall"), (50, "-towering")]
    BINDINGS = [
        Binding("tab", "app.focus_next", show=False),
        Binding("shift+tab", "app.focus_previous", show=False),
    ]

    def on_resize(self) -> None:
        _ask_for_room(self)

    def show_unsaved(self, warning: str) -> None:
        """Over the top line, for as long as there is a warning."""
        self.query_children(".unsaved").remove()
        if warning:
            self.mount(Static(f"! {warning}", markup=False, classes="unsaved"), before=0)

    def render_lines(self, crop: Region) -> list[Strip]:
        """A plain ground, without the cost of styling each line of it on every key."""
        blank = Strip.blank(crop.width, self.rich_style)
        for line_filter in self.app.get_line_filters():
            blank = blank.apply_filter(line_filter, self.styles.background)
        return [blank] * crop.height


@opens_quickly
class Modal(ModalScreen[T], inherit_bindings=False):
    """A box over another screen, which hands back a typed result."""

    ALLOW_SELECT = False

    def on_resize(self) -> None:
        _ask_for_room(self)

    def render_lines(self, crop: Region) -> list[Strip]:
        """The screen below as it is, without the cost of Textual's tinting."""
        return lines_beneath(self, crop)


def _ask_for_room(screen: Screen[Any]) -> None:
    size, notices = screen.outer_size, screen.query_children(Static).filter(".too-small")
    if notices:
        notices.remove()
    if not roomy(size):
        text = f"Robin needs 80x24. This window is {size.width}x{size.height}: enlarge it to go on."
        screen.mount(Static(text, classes="too-small"))
