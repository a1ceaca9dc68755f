import errno
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

from engine import record
from robin_tui.storage import StorageError, writer
from robin_tui.storage.saves import InUseError
from robin_tui.storage.slot import backup_of
from tests.pty import ROOT
from tests.robin_tui.storage.games import LABEL, failing, game, moves_in, saved

STEPS = [
    (Path, "mkdir"),
    (Path, "open"),
    (Path, "unlink"),
    (Path, "replace"),
    (os, "fsync"),
    (os, "link"),
]


class Killed(BaseException):
    """Nothing that touches the disk works from here on."""


def refusal():
    """Why the one write that is owed has failed."""
    (owed,) = writer.owed()
    return owed.cause


def break_step(patch, broken, error):
    """Make the disk's step of this number fail. Returns the steps tried."""
    tried = []

    def watched(name, real):
        def step(*arguments, **options):
            tried.append(name)
            if len(tried) - 1 == broken or (error is Killed and len(tried) > broken):
                raise error
            return real(*arguments, **options)

        return step

    for owner, name in STEPS:
        patch.setattr(owner, name, watched(name, getattr(owner, name)))
    return tried


@pytest.mark.parametrize("error", [OSError(errno.ENOSPC, "full"), Killed])
def test_a_failure_at_each_step_loses_nothing(saves, error):
    refusals = 0
    for broken in count():
        slot = saves.open(saved(saves, 1, 2)).slot
        with pytest.MonkeyPatch.context() as patch:
            tried = break_step(patch, broken, error)
            try:
                slot.write(game(3), LABEL)
                allowed = [(3, 2), (3, 1)]  # A failed backup does not fail the save.
                if writer.owed():
                    assert refusal() == "the disk is full"
                    allowed, refusals = [(2, 1), (2, 2)], refusals + 1
            except Killed:
                allowed, refusals = [(2, 1), (2, 2), (3, 2)], refusals + 1
        if error is Killed:
            slot.close()
            slot = saves.open(slot.path).slot
        assert (moves_in(slot.path), moves_in(backup_of(slot.path))) in allowed, tried
        slot.write(game(4), LABEL)
        assert moves_in(slot.path) == 4
        slot.delete()
        assert list(saves.folder.iterdir()) == []
        if broken >= len(tried):
            break
    assert refusals >= 5


def test_the_data_reaches_the_disk_before_its_name_does(saves, monkeypatch):
    slot = saves.open(saved(saves, 1)).slot
    tried = break_step(monkeypatch, -1, None)
    slot.write(game(2), LABEL)
    order = [step for step in tried if step in ("fsync", "replace")]
    assert order == ["fsync", "replace", "replace", "fsync"]


@pytest.mark.parametrize("understood", [True, False])
def test_a_mac_is_asked_to_reach_the_disk_itself(saves, monkeypatch, understood):
    fcntl, asked = pytest.importorskip("fcntl"), []

    def control(descriptor, command):
        asked.append(command)
        if not understood:
            raise OSError(errno.ENOTSUP, "a network disk")

    slot = saves.open(saved(saves, 1)).slot
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", control)
    monkeypatch.setattr(os, "fsync", lambda descriptor: asked.append("fsync"))
    slot.write(game(2), LABEL)
    assert asked == ([51] if understood else [51, "fsync"]) * 2  # The file, and its folder.


def test_a_disk_that_fills_halfway_through_keeps_the_old_save(saves):
    resource = pytest.importorskip("resource")
    slot = saves.open(saved(saves, 1)).slot
    state, limits = game(2), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (500, limits[1]))
    try:
        slot.write(state, LABEL)
        assert "larger than the system allows" in refusal()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert moves_in(slot.path) == 1
    assert not list(saves.folder.glob("*.tmp"))


def test_no_hard_links_are_needed(saves, monkeypatch):
    monkeypatch.setattr(os, "link", failing(errno.EPERM))
    assert moves_in(backup_of(saved(saves, 1, 2))) == 1


