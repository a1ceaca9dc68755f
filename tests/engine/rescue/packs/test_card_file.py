"""`cards.csv` as people save it: the same cards, or a message that names the cause."""

import re
import unicodedata

import pytest

import engine
from engine.rescue.cards import Card
from engine.rescue.packs import read, read_pack
from engine.rescue.parsing import limits
from tests.engine.rescue.packs.small import CARDS, MARIAN, problems

HEADER, BODY = CARDS.split("\n", 1)


def each_row(change):
    return "".join(",".join(change(line.split(","))) + "\n" for line in CARDS.splitlines())


def marian(**cells):
    row = dict(zip(HEADER.split(","), MARIAN.split(","), strict=True)) | cells
    return CARDS.replace(MARIAN, ",".join(row.values()))


def with_column(column, **by_name):
    return each_row(lambda cells: [*cells, {"name": column, **by_name}.get(cells[1], "")])


SAME = {
    "semicolons": CARDS.replace(",", ";"),
    "tabs": CARDS.replace(",", "\t"),
    "separator line": "sep=;\n" + CARDS.replace(",", ";"),
    "BOM": CARDS.encode("utf-8-sig"),
    "UTF-16": CARDS.replace(",", "\t").encode("utf-16"),
    "UTF-16 big-endian": ("\ufeff" + CARDS).encode("utf-16-be"),
    "UTF-16 without a mark": CARDS.encode("utf-16-le"),
    "UTF-16 big-endian without a mark": CARDS.encode("utf-16-be"),
    "UTF-32": CARDS.encode("utf-32"),
    "Windows-1252": CARDS.encode("cp1252"),
    "CRLF": CARDS.replace("\n", "\r\n"),
    "CR": CARDS.replace("\n", "\r"),
    "mixed line ends": CARDS.replace("\n", "\r\n", 3).rstrip(),
    "capitals": HEADER.upper() + "\n" + BODY.replace("leader", "Leader"),
    "columns reversed": each_row(reversed),
    "extra columns": each_row(lambda cells: ["#", *cells[:3], '"a, b\nc"', *cells[3:], "x"]),
    "a separator after every row": each_row(lambda cells: [*cells, ""]),
    "a separator after every card": HEADER + "\n" + BODY.replace("\n", ",\n"),
    "stray spaces": each_row(lambda cells: [f" {cell}\xa0" for cell in cells]),
    "quoted, with spaces": each_row(lambda cells: [f' "{cell}" ' for cell in cells]),
    "empty rows": CARDS.replace("\n", "\n\n,,,,,,,,\n  \n"),
    "a title": "My cards; name, kind and all\nExported,today\n\n" + CARDS,
    "a title with more commas": "a,b,c,d,e,f,g,h,i,j,k\n" + CARDS.replace(",", ";"),
    "the header again": CARDS.replace("robin,", HEADER + "\nrobin,"),
    "a code fence": f"```csv\n{CARDS}```\n",
    "3.0": re.sub(r",(\d)", r",\1.0", CARDS),
    "3,0": re.sub(r";(\d)", r";\1,0", CARDS.replace(",", ";")),
    "3,0 in quotes": re.sub(r",(\d)", r',"\1,00"', CARDS),
    "exponents": marian(wit="2.00E+00"),
    "wide characters": marian(kind="ｌｅａｄｅｒ", wit="２"),
    "empty for 0": CARDS.replace(",0", ","),
    "a dash for 0": CARDS.replace(",0", ", - "),
    "a long dash for 0": CARDS.replace(",0", ",–"),
    "a title that is a kind": "Robin Hood,,,,,,,,\n" + CARDS,
    "headings": CARDS.replace("blue,", "Blue Guards,,,,,,,,\nblue,").replace("red,", "Reds\nred,"),
    "accents apart": unicodedata.normalize("NFD", CARDS),
    "curly apostrophe": CARDS.replace("'", "’").encode("cp1252"),
    "invisible characters": marian(name="\u200bMarian\xa0 d'Été\u202e", wit="\u200e2"),
}


def test_a_row_is_a_card(write):
    cards = read_pack(write()).cards
    assert len(cards) == 29
    assert cards[0] == Card("leader", "Marian d'Été", wit=2, stealth=1, scouting=1)


@pytest.mark.parametrize("form", SAME)
def test_the_same_cards_however_the_file_was_saved(write, form):
    clean = read_pack(write())
    assert read_pack(write(SAME[form])) == clean


@pytest.mark.parametrize(
    "name", ["Мариан", "玛丽安 🏹", "[b]{0}[/b]", "Smith, John", "x" * 32, "علی\u200cرضا"]
)
def test_names_stay_text(write, name):
    assert read_pack(write(marian(name=f'"{name}"'))).cards[0].name == name


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("name", ["„Groß“ Hans", "ÀÉÎÕÜ ÀÉÎÕÜ", "Søren Æbeltoft", "É"])
def test_western_names_are_read_as_typed(write, name, encoding):
    cards = marian(name=name).replace("Serf", name).encode(encoding)
    assert read_pack(write(cards)).cards[0].name == name


