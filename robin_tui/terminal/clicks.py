"""Which clicks were meant for the screen that is showing."""

from textual import events
from textual.geometry import Offset

DOUBLE_CLICK_SECONDS = 0.4
SLIP_CELLS = 1
"""How far the pointer may move between the halves of a double click."""


class Clicks:
    """A click that began on another screen does nothing, nor does the rest of a double click."""

    def __init__(self) -> None:
        self._screen_since = 0.0
        self._last_press: events.MouseDown | None = None
        self._pressed = False
        """The button is down, and went down on this screen."""

    def change_screen(self, when: float) -> None:
        """By the clock that events are timed with."""
        self._screen_since = when
        self._pressed = False

    def admit(self, event: events.Event) -> bool:
        """To be asked once of each event, in their order."""
        if isinstance(event, events.MouseDown):
            self._pressed = not self._is_left_over(event)
            self._last_press = event
        elif isinstance(event, events.Key):
            self._last_press = None
        return self._pressed or not isinstance(event, events.MouseDown | events.MouseUp)

    def _is_left_over(self, press: events.MouseDown) -> bool:
        """Time is counted from the change of screen, since a busy App reads its input late."""
        age = press.time - self._screen_since
        last = self._last_press
        if age < 0:
            return True
        if last is None or last.time > self._screen_since:
            return False
        return age < DOUBLE_CLICK_SECONDS and _are_close(last.screen_offset, press.screen_offset)


def _are_close(one: Offset, other: Offset) -> bool:
    return abs(one.x - other.x) <= SLIP_CELLS and abs(one.y - other.y) <= SLIP_CELLS
