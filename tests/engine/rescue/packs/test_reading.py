"""A pack as a whole: it is refused with every problem, or every game with it can be finished."""

import shutil
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

import engine
from engine.rescue.cards import DIFFICULTIES
from engine.rescue.packs import BUILT_IN, Reading, built_in, read, read_pack
from engine.rescue.parsing import limits
from engine.rescue.variants import CAMPAIGNS
from tests.engine.playing import play_out
from tests.engine.rescue.packs.small import CARDS, LAYOUTS, problems
from tests.engine.rescue.positions import FROZEN_PACK


def without_one(kind):
    lines = CARDS.splitlines()
    lines.remove(next(line for line in lines if line.startswith(kind)))
    return "\n".join(lines)


@pytest.mark.parametrize(
    ("kind", "message"),
    [
        ("leader", "players.1: too few cards: needs 2 leader to choose from, and cards.csv has 1"),
        ("starting", "players.1: too few cards: needs 8 starting for the decks"),
        ("bronze", "needs 12 bronze/silver/gold over four days, and cards.csv has 11"),
        ("blue", "players.1.days_1_2, layout 1: too few cards: needs 3 blue, and cards.csv has 2"),
        ("red", "players.1.days_3_4, layout 1: too few cards: needs 1 red"),
        ("robin", "expected exactly one robin card, found 0"),
        ("castle", "expected exactly one castle card, found 0"),
        ("sheriff", "expected exactly one sheriff card, found 0"),
    ],
)
def test_one_card_too_few_is_refused(write, kind, message):
    assert message in problems(write(without_one(kind)))[0]


def test_so_is_a_second_robin(write):
    assert "exactly one robin card, found 2" in problems(write(CARDS + "robin,Twin,,,,,,,"))[0]


def test_so_is_a_tier_that_a_layout_names_and_the_cards_lack(write):
    (problem,) = problems(write(layouts=LAYOUTS.replace("bronze, 2", "gold, 2")))
    assert "days_3_4, layout 1: too few cards: needs 1 gold" in problem


def test_a_kind_that_every_layout_lacks_is_one_problem(write):
    lines = (BUILT_IN / "cards.csv").read_text().splitlines()
    cards = "\n".join(line for line in lines if not line.startswith("red,"))
    (problem,) = problems(write(cards, (BUILT_IN / "layouts.toml").read_text()))
    assert problem.endswith(" red, and cards.csv has 0")


def test_guards_are_counted_for_every_difficulty_and_variant(write):
    changes = "[players.1.adjust]\nlegend = { wall = 1 }\nsheriff = { courtyard = 2 }"
    assert problems(write(layouts=LAYOUTS + changes)) == [
        "layouts.toml, players.1.day_5, layout 1: too few cards: "
        "needs 6 blue on legend in the sheriff variant, and cards.csv has 3"
    ]


def test_every_problem_of_both_files_is_reported_at_once(write):
    cards = without_one("starting").replace("John,0,4", "John,x,y").replace("Knight,4", "Knight,44")
    found = problems(write(cards, LAYOUTS.replace('"1 red"', '"1 rad"')))
    assert [problem.split(":")[0] for problem in found] == [
        "cards.csv, row 3, column wit",
        "cards.csv, row 3, column brawn",
        "cards.csv, row 29, column wit",
        "layouts.toml, players.1.day_5, layout 1, row 3",
        "layouts.toml, players.1",
    ]
    assert str(engine.PackError(*found)) == f"{found[0]} (and 4 more)"


def test_missing_files_are_named(tmp_path):
    (tmp_path / "cards.csv").mkdir()
    assert problems(tmp_path) == [
        "cards.csv, cards.xlsx or cards.ods: no such file in the pack's folder"
    ]


@pytest.mark.parametrize("name", ["cards.xls", "cards.csv.txt", "Book1.xlsx", "Cards (1).csv"])
def test_cards_under_another_name_are_pointed_out(tmp_path, name):
    (tmp_path / name).touch()
    (tmp_path / "notes.txt").touch()
    assert problems(tmp_path)[0].endswith(f"folder; save '{name}' as one of those")


