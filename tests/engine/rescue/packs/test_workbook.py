"""`cards.xlsx` and `cards.ods`: the same cards as the CSV file, within the limits."""

from contextlib import suppress
from random import Random

import pytest

from engine import PackError
from engine.rescue.packs import read, read_pack
from engine.rescue.parsing import limits
from tests.engine.rescue.packs.small import CARDS, problems
from tests.engine.rescue.packs.workbooks import MAIN, edited, merged, ods, xlsx, zipped

either = pytest.mark.parametrize("book", [xlsx, ods])
ODS_TEXT = '<table:table-cell office:value-type="string"><text:p>'
HEADER, *ROWS = CARDS.splitlines()


@pytest.fixture
def save(write):
    """Writes the small pack, with a workbook in place of `cards.csv`."""

    def save(book, data=None, **options):
        folder = write()
        (folder / "cards.csv").unlink()
        (folder / f"cards.{book.__name__}").write_bytes(data or book(**options))
        return folder

    return save


def sheet(rows):
    return "\n".join([HEADER, *rows])


def johns_brawn(cell):
    return CARDS.replace("John,0,4", f"John,0,{cell}")


@either
def test_a_workbook_gives_the_same_pack(write, save, book):
    clean = read_pack(write())
    sheets = {"Notes": "Ideas\nname,wit", "Deck": f"My cards\n\n{CARDS}"}
    assert read_pack(save(book, parts={"media/a.png": b"\x89PNG"}, **sheets)) == clean


@either
def test_every_sheet_with_the_header_is_read(write, save, book):
    clean = read(write())
    sheets = {"Leaders": sheet(ROWS[:5]), "Villagers": sheet(ROWS[5:25]), "Empty": HEADER}
    backwards = (",".join(line.split(",")[::-1]) for line in [HEADER, *ROWS[25:]])
    assert read(save(book, **sheets, Guards="\n".join(backwards))) == clean


@either
def test_an_expansion_adds_to_the_sheet_named_cards(save, book):
    cards = read_pack(save(book, Cards=CARDS, Expansion=sheet(["gold,Ann,9"]))).cards
    assert (len(cards), cards[-1].name, cards[-1].wit) == (30, "Ann", 9)


@either
def test_a_name_is_unique_across_sheets(save, book):
    (problem,) = problems(save(book, A=CARDS, B=sheet(["gold,John,9"])))
    assert "sheet 'B', row 2, column name: expected a name of its own" in problem
    assert "not that of sheet 'A', row 3" in problem


@either
def test_a_second_whole_pack_is_one_problem(save, book):
    (problem,) = problems(save(book, Cards=CARDS, Draft=johns_brawn(9)))
    assert problem.endswith("'Cards' and sheet 'Draft' each hold a whole pack; hide all but one")


def test_a_hidden_sheet_is_passed_over(write, save):
    clean = read(write())
    data = edited(xlsx(A=CARDS, B=johns_brawn(9)), 'name="B"', 'name="B" state="hidden"')
    assert read(save(xlsx, data)) == clean


@either
def test_a_sheet_with_part_of_the_header_is_not_dropped(save, book):
    (problem,) = problems(save(book, A=sheet(ROWS[:25]), B="kind,name,wit,brawn,stealth\nred,,1"))
    assert problem.endswith(
        "sheet 'B', row 1: expected columns named jolliness, cookery, scouting and prayer, "
        "found none"
    )


@either
@pytest.mark.parametrize("other", ["gold,Ann,9", HEADER.replace("name,", "") + "\ngold,4"])
def test_a_sheet_without_the_header_is_named(save, book, other):
    (note,) = read(save(book, A=CARDS, B=other)).notes
    assert note.endswith("sheet 'B': not read, since it has no header row of cards")


@either
def test_the_castles_three_values_may_be_one_merged_cell(save, book):
    cards = CARDS.replace("Castle,6,6,6", "Castle,10,,")
    reading = read(save(book, merged(book, cards, (5, 3, 1, 3))))
    castle = reading.pack.cards[3]
    assert (castle.wit, castle.brawn, castle.stealth, reading.notes) == (10, 10, 10, ())


