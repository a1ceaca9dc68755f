import errno
import json
import os
import subprocess
import sys

import pytest
from msgspec.structs import replace

from robin_tui.errors import RobinError
from robin_tui.storage import Storage, StorageError
from robin_tui.storage.settings import Progress, Settings
from tests.pty import ROOT
from tests.robin_tui.storage.games import failing

CHOSEN = Settings(theme="light", ascii=True, pace="fast", name="Zoë")


def put(storage, data, name="settings.json"):
    storage.root.mkdir(exist_ok=True)
    (storage.root / name).write_bytes(data)


def test_robin_home_overrides_the_config_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("ROBIN_HOME", str(tmp_path))
    assert Storage.default().root == tmp_path
    monkeypatch.setenv("ROBIN_HOME", "")
    assert Storage.default().root.name == "robin"


def test_settings_and_progress_are_remembered(storage):
    assert (storage.load_settings(), storage.load_progress()) == ((Settings(), None), Progress())
    progress = Progress(welcomed=True, lessons=("wit",), tips=("mead",))
    storage.save_settings(CHOSEN)
    storage.save_progress(progress)
    again = Storage(storage.root)
    assert (again.load_settings(), again.load_progress()) == ((CHOSEN, None), progress)
    assert json.loads((storage.root / "settings.json").read_bytes())["format"] == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_settings_written_by_hand_are_read(storage, encoding):
    put(storage, '{\r\n"name": "Zoë\\u001b"}\r\n'.encode(encoding))
    assert storage.load_settings() == (Settings(name="Zoë"), None)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b'{\n"theme": }', "line 2"),
        (b"[]", "not a JSON object"),
        (b'{"theme": "pink"}', "theme must be one of dark, light, contrast"),
        (b'{"colour": "dark"}', "colour"),
        (b'{"format": 2}', "format 2"),
        (b'{"name": "Zo\xeb"}', "UTF-8"),
        (b'{"\\ud800": 1}', "surrogate"),
        (b"[" * 60_000, "nested"),
        (b" " * 70_000, "larger"),
    ],
    ids=range(10),
)
def test_broken_settings_are_reported_and_then_set_aside(storage, data, cause):
    for number in (1, 2):
        put(storage, data)
        settings, problem = storage.load_settings()
        assert settings == Settings() and "settings.json" in problem and cause in problem
        storage.save_settings(CHOSEN)
        assert storage.load_settings() == (CHOSEN, None)
        assert (storage.root / f"settings.json.broken-{number}").read_bytes() == data


def test_a_change_keeps_what_another_program_changed_and_the_link_to_the_file(storage, tmp_path):
    storage.save_settings(Settings())
    link, target = storage.root / "settings.json", tmp_path / "dotfiles.json"
    link.rename(target)
    link.symlink_to(target)
    target.write_text('{"name": "Zoë"}', encoding="utf-8")
    Storage(storage.root).change_settings(allies="ask")
    assert storage.change_settings(theme="light") == Settings("light", name="Zoë", allies="ask")
    assert link.is_symlink() and json.loads(target.read_bytes())["theme"] == "light"


def test_progress_from_two_programs_adds_up(storage):
    for lesson in ("wit", "brawn"):
        Storage(storage.root).change_progress(
            lambda found, new=lesson: replace(found, lessons=(*found.lessons, new))
        )
    assert storage.load_progress().lessons == ("wit", "brawn")


@pytest.mark.parametrize("played_in", [None, "Library/Application Support", "xdg"])
def test_games_on_a_mac_are_found_wherever_platformdirs_put_them(monkeypatch, tmp_path, played_in):
    monkeypatch.delenv("ROBIN_HOME", raising=False)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "xdg"))
    monkeypatch.setattr(sys, "platform", "darwin")
    expected = tmp_path / (played_in or "Library/Application Support") / "robin"
    if played_in:
        (expected / "saves").mkdir(parents=True)
    assert Storage.default().root == expected


def test_an_account_without_a_home_is_told_of_robin_home(monkeypatch):
    for name in ("ROBIN_HOME", "HOME", "XDG_CONFIG_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(pytest.importorskip("pwd"), "getpwuid", {}.__getitem__)
    with pytest.raises(RobinError, match="Set ROBIN_HOME"):
        Storage.default()


def test_broken_progress_starts_afresh(storage):
    put(storage, b'{"lessons": 3}', "progress.json")
    assert storage.load_progress() == Progress()


def test_a_failed_write_says_why_and_keeps_the_old_settings(storage, monkeypatch):
    storage.save_settings(CHOSEN)
    monkeypatch.setattr(os, "fsync", failing(errno.EROFS))
    with pytest.raises(StorageError, match=r"settings\.json: the disk is read-only"):
        storage.save_settings(Settings())
    assert storage.load_settings() == (CHOSEN, None)
    assert [path.name for path in storage.root.iterdir()] == ["settings.json"]


def test_packs_are_the_visible_folders(storage):
    for name in ("b", "a", ".git"):
        (storage.root / "packs" / name).mkdir(parents=True)
    (storage.root / "packs" / "notes.txt").touch()
    assert [path.name for path in storage.packs()] == ["a", "b"]


def test_storage_imports_nothing_slow():
    code = "import sys, robin_tui.storage; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert not {"textual", "rich", "filelock", "platformdirs"} & set(loaded)
