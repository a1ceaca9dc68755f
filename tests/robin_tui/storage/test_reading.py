import json
import os
import random
import re

import pytest

import engine
from engine import record
from robin_tui.storage import StorageError
from tests.robin_tui.storage.games import LABEL, another, game, saved

DAMAGE = {
    "it is empty": lambda data: b"",
    "it is cut short": lambda data: data[: len(data) // 2],
    "it is not JSON": lambda data: b"\0" * 4096,
    "not a Robin save": lambda data: b"[1, 2]",
    "not UTF-8": lambda data: data.replace("Zoë".encode(), b"Zo\xeb"),
    "larger than": lambda data: data.replace(b"\n", b"\n" + b" " * record.MAX_BYTES, 1),
    "nested deeper": lambda data: b"[" * 50_000,
    "table part": lambda data: data.replace(b'"greedy"', b'"oracle"', 1),
    "2 seats for a game of 3": lambda data: data.replace('{"name":"Zoë"},'.encode(), b""),
    "newer Robin; this reads": lambda data: data.replace(b'"format":1', b'"format":99', 1),
    "rules version 99": lambda data: re.sub(rb'"rules":\d+', b'"rules":99', data, count=1),
}


@pytest.mark.parametrize("cause", DAMAGE)
def test_a_bad_save_is_named_and_left_alone_and_hides_no_other(saves, cause):
    good, bad = saved(saves, 1, at=100), saved(saves, 1, 2)
    data = DAMAGE[cause](bad.read_bytes())
    bad.write_bytes(data)
    entry, other = saves.list()
    assert entry.status == ("newer" if "newer" in cause or "99" in cause else "damaged")
    assert bad.name in entry.problem and cause in entry.problem and entry.has_backup
    assert (other.status, saves.latest().path) == ("ok", good)
    for attempt in (saves.open, saves.read, saves.copy, lambda path: saves.rename(path, "x")):
        with pytest.raises(StorageError) as refusal:
            attempt(bad)
        assert str(refusal.value) == entry.problem
    assert bad.read_bytes() == data


def test_an_edit_in_the_middle_is_found_by_opening_and_by_browsing(saves):
    path = saved(saves, 2)
    path.write_bytes(path.read_bytes().replace(b'"seed": "', b'"seed": "9', 1))
    assert saves.browse()[0].status == "damaged"
    with pytest.raises(StorageError, match="edited"):
        saves.open(path)


def test_listing_whole_saves_reads_only_their_headers(saves, monkeypatch):
    saved(saves, 0), saved(saves, 1, 5, meta=another("b"))
    monkeypatch.delattr(record, "check")
    assert [entry.status for entry in saves.list()] == ["ok", "ok"]


@pytest.mark.parametrize(
    "rewrite",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: json.dumps(json.loads(text), indent=4, sort_keys=True).encode(),
    ],
)
def test_a_save_that_passed_through_an_editor_opens(saves, rewrite):
    path = saved(saves, 4)
    path.write_bytes(rewrite(path.read_text(encoding="utf-8")))
    assert [(entry.status, entry.meta) for entry in saves.list()] == [("ok", LABEL)]
    assert saves.open(path).state == game(4)


def test_a_broken_history_costs_only_the_history(saves):
    path = saved(saves, 4)
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"moves": ["fly"]}))
    opened = saves.open(path)
    assert opened.history_lost and opened.state.position == game(4).position


def test_text_from_a_file_is_cleaned(saves):
    path = saved(saves, 1)
    data = path.read_bytes().replace(b'"Zo', b'"\\u001bZo')
    path.write_bytes(data.replace(b'"progress":"', b'"progress":"\\u001b'))
    (entry,) = saves.list()
    assert entry.meta == saves.read(path).meta == LABEL
    assert entry.summary.progress.isprintable()


def test_what_is_no_file_is_refused_without_waiting(saves):
    saves.folder.mkdir(parents=True)
    os.mkfifo(saves.folder / "pipe.json")
    (saves.folder / "folder.json").mkdir()
    (saves.folder / "loop.json").symlink_to(saves.folder / "loop.json")
    entries = saves.list()
    assert [entry.status for entry in entries] == ["damaged"] * 3
    for entry in entries:
        with pytest.raises(StorageError, match=entry.path.name):
            saves.open(entry.path)


@pytest.mark.parametrize("kind", engine.GAMES)
def test_a_mangled_save_is_refused_or_gives_the_same_position(saves, kind):
    slot, chance, refused = saves.create(kind), random.Random(7), 0
    slot.write(game(6, kind), LABEL)
    whole = slot.path.read_bytes()
    scraps = [b"", b"null", b"-1", b"[]", b"{}", b'"', b"\xff", b"1e999", b"9" * 30, b'"\\ud800"']
    values = [match.span() for match in re.finditer(rb'\d+|"[^"]*"|null|true|false', whole)]
    for _ in range(150):
        start, end = chance.choice(values[: chance.choice([45, len(values)])])
        slot.path.write_bytes(whole[:start] + chance.choice(scraps) + whole[end:])
        saves.list()
        status = saves.describe(slot.path).status
        try:
            assert saves.read(slot.path).state.position == game(6, kind).position
            assert status == "ok"
        except StorageError:
            assert status != "ok"
            refused += 1
    assert refused > 75
