"""Every screen in every kind of terminal, held against how it looks in others."""

import re
import shlex
import signal
import time

import pytest

from robin_tui.terminal.driver import ESCAPE_SECONDS
from tests.pty import ROBIN
from tests.whole.program import Home, Robin, attack, theft
from tests.whole.tour import TITLE, furnish, tour, visit

SIXTEEN = {"COLORTERM": None, "TERM": "xterm"}
UNKNOWN = {"COLORTERM": None, "TERM": "unheard-of"}
LATIN_1 = {"LANG": "en_GB.ISO-8859-1", "PYTHONIOENCODING": "latin-1"}
BORDERS = set("│┃║╭╮╰╯┏┓┗┛")
NOISE = b"\xfe\xc3\xff\x80\x1b[200~\r\rh\r q\x1b[B\r\x1b[201~\x1b[99~\x1b]11;rgb:0/0/0\x07"
"""Bytes that are no UTF-8, a paste full of keys, an unknown key and a terminal's own reply."""


@pytest.fixture(scope="module")
def plainest(tmp_path_factory):
    """Each stop's glyphs in UTF-8 without colour, and so without pictures; and all the output."""
    with furnish(Home(tmp_path_factory.mktemp("plainest"))).run(env={"NO_COLOR": "1"}) as robin:
        return {stop: glyphs(robin) for stop in tour(robin)}, robin.output


def glyphs(robin):
    """But for the corner where the chance to win comes in its own time."""
    cells = {(x, y): cell.data for y, row in enumerate(robin.cells) for x, cell in enumerate(row)}
    return {(x, y): glyph for (x, y), glyph in cells.items() if y or x < 74}


def colour_codes(output):
    return {
        int(code) for sgr in re.findall(rb"\x1b\[([\d;]+)m", output) for code in sgr.split(b";")
    }


def test_no_size_and_no_stray_bytes_change_the_selection_or_the_decision(home):
    before = furnish(home).files()
    with home.run() as robin:
        for stop in tour(robin):
            picture = robin.text
            robin.resize(50, 9)
            robin.see("Robin needs 80x24 or 44x30.")
            robin.press("down", "enter")
            robin.resize(1, 1)
            robin.wait_until(lambda: robin.text == "R", "the notice in one cell")
            robin.resize(80, 24)
            robin.shows(picture)
            robin.send(NOISE)
            if stop == "rename":
                robin.see("│ h q[B ")
            else:
                assert robin.repainted() == picture, stop
    assert home.files() == before


def test_a_window_that_shrinks_and_grows_unnoticed_is_painted_again(home):
    with home.run("resume", home.keep(attack())) as robin:
        robin.do("down", "frees Bob")
        picture = robin.repainted()
        robin.signal(signal.SIGSTOP)
        robin.resize(10, 3)
        robin.resize(80, 24)
        robin.signal(signal.SIGCONT)
        robin.shows(picture)


def test_the_chance_to_win_comes_by_itself(home):
    with home.run("resume", home.keep(attack())) as robin:
        figure = f"Chance to win  {attack().view(0).win_chance():.0%}"
        robin.wait_until(lambda: figure in robin.screen.display[0], figure)


def test_a_game_that_starts_in_a_small_window_waits_for_room(home):
    with home.run("resume", home.keep(attack()), size=(79, 24)) as robin:
        robin.see("This window is 79x24")
        robin.resize(200, 60)
        robin.see("╭ Log")
        assert "Maud: attack 1 of 2" in robin.text and "Robin needs" not in robin.text


def test_without_colour_a_menu_still_shows_its_cursor(home, plainest):
    assert max(colour_codes(plainest[1])) < 30
    with furnish(home).run(env={"NO_COLOR": "1"}) as robin:
        visit(robin, "title")
        assert robin.highlighted == ["New game"]


@pytest.mark.parametrize(("forced", "code"), [("2", b"8;5;"), ("3", b"8;2;")])
def test_force_color_is_honoured(home, forced, code):
    with home.run(env=SIXTEEN | {"FORCE_COLOR": forced}) as robin:
        robin.see(TITLE)
        assert code in robin.output


def test_ctrl_z_gives_the_terminal_back_and_fg_redraws(home):
    home.keep(attack())
    with Robin(["bash", "--norc", "-i"], env=home.environment() | {"PS1": "ready$ "}) as shell:
        shell.send(f"{shlex.join(map(str, ROBIN))} resume\r")
        shell.see("Maud: attack")
        picture = shell.repainted()
        shell.press("ctrl+z")
        shell.wait_for("Stopped")
        assert not shell.screen.cursor.hidden
        shell.send("clear; fg\r")
        shell.shows(picture)
        shell.do("e", "▶End turn")


