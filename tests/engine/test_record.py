"""A game as the text of a save, and back."""

import json
from functools import cache, reduce
from operator import getitem
from pathlib import Path
from random import Random

import pytest

import engine
from engine import NewerSaveError, SaveError, record
from tests.engine.playing import play_out, playthrough

FORMATS = Path(__file__).parents[2] / "saves" / "formats"
ODD_VALUES = [None, True, -1, 0, 7, 10**30, 1.5, "", "x", "\ud800", [], [[]], {}, {"kind": "red"}]


@cache
def under_way(game):
    return list(playthrough(engine.new_game(game, 3, seed=5)))[30]


@pytest.fixture(params=engine.GAMES)
def state(request):
    return under_way(request.param)


@pytest.fixture
def text(state):
    return engine.dumps(state)


def edited(text, *path, to, seal=False):
    """The save with one value replaced; with `seal`, by someone who knows how it is sealed."""
    data = json.loads(text)
    reduce(getitem, path[:-1], data)[path[-1]] = to
    if seal:
        data["seal"] = record.seal_of(data)
    return json.dumps(data)


def cause(text, error=SaveError):
    with pytest.raises(error) as caught:
        engine.loads(text)
    with pytest.raises(error):
        record.check(text)
    return str(caught.value)


def test_a_save_opens_as_the_same_game_and_is_written_again_the_same(state, text):
    assert engine.loads(text) == state
    assert engine.dumps(engine.loads(text)) == text
    assert not record.read(text).history_lost


def test_a_save_is_json_that_holds_the_moves_as_text(state, text):
    data = json.loads(text)
    assert (data["format"], data["moves"]) == (1, [str(move) for move in state.moves])


def test_the_first_line_is_enough_to_list_a_save(state):
    text = engine.dumps(state, table={"title": 'Two\n"lines" [{' * 20})
    header = record.peek(text.encode().splitlines()[0])
    assert header == record.check(text) == record.read(text).header
    assert (header.summary.game, header.summary.moves) == (state.game, 30)
    assert header.table["title"].startswith("Two\n")


@pytest.mark.parametrize("line", [b"", b"{", b"\xff", b'{"format":2,', b"[" * 99])
def test_any_other_first_line_lists_nothing(line):
    assert record.peek(line) is None


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: json.dumps(json.loads(text), indent=4, sort_keys=True),
    ],
    ids=["BOM", "BOM and CRLF", "UTF-16", "reformatted"],
)
def test_a_save_that_passed_through_an_editor_opens(state, text, resave):
    assert engine.loads(resave(text)) == state


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("moves", 3), "end turn now"),
        (("moves", 0), "end turn"),
        (("moves",), []),
        (("moves",), None),
        (("start",), {}),
        (("start", "hidden", "seed"), "6"),
    ],
)
def test_if_the_moves_no_longer_replay_play_goes_on_from_the_position(state, text, path, value):
    opened = record.read(edited(text, *path, to=value))
    assert opened.history_lost
    assert (opened.state.position, opened.state.moves) == (state.position, ())
    assert list(opened.state.history()) == [opened.state]
    end = play_out(opened.state)
    assert engine.loads(engine.dumps(end)) == end


def test_a_save_from_older_rules_opens(state, text):
    assert engine.loads(edited(text, "rules", to=0)) == state


@pytest.mark.parametrize("part", ["format", "rules"])
def test_a_newer_save_is_told_from_a_damaged_one(text, part):
    assert "newer Robin" in cause(edited(text, part, to=99), NewerSaveError)


def test_a_newer_format_is_recognised_whatever_else_it_holds():
    assert "format 2" in cause('{"format": 2, "all": "new"}', NewerSaveError)


def test_an_older_format_is_migrated(state, text, monkeypatch):
    old = edited(text, "moves", to=" | ".join(map(str, state.moves)))
    monkeypatch.setattr(record, "FORMAT", 2)
    monkeypatch.setitem(record.MIGRATIONS, 1, lambda d: {**d, "moves": d["moves"].split(" | ")})
    assert engine.loads(old) == state


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("position", "hidden", "seed"), "6"),
        (("options", "players"), 4),
        (("seal",), "0"),
    ],
)
def test_an_edited_position_is_refused(text, path, value):
    assert "edited or corrupted" in cause(edited(text, *path, to=value))


