"""Greenwood and ballads on the command line, and in deal codes."""

import json
import sys

import pytest

import engine
from engine.rescue.ballads.book import COMPANIONS
from engine.rescue.ballads.greenwood import content
from robin_tui.cli import main
from robin_tui.deals import deal_codes
from robin_tui.deals.catalogue import game_name
from robin_tui.drawing import looks
from robin_tui.storage import Storage
from tests.engine.rescue.ballads.writing import EXAMPLE


@pytest.fixture
def robin(capsys, monkeypatch):
    def run(*words):
        monkeypatch.setattr(sys, "argv", ["robin", *map(str, words)])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code or 0, *capsys.readouterr()

    return run


@pytest.fixture
def goose(tmp_path, monkeypatch):
    monkeypatch.setenv("ROBIN_HOME", str(tmp_path))
    path = tmp_path / "ballads" / "goose.toml"
    path.parent.mkdir()
    path.write_text(EXAMPLE)
    return path


def test_check_says_what_each_effect_does(robin, goose):
    status, out, _ = robin("pack", "check", goose)
    assert (status, out.splitlines()[0]) == (0, "The Miller's Goose: 1 day, ready to play.")
    assert "Flourish: Defeat Bailiff Crake and fail no attack." in out
    assert "Has +1 Wit per other guard in the row. Reward: +2 Mead." in out
    assert robin("pack", "check", "goose")[1] == out


def test_check_names_every_problem_with_its_place(robin, goose):
    goose.write_text(EXAMPLE.replace("wit = 6", "wit = 99").replace('"fog"', '"smog"'))
    status, _, err = robin("pack", "check", goose)
    assert status != 0 and "has 2 problems" in err
    assert "officer 1 (Bailiff Crake), wit" in err and "day 1, twists" in err


@pytest.mark.parametrize("ballad", ["goose", "Three Squires"])
def test_simulate_gives_a_ballads_win_rate(robin, goose, ballad):
    words = ("simulate", "rescue", "--ballad", ballad, "--games", 6, "--jobs", 1, "--seed", 1)
    data = json.loads(robin(*words, "--json")[1])
    assert data["ballad_won"]["rate"] == data["win_rates"][0] >= data["flourish"]["rate"]
    assert "The ballad is won in" in robin(*words)[1]


def test_an_unknown_ballad_is_refused_with_the_books_names(robin, goose):
    status, _, err = robin("play", "rescue", "--ballad", "gander")
    assert status != 0 and "kings-return" in err


def test_twists_lists_greenwoods_cards(robin):
    out = robin("twists", "--greenwood")[1]
    assert all(name in out for name in (*engine.BALLADS, *COMPANIONS.values(), "Red Roger"))


def test_a_deal_code_deals_any_ballad_and_any_companion_again():
    chosen = [{"ballad": name} for name in engine.BALLADS]
    chosen += [
        {"variant": "short+greenwood", "twists": ["fog"], "companions": ["", name]}
        for name in COMPANIONS.values()
    ]
    for options in chosen:
        state = engine.new_game("rescue", 2, 5, **options)
        assert deal_codes.read(deal_codes.write(state)).deal()[0] == state


def test_a_deal_code_finds_a_players_own_ballad_by_its_rules(goose):
    state = engine.new_game("rescue", 2, 5, ballad=goose)
    code = deal_codes.write(state)
    goose.with_name("another.toml").write_text(EXAMPLE.replace("wit = 6", "wit = 7"))
    assert deal_codes.find(code, Storage.default().ballads()).deal()[0] == state
    with pytest.raises(deal_codes.OtherCardsError, match="its ballad in the ballads folder"):
        deal_codes.find(code, [])


def test_a_games_name_has_its_ballad_and_not_the_powers_that_come_with_it():
    names = [
        game_name(engine.new_game("rescue", **options).options).partition(", ")[2]
        for options in ({"ballad": "monk"}, {"variant": "greenwood"})
    ]
    assert names == ["The Monk's Letter", "greenwood"]


def test_every_face_of_greenwood_and_the_book_is_made_of_known_words(robin):
    for name in engine.BALLADS:
        assert robin("pack", "check", name)[1].splitlines()[0].endswith("ready to play.")
    cast = content()
    for person in (*cast.cast.officers, *cast.companions, *cast.sheriffs):
        assert person.portrait
        looks.check(person.portrait)
