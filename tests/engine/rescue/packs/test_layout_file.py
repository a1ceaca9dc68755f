"""`layouts.toml`, and what a game takes from it."""

import pytest

import engine
from engine.rescue.cards import RowPlan
from engine.rescue.packs import BUILT_IN, read, read_pack
from tests.engine.playing import play_until, table
from tests.engine.rescue.packs.small import CARDS, LAYOUTS, problems

ROW = '"bronze, 2 blue"'
ADJUST = LAYOUTS + "[players.1.adjust]\n"


def test_a_row_names_villagers_and_counts_guards(write):
    layouts = LAYOUTS.replace(ROW, '" 1Red, Silver ,blue,1 blue, bronze,"')
    pack = read_pack(write(CARDS + "silver,A,,,,,,,\nsilver,B,,,,,,,\nred,,,,,,,,\n", layouts))
    assert pack.plans[1].days_3_4[0][0] == RowPlan(("silver", "bronze"), blue=2, red=1)


@pytest.mark.parametrize(
    "layouts",
    [
        LAYOUTS.encode("utf-8-sig"),
        LAYOUTS.encode("utf-16"),
        LAYOUTS.encode("cp1252"),
        LAYOUTS.replace("\n", "\r"),
        LAYOUTS.replace("\n", " # so\r\n"),
        LAYOUTS.replace(" ", "\xa0"),
    ],
    ids=["BOM", "UTF-16", "Windows-1252", "CR", "CRLF and comments", "no-break spaces"],
)
def test_the_same_layouts_however_the_file_was_saved(write, layouts):
    clean = read_pack(write())
    assert read_pack(write(layouts=layouts)) == clean


@pytest.mark.parametrize("name", ["Forêt d'Été à Noël", "Çà và être drôle", "Nguyễn", "É"])
def test_a_few_accents_in_a_long_file_are_read_as_utf_8(write, name):
    layouts = (BUILT_IN / "layouts.toml").read_text().replace('"Sherwood"', f'"{name}"')
    reading = read(write((BUILT_IN / "cards.csv").read_bytes(), layouts))
    assert (reading.pack.name, reading.notes) == (name, ())


def test_the_name_and_the_short_castle_are_optional(write):
    pack = read_pack(write(layouts=LAYOUTS.split("\n", 1)[1]))
    assert (pack.name, pack.plans[1].short_castle) == ("Custom", pack.plans[1].day_5)


def test_a_difficulty_and_a_variant_add_up_and_show_on_the_table(write):
    changes = (
        "hard = { castle = 2.0, wall = -9 }\nshort = { castle = 1, sheriff = -9, courtyard = -9 }"
    )
    state = engine.new_game("rescue", 1, 1, "hard", "short", pack=write(layouts=ADJUST + changes))
    wall, courtyard, inner = table(play_until(state, lambda board: board.at_castle)).rows
    assert [card.wit for card in wall.guards] == [6 + 2 + 1]
    assert (len(courtyard.guards), inner.guards[0].wit) == (1, 1)


def test_a_layouts_twists_hold_on_its_days(write):
    layouts = LAYOUTS.replace('"bronze, 1 red"', '"bronze, 1 red", "twists: Fog, feast day"')
    state = engine.new_game("rescue", 1, seed=1, pack=write(layouts=layouts))
    for day, twists in [(2, []), (3, ["fog", "feast-day"]), (5, [])]:
        state = play_until(state, lambda board, day=day: board.day == day)
        assert [twist.name for twist in state.view(0).twists] == twists


@pytest.mark.parametrize("fourth", ['"fgo"', '["fog"]', '"fog", "mud"'])
def test_only_twists_may_follow_the_rows(write, fourth):
    layouts = LAYOUTS.replace('"bronze, 1 red"', f'"bronze, 1 red", {fourth}')
    first = problems(write(layouts=layouts))[0]
    assert first.startswith("layouts.toml, players.1.days_3_4, layout 1, twists: expected ")
    assert "fog" in first


@pytest.mark.parametrize(
    ("more", "count"), [('"gold, 1 blue"', 4), ('"1 red", "fog"', 4), ('"gold", "2 red"', 5)]
)
def test_a_row_too_many_is_not_taken_for_twists(write, more, count):
    layouts = LAYOUTS.replace('"bronze, 1 red"', f'"bronze, 1 red", {more}')
    assert problems(write(layouts=layouts)) == [
        f"layouts.toml, players.1.days_3_4, layout 1: expected three rows, found {count}"
    ]