@either
@pytest.mark.parametrize(
    ("cards", "areas"),
    [
        (CARDS, [(7, 1, 8, 1), (15, 1, 12, 1)]),
        (CARDS, [(7, 3, 8, 3)]),
        (CARDS, [(27, 2, 3, 1), (27, 4, 3, 1)]),
        (CARDS.replace("sheriff,", "Sheriff,"), [(6, 1, 1, 2)]),
        (CARDS.replace("red,", ",\nred,"), [(27, 1, 4, 1)]),
        (CARDS + ",\n,", [(30, 1, 3, 1)]),
        ("Robin Hood\n" + CARDS, [(1, 1, 1, 9)]),
        ("kind,name,Values\n" + CARDS, [(1, 1, 2, 1), (1, 2, 2, 1), (1, 3, 1, 7)]),
        (
            "\n".join(line.replace(",", ",,", 1) for line in CARDS.splitlines()),
            [(row, 1, 1, 2) for row in range(1, 31)],
        ),
    ],
    ids=[
        "kinds down",
        "a block",
        "guards down",
        "kind and name",
        "over an empty row",
        "past the end",
        "a title",
        "a header of two rows",
        "a wide column",
    ],
)
def test_a_merged_cell_counts_wherever_it_shows(write, save, book, cards, areas):
    clean = read(write())
    assert read(save(book, merged(book, cards, *areas))) == clean


@either
def test_a_heading_merged_across_is_no_card(save, book):
    reading = read(save(book, merged(book, CARDS.replace("red,", "Red\nred,"), (30, 1, 1, 9))))
    assert len(reading.pack.cards) == 29
    assert reading.notes[0].endswith("row 30: taken for a heading, not a card")


def test_a_merged_cell_in_repeated_rows_counts_in_each(save):
    cards = CARDS.replace("Knight,4,5,6", "Knight,4,,")
    knight = ODS_TEXT + "red"
    data = merged(ods, cards, (30, 3, 1, 3))
    data = edited(data, f"row>{knight}", f'row table:number-rows-repeated="2">{knight}')
    assert [card.stealth for card in read_pack(save(ods, data)).cards[-2:]] == [4, 4]


@pytest.mark.parametrize(
    ("first", "merges", "cause"),
    [("x", 2, "merged cells overlap"), ("x" * 30_000, 1, "larger than the 5 MB")],
    ids=["overlaps", "text"],
)
def test_merged_cells_are_within_the_limits(save, first, merges, cause):
    after = "<mergeCells>" + '<mergeCell ref="A1:XFD1048576"/>' * merges + "</mergeCells>"
    assert cause in problems(save(xlsx, after=after, A=f"{first}\n{CARDS}"))[0]


@pytest.mark.parametrize(
    ("book", "tag", "how"),
    [
        (xlsx, "<row", 'hidden="1"'),
        (xlsx, "<row", 'hidden="true"'),
        (ods, "<table:table-row", 'table:visibility="collapse"'),
        (ods, "<table:table-row", 'table:visibility="filter"'),
    ],
)
def test_a_hidden_row_is_read_and_named(save, book, tag, how):
    blue = '<c t="inlineStr"><is><t>blue' if book is xlsx else ODS_TEXT + "blue"
    reading = read(save(book, edited(book(A=CARDS), f"{tag}>{blue}", f"{tag} {how}>{blue}")))
    (note,) = reading.notes
    assert len(reading.pack.cards) == 29
    assert "sheet 'A', row 27: a hidden row" in note
    assert note.endswith("(likewise sheet 'A', row 28; sheet 'A', row 29)")


@pytest.mark.parametrize(
    ("book", "old", "new"),
    [
        (xlsx, "<sheetData>", '<cols><col min="9" max="16384" hidden="1"/></cols><sheetData>'),
        (
            ods,
            'name="A">',
            'name="A"><table:table-column table:number-columns-repeated="8"/>'
            '<table:table-column table:visibility="collapse"/>',
        ),
    ],
    ids=["xlsx", "ods"],
)
def test_so_is_a_hidden_column(save, book, old, new):
    (note,) = read(save(book, edited(book(A=CARDS), old, new))).notes
    assert note.endswith("sheet 'A', column I: a hidden column, which is read like any other")


@either
def test_values_under_no_header_are_named(save, book):
    (note,) = read(save(book, A=CARDS.replace("1,2,3,0,0,0,0", "1,2,3,0,0,0,0,,20"))).notes
    assert "sheet 'A', row 27, column K: this column has no header, so '20' " in note


FORMATS = '<cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs>'
STYLES = f'<styleSheet xmlns="{MAIN}">{FORMATS}</styleSheet>'


@pytest.mark.parametrize(
    ("book", "cell"),
    [
        (xlsx, '<c s="1"><v>45352</v></c>'),
        (ods, '<table:table-cell office:value-type="date" office:date-value="2024-03-01"/>'),
    ],
    ids=["xlsx", "ods"],
)
def test_a_name_that_became_a_date_is_named(save, book, cell):
    folder = save(book, parts={"xl/styles.xml": STYLES}, A=CARDS.replace("John", cell))
    (note,) = read(folder).notes
    assert "row 3, column name: '2024-03-01' looks like a date" in note


