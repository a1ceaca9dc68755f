"""Whole games and the commands that start them."""

import asyncio
import io
import json
import re
import sys

import pytest

from robin_tui.cli.plain_mode import StandardLines
from robin_tui.storage import Storage
from tests.robin_tui.plain.listening import signs_in

SOLO = "play rescue --seats human --seed 1 --name Maud"


def listed(robin):
    return json.loads(robin("saves --json")[1])


@pytest.mark.parametrize(
    ("table", "keys"),
    [
        ("rescue --rank 2 --variant short", ["1"]),
        ("rescue --variant short+rivals --seats human,greedy", ["1"]),
        ("rescue --variant short+sheriff --seats human,human", ["1"]),
        ("rescue --variant short --seats human,greedy", ["h", ""]),
        ("rescue --variant short+greenwood --seats human,greedy", ["1"]),
        ("rescue --ballad wedding --seats human", ["1"]),
        ("treasure --seats human,random,random", ["1"]),
    ],
)
def test_a_game_is_finished_in_words_alone(robin, table, keys):
    status, out, _ = robin(f"play {table} --seed 6 --plain", *keys * 1000)
    assert (status, signs_in(out)) == (0, set())
    assert "Score: " in out and "Seed 6" in out
    assert listed(robin)[0]["finished"]


def test_the_end_of_input_saves_and_resume_goes_on_from_there(robin):
    assert robin(SOLO, "1")[0] == 0
    _, out, _ = robin("resume", "end turn")
    assert "Maud: attack 1 of 2" in out
    assert listed(robin)[0]["moves"] == 2


def test_what_is_no_choice_makes_no_move(robin):
    typed = ["", "0", "99", "²", "-1", "nonsense", b"\xff\xfe\n", "1" * 5000, "end turn", "brawn 2"]
    looks = ["u", "?", "help moves", "help table", "t", "row", "d", "g", "f", "p", "v", "l"]
    status, out, _ = robin(SOLO, *typed, *looks, "forecast", "twists", "bands", "r", "all")
    assert (status, listed(robin)[0]["moves"], signs_in(out)) == (0, 0, set())
    assert "type a number from 1 to 2" in out
    assert "Choose one of the leaders" in out
    assert "the limit is 1000 characters" in out


def test_a_typed_move_that_wastes_an_attack_is_asked_about(robin):
    _, out, _ = robin(SOLO, "1", "end", "no")
    assert "You could still attack" in out and listed(robin)[0]["moves"] == 1
    robin("resume", "end", "yes")
    assert listed(robin)[0]["moves"] == 2


def test_the_news_comes_before_the_menu_and_only_changes_are_repeated(robin):
    _, out, _ = robin(SOLO, "1", "attack brawn 1")
    news = out[out.rindex("Maud's Brawn") :]
    assert news.index("Row 1") < news.index("attack 2 of 2") < news.index("\n1. ")
    assert "Row 2 h" not in news


def test_a_resumed_game_and_the_table_say_the_day(robin):
    robin(SOLO, "1")
    assert robin("resume", "t")[1].count("Day 1 of 5.") == 2


def test_a_leader_is_chosen_by_name_alone(robin):
    assert "Maud chose Little John" in robin(SOLO, "john")[1]


def test_a_line_in_utf_8_is_read_whatever_the_pipe_is_taken_for(monkeypatch):
    piped = "\ufeffMałgorzata\r\n".encode() + "Zoë\n".encode("cp1252") + b"x" * 99_999 + b"\n1\n"
    written = io.BytesIO()
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(piped), "cp1252"))
    monkeypatch.setattr("sys.stdout", io.TextIOWrapper(written, "cp1252"))
    lines = StandardLines()
    first, second, long, last = (asyncio.run(lines.read()).strip() for _ in range(4))
    assert (first, second, last) == ("Małgorzata", "Zoë", "1") and 1000 < len(long) < 9999
    lines.write("Zoë Dvořák")
    assert written.getvalue().decode("cp1252").strip() == "Zoë Dvorák"