def test_a_row_may_name_kinds_as_the_cards_do(write):
    clean = read_pack(write())
    layouts = LAYOUTS.replace(ROW, '"Bronze Villager, 2 blue guards, 0 red"')
    assert read_pack(write(layouts=layouts)) == clean


def test_one_slip_in_every_row_is_one_problem(write):
    (problem,) = problems(write(layouts=LAYOUTS.replace("bronze, 1 blue", "bronze + 1 blue")))
    assert "found 'bronze + 1 blue' (likewise players.1.days_1_2, layout 1, row 2; " in problem


def test_many_unknown_keys_are_one_problem(write):
    (problem,) = problems(write(layouts="".join(f"{key} = 1\n" for key in "abcdef") + LAYOUTS))
    assert problem.endswith("found 'a' (likewise 'b'; 'c'; 'd'; and 2 more)")


def test_a_pack_plays_only_the_counts_that_it_has_layouts_for(write):
    with pytest.raises(engine.OptionsError, match="layouts for 1 outlaws, not for 2"):
        engine.new_game("rescue", 2, pack=write())


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ('"bronze, 2 green"', "tiers and guards between commas"),
        ('"bronze 2 blue"', "tiers and guards between commas"),
        ('"bronze, -2 blue"', "tiers and guards between commas"),
        ('"bronze, 1,5 blue"', "tiers and guards between commas"),
        ('"2 blue"', "one or two villagers"),
        ('"3 bronze, 2 blue"', "one or two villagers"),
        ('"bronze"', "1 to 40 guards"),
        ('"bronze, 40 blue, 1 red"', "1 to 40 guards"),
        ("2", "a row in quotation marks"),
    ],
)
def test_a_faulty_row_is_named_with_what_was_expected(write, row, expected):
    (problem,) = problems(write(layouts=LAYOUTS.replace(ROW, row)))
    place = "layouts.toml, players.1.days_3_4, layout 1, row 1"
    assert problem.startswith(f"{place}: expected {expected}")


@pytest.mark.parametrize(
    ("layouts", "message"),
    [
        (LAYOUTS.replace('["1 blue"', '["gold"'), "row 1: expected no villagers at the castle"),
        (LAYOUTS.replace('"2 blue"', '""'), "day_5, layout 1, row 2: expected 1 to 40 guards"),
        (LAYOUTS.replace(ROW + ", ", ""), "days_3_4, layout 1: expected three rows"),
        (LAYOUTS + "short_castle = []", "short_castle: expected a list of 1 to 50 layouts"),
        (LAYOUTS + f"short_castle = {[['', 'red', '']] * 51}", "1 to 50 layouts, found 51"),
        (LAYOUTS.replace("day_5", "#"), "day_5: expected a list of 1 to 50 layouts, found nothing"),
        (LAYOUTS.replace("day_5", "day5"), "short_castle or adjust, found 'day5'"),
        (LAYOUTS.replace("players.1", "players.6"), "1, 2, 3, 4 or 5, found '6'"),
        (LAYOUTS.replace("Café", r"\u001b[2J"), "name: expected a name on one line"),
        (LAYOUTS.replace('"Café"', "7"), "name: expected a name in quotation marks"),
        ('name = "Nothing"', "expected a section such as [players.3]"),
        ("players = 3", "players: expected a table"),
        (ADJUST + "harder = {}", "greenwood or powers, found 'harder'"),
        (ADJUST + "hard = { moat = 1 }", "wall or courtyard, found 'moat'"),
        (ADJUST + "hard = { wall = 21 }", "hard.wall: expected a whole number from -20 to 20"),
        (ADJUST + "hard = { wall = nan }", "hard.wall: expected a whole number"),
        (ADJUST + "hard = { wall = true }", "hard.wall: expected a whole number"),
        (LAYOUTS.replace(ROW, "bronze"), "not valid TOML: Invalid value (at line 4, column 14)"),
        (LAYOUTS.replace(ROW, "“bronze, 2 blue”"), "not curly"),
    ],
    ids=lambda value: value if len(value) < 70 else "",
)
def test_any_other_fault_is_named_too(write, layouts, message):
    first = problems(write(layouts=layouts))[0]
    assert first.startswith("layouts.toml")
    assert message in first
