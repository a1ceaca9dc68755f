"""`robin pack`, as a player runs it."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from engine.rescue.packs import BUILT_IN, FILES, built_in, read_pack
from robin_tui.cli import main
from tests.engine.rescue.packs.small import CARDS, LAYOUTS


@pytest.fixture
def robin(capsys, monkeypatch):
    """Runs `robin pack ...`, and returns its status, output and errors."""

    def run(*words):
        monkeypatch.setattr(sys, "argv", ["robin", "pack", *map(str, words)])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code or 0, *capsys.readouterr()

    return run


def small_pack(folder, cards=CARDS, layouts=LAYOUTS):
    folder.mkdir(exist_ok=True)
    for name, text in zip(FILES, (cards, layouts), strict=True):
        (folder / name).write_text(text, "utf-8")
    return folder


def test_export_makes_the_folder_and_writes_the_built_in_pack(robin, tmp_path):
    folder = tmp_path / "my" / "cards"
    status, out, _ = robin("export", folder)
    assert (status, out) == (0, "".join(f"Wrote {folder / name}\n" for name in FILES))
    assert read_pack(folder) == built_in()


@pytest.mark.parametrize("name", [*FILES, "CARDS.CSV", "cards.xlsx"])
def test_export_writes_nothing_if_either_file_is_there(robin, tmp_path, name):
    (tmp_path / name).write_text("mine")
    status, _, err = robin("export", tmp_path)
    assert (status, err) == (1, f"robin: {tmp_path} already has {name}, so nothing was written.\n")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_export_says_why_it_cannot_write(robin, tmp_path):
    (tmp_path / "file").touch()
    status, _, err = robin("export", tmp_path / "file" / "pack")
    assert status == 1
    assert err.startswith("robin: Cannot write to ")


def test_an_export_that_fails_halfway_leaves_no_half_pack(robin, tmp_path, monkeypatch):
    (tmp_path / FILES[0]).write_bytes((BUILT_IN / FILES[0]).read_bytes())
    monkeypatch.setattr("robin_tui.cli.pack.BUILT_IN", tmp_path)
    assert robin("export", tmp_path / "new")[0] == 1
    assert list((tmp_path / "new").iterdir()) == []


def test_check_prints_counts_and_means_by_kind(robin, tmp_path):
    status, out, err = robin("check", small_pack(tmp_path))
    lines = [" ".join(line.split()) for line in out.splitlines()]
    assert (status, err) == (0, "")
    assert lines[0] == f"{read_pack(tmp_path).title}: 29 cards, plays, with 1 warning."
    assert "leader 2 1.00 2.00 0.50 0.00 0.00 0.50 0.00" in lines
    assert "1 player 1 1 1 1" in lines
    assert max(map(len, out.splitlines()[:-1])) < 80
    assert "players.1: easy, normal, hard and legend are the same game" in lines[-1]


def test_the_built_in_pack_is_ready_with_no_warning(robin):
    out = robin("check", BUILT_IN / "cards.csv")[1]
    assert out.splitlines()[0].endswith("ready to play.")
    assert "Warning" not in out


def test_check_warns_of_a_portrait_that_cannot_be_drawn(robin, tmp_path):
    cards = CARDS.replace("prayer", "prayer,portrait").replace("0,4,0,0,0,0,0", "0,4,0,0,0,0,0,hod")
    status, out, _ = robin("check", small_pack(tmp_path, cards))
    assert status == 0
    assert "Warning: the portrait of John: expected a part or a trade in place of 'hod'" in out


def test_words_lists_all_that_the_manual_suggests_for_portraits(robin):
    manual = (Path(__file__).parents[3] / "docs" / "packs.md").read_text("utf-8")
    table = manual.partition("| Word | Such as |")[2].partition("\n\n")[0]
    assert {"baker", "hood"} < set(re.findall(r"`(\w+)`", table)) < set(robin("words")[1].split())


def test_compare_plays_both_packs_on_the_same_deals(robin, tmp_path):
    a = small_pack(tmp_path / "a", CARDS.replace("Castle,6,6,6", "Castle,30,30,30"))
    b = small_pack(tmp_path / "b", CARDS.replace("Castle,6,6,6", "Castle,1,1,1"))
    words = ["--seats=random", "--games=20", "--seed=1", "--jobs=1"]
    same = json.loads(robin("compare", b, b, *words, "--json")[1])["robin_freed"]
    assert (same["only_a"], same["only_b"], same["a"]) == (0, 0, same["b"])
    assert 0 < same["a"]["rate"] < 1
    status, out, _ = robin("compare", a, b, *words)
    assert status == 0
    assert "Cards that differ: Castle\n" in out
    assert "B is easier than A" in out


def test_compare_names_the_pack_that_has_problems(robin, tmp_path):
    status, _, err = robin("compare", "built-in", small_pack(tmp_path, CARDS + "boss,Bob,,,,,,,"))
    assert (status, err.splitlines()[-1]) == (1, f"robin: {tmp_path} has 1 problem.")


def test_check_prints_every_problem_and_fails(robin, tmp_path):
    status, out, err = robin("check", small_pack(tmp_path, CARDS.replace("John,0,4", "John,x,y")))
    assert (status, out) == (1, "")
    assert err.splitlines() == [
        "cards.csv, row 3, column wit: expected a whole number from 0 to 30, found 'x'",
        "cards.csv, row 3, column brawn: expected a whole number from 0 to 30, found 'y'",
        f"robin: {tmp_path} has 2 problems.",
    ]


def test_check_names_a_folder_that_is_not_there(robin, tmp_path):
    status, _, err = robin("check", tmp_path / "gone")
    assert status != 0
    assert "does not exist" in err


@pytest.mark.parametrize("command", [["check"], ["compare", "built-in"]], ids=" ".join)
@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("box.zip", "unpack this archive, and give the folder that has the cards"),
        ("box.XLSX", "put this file in one, as cards.xlsx"),
        ("box.pdf", "give the one that has the cards"),
    ],
)
def test_a_file_in_place_of_the_folder_is_told_what_to_do(robin, tmp_path, command, name, advice):
    (file := tmp_path / name).touch()
    status, _, err = robin(*command, file)
    assert (status, err.splitlines()[0]) == (1, f"{file}: a pack is a folder; {advice}")


def test_check_works_where_the_locale_cannot_show_the_name(tmp_path):
    command = [sys.executable, "-m", "robin_tui", "pack", "check", small_pack(tmp_path)]
    environment = {**os.environ, "PYTHONIOENCODING": "ascii", "ROBIN_HOME": str(tmp_path)}
    done = subprocess.run(command, env=environment, capture_output=True, check=True)
    assert done.stdout.startswith(rb"Caf\xe9 ")