def test_ctrl_c_between_the_prompt_and_the_read_waits_for_no_line(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"1\n"), "utf-8"))

    async def interrupted():
        asyncio.current_task().cancel()  # As the event loop's handler does.
        await StandardLines().read()

    with pytest.raises(asyncio.CancelledError):
        asyncio.run(interrupted())
    assert sys.stdin.read() == "1\n"


def test_a_hand_is_told_only_after_its_curtain(robin):
    _, out, _ = robin("play treasure --seats human,human,human --seed 1", "t", "hand")
    assert "Pass the keyboard" in out
    assert "Your hand: G" not in out


def test_bots_who_start_a_day_wait_for_a_plan_and_answer_it(robin):
    _, out, _ = robin("play rescue --seed 3 --name Maud", "1", "plan bram wit 1", "send", "")
    assert out.index("Maud: A plan. Bram: Wit on row 1.") < out.index("Bram: I follow your plan")


def test_allies_ask_first_when_told_to(robin):
    _, out, _ = robin("play rescue --seed 3", "allies ask", "1", "", "2", "b", "allies own")
    assert "Bram proposes: Lead with" in out and "Isolde: choose a leader." in out
    assert out.count("Isolde chose") == 1


def test_the_daily_ends_with_a_line_to_paste_and_counts_once(robin, tmp_path):
    Storage(tmp_path).change_settings(odds=False)
    first, second = (robin("daily", *["1"] * 1000)[1] for _ in range(2))
    assert "Robin daily 20" in first and "not the first try" not in first
    assert "not the first try" in second
    assert not re.search(r"% to \d", first)
    assert len(Storage(tmp_path).results.all()) == 1


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("play rescue --seats human --difficulty easy --pack nowhere", "nowhere"),
        ("plya", "robin play'"),
        ("treasure", "robin play treasure"),
        ("play chess", "chess"),
        ("play rescue --seats human,wizard", "wizard"),
        ("play treasure --seats human", "3 to 6"),
        ("play rescue --difficulty brutal", "brutal"),
        ("play treasure --variant short", "short"),
        ("play rescue --seats human --name A --name B", "2 names"),
        ("resume", "no saved game"),
        ("resume nowhere.json", "nowhere.json"),
        ("replay nowhere.json", "nowhere.json"),
        ("puzzle 9999", "9999"),
    ],
)
def test_an_error_is_one_line_that_names_the_cause(robin, command, cause):
    status, out, err = robin(command)
    assert status != 0
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err
    assert not listed(robin)


def test_a_difficulty_that_a_pack_does_not_have_is_warned_of(robin, tmp_path):
    robin(f"pack export {tmp_path}/small")
    layouts = tmp_path / "small" / "layouts.toml"
    layouts.write_text(re.sub(r"(?ms)^\[+[^\n]*adjust.*?(?=^\[|\Z)", "", layouts.read_text()))
    status, _, err = robin(f"play rescue --difficulty easy --pack {tmp_path}/small")
    assert status == 0 and "easy is the same game as normal" in err


ASKED_TO_LEND = "play rescue --plain --seats human,greedy --omens --seed 11", "richard", ""


@pytest.mark.parametrize(
    ("words", "effect"),
    [
        ("refuse", "Player 1 would rather keep"),
        ("Lend it", "Bram spent"),
        ("all turn", "Bram spent"),
    ],
)
def test_a_menu_takes_its_own_words(robin, words, effect):
    assert effect in robin(*ASKED_TO_LEND, words)[1]


def test_words_that_fit_several_items_choose_none(robin):
    out = robin(*ASKED_TO_LEND, "lend")[1]
    assert "That fits three items: Lend it; Lend all turn; Always lend." in out


def test_a_puzzles_menu_takes_its_own_words(robin):
    out = robin("puzzle 1 --plain", "nudge", "end turn", "take it back", "end turn", "start")[1]
    assert "A nudge" in out and "none of the choices" not in out