@pytest.mark.parametrize("number", [errno.ENOLCK, errno.EOPNOTSUPP, errno.ENOSYS])
def test_a_disk_without_locks_saves_without_one(saves, monkeypatch, number):
    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", failing(number))
    slot = saves.open(saved(saves, 1, 2)).slot
    slot.write(game(3), LABEL)
    slot.close()
    assert len(saves.open(slot.path).state.moves) == 3


@pytest.mark.parametrize(("held", "denials", "backup"), [(".json", 2, 2), (".previous", 99, 1)])
def test_a_file_that_another_program_has_open_is_tried_again(
    saves, monkeypatch, held, denials, backup
):
    slot, replace, tries = saves.open(saved(saves, 1, 2)).slot, Path.replace, count(1)

    def as_on_windows(draft, target):
        if target.suffix == held and next(tries) <= denials:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    slot.write(game(3), LABEL)
    assert (moves_in(slot.path), moves_in(backup_of(slot.path))) == (3, backup)


def test_a_private_save_stays_private(saves):
    path = saved(saves, 1)
    path.chmod(0o600)
    with closing(saves.open(path).slot) as slot:
        slot.write(game(2), LABEL)
    made = (path, backup_of(path), saves.copy(path), saves.restore(path))
    assert [each.stat().st_mode & 0o777 for each in made] == [0o600] * 4


def test_a_new_game_is_saved_once_its_folder_can_be_made(storage):
    storage.root.write_text("in the way")
    slot = storage.saves.create("treasure")
    slot.write(game(1), LABEL)
    assert "in the way of its folder" in refusal()
    storage.root.unlink()
    slot.write(game(2), LABEL)
    with pytest.raises(InUseError):
        storage.saves.open(slot.path)
    shutil.rmtree(storage.root)
    slot.write(game(3), LABEL)
    assert moves_in(slot.path) == 3


def test_a_save_on_a_read_only_disk_opens_and_is_written_later(saves):
    path = saved(saves, 1)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "open", failing(errno.EROFS))
        slot = saves.open(path).slot
        slot.write(game(2), LABEL)
        assert "read-only" in refusal()
    slot.write(game(3), LABEL)
    assert (moves_in(path), moves_in(backup_of(path))) == (3, 1)


def test_what_another_program_wrote_meanwhile_is_kept(saves):
    slot = saves.open(saved(saves, 1, 2)).slot
    slot.path.write_text("my edit")
    slot.write(game(3), LABEL)
    (other,) = [entry.path for entry in saves.list() if entry.path != slot.path]
    assert (other.read_text(), moves_in(slot.path)) == ("my edit", 3)
    assert moves_in(backup_of(slot.path)) == 1


def test_a_save_that_could_not_be_opened_is_not_written(saves, monkeypatch):
    slot = saves.open(saved(saves, 1)).slot
    before = slot.path.read_bytes()
    monkeypatch.setattr(record, "MAX_BYTES", 100)
    slot.write(game(2), LABEL)
    assert "longer than a save may be" in refusal()
    assert slot.path.read_bytes() == before


def test_any_thread_may_write_and_close(saves):
    slot = saves.create("treasure")
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda state: slot.write(state, LABEL), map(game, range(12))))
    slot.close()
    assert saves.open(slot.path).state in map(game, range(12))
    with pytest.raises(StorageError, match="closed"):
        slot.write(game(1), LABEL)


PLAYER = """
import sys
from pathlib import Path
from robin_tui.storage import Storage
opened = Storage(Path()).saves.open(Path(sys.argv[1]))
state = opened.state
for _ in range(60):
    state = state.apply(state.legal_actions()[0])
    opened.slot.write(state, opened.meta)
    print(len(state.moves), flush=True)
input()
"""


def test_a_killed_process_frees_the_save_with_every_move_that_it_showed(saves):
    path = saved(saves, 0)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", PLAYER, path], cwd=ROOT, **pipes) as player:
        shown = [player.stdout.readline() for _ in range(3)]
        with pytest.raises(InUseError):
            saves.open(path)
        player.kill()
        shown += player.stdout.readlines()
    assert len(saves.open(path).state.moves) >= int(shown[-1])
