"""A click that began on another screen does nothing."""

import pytest
from textual import events

from robin_tui.terminal.clicks import Clicks

NOW = 1000


def mouse(kind, x, seconds):
    event = kind(None, x, 0, 0, 0, 1, False, False, False)
    event.time = NOW + seconds
    return event


@pytest.mark.parametrize(
    ("x", "seconds", "counts"),
    [(30, -0.1, False), (10, 0.1, False), (11, 0.1, False), (30, 0.1, True), (10, 1, True)],
)
def test_the_click_after_one_that_changed_the_screen(x, seconds, counts):
    clicks = Clicks()
    first = mouse(events.MouseDown, 10, -0.2)
    second = [mouse(kind, x, seconds) for kind in (events.MouseDown, events.MouseUp)]
    assert clicks.admit(first)
    clicks.change_screen(NOW)
    assert [clicks.admit(event) for event in second] == [counts, counts]


def test_a_button_that_is_held_through_a_change_of_screen():
    clicks = Clicks()
    assert clicks.admit(mouse(events.MouseDown, 10, 0))
    clicks.change_screen(NOW)
    assert not clicks.admit(mouse(events.MouseUp, 10, 5))