def test_the_built_in_pack_passes_every_check():
    assert read(BUILT_IN) == Reading(built_in(), notes=())


def test_cards_alone_play_on_the_built_in_layouts(tmp_path):
    (folder := tmp_path / "Mine").mkdir()
    cards = (BUILT_IN / "cards.csv").read_text().replace("leader,Clorinda", "bronze,Clorinda")
    (folder / "cards.csv").write_text(cards)
    reading = read(folder)
    assert reading.pack.name == "Mine"
    assert reading.pack.plans == {players: built_in().plans[players] for players in (1, 2, 3)}
    assert "so the pack plays on the built-in layouts" in reading.notes[0]
    assert reading.notes[1].endswith("cards.csv has 7; so it is not for 4 players")
    assert play_out(engine.new_game("rescue", 3, seed=1, pack=folder)).outcome


def test_too_few_cards_for_any_built_in_layout_are_refused(write):
    (folder := write()).joinpath("layouts.toml").unlink()
    assert problems(folder)[0].startswith("built-in layouts, players.1.days_")


@pytest.mark.parametrize("name", ["layouts.toml.txt", "layout.toml", "mine.TOML"])
def test_misnamed_layouts_are_not_passed_over(write, name):
    folder = write()
    (folder / "layouts.toml").rename(folder / name)
    assert f"rename '{name}'" in problems(folder)[0]


def test_a_files_name_may_be_in_capitals(write):
    folder = write()
    clean = read_pack(folder)
    (folder / "cards.csv").rename(folder / "Cards.CSV")
    assert read_pack(folder) == clean


def test_the_fingerprint_follows_the_cards_but_not_their_order(write):
    header, *rows = CARDS.splitlines()
    title = read_pack(write()).title
    assert read_pack(write("\n".join([header, *reversed(rows)]))).title == title
    assert read_pack(write(CARDS.replace("John,0,4", "John,0,5"))).title != title


def test_a_save_outlives_its_pack(tmp_path):
    folder = shutil.copytree(FROZEN_PACK, tmp_path / "pack")
    state = engine.new_game("rescue", 2, seed=1, pack=folder)
    text, end = engine.dumps(state), play_out(state)
    shutil.rmtree(folder)
    assert play_out(engine.loads(text)) == end


def random_pack(luck, players):
    """Cards with values at the limits, and layouts that may well ask for too many of them."""

    def card(kind, name):
        top = luck.choice([0, 3, 3, limits.ATTRIBUTE])
        values = [luck.randint(0, top) for _ in range(4)] + [luck.choice([0, 0, 3]) for _ in "csp"]
        kept = 3 if kind in ("blue", "red", "castle", "sheriff") else 4 if kind == "robin" else 7
        return ",".join(map(str, [kind, name, *values[:kept], *[0] * (7 - kept)]))

    def row(villagers, least):
        tiers = luck.choices(["bronze", "silver", "gold"], k=villagers)
        return ", ".join([*tiers, *luck.choices(["blue", "red"], k=luck.randint(least, 3))])

    least = {"leader": min(2 * players, 8), "starting": 8 * players, "blue": 6, "red": 4}
    least |= {"bronze": 7, "silver": 4, "gold": 3}
    kinds = [kind for kind, count in least.items() for _ in range(count + luck.randint(0, 3))]
    names = ["pass", "end turn", "{name}", "林 1.2", "a from 1"]
    cards = [
        card(kind, f"{luck.choice(names)} {number}")
        for number, kind in enumerate([*kinds, "robin", "castle", "sheriff"])
    ]
    layouts = [f"[players.{players}]"]
    for period in ("days_1_2", "days_3_4"):
        layouts.append(f"{period} = {[[row(luck.randint(1, 2), 1) for _ in 'abc']]}")
    for period in ("day_5", "short_castle"):
        layouts.append(f"{period} = {[[row(0, 0), row(0, 1), row(0, 0)]]}")
    for name in (*DIFFICULTIES, "short", "sheriff", "rivals"):
        for part in ("castle", "sheriff", "wall", "courtyard"):
            layouts.append(f"adjust.{name}.{part} = {luck.choice([-20, 0, 0, 1])}")
    return "\n".join([CARDS.split("\n")[0], *cards]), "\n".join(layouts)


