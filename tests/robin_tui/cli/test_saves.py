import json

import pytest
from click.testing import CliRunner

from robin_tui.cli.root import robin
from robin_tui.storage import Storage
from tests.robin_tui.storage.games import saved


@pytest.fixture
def saves(tmp_path, monkeypatch):
    monkeypatch.setenv("ROBIN_HOME", str(tmp_path))
    return Storage(tmp_path).saves


def listing(*options, charset="utf-8"):
    result = CliRunner(charset=charset).invoke(robin, ["saves", *options], catch_exceptions=False)
    assert result.exit_code == 0
    return result.output


def test_no_saves(saves):
    assert "no saves" in listing()
    assert json.loads(listing("--json")) == []


def test_json_gives_true_statuses(saves):
    good, edited, newer = saved(saves, 3), saved(saves, 2), saved(saves, 1)
    edited.write_bytes(edited.read_bytes().replace(b'"seed": "', b'"seed": "9', 1))
    newer.write_text('{"format": 99}')
    found = {
        entry["path"]: (entry["game"], entry["moves"], entry["finished"], entry["status"])
        for entry in json.loads(listing("--json"))
    }
    assert found == {
        str(good): ("treasure", 3, False, "ok"),
        str(edited): ("treasure", 2, False, "damaged"),
        str(newer): (None, None, None, "newer"),
    }


def test_the_text_names_each_save_and_suits_any_terminal(saves):
    path = saved(saves, 3)
    (saves.folder / "odd\x1b[2J.json").touch()
    text = listing(charset="ascii")
    assert str(path) in text and "Zo?, Bram, Isolde" in text and "3 moves" in text
    assert "it is empty" in text and "\x1b" not in text