@pytest.mark.parametrize(
    ("words", "asked"), [("more", "Omens: Off"), ("Difficulty: Normal", "4. Legend")]
)
def test_set_up_takes_its_own_words(robin, words, asked):
    out = robin("--plain", "setup", words)[1]
    assert asked in out.rpartition("Enter chooses Start.")[2]


def test_the_best_offer_is_the_one_that_frees_most(robin):
    out = robin(*ASKED_TO_LEND, "refuse", "lend it")[1]
    for attack in ("Wit 5", "Brawn 12", "Stealth 6"):
        assert f"{attack}: 100% to free two in row 2" in out


def test_a_puzzle_solved_on_a_full_disk_says_so_and_is_not_called_saved(robin, disk):
    disk.full = True
    status, out, err = robin("puzzle 1 --plain", *["h", ""] * 6)
    assert out.index("Not saved, still trying: the disk is full.") < out.index("Solved")
    assert (status, err) == (
        1,
        "robin: Lost, because the disk is full: the record of what was seen and solved.\n",
    )


@pytest.mark.parametrize("freed", [True, False])
def test_a_game_is_called_saved_only_if_the_last_try_has_written_it(robin, disk, tmp_path, freed):
    def refuses(number):
        return not freed or sys.stdin.buffer.tell() < len(sys.stdin.buffer.getvalue())

    disk.refuses = refuses
    status, out, err = robin(*ASKED_TO_LEND, "q")
    assert "Not saved. > " in out
    assert (status, "Saved in" in out, "Lost" in err) == (not freed, freed, not freed)
    assert len(list(tmp_path.glob("saves/*.json"))) == freed


@pytest.mark.parametrize("typed", [["plan bram wit 2", "send"], ["c", "2", "1"], ["wit 2"]])
def test_a_lender_can_call_or_suggest_instead_of_answering(robin, typed):
    out = robin(*ASKED_TO_LEND, *typed)[1].partition("Bram asks for your")[2]
    assert "none of the choices" not in out
    assert out.index("Player 1: ") < out.index("Bram no longer asks for a token.")


def test_a_request_that_comes_back_after_a_call_is_put_again(robin):
    out = robin(*ASKED_TO_LEND, "c", "2", "1")[1]
    assert "1. Lend it" in out.partition("Bram no longer asks")[2]


@pytest.mark.parametrize(
    ("seats", "command", "answer"),
    [
        ("human,greedy", "accept", "Nobody has suggested a move."),
        ("human,greedy", "lending", "You will be asked before your tokens are spent."),
        ("human,greedy", "call", "There is nothing to call just now."),
        ("human,human", "allies", "No bot is on your team."),
    ],
)
def test_a_command_that_does_not_apply_says_why_and_is_in_the_help(robin, seats, command, answer):
    out = robin(f"play rescue --seed 3 --seats {seats}", command, "?")[1]
    assert answer in out and f"{command}: " in out


def test_no_call_and_an_unknown_call_are_answered(robin):
    out = robin("play rescue --seed 3", "1", "c", "b", "call zebra")[1]
    assert "No call was made." in out and "Type call for them all." in out


def test_the_allies_keep_their_numbers_and_the_settings_show_the_games_own(robin, tmp_path):
    typed = ["allies ask", "allies", "b", "settings", "allies", "own"]
    out = robin("play rescue --seed 3", *typed)[1]
    assert "1. On their own\n2. Ask me first, as now\n3. I play them\n" in out
    assert "3. Allies: Ask me first" in out
    assert Storage(tmp_path).saves.list()[0].meta.allies == "own"


def test_the_ending_offers_the_review_first(robin):
    out = robin("", "treasure", *["1"] * 400)[1]
    review, rematch, *_ = out.partition("What now?\n")[2].splitlines()
    assert (review, rematch) == ("1. Review", "2. Rematch")
    assert len(listed(robin)) == 1