def test_a_sealed_position_that_makes_no_sense_is_refused():
    text = engine.dumps(under_way("treasure"))
    nonsense = edited(text, "position", "board", "phase", to="defend", seal=True)
    assert "cannot be right" in cause(
        edited(nonsense, "position", "board", "theft", to=None, seal=True)
    )


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "empty"),
        ("\ufeff \r\n", "empty"),
        ("Dear Robin,", "not JSON"),
        (b"\x89PNG\r\n", "not UTF-8"),
        ("[1]", "not a Robin save"),
        ('{"format": true}', "not a Robin save"),
        ('{"format": 1}', "part is missing"),
    ],
)
def test_what_is_no_save_is_refused_with_the_cause(text, reason):
    assert reason in cause(text)


def test_a_save_cut_short_anywhere_is_refused_as_such(text):
    for length in range(1, len(text) - 1, len(text) // 40):
        assert cause(text[:length]) == "it is cut short"


def test_the_size_limit(state, text):
    assert engine.loads(text.ljust(record.MAX_BYTES)) == state
    assert "larger than the 2 MB" in cause(text.ljust(record.MAX_BYTES + 1))


def test_endless_nesting_is_refused():
    assert "nested deeper" in cause("[" * (record.MAX_BYTES - 1))


def test_the_summary_is_taken_from_the_game(text):
    lies = edited(edited(text, "summary", "finished", to=True), "summary", "moves", to=0)
    assert record.check(lies) == record.check(text)


@pytest.mark.parametrize(
    ("game", "path", "value", "reason"),
    [
        ("rescue", ("board", "bands"), [], "seats do not add up"),
        ("rescue", ("board", "robin", "name"), "\x1b]0;mine\x07", "control character"),
        ("rescue", ("hidden", "seed"), "5\x9b2J", "control character"),
        ("treasure", ("board", "open", 0), ["gold", 99], "not those of the game"),
    ],
)
def test_a_resealed_position_must_obey_the_rules(game, path, value, reason):
    text = engine.dumps(under_way(game))
    assert reason in cause(edited(text, "position", *path, to=value, seal=True))


def damaged_bytes(text, luck):
    data, at = bytearray(text.encode()), luck.randrange(len(text))
    data[at : at + luck.choice([0, 1, 1, 50])] = luck.choice(
        [b"", b"9", b'"', b"\\", luck.randbytes(2)]
    )
    return bytes(data)


def damaged_value(text, luck):
    path, value = [], json.loads(text)
    while isinstance(value, dict | list) and value and (not path or luck.random() < 0.8):
        path.append(luck.choice(list(value) if isinstance(value, dict) else range(len(value))))
        value = value[path[-1]]
    odd = luck.choice(ODD_VALUES)
    return edited(text, *path, to=odd, seal=odd != "\ud800" and luck.random() < 0.5)


@pytest.mark.parametrize("damage", [damaged_bytes, damaged_value])
def test_fuzzed_saves_open_or_raise_save_error(text, damage):
    luck, refused = Random(1), 0
    for _ in range(150):
        try:
            engine.loads(damage(text, luck))
        except SaveError:
            refused += 1
    assert 30 < refused < 150


@pytest.mark.parametrize("game", engine.GAMES)
@pytest.mark.parametrize("version", range(1, record.FORMAT + 1))
def test_a_frozen_save_of_every_format_opens_whole_and_plays_on(game, version):
    text = (FORMATS / f"{version}-{game}.json").read_bytes()
    opened, data = record.read(text), json.loads(text)
    assert (data["format"], opened.state.game, opened.history_lost) == (version, game, False)
    assert [str(move) for move in opened.state.moves] == data["moves"] != []
    assert opened.state.outcome is None
    end = play_out(opened.state)
    assert engine.loads(engine.dumps(end)) == end


@pytest.mark.parametrize("name", ["road", "ballad"])
def test_a_frozen_save_of_greenwood_or_a_ballad_opens_whole_and_plays_on(name):
    text = (FORMATS / "1-greenwood" / f"{name}.json").read_bytes()
    opened = record.read(text)
    assert not opened.history_lost
    assert [str(move) for move in opened.state.moves] == json.loads(text)["moves"] != []
    assert play_out(opened.state).outcome
