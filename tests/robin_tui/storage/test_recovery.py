"""Backups, copies and deleted saves: no way of handling them loses a game or counts one twice."""

import errno
import os
import re
import shutil
import time
from contextlib import closing
from pathlib import Path

import pytest

import engine
from robin_tui.menus.saves import before_deleting
from robin_tui.storage import Storage, StorageError, trash
from robin_tui.storage.slot import Slot, backup_of
from robin_tui.text.dates import Dates
from tests.robin_tui.storage.games import LABEL, another, failing, game, moves_in, saved


def play_on(saves, path, moves):
    opened = saves.open(path)
    with closing(opened.slot) as slot:
        slot.write(game(moves), opened.meta)
    return slot.path


def listed(saves):
    return sorted((e.summary.moves, e.practice) for e in saves.browse() if e.under_way)


@pytest.mark.parametrize("damage", [lambda d: d[:900], lambda d: d.replace(b'd": "', b'd": "9', 1)])
def test_a_backup_that_is_played_becomes_a_save_that_outlives_the_damaged_one(storage, damage):
    saves = storage.saves
    path = saved(saves, 8, 9)
    path.write_bytes(damage(path.read_bytes()))
    recovered = play_on(saves, backup_of(path), 8)
    assert listed(saves) == [(8, False)]
    assert play_on(saves, backup_of(path), 12) == recovered
    saves.delete(path)
    assert [(entry.path, entry.meta) for entry in saves.list()] == [(recovered, LABEL)]
    assert (moves_in(recovered), storage.results.all()) == (12, [])


def test_the_backup_of_a_whole_save_is_played_as_practice(saves):
    play_on(saves, backup_of(saved(saves, 1, 2)), 5)
    assert listed(saves) == [(2, False), (5, True)]


def test_a_backup_that_the_first_release_played_on_is_not_deleted_with_the_damaged_save(saves):
    path = saved(saves, 1, 2)
    path.write_bytes(b"{")
    with closing(Slot(backup_of(path))) as slot:
        slot.continue_from(slot.path.read_bytes())
        slot.write(game(7), LABEL)
    saves.delete(path)
    assert listed(saves) == [(7, False)]


@pytest.mark.parametrize("earlier", [0, 1])
def test_a_sync_conflict_is_marked_as_a_copy_and_played_as_practice(saves, earlier):
    path = saved(saves, 5, 6)
    conflict = path.with_stem(f"{path.stem}.sync-conflict-20260101")
    shutil.copy(backup_of(path) if earlier else path, conflict)
    assert {entry.path: entry.copy_of for entry in saves.list()} == {path: None, conflict: path}
    os.utime(path, (100, 100))
    assert saves.latest().path == path
    play_on(saves, conflict, 9)
    assert listed(saves) == [(6, False), (9, True)]
    assert saves.open(path).meta == LABEL


def test_a_deleted_save_comes_back_whole_and_in_its_place(saves):
    path, other = saved(saves, 1, 2, at=100), saved(saves, 3, at=200, meta=another("b"))
    deleted = saves.delete(path)
    assert [entry.path for entry in saves.list()] == [other]
    assert [(entry.path, entry.meta) for entry in saves.deleted()] == [(deleted, LABEL)]
    assert saves.undelete(deleted) == path
    assert [entry.path for entry in saves.list()] == [other, path]
    assert (moves_in(backup_of(path)), saves.deleted()) == (1, [])


def test_coming_back_overwrites_nothing(saves):
    path = saved(saves, 1)
    deleted = saves.delete(path)
    path.write_text("mine")
    assert (moves_in(saves.undelete(deleted)), path.read_text()) == (1, "mine")


def test_a_deleted_save_that_is_played_comes_back(saves):
    play_on(saves, saves.delete(saved(saves, 1)), 2)
    assert (listed(saves), saves.deleted()) == ([(2, False)], [])


def test_deleted_saves_are_kept_for_a_month_and_up_to_a_number(tmp_path, monkeypatch):
    saves, now = Storage(tmp_path, max_saves=2).saves, time.time_ns()
    for moves in (1, 2, 3):
        saves.delete(saved(saves, moves))
    for days, kept in ((trash.KEPT_DAYS - 1, [3, 2]), (trash.KEPT_DAYS + 1, [])):
        monkeypatch.setattr(time, "time_ns", lambda days=days: now + days * 86_400 * 10**9)
        assert [entry.summary.moves for entry in saves.deleted()] == kept


def test_a_deletion_names_the_game_that_it_erases_and_nothing_else_erases_one(tmp_path):
    saves = Storage(tmp_path, max_saves=3).saves
    for title in ("Monday", "Tuesday", "Wednesday"):
        path = saved(saves, 1, meta=another(title, title=title))
        assert "erased" not in before_deleting(saves, saves.describe(path), Dates())
        saves.delete(path)
    saves = Storage(tmp_path, max_saves=2).saves  # The host has lowered the limit.
    assert len(saves.deleted()) == 3
    path = saved(saves, 1, meta=another("d", title="Thursday"))
    caution = before_deleting(saves, saves.describe(path), Dates())
    assert re.findall(r"game (\w+) \(played .*?\) is erased", caution) == ["Tuesday", "Monday"]
    saves.delete(path)
    assert [entry.meta.title for entry in saves.deleted()] == ["Thursday", "Wednesday"]


def test_a_counted_game_is_given_up_for_as_long_as_it_is_deleted(storage):
    deleted = storage.saves.delete(saved(storage.saves, 9))
    (result,) = storage.results.all()
    assert (result.id, result.won, result.given_up) == (LABEL.id, False, True)
    storage.saves.undelete(deleted)
    assert storage.results.all() == []


def test_a_game_that_is_given_up_keeps_its_omens_and_powers(storage):
    state = engine.new_game("rescue", players=3, seed=1, omens=True, powers=True)
    for _ in range(5):
        state = state.apply(state.legal_actions()[0])
    with closing(storage.saves.create("rescue")) as slot:
        slot.write(state, LABEL)
    result = storage.saves.as_given_up(slot.path)
    assert result.omens and result.powers


def test_only_a_counted_game_under_way_is_given_up(storage):
    saves = storage.saves
    saved(saves, 12)
    for path in (
        saved(saves, 9),  # A copy of the first.
        saved(saves, 2, meta=another("barely begun")),
        saved(saves, 100_000, meta=another("over")),
        saved(saves, 9, meta=another("practice", standing="practice")),
    ):
        saves.delete(path)
    assert storage.results.all() == []


def test_a_save_that_may_not_be_read_is_not_called_damaged(saves, monkeypatch):
    saved(saves, 1, 2)
    monkeypatch.setattr(Path, "open", failing(errno.EACCES))
    (entry,) = saves.list()
    assert (entry.status, entry.has_backup) == ("unreadable", False)
    assert "permission is denied" in entry.problem


def test_a_folder_that_may_not_be_read_is_not_called_empty(saves, monkeypatch):
    saves.check_folder()
    monkeypatch.setattr(os, "scandir", failing(errno.EACCES))
    with pytest.raises(StorageError, match="Cannot read saves: permission is denied"):
        saves.check_folder()
