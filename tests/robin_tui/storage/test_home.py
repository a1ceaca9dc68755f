import errno
import json
import os
import subprocess
import sys
from datetime import date, timedelta

import pytest
from msgspec.structs import asdict, replace

from robin_tui.storage import Storage, StorageError, writer
from robin_tui.storage.settings import Progress, Settings
from robin_tui.text.errors import RobinError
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
    assert (storage.load_settings(), storage.load_progress()[0]) == ((Settings(), None), Progress())
    progress = Progress(welcomed=True, lessons=("wit",), tips=("mead",))
    storage.change_settings(**asdict(CHOSEN))
    storage.change_progress(lambda _: progress)
    again = Storage(storage.root)
    assert (again.load_settings(), again.load_progress()[0]) == ((CHOSEN, None), progress)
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
        (b'{"format": 2}', "format 2"),
        (b'{"name": "Zo\xeb"}', "UTF-8"),
        (b'{"\\ud800": 1}', "ud800"),
        (b"[" * 60_000, "nested"),
        (b" " * 2_000_001, "larger"),
    ],
    ids=range(8),
)
def test_broken_settings_are_reported_and_then_set_aside(storage, data, cause):
    put(storage, b"an earlier one", "settings.json.broken-1")
    for _ in range(2):
        put(storage, data)
        settings, problem = storage.load_settings()
        assert settings == Settings() and "settings.json" in problem and cause in problem
        storage.change_settings(**asdict(CHOSEN))
        assert storage.load_settings() == (CHOSEN, None)
    kept = sorted(storage.root.glob("*.broken-*"))
    assert [path.read_bytes() for path in kept] == [b"an earlier one", data]


@pytest.mark.parametrize(
    "data",
    [
        b'{"theme": "Light", "pace": " FAST ", "odds": false}',
        b'{"Theme": "light", "Pace": "fast", "odds": "False", "format": "1"}',
    ],
)
def test_case_does_not_matter_in_settings(storage, data):
    put(storage, data)
    assert storage.load_settings() == (Settings("light", pace="fast", odds=False), None)


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        ('"theme": "pink"', "theme must be one of dark, light, contrast"),
        ('"colour": "dark"', "'colour' is none of theme, "),
        ('"odds": "sometimes"', "odds must be true or false"),
        ('"name": 7', "name must be text"),
    ],
)
def test_a_slip_costs_that_setting_only(storage, slip, cause):
    put(storage, f'{{"pace": "slow", {slip}, "ascii": true}}'.encode())
    settings, problem = storage.load_settings()
    assert settings == Settings(pace="slow", ascii=True) and cause in problem
    storage.change_settings(allies="ask")
    assert storage.load_settings() == (replace(settings, allies="ask"), None)
    assert slip in (storage.root / "settings.json.broken-1").read_text()


def test_ten_years_of_daily_puzzles_are_read_back(storage):
    days = tuple(str(date(2027, 1, 1) + timedelta(day)) for day in range(3653))
    progress = Progress(puzzles=days, puzzles_helped=days, puzzles_missed=days)
    storage.change_progress(lambda _: progress)
    assert storage.load_progress() == (progress, None)


def test_what_could_not_be_read_back_is_not_written(storage):
    storage.change_progress(lambda _: Progress(welcomed=True))
    with pytest.raises(StorageError, match="too large to read again"):
        storage.change_progress(lambda _: Progress(tips=("x" * 2_000_000,)))
    assert storage.load_progress() == (Progress(welcomed=True), None)


def test_a_change_keeps_what_another_program_changed_and_the_link_to_the_file(storage, tmp_path):
    storage.change_settings()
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
    assert storage.load_progress()[0].lessons == ("wit", "brawn")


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


def test_broken_progress_is_reported_and_the_rest_is_kept(storage):
    put(storage, b'{"lessons": 3, "puzzles": ["1"]}', "progress.json")
    progress, problem = storage.load_progress()
    assert progress == Progress(puzzles=("1",)) and "progress.json: lessons must be" in problem


def test_changes_that_are_owed_hold_meanwhile_and_keep_another_programs(storage, monkeypatch):
    storage.change_settings(name="Zoë")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", failing(errno.EROFS))
        storage.change_settings(theme="light")
        storage.change_settings(pace="slow")
        assert storage.load_settings() == (Settings("light", pace="slow", name="Zoë"), None)
        assert [owed.cause for owed in storage.owed()] == ["the disk is read-only"]
        assert [path.name for path in storage.root.iterdir()] == ["settings.json"]
        put(storage, b'{"name": "Hob"}')
    writer.retry()
    assert storage.owed() == []
    assert storage.load_settings() == (Settings("light", pace="slow", name="Hob"), None)


def test_packs_are_the_visible_folders(storage):
    for name in ("b", "a", ".git"):
        (storage.root / "packs" / name).mkdir(parents=True)
    (storage.root / "packs" / "notes.txt").touch()
    assert [path.name for path in storage.packs()] == ["a", "b"]


def test_storage_imports_nothing_slow():
    code = "import sys, robin_tui.storage; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert not {"textual", "rich", "filelock", "platformdirs"} & set(loaded)