@pytest.mark.parametrize(
    ("name", "encoding", "shown"),
    [("Małgorzata", "cp1250", "Ma³gorzata"), ("Müller", "mac_roman", "MŸller")],
)
def test_names_from_an_old_code_page_are_shown_as_they_were_read(write, name, encoding, shown):
    (note,) = read(write(marian(name=name).encode(encoding))).notes
    assert note.startswith(f"cards.csv: read as Windows-1252, which gives {shown};")
    assert read(write(marian(name=name).replace("Serf", name))).notes == ()


def test_a_count_gives_that_many_cards(write):
    reading = read(write(with_column("Count", Knight="3", John="3") + "gold,Gone,1,0,0,0,0,0,0,0"))
    names = [card.name for card in reading.pack.cards]
    assert (names.count("Knight"), names[1:4]) == (3, ["John", "John 2", "John 3"])
    assert len(names) == 29 + 4
    assert reading.notes == (
        "cards.csv, row 3, column name: its 3 cards are named John, John 2 and John 3",
    )


@pytest.mark.parametrize(
    ("column", "typed", "held"),
    [
        ("line", '"Tall, and  \nlate."', "Tall, and late."),
        ("portrait", "Hood:Green  bow", "hood:green bow"),
        ("power", "Strong arms", "strong-arms"),
    ],
)
def test_optional_columns_reach_the_table_and_its_save(write, column, typed, held):
    pack = write(with_column(column, John=typed))
    state = engine.loads(engine.dumps(engine.new_game("rescue", 1, pack=pack, powers=True)))
    assert getattr(state.apply("lead John").view(None).outlaws[0].leader, column) == held


@pytest.mark.parametrize(
    ("column", "typed"),
    [("line", "x" * 81), ("line", "\x1b[2J"), ("portrait", "é"), ("power", "Flies")],
)
def test_a_faulty_optional_cell_is_noted_and_the_pack_still_plays(write, column, typed):
    reading = read(write(with_column(column, John=typed).encode("utf-8-sig")))
    (note,) = reading.notes
    assert note.startswith(f"cards.csv, row 3, column {column}: expected ")
    assert note.isprintable()
    assert reading.pack == read_pack(write())


def test_ignored_columns_are_named(write):
    assert read(write(with_column("Ability", John="Flies"))).notes == (
        "cards.csv: the column 'ability' is ignored",
    )


@pytest.mark.parametrize(
    ("kind", "typed"),
    [
        ("leader", "Band Leader"),
        ("leader", "band-leaders"),
        ("starting", "Starting Villager"),
        ("bronze", "Villager (bronze)"),
        ("blue", "Blue Guard"),
        ("blue", "blue."),
        ("red", "RED_GUARDS"),
        ("robin", "Robin Hood"),
        ("castle", "Nottingham Castle"),
        ("sheriff", "The Sheriff of Nottingham"),
    ],
)
def test_a_kind_may_have_its_full_name(write, kind, typed):
    clean = read(write())
    assert read(write(CARDS.replace(f"\n{kind},", f"\n{typed},"))) == clean


@pytest.mark.parametrize("typed", ["Guard", "Castle Guard", "Sheriff's Guard", "Red Leader"])
def test_a_kind_is_not_guessed_from_one_of_its_words(write, typed):
    (problem,) = problems(write(CARDS.replace("blue,", f"{typed},")))
    assert problem.endswith(f"{typed!r} (likewise row 28, column kind; row 29, column kind)")


def test_a_heading_is_named(write):
    assert read(write(CARDS.replace("red,", "Red Guards,,,,,,,,\nred,"))).notes == (
        "cards.csv, row 30: taken for a heading, not a card",
    )


@pytest.mark.parametrize(
    "cards",
    [
        CARDS.replace("bronze,", "copper,"),
        CARDS.replace("0,3,0,1,1", "0,3,0,1,yes"),
        CARDS.replace("0,3,0,1,1", "0,3,0,0,1,1"),
        re.sub(r"Smith (\d+),0", r"Smith \1,\1.5", CARDS),
        re.sub(r"Smith \d+", "Smith", CARDS),
        CARDS + "".join(re.findall("bronze.*\n", CARDS)),
    ],
    ids=["kind", "word", "cells", "fractions", "one name", "pasted twice"],
)
def test_one_cause_is_one_message(write, cards):
    (problem,) = problems(write(cards))
    assert re.search(r"\(likewise row \d+.*; and [78] more\)$", problem)


def test_a_row_of_totals_is_one_problem(write):
    (problem,) = problems(write(CARDS + "Total,,35,78,42,15,12,1,0"))
    assert problem.endswith("found 'Total'")


def test_two_causes_are_two_messages(write):
    cards = CARDS.replace("bronze,", "copper,").replace("starting,", "serf,")
    first, second = problems(write(cards))
    assert "found 'serf'" in first
    assert "found 'copper'" in second


@pytest.mark.parametrize("zero", [",0", ",-", ","])
def test_what_a_merged_cell_leaves_in_a_csv_file_is_named(write, zero):
    cards = CARDS.replace("Castle,6,6,6", "Castle,10,,").replace(",0", zero)
    (note,) = read(write(cards)).notes
    assert note.startswith("cards.csv, row 5, column brawn: empty, so read as 0; ")
    assert note.endswith("(likewise row 5, column stealth)")


