"""`robin tally` in plain mode, its file, and the blank sheet."""

import csv

from engine.rescue.packs import built_in, read_pack
from engine.tally.entries import TRACKERS
from tests.robin_tui.plain.listening import signs_in

TWO = "tally --plain --names Marian,John"
BANDS = "marian wit 5 brawn 9 jolliness 2 cookery 1", "john brawn 4 stealth 9"


def test_a_turn_is_told_and_the_board_goes_on_later(robin):
    status, out, _ = robin(TWO, *BANDS, "boost brawn 2", "cook brawn", "brawn against 8", "end")
    assert (status, signs_in(out)) == (0, set())
    assert "Marian's Brawn 13 beats 8, with 5 left.\n" in out
    for command in ("tally", TWO):
        assert "John has Brawn 9, Stealth 9.\n" in robin(command, "nonsense", "bands")[1]
    assert "John has Brawn 4, Stealth 9.\n" in robin("tally", "u", "bands")[1]


def test_undo_brings_back_the_board_before_a_new_one(robin):
    robin(TWO, *BANDS)
    robin("tally --new")
    out = robin("tally --names Tuck", "u", "bands")[1]
    assert "John has Brawn 4, Stealth 9." in out


def test_with_no_names_it_asks(robin):
    out = robin("tally", "", "6", "Ann, ann", "Ann and Bo", "bo wit 3", "names A", "names Al, Bea")[
        1
    ]
    for words in ("not 0", "not 6", "same name", "Bo has Wit 3.", "Give 2 names", "Al and Bea"):
        assert words in out


def test_a_damaged_file_is_reported_and_kept(robin, tmp_path):
    damaged = '{"entries": [{"entry": "begin", "names": []}]}'
    (tmp_path / "tally.json").write_text(damaged)
    assert "Cannot read all of tally.json" in robin(TWO)[1]
    assert (tmp_path / "tally.json.broken-1").read_text() == damaged


def test_a_blank_sheet_that_is_filled_in_is_a_pack_whose_cards_have_names(robin, tmp_path):
    folder = tmp_path / "box"
    robin(f"pack export --blank {folder}")
    assert robin(f"pack check {folder}")[0] == 1
    sheet = folder / "cards.csv"
    header, *rows = csv.reader(sheet.read_text("utf-8-sig").splitlines())
    kinds = {row[0] for row in rows}
    filled = []
    for card in built_in().cards:
        (kind,) = (kind for kind in kinds if card.kind in kind.lower().split())
        filled.append([kind, card.name, *map(card.value, TRACKERS[:-1]), ""])
    with sheet.open("w", newline="") as file:
        csv.writer(file).writerows([header, *filled, *rows[3:]])
    assert read_pack(folder).cards == built_in().cards
    robin(f"{TWO} --pack {folder}")
    sheet.unlink()
    out = robin("tally", "john leader little john", "john tib, osric thatcher", "john tib osric")[1]
    assert "John has Wit 7, Brawn 6." in out
