"""The commands without a terminal, which play in plain lines."""

import io
import json

import pytest

from robin_tui.cli import main
from robin_tui.storage import Storage
from tests.robin_tui.screens.test_review import judge


@pytest.fixture
def robin(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("ROBIN_HOME", str(tmp_path))

    def run(command, *typed):
        data = b"".join(text if isinstance(text, bytes) else f"{text}\n".encode() for text in typed)
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data), "utf-8"))
        monkeypatch.setattr("sys.argv", ["robin", *command.split()])
        with pytest.raises(SystemExit) as exit:
            main()
        out, err = capsys.readouterr()
        return exit.value.code or 0, out, err

    return run


def listed(robin):
    return json.loads(robin("saves --json")[1])


@pytest.mark.parametrize(
    "table",
    [
        "rescue",
        "rescue --variant short --seats human",
        "rescue --variant rivals --seats human,greedy",
        "rescue --variant sheriff --seats human,human",
        "treasure --seats human,human,random",
    ],
)
@pytest.mark.parametrize("keys", [("1",), ("h", "")], ids=["first choice", "hints"])
def test_a_game_can_be_finished(robin, quick_hints, table, keys):
    status, out, _ = robin(f"play {table} --seed 6 --plain", *keys * 2000)
    assert status == 0
    assert "Seed 6" in out
    assert "\x1b" not in out
    assert listed(robin)[0]["finished"]


def test_the_end_of_input_saves_and_resume_goes_on_from_there(robin):
    assert robin("play rescue --seats human --seed 1 --name Maud", "1")[0] == 0
    assert listed(robin)[0]["moves"] == 1
    _, out, _ = robin("resume", "end turn")
    assert "Maud chose" in out
    assert "Maud: attack 1 of 2" in out
    assert listed(robin)[0]["moves"] == 2


def test_what_is_no_choice_makes_no_move(robin):
    typed = [
        "",
        "0",
        "99",
        "²",
        "-1",
        "nonsense",
        b"\xff\xfe\n",
        "end turn",
        "u",
        "?",
        "d",
        "g",
        "r",
    ]
    status, out, _ = robin("play rescue --seats human --seed 1", *typed)
    assert (status, listed(robin)[0]["moves"]) == (0, 0)
    assert "type a number from 1 to 2" in out
    assert "Choose one of the leaders" in out
    assert "╭" not in out


def test_a_hand_is_shown_only_after_its_curtain(robin):
    _, out, _ = robin("play treasure --seats human,human,human --seed 1")
    assert "Pass the keyboard" in out
    assert "Your hand" not in out


def test_bots_alone_play_to_the_end_and_the_game_can_be_retold(robin, quick_hints, monkeypatch):
    monkeypatch.setattr("robin_tui.plain.replay.assess", judge)
    robin("play treasure --seats random,greedy,greedy --seed 1")
    status, out, _ = robin(f"replay {listed(robin)[0]['path']}")
    assert (status, out.count("Better: ")) == (0, 3)


def test_the_daily_ends_with_a_line_to_paste_and_counts_once(robin, quick_hints, tmp_path):
    first, second = (robin("daily", *["1"] * 2000)[1] for _ in range(2))
    assert "Robin daily 20" in first
    assert "not the first try" not in first
    assert "not the first try" in second
    assert len(Storage(tmp_path).results.all()) == 1


def test_the_title_offers_both_games(robin):
    assert "Your hand" in robin("", "2")[1]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("play chess", "chess"),
        ("play rescue --seats human,wizard", "wizard"),
        ("play treasure --seats human", "3 to 6"),
        ("play rescue --difficulty brutal", "brutal"),
        ("play treasure --variant short", "short"),
        ("play rescue --seats human --name A --name B", "2 names"),
        ("resume", "no saved game"),
        ("resume nowhere.json", "nowhere.json"),
        ("replay nowhere.json", "nowhere.json"),
        ("tutorial", "terminal"),
    ],
)
def test_an_error_is_one_line_that_names_the_cause(robin, command, cause):
    status, out, err = robin(command)
    assert status != 0
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err
    assert not listed(robin)
