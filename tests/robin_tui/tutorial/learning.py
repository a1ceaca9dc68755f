"""A learner at the keyboard."""

import re

from robin_tui.games import presenter_of
from robin_tui.session.lessons.exercise_session import ExerciseSession
from robin_tui.session.lessons.learning import Learning
from robin_tui.session.lessons.lessons import lessons
from tests.robin_tui.driving import opened

BY_NAME = {lesson.name: lesson for lesson in lessons()}


def follow_hint(learning):
    if learning.reading:
        learning.ways()[0].take()
    elif (hint := learning.hint(presenter_of(learning.state.game))).call:
        assert learning.model_plan or hint.call in learning.calls_on_offer
        learning.call(hint.call)
    else:
        learning.play(hint.steps)


def each_step(name, learner=""):
    """The lesson at the start of each step, as hints lead through it."""
    learning = Learning(BY_NAME[name], learner)
    for index in range(len(learning.lesson.steps)):
        while learning.index < index:
            follow_hint(learning)
            assert not learning.lost
        yield learning


def puzzle_of(name):
    return next(index for index, step in enumerate(BY_NAME[name].steps) if step.puzzle)


def at_lesson(name, index=0):
    """An opening, over the list of lessons."""

    async def opening(app):
        learning = next(e for e in each_step(name, app.profile.settings.name) if e.index == index)
        await opened("lessons")(app)
        await app.open(ExerciseSession(app.profile, learning))

    return opening


async def go_to(player, index):
    """By `h` and Enter."""
    for _ in range(60):
        if player.session.exercise.index == index:
            return
        await player.press("h", "enter")
    raise AssertionError(f"step {index} was not reached")


async def check_remark(player, remark):
    """The words are all there, every player's name is, and the pointer reaches something."""
    screen = await player.text()
    said = [row.partition("▌ ")[2].strip() for row in screen.split("\n") if "▌ " in row[:4]]
    words = f"{remark.say} {remark.keys}".replace("`", "").strip()
    assert " ".join(filter(None, said)).endswith(words) and len(said) <= 3, screen
    margin = "".join(row[:2] for row in screen.split("\n"))
    assert bool(re.search("┏▶(┃ )*┗━", margin)) == bool(remark.at), screen
    if player.screen.query("BandTrackers, OwnBand, Hideouts"):
        for name in player.screen.seating.names:
            listed = rf"(^\W{{0,4}}|Next |Then |Done |  ✓?){re.escape(name)}"
            assert re.search(listed, screen, re.MULTILINE), screen
