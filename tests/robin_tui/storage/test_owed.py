"""While a write is owed, a player's files behave as if it had been made."""

import threading

import pytest

from robin_tui.storage import StorageError, files, writer
from robin_tui.storage.saves import InUseError
from robin_tui.storage.slot import backup_of
from robin_tui.storage.writer import Write
from tests.robin_tui.storage.games import LABEL, game, moves_in, saved


def test_a_write_is_tried_again_by_itself_and_listeners_hear_of_both(tmp_path, disk, monkeypatch):
    heard, paid = [], threading.Event()

    def listener():
        heard.append(len(writer.owed()))
        if not writer.owed():
            paid.set()

    monkeypatch.setattr(writer, "RETRY_SECONDS", 0.01)
    monkeypatch.setattr(writer, "listeners", [listener])
    disk.refuses = lambda number: number <= 3
    writer.write(Write(tmp_path / "note", b"kept", "a note"))
    assert paid.wait(20)
    assert (heard, (tmp_path / "note").read_bytes()) == ([1, 0], b"kept")


def test_a_file_waits_for_the_one_that_it_refers_to(tmp_path, disk):
    game_file, table = tmp_path / "game", tmp_path / "table"
    disk.refuses = lambda number: number == 1
    writer.write(Write(game_file, b"moves", "a game"))
    writer.write(Write(table, b"game", "a table", after=game_file))
    assert not table.exists()
    writer.retry()
    assert game_file.exists() and table.exists()


@pytest.mark.parametrize("on_disk", [(), (1,)])
def test_an_unsaved_game_is_listed_and_played_on_and_leaves_one_file(saves, disk, on_disk):
    slot = saves.create("treasure")
    for moves in on_disk:
        slot.write(game(moves), LABEL)
    disk.full = True
    slot.write(game(5), LABEL)
    with pytest.raises(InUseError):
        saves.open(slot.path)
    slot.close()
    assert saves.latest().summary.moves == 5
    opened = saves.open(slot.path)
    assert opened.state == game(5)
    disk.full = False
    writer.retry()
    assert moves_in(slot.path) == 5
    opened.slot.write(game(6), LABEL)
    assert [entry.path for entry in saves.list()] == [slot.path]
    assert (moves_in(slot.path), moves_in(backup_of(slot.path))) == (6, 5)


def test_an_unsaved_game_is_not_deleted_without_its_latest_moves(saves, disk):
    path = saved(saves, 1)
    disk.full = True
    saves.rename(path, "Friday")
    with pytest.raises(StorageError, match="not saved yet, because the disk is full"):
        saves.delete(path)
    disk.full = False
    saves.delete(path)
    assert [entry.meta.title for entry in saves.deleted()] == ["Friday"]
    assert saves.list() == writer.owed() == []


def test_a_late_write_is_dated_when_it_was_played(saves, disk):
    slot = saves.create("treasure")
    disk.full = True
    slot.write(game(1), LABEL, made_at=1000)
    disk.full = False
    writer.retry()
    assert files.modified_at(slot.path) == 1000
