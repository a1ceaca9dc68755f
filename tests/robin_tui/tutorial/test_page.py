"""Getting about in the tutorial, and what a learner may do off the path."""

import random

from msgspec.structs import replace

from robin_tui.tutorial.contents import ContentsPage
from robin_tui.tutorial.page import LessonPage
from tests.robin_tui.driving import QUICK, running
from tests.robin_tui.tutorial.learning import at_lesson, go_to, make, puzzle_of


async def test_a_lesson_can_be_repeated_skipped_and_left(tmp_path):
    async with running(tmp_path, at_lesson("brawn")) as player:
        await go_to(player, 2)
        await player.press("m")
        await player.choose("Start this lesson again")
        assert (player.page.index, player.page.state.moves) == (0, ())
        await player.press("m")
        await player.choose("Skip this lesson")
        assert player.page.lesson.name == "wit"
        await player.press("m")
        await player.choose("All lessons")
        assert isinstance(player.page, ContentsPage)
        assert player.app.progress.lessons == ()


async def test_undo_stays_within_the_step(tmp_path):
    async with running(tmp_path, at_lesson("boosts")) as player:
        await player.press("b", "+", "-")
        assert player.view.board.band.brawn == 8
        await player.press("b", "+", "+", "u", "b", "-")
        assert (player.page.index, player.view.board.band.brawn) == (1, 10)
        assert "nothing to take back" in await player.text()


async def test_an_illegal_move_gets_the_rule_as_its_reason(tmp_path):
    async with running(tmp_path, at_lesson("brawn", puzzle_of("brawn"))) as player:
        await player.press("w", "enter")
        assert player.view.why_not("attack wit 1") in await player.text()
        assert not player.page.lost


async def test_a_puzzle_hides_the_odds_and_takes_any_solution(tmp_path):
    async with running(tmp_path, at_lesson("wit", puzzle_of("wit"))) as player:
        assert "%" not in await player.text()
        for move in ("sneak into 2", "pick 1", "pick 3"):
            await make(player, move)
        await go_to(player, puzzle_of("wit") + 1)
        assert "attack stealth" in map(str, player.page.state.moves)


async def test_a_hint_from_a_hopeless_start_offers_another_try(tmp_path):
    async with running(tmp_path, at_lesson("wit", puzzle_of("wit"))) as player:
        await player.press("enter", "h")
        assert player.page.lost
        await player.press("enter")
        assert not player.page.lost and player.page.state.moves == ()


async def test_the_next_words_wait_until_the_guards_have_turned_over(tmp_path):
    settings = replace(QUICK, animation=True, name="[b]Ann")
    async with running(tmp_path, at_lesson("brawn"), settings=settings) as player:
        await player.press("enter", "h", "enter")
        assert player.page.beats and "Hob is free" not in await player.text()
        await player.press("enter")
        screen = await player.text()
        assert player.page.index == 2 and "Hob is free" in screen and "[b]Ann" in screen


async def test_after_any_keys_hints_still_finish_the_lesson(tmp_path):
    keys = ["up", "down", "left", "right", "backspace", *"wbste+-uh", *["enter"] * 4]
    luck = random.Random(1)
    for name in ("stealth", "skills"):
        async with running(tmp_path, at_lesson(name)) as player:
            page = player.page
            for _ in range(60):
                await player.press(luck.choice(keys))
                if player.page is not page:
                    break
            while not isinstance(player.page, LessonPage):
                await player.press("q")
            await go_to(player, len(player.page.lesson.steps) - 1)
            assert player.page.lesson.name in player.app.progress.lessons