@pytest.mark.parametrize("variant", CAMPAIGNS)
def test_any_pack_that_passes_plays_to_the_end_and_saves(write, variant):
    traits, passed = CAMPAIGNS[variant].traits(), 0
    for seed in range(30):
        luck = Random(f"{variant} {seed}")
        players = luck.choice(traits.seats)
        folder = write(*random_pack(luck, players - bool(traits.opponent)))
        try:
            read_pack(folder)
        except engine.PackError:
            continue
        passed += 1
        level = luck.choice(DIFFICULTIES)
        state = engine.new_game("rescue", players, seed, level, variant, pack=folder)
        end = play_out(state, "greedy" if passed % 4 == 1 else "random", seed)
        assert engine.loads(engine.dumps(end)) == end
    assert 8 <= passed < 30


def test_the_largest_pack_fits_a_save(write):
    names = (
        "🏹" * (limits.NAME_LENGTH - 3) + f"{number:03}" for number in range(limits.CARDS - 29)
    )
    rest = f"30,30,30,30,3,3,3,{'🏹' * limits.LINE_LENGTH},{'x' * limits.PORTRAIT_LENGTH}"
    cards = CARDS.replace("prayer", "prayer,line,portrait")
    cards += "".join(f"gold,{name},{rest}\n" for name in names)
    end = play_out(engine.new_game("rescue", 1, seed=1, pack=write(cards)))
    assert engine.loads(engine.dumps(end)) == end


def test_damaged_files_raise_only_pack_error(write):
    luck = Random(1)
    for _ in range(150):
        files = [bytearray(CARDS.encode()), bytearray(LAYOUTS.encode())]
        data = luck.choice(files)
        at = luck.randrange(len(data))
        data[at : at + luck.choice([0, 1, 20])] = luck.choice([*b'"\0\n,;[]=.9\xff']).to_bytes()
        with suppress(engine.PackError):
            assert len(read_pack(write(*files)).cards) >= 29


def test_the_manual_states_the_limits():
    manual = (Path(__file__).parents[4] / "docs" / "packs.md").read_text("utf-8")
    for stated in (
        f"| Each file | {limits.FILE_BYTES // 10**6} MB |",
        f"| A workbook, unzipped | {limits.UNZIPPED_BYTES // 10**6} MB",
        f"{limits.WORKBOOK_CELLS:,} cells",
        f"| {limits.TOML_DEPTH} parts to a dotted key, {limits.TOML_DEPTH} nested brackets",
        f"{limits.TOML_ITEMS:,} keys and values, {limits.TOML_WORD} characters",
        f"| A line | {limits.LINE_LENGTH} characters |",
        f"| A portrait | {limits.PORTRAIT_LENGTH} characters |",
        f"| Cards | {limits.CARDS:,} |",
        f"| A name | {limits.NAME_LENGTH} characters |",
        f"| An attribute | 0 to {limits.ATTRIBUTE} |",
        f"| A skill | 0 to {limits.TOKENS} |",
        f"| Layouts in a list | {limits.LAYOUTS} |",
        f"| Guards in a layout's row | {limits.GUARDS_IN_ROW} |",
        f"| An adjustment | -{limits.ADJUSTMENT} to {limits.ADJUSTMENT} |",
    ):
        assert stated in manual


def test_the_built_in_files_are_ascii_so_that_any_spreadsheet_opens_them_right():
    assert (BUILT_IN / "cards.csv").read_bytes().isascii()
