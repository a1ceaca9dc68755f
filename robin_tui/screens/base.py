"""What every screen and every modal has."""

from typing import Any, TypeVar

from textual import events, on
from textual.binding import Binding
from textual.geometry import Region
from textual.screen import ModalScreen, Screen
from textual.strip import Strip
from textual.widgets import Static

from robin_tui.widgets import breakpoints
from robin_tui.widgets.canvas import roomy

T = TypeVar("T")

BACK_KEYS = Binding("escape,backspace,q", "dismiss", "Back", key_display="q")


class RobinScreen(Screen[T], inherit_bindings=False):
    """Its classes tell the CSS how much room there is."""

    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = breakpoints.WIDTHS
    VERTICAL_BREAKPOINTS = breakpoints.HEIGHTS
    BINDINGS = [
        Binding("tab", "app.focus_next", show=False),
        Binding("shift+tab", "app.focus_previous", show=False),
    ]

    def on_compose(self) -> None:
        """Textual would add these classes only after a first frame, laid out without them."""
        _add_classes(self)

    @on(events.ScreenResume)
    def keep_styles(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False  # A change of theme restyles the whole stack at once.

    def on_resize(self) -> None:
        _mark_touch(self)
        _ask_for_room(self)

    def show_unsaved(self, warning: str) -> None:
        """Above the top line, for as long as there is a warning."""
        self.query_children(".unsaved").remove()
        if warning:
            self.mount(Static(f"! {warning}", markup=False, classes="unsaved"), before=0)

    def render_lines(self, crop: Region) -> list[Strip]:
        """A plain ground, without the cost of styling each line of it on every key."""
        blank = Strip.blank(crop.width, self.rich_style)
        for line_filter in self.app.get_line_filters():
            blank = blank.apply_filter(line_filter, self.styles.background)
        return [blank] * crop.height


class Modal(ModalScreen[T], inherit_bindings=False):
    """A box over another screen, which hands back a typed result."""

    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = breakpoints.WIDTHS
    VERTICAL_BREAKPOINTS = breakpoints.HEIGHTS

    def on_compose(self) -> None:
        _add_classes(self)

    @on(events.ScreenResume)
    def keep_styles(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False

    def on_resize(self) -> None:
        _mark_touch(self)
        _ask_for_room(self)


def _add_classes(screen: Screen[Any]) -> None:
    screen.add_class(*breakpoints.classes_for(screen.app.size))
    _mark_touch(screen)


def _mark_touch(screen: Screen[Any]) -> None:
    screen.set_class(breakpoints.for_touch(screen), "-touch")


def _ask_for_room(screen: Screen[Any]) -> None:
    notices = screen.query_children(".too-small")
    if notices:
        notices.remove()
    size = screen.outer_size
    if not roomy(size):
        smallest = (breakpoints.SMALLEST, breakpoints.SMALLEST_NARROW)
        needed = " or ".join(f"{width}x{height}" for width, height in smallest)
        actual = f"{size.width}x{size.height}"
        text = f"Robin needs {needed}. This window is {actual}: enlarge it to go on."
        screen.mount(Static(text, classes="too-small"))
