"""Lessons on the game screens: getting about, and what a learner may do off the path."""

import random

import pytest
from msgspec.structs import replace

from robin_tui.screens.checklist import ChecklistScreen
from robin_tui.storage import Storage
from robin_tui.storage.settings import Progress
from tests.monkey import sample
from tests.robin_tui.driving import QUICK, opened, running
from tests.robin_tui.tutorial.learning import BY_NAME, at_lesson, check_remark, go_to, puzzle_of


@pytest.mark.parametrize("name", BY_NAME)
async def test_each_step_fits_and_points_at_its_subject(tmp_path, name):
    async with running(tmp_path, at_lesson(name)) as player:
        for index, step in enumerate(BY_NAME[name].steps):
            await go_to(player, index)
            await check_remark(player, step)
        assert "Lesson learnt" in await player.text()
    storage = Storage(tmp_path)
    assert storage.load_progress()[0].lessons == (name,)
    assert not storage.saves.list() and not storage.results.all()


@pytest.mark.parametrize(
    ("name", "keys"),
    [
        ("brawn", "enter down b enter enter down down b enter"),
        ("wit", "w enter enter s enter b enter"),
        ("boosts", "b + + t enter enter right enter b enter enter down b + enter"),
        ("calls", "enter p w 1 down down b 2 e"),
    ],
)
async def test_the_keys_that_a_lesson_names_do_what_it_says(tmp_path, name, keys):
    reached = {"brawn": 4, "wit": 4, "boosts": 5, "calls": 2}[name]
    async with running(tmp_path, at_lesson(name)) as player:
        await player.press(*keys.split())
        assert player.session.exercise.index == reached, await player.text()


async def test_the_list_ticks_what_is_learnt_and_waits_on_the_next_lesson(tmp_path):
    learnt = Progress(lessons=("band", "withdrawn", "brawn"))
    Storage(tmp_path).change_progress(lambda _: learnt)
    async with running(tmp_path, opened("lessons")) as player:
        screen = await player.text()
        assert "2 of 18 learnt" in screen and screen.count("✓") == 2
        await player.press("enter")
        assert player.session.exercise.lesson.name == "wit"


async def test_a_lesson_can_be_repeated_skipped_and_left(tmp_path):
    async with running(tmp_path, at_lesson("brawn", 2)) as player:
        await player.press("m")
        await player.choose("Start this lesson again")
        assert player.session.exercise.index == 0
        await player.press("m")
        await player.choose("Skip this lesson")
        assert player.session.exercise.lesson.name == "wit"
        await player.press("m")
        await player.choose("All lessons")
        assert isinstance(player.screen, ChecklistScreen)
        assert player.app.profile.progress.lessons == ()


async def test_the_last_lesson_on_the_rules_leads_to_an_easy_campaign_with_tips(tmp_path):
    async with running(tmp_path, at_lesson("castle", len(BY_NAME["castle"].steps) - 1)) as player:
        await player.press("enter")
        assert player.view.options.difficulty == "easy"
        assert "Tip:" in await player.text()


async def test_a_wrong_move_is_explained_and_an_illegal_one_gets_the_rule(tmp_path):
    async with running(tmp_path, at_lesson("brawn", 1)) as player:
        await player.press("b", "enter")
        assert "Not yet. That row has red guards" in await player.text()
        await go_to(player, puzzle_of("brawn"))
        await player.press("w", "enter")
        assert player.view.why_not("attack wit 1") in await player.text()
        assert not player.session.exercise.lost


async def test_undo_stays_within_the_step(tmp_path):
    async with running(tmp_path, at_lesson("boosts")) as player:
        await player.press("b", "+", "-")
        assert player.view.board.band.brawn == 8
        await player.press("b", "+", "+", "u")
        assert player.view.board.band.brawn == 10
        assert "nothing to take back" in await player.text()


async def test_a_puzzle_hides_the_odds_and_offers_another_try(tmp_path):
    async with running(tmp_path, at_lesson("wit", puzzle_of("wit"))) as player:
        assert "%" not in await player.text()
        await player.press("w", "enter", "h")
        assert player.selected == "Try again"
        await player.press("enter")
        assert player.session.exercise.state.moves == ()


async def test_the_next_words_wait_until_the_guards_have_turned_over(tmp_path, monkeypatch):
    monkeypatch.setattr("robin_tui.session.lessons.exercise_session.SLOWER", 1000)
    settings = replace(QUICK, animation=True, name="[b]Ann")
    async with running(tmp_path, at_lesson("brawn", 1), settings=settings) as player:
        await player.press("h", "enter")
        assert player.session.reveals.current and "Hob is free" not in await player.text()
        await player.press("enter")
        screen = await player.text()
        assert "Hob is free" in screen and "[b]Ann" in screen


@pytest.mark.parametrize("name", ["stealth", "skills"])
async def test_after_any_keys_hints_still_finish_the_lesson(tmp_path, name):
    keys = ["up", "down", "left", "right", "backspace", *"wbste+-uhakx*", *["enter"] * 5]
    luck = random.Random(1)
    async with running(tmp_path, at_lesson(name)) as player:
        source = player.session
        for _ in range(60):
            await player.press(luck.choice(keys))
            if not player.app.stage or source.exercise.reading:
                break
        if not player.app.stage:
            await player.press("q")
        await go_to(player, len(BY_NAME[name].steps) - 1)
        assert name in player.app.profile.progress.lessons


@pytest.mark.parametrize("name", sample(BY_NAME, 4))
async def test_in_a_narrow_window_each_step_has_all_its_words_and_its_buttons(tmp_path, name):
    async with running(tmp_path, at_lesson(name), (44, 30)) as player:
        for index, step in enumerate(BY_NAME[name].steps):
            await go_to(player, index)
            screen = await player.text()
            said = " ".join(row.partition("▌ ")[2] for row in screen.split("\n") if "▌ " in row[:4])
            assert step.say in " ".join(said.split()), screen
            assert player.screen.query_one("Prompt").region.height >= 4, screen
