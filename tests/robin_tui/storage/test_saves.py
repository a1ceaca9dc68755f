import pytest

import engine
from robin_tui.storage import Storage, StorageError
from robin_tui.storage.saves import InUseError, TooManySavesError
from robin_tui.storage.slot import backup_of
from tests.robin_tui.storage.games import LABEL, game, moves_in, saved


@pytest.mark.parametrize("kind", engine.GAMES)
def test_a_save_opens_as_it_was_written(saves, kind):
    slot = saves.create(kind)
    slot.write(game(12, kind), LABEL)
    slot.close()
    opened = saves.open(slot.path)
    assert (opened.state, opened.meta, opened.history_lost) == (game(12, kind), LABEL, False)


def test_looking_makes_no_folder(storage):
    assert storage.saves.list() == storage.results.all() == storage.packs() == []
    assert storage.saves.latest() is None
    with pytest.raises(StorageError, match=r"gone\.json: it does not exist"):
        storage.saves.open(storage.root / "gone.json")
    assert not storage.root.exists()


def test_the_list_is_newest_first(saves):
    paths = [saved(saves, moves, at=at) for moves, at in [(1, 200), (2, 300), (3, 100)]]
    entries = saves.list()
    assert [entry.path for entry in entries] == [paths[1], paths[0], paths[2]]
    assert [entry.summary.moves for entry in entries] == [2, 1, 3]
    assert (entries[0].meta, entries[0].modified, entries[0].status) == (LABEL, 300, "ok")


def test_latest_passes_over_finished_and_edited_saves(saves):
    good = saved(saves, 2, at=100)
    saved(saves, 100_000, at=200)
    edited = saved(saves, 3)
    edited.write_bytes(edited.read_bytes().replace(b'"seed": "', b'"seed": "9', 1))
    assert saves.latest().path == good


def test_a_scripts_save_opens_from_anywhere_and_can_be_played_on(saves, tmp_path):
    path = tmp_path / "mine.txt"
    path.write_text(engine.dumps(game(2)), encoding="utf-8")
    opened = saves.open(path)
    assert (opened.meta.people, opened.meta.standing) == ((0, 1, 2), "practice")
    opened.slot.write(game(3), opened.meta)
    assert (moves_in(path), moves_in(backup_of(path))) == (3, 2)


def test_no_text_becomes_a_path(saves):
    assert saves.create("../../x").path.parent == saves.folder
    path = saved(saves, 1)
    saves.rename(path, "../\x1b[2Jup")
    assert [(entry.path, entry.meta.title) for entry in saves.list()] == [(path, "../[2Jup")]


def test_renaming_and_copying_do_not_change_what_continue_opens(saves):
    old, new = saved(saves, 1, at=100), saved(saves, 2, at=200)
    saves.rename(old, "Friday")
    copy = saves.copy(new)
    assert [entry.path for entry in saves.list()] == [new, copy, old]
    assert saves.read(copy).state == game(2)
    assert [entry.meta.standing for entry in saves.list()] == ["counted", "practice", "counted"]


def test_erase_leaves_nothing_behind(saves):
    saves.erase(saved(saves, 1, 2))
    assert list(saves.folder.iterdir()) == []


def test_deleting_a_link_spares_the_file_that_it_points_to(saves, tmp_path):
    path = saved(saves, 1)
    link = saves.folder / "link.json"
    link.symlink_to(path)
    saves.delete(link)
    assert [entry.path for entry in saves.list()] == [path]


def test_restore_makes_a_new_save_and_leaves_the_damaged_one(saves):
    path = saved(saves, 1, 2, 3)
    path.write_bytes(b"{")
    assert saves.describe(path).has_backup
    opened = saves.read(saves.restore(path))
    assert (opened.state, opened.meta, path.read_bytes()) == (game(2), LABEL, b"{")


def test_restoring_a_whole_save_is_practice(saves):
    assert saves.read(saves.restore(saved(saves, 1, 2))).meta.standing == "practice"


def test_only_a_good_backup_is_offered(saves):
    single, both = saved(saves, 1), saved(saves, 1, 2)
    for path in (single, both, backup_of(both)):
        path.write_bytes(b"")
    assert [entry.has_backup for entry in saves.list()] == [False, False]
    with pytest.raises(StorageError, match="no earlier copy"):
        saves.restore(single)


@pytest.mark.parametrize("verb", ["open", "rename", "copy", "delete", "restore"])
def test_a_save_in_use_is_refused(storage, verb):
    path = saved(storage.saves, 1, 2)
    held = storage.saves.open(path)
    attempt = getattr(Storage(storage.root).saves, verb)
    arguments = (path, "title") if verb == "rename" else (path,)
    with pytest.raises(InUseError, match=f"{verb} {path.name}: it is in use"):
        attempt(*arguments)
    assert storage.saves.read(path).state == game(2)
    held.slot.close()
    held.slot.close()
    attempt(*arguments)


def test_a_link_shares_the_lock(saves, tmp_path):
    held = saves.open(saved(saves, 1))
    (tmp_path / "link.json").symlink_to(held.slot.path)
    with pytest.raises(InUseError):
        saves.open(tmp_path / "link.json")


def test_the_limit_covers_every_way_to_a_new_save(tmp_path):
    saves = Storage(tmp_path, max_saves=2).saves
    first, _ = saved(saves, 1, 2), saved(saves, 1)
    for attempt, argument in [
        (saves.create, "rescue"),
        (saves.copy, first),
        (saves.restore, first),
    ]:
        with pytest.raises(TooManySavesError, match="2 saves"):
            attempt(argument)
    saves.delete(first)
    assert moves_in(saved(saves, 3)) == 3
