"""A learner at the keyboard, who finds each move with the arrow keys."""

import re
from collections import deque
from itertools import zip_longest

from engine.game import rules_of
from robin_tui.drawing.spans import line, text_of
from robin_tui.tutorial.contents import ContentsPage
from robin_tui.tutorial.lessons import lessons
from robin_tui.tutorial.page import teach
from robin_tui.tutorial.pointing import LIT, MARGIN

BY_NAME = {lesson.name: lesson for lesson in lessons()}


async def contents(app):
    await app.open(ContentsPage())


def at_lesson(name, index=0):
    """An opening. The step must be one that has a position of its own."""

    async def opening(app):
        await contents(app)
        await teach(app, BY_NAME[name], index)

    return opening


def puzzle_of(name):
    return next(index for index, step in enumerate(BY_NAME[name].steps) if step.puzzle)


def _way_to(grid, action):
    """The places to open, level by level, to reach an action; None if it is not in this grid."""
    queue = deque([(grid, [])])
    while queue:
        level, way = queue.popleft()
        for y, row in enumerate(level):
            for x, option in enumerate(row):
                if option.action == action:
                    return [*way, (y, x)]
                if option.opens:
                    queue.append((option.opens, [*way, (y, x)]))
    return None


async def make(player, move):
    """With nothing but the arrows, Backspace and Enter."""
    page = player.page
    action = rules_of(page.lesson.game).action(move)
    while page.cursor.trail:
        await player.press("backspace")
    for y, x in _way_to(page.cursor.top, action):
        await player.press(*["down"] * ((y - page.cursor.y) % len(page.cursor.grid)))
        row = page.cursor.grid[y]
        await player.press(*["right"] * ((x - min(page.cursor.x, len(row) - 1)) % len(row)))
        await player.press("enter")


async def go_to(player, index):
    """By `h` and Enter."""
    for _ in range(60):
        if player.game.index == index:
            return
        await player.press("h", "enter")
    raise AssertionError(f"step {index} was not reached")


def picture(page, panel):
    return next(each.picture for each in page.panels if each.id == panel)


def words(block):
    """Its text, without the margins and the pointer."""
    return " ".join(" ".join(text_of(row).strip("▌━┛│┃ ") for row in block).split())


async def check_remark(player):
    """The words are all there, the pointer reaches what they name, and nothing is covered."""
    page, screen = player.page, await player.text()
    remark = page.remark
    shown = picture(page, "body")[-3:] if remark.at == "page" else screen.split("\n")[-4:-1]
    shown = [row if isinstance(row, list) else line(row) for row in shown]
    assert words(shown) == remark.say.replace("`", "")
    if not remark.at:
        assert "┛" not in text_of(shown[0])
        return
    margin = "".join(row[-1] for row in screen.split("\n")[:-3])
    assert re.search("┓┃*┛$", margin), screen
    name = "body" if remark.at == "page" else "table" if "row" in remark.at else remark.at
    drawn = picture(page, name)
    assert any("◀" in text_of(row) and text_of(row).endswith("┓") for row in drawn), screen
    if remark.mark:
        assert any(span.role == LIT or span.text in ("»", "«") for row in drawn for span in row), (
            screen
        )
    if name in ("table", "players"):
        size = player.app.size.width - MARGIN, len(drawn)
        plain = getattr(page.presenter, name)(page.scene, *size)
        assert len(plain) <= len(drawn)
        for under, over in zip(map(text_of, plain), map(text_of, drawn), strict=False):
            assert all(a in (" ", b) for a, b in zip_longest(under, over, fillvalue=" ")), screen
