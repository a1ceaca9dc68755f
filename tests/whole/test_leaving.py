"""However the program ends, no move that was shown is lost and the terminal is left in order."""

import re
import signal
from itertools import cycle, product

import pytest

from tests.engine.playing import play_out
from tests.engine.rescue.positions import new_game, position
from tests.monkey import sample
from tests.whole.program import attack, theft
from tests.whole.tour import STOPS, furnish, visit

STEAL = "steal from 2 with gems 5, gems 5, gold 5"


def into_a_wit_attack(robin):
    robin.do("w enter", "▶Press on")
    before = robin.repainted()
    robin.press("enter")
    robin.wait_until(lambda: robin.text != before, "the first sign of the move")
    return ["attack wit 1", "press on"], "Maud: stop, or press your luck?"


def into_a_defence(robin):
    robin.do("enter", "▶Steal")
    robin.do("enter", "▶I am Hob")
    robin.do("enter", "Hob: block Maud's theft?")
    return [STEAL], "▶I am Hob"


def boosts_shown(robin):
    return int(re.search(r"Maud .Wit (\d+)", robin.text)[1])


GAMES = {attack: into_a_wit_attack, theft: into_a_defence}
ENDS = ["SIGHUP", "SIGTERM", "SIGKILL", "closed", "closed in silence"]


@pytest.mark.parametrize(("game", "way"), sample(product(GAMES, ENDS), 2))
def test_a_sudden_end_loses_no_move_that_was_shown(home, game, way):
    save = home.keep(game())
    with home.run("resume", save, controlling=way != "closed in silence") as robin:
        robin.see("Maud")
        moves, asked = GAMES[game](robin)
        if way.startswith("closed"):
            robin.hang_up()
        else:
            robin.signal(getattr(signal, way))
        status = robin.wait_for_exit()
        if way in ("SIGHUP", "SIGTERM"):
            assert status == 128 + getattr(signal, way) and robin.restored
    assert home.moves(save) == moves
    assert not (home.root / "reports").exists()
    if way == "SIGKILL":  # The one that leaves a lock behind.
        with home.run("resume") as robin:
            robin.see(asked)


def test_a_kill_in_a_stream_of_moves_loses_none_that_was_shown(home):
    """Each + is a move, and the kill comes while more are being saved."""
    save = home.keep(position(players=3, jolliness=60))
    for _ in range(3):
        before = len(home.moves(save))
        with home.run("resume") as robin:
            robin.see("Maud: attack")
            robin.send("w" + "+" * 20)
            robin.wait_until(lambda least=before: boosts_shown(robin) > least, "a move")
            robin.signal(signal.SIGKILL)
            robin.wait_for_exit()
            assert len(home.moves(save)) >= boosts_shown(robin)


def test_a_hang_up_does_not_wait_for_an_analysis_that_never_ends(home, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "import threading, engine.analysis\n"
        "engine.analysis.assess = lambda *_, **__: threading.Event().wait()\n"
    )
    save = home.keep(play_out(new_game(3)))
    with home.run("replay", save, env={"PYTHONPATH": tmp_path}) as robin:
        robin.see("Analysing")
        robin.hang_up()
        assert robin.wait_for_exit() == 128 + signal.SIGHUP


@pytest.mark.parametrize(("stop", "key"), list(zip(sample(STOPS, 3), cycle(["ctrl+c", "ctrl+q"]))))
def test_ctrl_c_and_ctrl_q_leave_from_every_screen(home, stop, key):
    """The keys take turns, and screens of a kind are neighbours among the stops."""
    before = furnish(home).files()
    with home.run() as robin:
        visit(robin, stop)
        robin.press(key)
        assert robin.wait_for_exit() == 0
        assert robin.restored
    assert home.files() == before


def test_quitting_right_after_a_move_keeps_it_even_in_a_tiny_window(home):
    save = home.keep(attack())
    with home.run("resume", save) as robin:
        robin.do("w enter", "▶Press on")
        robin.resize(30, 8)
        robin.see("Robin needs")
        robin.press("ctrl+c")
        assert robin.wait_for_exit() == 0 and robin.restored
    assert home.moves(save) == ["attack wit 1"]


FAULTS = {
    "in a painter": ("robin_tui.screens.reader", "passages", "?", ()),
    "in a bot": ("robin_tui.live.plans", "bots_move", "e\r\r", ()),
    "in plain mode": ("robin_tui.live.plans", "bots_move", "end turn\r", ("--plain",)),
}


@pytest.mark.parametrize("where", FAULTS)
def test_an_unexpected_error_names_the_save_and_the_report(home, tmp_path, where):
    module, name, keys, options = FAULTS[where]
    (tmp_path / "sitecustomize.py").write_text(
        f"import {module}\n{module}.{name} = lambda *_: 1 / 0\n"
    )
    save = home.keep(attack(), "human,greedy,greedy")
    with home.run("resume", save, *options, env={"PYTHONPATH": tmp_path}) as robin:
        robin.wait_for("Maud: attack 1")
        robin.send(keys)
        assert robin.wait_for_exit() == 1
        assert robin.restored
        said = robin.output.decode().rpartition("robin: an unexpected error")[2]
    (report,) = (home.root / "reports").iterdir()
    assert re.fullmatch(
        rf"[^\n]*{re.escape(str(report))}\s+Your game is saved in {re.escape(str(save))}\s+", said
    )
    assert "ZeroDivisionError" in report.read_text()
    assert home.moves(save) == ["end turn"] * (keys != "?")
