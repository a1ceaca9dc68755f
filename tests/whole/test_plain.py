"""Plain mode from the command line: in a terminal and through pipes."""

import os
import subprocess

import pytest

from tests.pty import PATIENCE, ROBIN
from tests.whole.program import Robin, attack


def piped(home, *arguments, typed=b"", **streams):
    return subprocess.run(
        [*ROBIN, *arguments],
        input=typed,
        env=os.environ | home.environment(),
        timeout=PATIENCE,
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams,
    )


def finished(home):
    return [entry.summary.finished for entry in home.saves.list()]


@pytest.mark.parametrize(("way", "key"), [("TERM=dumb", "ctrl+d"), ("--plain", "ctrl+c")])
def test_plain_lines_in_a_terminal_and_leaving_them_saves(home, way, key):
    save = home.keep(attack())
    options, env = ([way], {}) if way == "--plain" else ([], {"TERM": "dumb", "LC_ALL": "C"})
    with home.run("resume", *options, env=env, size=(200, 60)) as robin:
        robin.wait_for("\n1. ")
        robin.send(b"\xff\r" + b"attack wit 1\r")
        robin.wait_for("press your luck")
        robin.wait_until(lambda: robin.output.endswith(b"> "), "the prompt")
        robin.press(key)
        assert robin.wait_for_exit() == 0
        assert b"\x1b" not in robin.output and f"Saved in {save}" in robin.text
    assert home.moves(save) == ["attack wit 1"]


def test_a_typed_line_can_be_edited(home):
    save = home.keep(attack())
    with home.run("resume", "--plain", size=(200, 60)) as robin:
        robin.wait_until(lambda: robin.output.endswith(b"> "), "the prompt")
        robin.send(b"attack wt 1" + b"\x1b[D" * 3 + b"i\r")
        robin.wait_for("press your luck")
    assert home.moves(save) == ["attack wit 1"]


def test_a_pipe_gets_plain_lines_and_its_end_saves(home):
    done = piped(home, typed=b"treasure\n1\n")
    assert (done.returncode, done.stderr) == (0, b"")
    (entry,) = home.saves.list()
    assert entry.summary.game == "treasure" and entry.summary.moves > 0
    assert b"\x1b" not in done.stdout and done.stdout.endswith(f"{entry.path}\n".encode())


def test_a_keyboard_with_its_output_in_a_pipe_gets_plain_lines(home):
    home.keep(attack())
    command = ["sh", "-c", '"$@" resume | cat', "sh", *ROBIN]
    with Robin(command, env=home.environment()) as robin:
        robin.wait_for("\n2. ")
        robin.send("q\r")
        assert robin.wait_for_exit() == 0 and b"\x1b" not in robin.output


def test_a_reader_that_goes_away_ends_the_game_quietly(home):
    reading, writing = os.pipe()
    os.close(reading)
    done = piped(home, "play", "rescue", stdout=writing)
    os.close(writing)
    assert done.stderr == b"" and not (home.root / "reports").exists()
    assert finished(home) == [False]
