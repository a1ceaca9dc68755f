"""Puzzles on the game screens."""

import pytest

from robin_tui.menus.checklists import Puzzles
from robin_tui.session.puzzles import listing
from robin_tui.storage import Storage
from tests.robin_tui.driving import opened, running
from tests.robin_tui.tutorial.learning import check_remark


def at_puzzle(key):
    async def opening(app):
        puzzles = Puzzles(app.profile)
        await app.follow(puzzles)
        await app.follow(puzzles.session(key))

    return opening


async def test_a_slip_is_taken_back_and_the_solution_is_ticked_in_the_list(tmp_path):
    async with running(tmp_path, opened("puzzles")) as player:
        await player.press("enter")
        assert "%" not in await player.text()
        await player.press("b", "enter")
        assert player.selected == "Take it back"
        await player.press("enter", "w", "enter", "s", "enter", "b", "enter")
        assert "after one wrong turn" in await player.text()
        await player.choose("All puzzles")
        screen = await player.text()
        assert "✓ Puzzle 1: Weak sides" in screen and "1 of 64 solved" in screen
        await player.press("enter")
        assert player.session.exercise.key == "2"
    assert Storage(tmp_path).load_progress()[0].puzzles == ("1",)
    assert not Storage(tmp_path).saves.list()


@pytest.mark.parametrize(
    "key", ["22", "62", "64", listing.today()], ids=["22", "62", "64", "today"]
)
async def test_h_and_enter_solve_it_with_every_band_and_guard_in_sight(tmp_path, key):
    async with running(tmp_path, at_puzzle(key)) as player:
        puzzle = player.session.exercise
        await check_remark(player, puzzle.explanation)
        while not puzzle.finished:
            await player.press("h", "enter")
            assert not puzzle.lost
        assert "Solved" in await player.text()
    assert Storage(tmp_path).load_progress()[0].puzzles_helped == (key,)


async def test_a_nudge_names_the_idea_and_costs_nothing(tmp_path):
    async with running(tmp_path, at_puzzle("4")) as player:
        await player.choose("Nudge")
        assert "Nobody has to fight" in await player.text()
        assert not player.session.exercise.hinted