def test_a_held_enter_makes_one_decision(home):
    save = home.keep(attack())
    with home.run("resume", save) as robin:
        robin.do("w", "▶Wit")
        for _ in range(25):
            robin.press("enter")
            time.sleep(0.04)  # The keyboard's rate of repeating.
        robin.do("s", "▶Stop")
    assert home.moves(save) == ["attack wit 1"]


def test_an_old_terminal_gets_sixteen_colours_and_aligned_ascii(home, plainest):
    stand_ins = {}
    with furnish(home).run(env=UNKNOWN | LATIN_1) as robin:
        for stop in tour(robin, cursor=">"):
            assert all(c.fg != c.bg for row in robin.cells for c in row if c.data != " "), stop
            shown = glyphs(robin)
            for place, glyph in plainest[0][stop].items():
                expected = glyph if glyph.isascii() else stand_ins.setdefault(glyph, shown[place])
                assert shown[place] == expected, (stop, place)
        assert robin.output.isascii()
        assert not colour_codes(robin.output) & {38, 48}
    assert "?" not in stand_ins.values()
    for unlike in ("░▓", "│║", "♦♛●", "│┃"):  # Guards down and up, suits, the cursor.
        assert len({stand_ins[glyph] for glyph in unlike}) == len(unlike)


def test_awkward_names_are_text_and_move_no_border(home, plainest):
    names = ("[b]x[/]\x1b[31m\x07", "羅賓漢羅賓漢羅賓漢🏹", "../Z\u0301\u0302\u0303o\u202e👍🏽")
    furnish(home, names, title="[/] 森の中 \x1b]2;x\x07🌲")
    seen = ""
    with home.run(env={"NO_COLOR": "1"}) as robin:
        for stop in tour(robin):
            seen += robin.text
            if stop != "delete":  # Its box grows with the title.
                ours, plain = glyphs(robin), plainest[0][stop]
                moved = [at for at in ours if (ours[at] in BORDERS) != (plain[at] in BORDERS)]
                assert not moved, f"{stop}:\n{robin.text}"
        assert b"\x1b[31m" not in robin.output and b"\x1b]2;x" not in robin.output
    assert all(text in seen for text in ("[b]x[/]", "羅賓漢", "../Ź", "[/] 森の中"))


def test_a_name_is_never_a_path(home, tmp_path):
    with home.run("play", "treasure", "--name", "../../x/名", cwd=tmp_path) as robin:
        robin.see("../../x/名")
        robin.press("ctrl+q")
        assert robin.wait_for_exit() == 0
    made = {path.parent for path in tmp_path.rglob("*") if path.is_file()}
    assert made == {home.saves.folder}
    assert all(re.fullmatch(r"treasure-[-\w]+\.json", name, re.ASCII) for name in home.files())


@pytest.mark.parametrize("game", [attack, theft])
def test_an_arrow_key_split_by_lag_is_an_arrow_key(home, game):
    save = home.keep(game(), "human,greedy,greedy")
    with home.run("resume", save) as robin:
        robin.see("╭ Maud: ")
        before = robin.repainted()
        robin.press("right")
        after = robin.repainted()
        for parts, picture in [(("\x1b", "[D"), before), (("\x1b[", "C"), after)]:
            robin.send(parts[0])
            time.sleep(2 * ESCAPE_SECONDS)  # The lag.
            robin.send(parts[1])
            assert robin.repainted() == picture
    assert before != after and home.moves(save) == []


def test_the_ascii_setting_applies_at_once_and_is_kept(home):
    with home.run() as robin:
        robin.do("s down right", "<> Change")
        robin.do("q", "New game")
        assert robin.text.isascii()
    with home.run() as robin:
        robin.see("New game")
        assert robin.output.isascii()


def test_a_broken_settings_file_is_reported_and_the_rest_is_used(home):
    home.root.mkdir()
    (home.root / "settings.json").write_text('{"ascii": true, "theme": "pink"}')
    with home.run() as robin:
        robin.see("The rest is in")
        assert "settings.json" in robin.text and "theme must be" in robin.text
        robin.do("enter s", "Dark forest")
        assert robin.text.isascii()
    assert "pink" in (home.root / "settings.json").read_text()
