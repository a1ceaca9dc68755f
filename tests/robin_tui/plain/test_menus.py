"""Everything away from a table: set-up, saves, settings, lessons, puzzles and the review."""

import asyncio

import pytest

from engine import Options
from robin_tui.deals import deal_codes
from robin_tui.gallery.exhibits import treasure_section
from robin_tui.menus import title
from robin_tui.menus.settings import SETTINGS
from robin_tui.session.lessons.exercise_session import ExerciseSession
from robin_tui.session.lessons.learning import Learning
from robin_tui.session.lessons.lessons import lessons
from robin_tui.storage import Storage
from robin_tui.storage.settings import Settings
from tests.robin_tui.plain.listening import Listener, signs_in

SET_UP = ("setup",)


def latest(home):
    saves = Storage(home).saves
    return saves.read(saves.list()[0].path)


def test_set_up_reaches_every_option(robin, tmp_path):
    answers = [
        *("variant", "short rivals", "difficulty", "hard", "seats", "2"),
        *("who", "2", "expert", "Tuck"),
        *("options", "powers", "on", "options", "omens", "on", "options", "leaders", "2"),
        *("options", "twist", "fog", "twist 2", "mud", "twist1", "none"),
        *("first", "3", "allies", "ask", "seed", "12"),
    ]
    _, out, _ = robin("--plain", *SET_UP, *answers, "start")
    game = latest(tmp_path)
    cards = game.state.options.cards
    assert game.state.options == Options(
        "rescue", 2, "hard", "short+rivals", 1, True, cards, ("mud",), omens=True, powers=True
    )
    assert (game.state.seed, game.meta.allies, game.meta.seats[1].name) == ("12", "ask", "Tuck")
    _, _, set_up = out.partition("Enter chooses Start.")
    assert set_up and "\n10. " not in set_up


def test_a_number_of_seats_or_a_rank_is_typed_as_itself(robin, tmp_path):
    robin("", *SET_UP, "game", "2", "seats", "3", "start")
    assert latest(tmp_path).state.players == 3
    robin("", *SET_UP, "rank", "2", "start")
    assert latest(tmp_path).state.options.rank == 2


def test_a_menu_that_was_just_heard_tells_only_its_changes(robin):
    _, out, _ = robin("", *SET_UP, "difficulty", "hard", "m")
    changes, again = out.split("> \n")[-3:-1]
    assert changes.splitlines()[:-1] == ["4. Difficulty: Hard"] and "1. Start" in again


def test_words_of_an_item_choose_it_only_if_they_fit_no_other(robin, tmp_path):
    _, out, _ = robin("", "deal", "ne", "?", "puzzles", "b", "rescuing")
    assert "That fits two items" in out and out.count("or a word of an item") == 2
    assert "Puzzles: 0 of" in out
    assert [entry.summary.game for entry in Storage(tmp_path).saves.list()] == ["rescue"]


def test_the_gallery_has_the_screens_cards_and_a_packs_and_finds_them_by_name(robin, tmp_path):
    robin(f"pack export {tmp_path}/packs/mine")
    file = tmp_path / "packs" / "mine" / "cards.csv"
    file.write_text(file.read_text("utf-8-sig").replace("Shadow Meg", "Märta Skygge"), "utf-8")
    typed = [
        "cards",
        "1",
        "tuck",
        "pikeman",
        "treasures",
        "all",
        "b",
        "b",
        "cards",
        "mine",
        "märta",
    ]
    _, out, _ = robin("", *typed)
    assert "With powers, " in out and "Pikeman. Blue guard, " in out
    assert all(f"{exhibit.name}. Treasure" in out for exhibit in treasure_section().exhibits)
    assert "Märta Skygge. Silver villager: Stealth 7." in out


def test_a_deal_code_gives_the_same_deal_and_a_wrong_one_says_so(robin, tmp_path):
    robin("play treasure --seed 8 --seats human,greedy,greedy")
    code = deal_codes.write(latest(tmp_path).state)
    _, out, _ = robin("", "challenges", "code", code[:-1], code)
    assert "wrong, missing or out of place" in out
    assert len(Storage(tmp_path).saves.list()) == 2 and latest(tmp_path).state.seed == "8"


def test_the_ladder_starts_a_ranked_game(robin, tmp_path):
    robin("", "ladder", "1", "1", "1")
    assert latest(tmp_path).state.options.rank == 1


def test_a_save_is_renamed_deleted_and_brought_back(robin, tmp_path):
    robin("play rescue --seats human", "1")
    saves = Storage(tmp_path).saves
    robin("", "load", "1", "rename", "q", "1", "delete", "no")
    assert saves.list()[0].meta.title == "q"
    robin("", "load", "1", "delete", "yes")
    assert not saves.list()
    _, out, _ = robin("", "load", "undelete", "1", "1", "continue", "leave")
    assert "attack 1 of 2" in out and out.count("Main menu.") == 2


