"""Held keys, told by their times of arrival alone."""

import asyncio

import pytest
from textual import events

from robin_tui.terminal.keyboard import Keyboard


def held(start, delay, every, count=20):
    return [start, *(start + delay + every * n for n in range(count))]


async def delivered(key, times):
    got = []
    keyboard = Keyboard(lambda event: True, lambda event: event.key == "down", got.append)
    for time in times:
        event = events.Key(key, None)
        event.time = time
        keyboard.put(event)
    while keyboard.waiting:
        await asyncio.sleep(0.001)
    return [event.time for event in got]


@pytest.mark.parametrize("delay", [0.03, 0.25, 0.5, 0.66])
@pytest.mark.parametrize("every", [0.03, 0.1])
async def test_a_held_key_counts_once(delay, every):
    assert await delivered("enter", held(1, delay, every) + held(9, delay, every)) == [1, 9]


async def test_a_stream_that_a_slow_link_bunches_up_is_still_held():
    assert await delivered("enter", [1, 1.5, 1.53, 1.8, 1.8, 1.8, 1.83]) == [1]


@pytest.mark.parametrize(
    ("key", "times"),
    [("enter", [1, 1.2, 1.4, 1.55]), ("enter", [1, 1, 1, 1]), ("down", held(1, 0.3, 0.03))],
    ids=["taps", "typed ahead", "an arrow"],
)
async def test_these_all_count(key, times):
    assert await delivered(key, times) == times
