"""A learner at the keyboard, who finds each move with the arrow keys."""

from collections import deque

from engine.game import rules_of
from robin_tui.tutorial.contents import ContentsPage
from robin_tui.tutorial.lessons import lessons
from robin_tui.tutorial.page import teach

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