def test_a_damaged_save_names_its_cause_and_is_restored(robin, tmp_path):
    robin("play rescue --seats human", "1", "end turn")
    saves = Storage(tmp_path).saves
    path = saves.list()[0].path
    path.write_bytes(path.read_bytes()[:2000])
    _, out, _ = robin("", "load", "1", "restore")
    assert "cut short" in out
    assert sorted(entry.status for entry in saves.list()) == ["damaged", "ok"]


def test_every_setting_can_be_changed():
    assert {"name", *SETTINGS} == {*Settings.__struct_fields__}


def test_settings_are_kept(robin, tmp_path):
    too_long, name = "x" * 25, "Maud \x1b[2J"
    _, out, _ = robin("", "settings", "name", too_long, name, "settings", "odds", "off")
    settings = Storage(tmp_path).load_settings()[0]
    assert (settings.name, settings.odds) == ("Maud [2J", False)
    assert "the limit is 24" in out and "\x1b" not in out


def test_results_rules_and_cards_are_words(robin):
    pages = ["results", "1", "2", "3", "4", "5", "b", "rules", "treasure", "all"]
    cards = [word for n in range(1, 15) for word in (str(n), "all", "b")]
    _, out, _ = robin("", *pages, "cards", "leaders", "friar tuck", "b", *cards)
    assert signs_in(out) <= {'"'}
    assert "When to hold back" in out and "> \nFriar Tuck. Leader: " in out and "Fog. " in out


def test_a_puzzle_ends_with_solved(robin, tmp_path):
    _, out, _ = robin("puzzle 1 --plain", *["h", ""] * 9)
    assert out.splitlines()[-1].startswith("Solved")
    assert Storage(tmp_path).load_progress()[0].puzzles == ("1",)


def test_the_tutorial_starts_at_the_next_lesson(robin, tmp_path):
    robin("tutorial --plain", "", "1", *[""] * 6)
    assert Storage(tmp_path).load_progress()[0].lessons == (lessons()[0].name,)
    assert f"Next: {lessons()[1].title}" in robin("tutorial --plain")[1]


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)
async def test_every_lesson_can_be_followed_by_ear(lesson, tmp_path):
    listener, learning = Listener(tmp_path), Learning(lesson)
    keys = iter(["h", ""] * 100)

    async def read():
        if learning.finished:
            raise EOFError
        await asyncio.sleep(0)
        return next(keys)

    listener.read = read
    with pytest.raises(EOFError):
        await listener.visit.follow(ExerciseSession(listener.visit.profile, learning))
    assert signs_in(listener.text) <= {'"'}


def test_a_review_steps_through_a_game_and_plays_on_from_anywhere(robin, tmp_path, judged_by):
    judged_by(lambda moment: None)
    robin("play rescue --seats human --variant short --seed 1 --name Maud", *["1"] * 200)
    finished = latest(tmp_path)
    steps = ["previous", "", "", "skip", "uncover", "row", "analyse", "try"]
    _, out, _ = robin("", "load", "1", "review", *steps)
    assert out.index("This is the start.") < out.index("Maud chose") < out.index("Day 2. Maud: ")
    assert ", face down, Wit " in out and "\n5. Story: " in out
    practice = latest(tmp_path)
    assert practice.meta.standing == "practice" and practice.state.view(0).board.day == 2
    (path,) = [e.path for e in Storage(tmp_path).saves.list() if e.meta.id == finished.meta.id]
    assert "Night fell" in robin(f"replay {path}")[1]


def test_todays_puzzle_is_named_and_chosen_by_its_word(robin):
    out = robin("", "learn", "puzzles", "today")[1]
    assert "2. Today's puzzle. The same for everybody." in out and "Defeat the Sheriff." in out


def test_continue_names_the_game(robin):
    robin("daily")
    assert "1. Continue: Today's deal" in robin("")[1]


def test_a_long_main_menu_is_read_a_page_at_a_time(robin, monkeypatch):
    monkeypatch.setattr(title, "ITEMS", [*title.CHALLENGES, *title.ITEMS])
    first, _, second = robin("", "more")[1].partition("Type more")
    assert "\n9. " not in first and "\n9. " in second


def test_settings_begin_with_those_that_plain_mode_has(robin):
    out = robin("", "settings", "1", "")[1]
    assert "1. Your name: Player 1\n2. Odds: On\n3. Allies: " in out
    assert "5. Theme, on the full screen: " in out
    assert "Your name: Player 1.\nNew games use it." in out


def test_a_save_is_told_without_its_file_and_no_new_title_is_no_renaming(robin):
    robin("play rescue --seats human")
    typed = ["load", "1", "rename", "", "1", "rename", "Fine", "1", "rename", "", "1", "delete"]
    out = robin("", *typed)[1]
    assert (out.count("Renamed."), out.count("The title is as it was.")) == (1, 2)
    assert "If you delete Fine, you can bring it back for 30 days. Delete it?" in out
    assert ".json" not in out