@pytest.mark.parametrize("part", ["mimetype", "META-INF/manifest.xml"])
def test_an_ods_file_needs_only_its_content(write, save, part):
    clean = read(write())
    assert read(save(ods, edited(ods(A=CARDS), part, ""))) == clean


@either
def test_problems_name_the_workbook_and_its_row(save, book):
    cards = "Title\n\n" + johns_brawn("x").replace("red,Knight", "blue,Knight")
    first, second, *_ = problems(save(book, A=cards))
    assert first.startswith(
        f"cards.{book.__name__}, sheet 'A', row 5, column brawn: expected a whole"
    )
    assert second.endswith(f"needs 1 red, and cards.{book.__name__} has 0")


@pytest.mark.parametrize(
    ("book", "cell", "found"),
    [
        (xlsx, '<c t="e"><v>#REF!</v></c>', "#REF!"),
        (xlsx, "<c><f>1+2</f><v/></c>", "=1+2"),
        (xlsx, '<c t="b"><v>1</v></c>', "True"),
        (xlsx, "<c><v>2.5</v></c>", "2.5"),
        (ods, '<table:table-cell table:formula="of:=1+2"/>', "=1+2"),
        (
            ods,
            '<table:table-cell office:value-type="string" office:string-value="" xmlns:c="c" '
            'c:value-type="error"><text:p>#DIV/0!</text:p></table:table-cell>',
            "#DIV/0!",
        ),
    ],
)
def test_a_cell_with_no_whole_number_never_passes_for_one(save, book, cell, found):
    (problem,) = problems(save(book, A=johns_brawn(cell)))
    assert "row 3, column brawn" in problem
    assert problem.endswith(f"found '{found}'")


def test_a_formula_gives_its_value(save):
    cell = "<c><f>0.1*70</f><v>7.000000000000001</v></c>"
    assert read_pack(save(xlsx, A=johns_brawn(cell))).cards[1].brawn == 7


STRING = '<table:table-cell office:value-type="string" %s><text:p>%s</text:p></table:table-cell>'
SHARED = {"xl/sharedStrings.xml": f'<sst xmlns="{MAIN}"><si><t>{"x" * 10**6}</t></si></sst>'}


@pytest.mark.parametrize(
    ("book", "last_row", "parts", "cause"),
    [
        (xlsx, "", {"pad": " " * limits.UNZIPPED_BYTES}, "larger than the 5 MB"),
        (xlsx, '<c r="XFD1048576"><v>1</v></c>', {}, "span more than the 500,000 cells"),
        (xlsx, '<c t="s"><v>0</v></c>' * 6, SHARED, "larger than the 5 MB"),
        (xlsx, "", {"a.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a/>'}, "XML entities"),
        (ods, STRING % ('table:number-columns-repeated="99999999"', "x"), {}, "span more than"),
        (ods, STRING % ("", '<text:s text:c="2000000000"/>'), {}, "larger than the 5 MB"),
        (ods, STRING % ("", "<text:a>" * 99 + "</text:a>" * 99), {}, "nested too deeply"),
    ],
    ids=["padding", "far cell", "shared text", "entities", "repeats", "spaces", "depth"],
)
def test_limits_hold_after_unzipping(save, book, last_row, parts, cause):
    (problem,) = problems(save(book, parts=parts, A=CARDS + last_row))
    assert cause in problem


@either
@pytest.mark.parametrize(
    "data", [CARDS.encode(), b"\xd0\xcf\x11\xe0", zipped({"xl/workbook.bin": "b"})], ids=len
)
def test_what_is_no_workbook_is_refused(save, book, data):
    assert "not a workbook that can be read" in problems(save(book, data))[0]


@either
def test_a_damaged_workbook_raises_only_pack_error(save, book):
    luck, whole = Random(1), book(A=CARDS)
    for _ in range(60):
        data = bytearray(whole)
        data[luck.randrange(len(data))] = luck.randrange(256)
        with suppress(PackError):
            assert len(read_pack(save(book, bytes(data))).cards) == 29


def test_a_workbook_beside_the_csv_file_is_named_as_unread(write):
    (write() / "cards.xlsx").write_bytes(xlsx(A=johns_brawn(9)))
    reading = read(write())
    assert reading.pack.cards[1].brawn == 4
    assert reading.notes == ("cards.xlsx: not read, because the folder also has cards.csv",)
