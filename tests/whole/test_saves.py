"""Saves that cannot be written, cannot be read, or are wanted twice."""

import json
import resource

import pytest

from tests.whole.program import attack

BOOSTED_ONCE, BOOSTED_TWICE = "Wit 10 against", "Wit 11 against"


def broken_after_a_move(home):
    """A save that is cut short, whose previous copy is good."""
    save = home.keep(attack())
    opened = home.saves.open(save)
    opened.slot.write(opened.state.apply("attack wit 1"), opened.meta)
    opened.slot.close()
    save.write_bytes(save.read_bytes()[:5000])
    return save


def test_without_its_folder_the_game_goes_on_and_saves_when_it_is_back(home):
    """Permissions would not stop root, so a file takes the folder's place."""
    save, folder, away = home.keep(attack()), home.saves.folder, home.root / "away"
    with home.run("resume", save) as robin:
        robin.see("▶Wit")
        folder.rename(away)
        folder.touch()
        robin.do("+", "Not saved, still trying")
        assert "a file is in the way" in robin.text and "Day 1 of 5" in robin.text
        robin.do("+", BOOSTED_TWICE)
        assert home.moves(away / save.name) == []
        folder.unlink()
        away.rename(folder)
        robin.wait_until(lambda: "Not saved" not in robin.text)
        assert home.moves(save) == ["boost wit"] * 2


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux's prlimit")
@pytest.mark.parametrize("room_again", [False, True])
def test_a_write_that_stops_halfway_leaves_the_last_save_whole(home, room_again):
    save = home.keep(attack())
    with home.run("resume", save) as robin:
        robin.do("+", BOOSTED_ONCE)
        usual = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.prlimit(robin.process.pid, resource.RLIMIT_FSIZE, (4000, usual[1]))
        robin.do("+", "Not saved, still trying")
        robin.do("m:Leave", "New game")
        assert "Not saved, still trying" in robin.text
        robin.do("c", BOOSTED_TWICE)
        robin.do("m:Quit", "If you quit")
        if room_again:
            resource.prlimit(robin.process.pid, resource.RLIMIT_FSIZE, usual)
        robin.press("ctrl+q")
        assert robin.wait_for_exit() == (not room_again)
        assert (b"Lost, because the file is larger" in robin.output) != room_again
    assert home.moves(save) == ["boost wit"] * (1 + room_again)


def test_a_home_that_cannot_be_made_stops_neither_settings_nor_play(home):
    home.root.touch()
    with home.run() as robin:
        robin.see("New game")
        for key, then in (
            ("s", "Your name"),
            ("right", "Not saved, still trying"),
            ("q", "New game"),
            ("r", "Latest games"),
            ("f", "Not saved, still trying"),
            ("q", "New game"),
            ("d", "Not saved, still trying"),
        ):
            robin.press(key)
            robin.wait_for(then)


def test_resume_offers_the_previous_copy(home):
    save = broken_after_a_move(home)
    damaged = save.read_bytes()
    with home.run("resume", size=(240, 24)) as robin:
        robin.wait_for("Play it?")
        assert save.name in robin.text and "cut short" in robin.text
        robin.do("y enter", "Maud: attack 1 of 2")
    assert save.read_bytes() == damaged


def test_a_save_that_has_passed_through_windows_plays_on(home):
    save = home.keep(attack())
    save.write_bytes(b"\xef\xbb\xbf" + save.read_bytes().replace(b"\n", b"\r\n"))
    with home.run() as robin:
        robin.do("c", "▶Wit")
        robin.do("+", BOOSTED_ONCE)
    assert json.loads(save.read_text())["moves"] == ["boost wit"] and len(home.files()) == 1


def test_a_second_copy_is_refused_until_the_first_has_left(home):
    save = home.keep(attack())
    with home.run("resume", save) as first, home.run() as second:
        first.do("+", BOOSTED_ONCE)
        second.do("c", "That did not work")
        assert "in use by another game" in second.words
        with home.run("resume", save, "--plain") as third:
            assert third.wait_for_exit() == 1
            assert b"in use by another game" in third.output
        first.do("m:Leave", "New game")
        second.do("enter", "New game")
        second.do("c", "▶Wit")
        second.do("+", BOOSTED_TWICE)
    assert home.moves(save) == ["boost wit"] * 2
