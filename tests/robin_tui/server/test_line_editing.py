"""Editing a line on a terminal that knows only the backspace."""

import random

import pyte
import pytest

from robin_tui.server.plain.editing import LineEditor

LEFT, RIGHT, UP, DOWN, HOME, END, DELETE = (f"\x1b[{key}" for key in (*"DCABHF", "3~"))


def typed(editor, *keys):
    presses = [press for key in keys for press in ([key] if key[0] == "\x1b" else key)]
    return "".join(map(editor.press, presses))


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        (["bran 2", LEFT, LEFT, LEFT, "w"], "brawn 2"),
        (["xit 1", HOME, DELETE, "w", END, "\x7f2"], "wit 2"),
        (["wit 1 plus  \x17"], "wit 1 "),
        (["ab", LEFT, "\x0b", RIGHT, "c", "\x1b[15~"], "ac"),
        (["new", UP, UP, UP], "first"),
        (["new", UP, UP, DOWN, DOWN, DOWN], "new"),
    ],
)
def test_keys_edit_the_line(keys, line):
    editor = LineEditor()
    for earlier in ("first", "second"):
        typed(editor, earlier)
        editor.take()
    typed(editor, *keys)
    assert editor.take() == line


def test_the_terminal_always_shows_the_line():
    chance = random.Random(1)
    editor = LineEditor()
    typed(editor, "an earlier line")
    editor.take()
    screen = pyte.Screen(200, 1)
    stream = pyte.Stream(screen)
    for key in chance.choices([*"ab ë\x7f\x17\x15\x0b", LEFT, LEFT, RIGHT, UP, DOWN, HOME], k=300):
        stream.feed(editor.press(key))
        assert screen.display[0].rstrip() == editor.text.rstrip()
        assert screen.cursor.x == len(editor.text) - editor.shown().count("\b")