def test_a_villagers_empty_cell_is_in_doubt_only_if_other_zeros_are_written(write):
    (note,) = read(write(CARDS.replace("Serf 1,1,", "Serf 1,,"))).notes
    assert note.startswith("cards.csv, row 8, column wit: empty")
    assert read(write(CARDS.replace(",0", ","))).notes == ()


def test_values_under_no_header_are_named(write):
    (note,) = read(write(with_column("", John="2", Knight="3"))).notes
    assert note.startswith("cards.csv, row 3, column J: this column has no header, so '2' ")


@pytest.mark.parametrize("name", ["2024-03-01", "3/1/24", "01-Mar", "Mar-03", "3:10 PM", "#NAME?"])
def test_a_name_that_a_spreadsheet_has_changed_is_named(write, name):
    (note,) = read(write(marian(name=name))).notes
    assert note.startswith(f"cards.csv, row 2, column name: {name!r} looks like a ")


@pytest.mark.parametrize("name", ["May", "April 2", "7", "#1 Fan"])
def test_other_names_are_not_doubted(write, name):
    assert read(write(marian(name=name))).notes == ()


def test_a_guard_needs_no_name(write):
    assert read_pack(write(CARDS.replace("Knight", ""))).cards[-1].name == ""


@pytest.mark.parametrize(
    ("column", "text", "expected"),
    [
        ("kind", "boss", "leader, starting, bronze, silver, gold, robin, blue, red, castle or"),
        ("name", "", "a name, found nothing"),
        ("name", "x" * 33, "a name of at most 32 characters"),
        ("name", "\x1b[31mRed", r"no control characters, found '\x1b[31mRed'"),
        ("name", "Nul\0", "no control characters"),
        ("name", '"Two\nlines"', "a name on one line"),
        *(
            ("wit", text, "a whole number from 0 to 30, found '")
            for text in ["31", "-1", "2.5", "two", "NaN", "#REF!", "1_0", "1 0", "1e99", "9" * 5000]
        ),
        ("wit", "1.000", "cannot be read as thousands"),
        ("prayer", "4", "a whole number from 0 to 3"),
    ],
    ids=lambda value: ascii(value)[:12],
)
def test_a_faulty_cell_is_named_with_what_was_expected(write, column, text, expected):
    (problem,) = problems(write(marian(**{column: text}).encode("utf-8-sig")))
    assert problem.startswith(f"cards.csv, row 2, column {column}: expected ")
    assert expected in problem
    assert problem.isprintable()
    assert len(problem) < 200


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        (
            CARDS.replace("Smith 3", "JOHN"),
            "row 18, column name: expected a name of its own, not that of row 3",
        ),
        (CARDS.replace("6,0,0,0,0\nsh", "6,1,0,0,0\nsh"), "a castle card has no Jolliness"),
        (CARDS.replace("5,3,0,0,0", "5,3,0,0,1"), "a robin card has no Prayer"),
        (
            CARDS.replace("jolliness", "jollyness"),
            "row 1: expected one column named jolliness, found none",
        ),
        (each_row(lambda cells: [*cells, cells[2]]), "expected one column named wit, found 2"),
        (BODY, "expected a header row of kind, name, wit"),
        (CARDS.replace(",", "|"), "separated by commas, semicolons or tabs"),
        (
            marian(wit="2,0"),
            "row 2: expected 9 cells as in the header, found 10; a cell that holds ','",
        ),
        (marian(wit="2,0", prayer=""), "row 2: expected 9 cells as in the header, found 10"),
        (CARDS.replace(MARIAN, MARIAN[:-2]), "row 2: expected 9 cells as in the header, found 8"),
        (marian(name='"Marian'), "row 2: a quotation mark is not closed"),
        (MARIAN + "\n" + CARDS.replace(MARIAN, ""), "row 1: a card above the header"),
        ("Title\n\n" + marian(wit="x"), "row 4, column wit"),
        (HEADER, "expected 1 to 1000 cards, found 0"),
        (CARDS + "red,,1,1,1,,,,\n" * 972, "expected 1 to 1000 cards, found 1001"),
        (CARDS + '"' + "x" * 200_000, "field larger than"),
        (CARDS.ljust(limits.FILE_BYTES), "larger than the 1 MB"),
        (" \n", "the file is empty"),
        (b"PK\x03\x04\x14\x00", "a workbook, not text"),
        (CARDS.encode("utf-16")[:-1] + b"\x81\x81", "save it as UTF-8"),
        (CARDS.encode("utf-16")[:-1], "expected a header row"),
        (with_column("count", Knight="many"), "row 30, column count: expected a whole number"),
        (with_column("count", Knight="999"), "row 30: with this, more than 1000 cards"),
        (with_column("count", John="2").replace("Serf 1", "John 2"), "not that of row 3"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 90 else "",
)
def test_what_cannot_be_read_for_certain_is_refused_with_the_cause(write, cards, message):
    first = problems(write(cards))[0]
    assert first.startswith("cards.csv")
    assert message in first
