"""`cards.xlsx` and `cards.ods`: the same cards as the CSV file, within the limits."""

from contextlib import suppress
from random import Random

import pytest

from engine import PackError
from engine.rescue.packs import limits, read, read_pack
from tests.engine.rescue.packs.small import CARDS, problems
from tests.engine.rescue.packs.workbooks import MAIN, ods, xlsx, zipped

either = pytest.mark.parametrize("book", [xlsx, ods])


@pytest.fixture
def save(write):
    """Writes the small pack, with a workbook in place of `cards.csv`."""

    def save(book, data=None, **options):
        folder = write()
        (folder / "cards.csv").unlink()
        (folder / f"cards.{book.__name__}").write_bytes(data or book(**options))
        return folder

    return save


def johns_brawn(cell):
    return CARDS.replace("John,0,4", f"John,0,{cell}")


@either
def test_a_workbook_gives_the_same_pack(write, save, book):
    clean = read_pack(write())
    sheets = {"Notes": "Ideas\nname,wit", "Deck": f"My cards\n\n{CARDS}"}
    assert read_pack(save(book, parts={"media/a.png": b"\x89PNG"}, **sheets)) == clean


@either
def test_of_two_sheets_of_cards_one_must_be_named_so(save, book):
    assert "'A' and 'B' all hold cards" in problems(save(book, A=CARDS, B=CARDS))[0]
    assert read_pack(save(book, A=CARDS, Cards=johns_brawn(9))).cards[1].brawn == 9


@either
def test_problems_name_the_workbook_and_its_row(save, book):
    cards = "Title\n\n" + johns_brawn("x").replace("red,Knight", "blue,Knight")
    first, second, *_ = problems(save(book, A=cards))
    assert first.startswith(f"cards.{book.__name__}, row 5, column brawn: expected a whole")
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
@pytest.mark.parametrize("data", [CARDS.encode(), b"\xd0\xcf\x11\xe0", zipped({"a": "b"})], ids=len)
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
