import asyncio
import errno
import os
import shutil

from robin_tui.menus.saves import SavedGames
from robin_tui.screens.load import LastMoves, SaveTable
from robin_tui.storage import Storage
from tests.robin_tui.driving import opened, running
from tests.robin_tui.screens.recorded import fill_saves, keep
from tests.robin_tui.storage.games import failing, game, saved

LOAD = opened("load")


def titles(home):
    return [entry.meta.title for entry in Storage(home).saves.list()]


async def test_a_save_is_renamed_copied_and_continued_by_the_arrows_alone(tmp_path):
    keep(tmp_path, game(0))
    async with running(tmp_path, LOAD) as player:
        await player.press("right", "right", "enter", *"x[/]", "enter")
        await player.press("right", "right", "right", "enter")
        assert "marked as rehearsed" in await player.text()
        await player.press("down", "enter")
        assert titles(tmp_path) == ["x[/]"] * 2
        assert "practice" in await player.text() and player.screen.row.mark == "practice"
        await player.press("enter")
        assert player.session.update.meta.standing == "practice"


async def test_deleting_warns_of_giving_up_and_can_be_undone(tmp_path):
    keep(tmp_path, game(9), title="Friday")
    results = Storage(tmp_path).results
    async with running(tmp_path, LOAD) as player:
        await player.press("u", "x")
        assert "given" in await player.text()
        await player.press("enter")
        assert titles(tmp_path) == ["Friday"]
        await player.press("x", "down", "enter")
        assert (titles(tmp_path), [result.given_up for result in results.all()]) == ([], [True])
        assert player.app.focused.label == "Bring back"
        await player.press("u")
        assert (titles(tmp_path), results.all()) == (["Friday"], [])


async def test_a_damaged_save_is_restored_and_then_deleted_alone(tmp_path):
    saves = Storage(tmp_path).saves
    path = saved(saves, 8, 9)
    path.write_bytes(path.read_bytes().replace(b'"seed": "', b'"seed": "9', 1))
    async with running(tmp_path, LOAD) as player:
        assert "! Damaged" in await player.text()
        await player.press("enter", "down", "x", "down", "enter")
    assert [(entry.status, entry.summary.moves) for entry in saves.list()] == [("ok", 8)]


async def test_an_edit_far_down_the_list_is_found_when_it_is_selected(tmp_path, monkeypatch):
    monkeypatch.setattr("robin_tui.storage.saves.CHECKED_AT_ONCE", 1)
    path = [keep(tmp_path, game(1)) for _ in range(2)][1]
    modified = path.stat().st_mtime
    path.write_bytes(path.read_bytes().replace(b'"seed": "', b'"seed": "9', 1))
    os.utime(path, (modified, modified))
    async with running(tmp_path, LOAD) as player:
        await player.press("down")
        await player.until(lambda: player.screen.row.entry.status == "damaged")
        assert "edited or corrupted" in await player.text()


async def test_a_copy_is_marked_and_a_game_in_use_is_not_deleted(tmp_path):
    path = keep(tmp_path, game(3))
    shutil.copy2(path, path.with_stem(f"{path.stem} (1)"))
    held = Storage(tmp_path).saves.open(path)
    async with running(tmp_path, LOAD) as player:
        await player.press("down")
        assert f"A copy of {path.name}" in await player.text()
        await player.press("up", "x", "down", "enter")
        assert "in use" in await player.text()
    held.slot.close()


async def test_an_empty_list_gives_the_real_cause(tmp_path, monkeypatch):
    async with running(tmp_path, LOAD) as player:
        assert "No saved games yet." in await player.text()
        await player.press("down", "right", "x", "enter")
        monkeypatch.setattr(os, "scandir", failing(errno.EACCES))
        await player.press("l")
        assert "Cannot read saves: permission is denied" in await player.text()


async def test_a_long_list_scrolls_and_keeps_its_buttons_in_sight(tmp_path):
    fill_saves(tmp_path)
    for number in range(20):
        (tmp_path / "saves" / f"bad\x1b[2J{number}.json").touch()
    async with running(tmp_path, LOAD) as player:
        await player.press("pagedown", "pagedown")
        text = await player.text()
        assert player.screen.row.title == "Friday with the cousins"
        assert "Friday with" in text and "Continue" in text and "21 of 25" in text
        assert "\x1b" not in text


async def test_a_list_of_several_pages_is_walked_and_clicked(tmp_path, monkeypatch):
    monkeypatch.setattr("robin_tui.screens.load.PAGE", 2)
    for title in "ABCDE":
        keep(tmp_path, game(1), title=f"Game {title}")
    async with running(tmp_path, LOAD) as player:
        await player.press("down", "down")
        await player.click("Game D")
        assert (player.screen.row.title, player.screen.index) == ("Game D", 3)
        await player.press("end")
        assert "Game E" in await player.text()
        await player.click("Continue")
        assert player.session.update.meta.title == "Game E"


async def test_the_selected_game_has_a_marker_and_each_its_seats(tmp_path):
    for title in "AB":
        keep(tmp_path, game(1), title=f"Game {title}")
    async with running(tmp_path, LOAD) as player:
        assert "▶ Game A" in await player.text()
        await player.press("down")
        text = await player.text()
        assert "▶ Game B" in text and "▶ Game A" not in text
        assert text.count("3 seats") == 2


async def test_a_save_that_is_read_while_the_screen_closes_is_not_shown(tmp_path, monkeypatch):
    keep(tmp_path, game(1))
    closing = asyncio.Event()

    async def look_into(saves, row):
        await closing.wait()
        return row, []

    async def on_unmount(table):
        while table.screen.query(LastMoves):
            await asyncio.sleep(0)
        closing.set()
        await asyncio.sleep(0.02)

    monkeypatch.setattr(SavedGames, "look_into", look_into)
    monkeypatch.setattr(SaveTable, "on_unmount", on_unmount)
    async with running(tmp_path, LOAD) as player:
        await player.press("q")
        await player.until(closing.is_set)
        assert "New game" in await player.text()
