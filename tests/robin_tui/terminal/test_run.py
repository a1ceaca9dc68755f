"""The tiny App in a real pseudo-terminal."""

import signal
import sys

import psutil
import pytest

from tests.pty import Terminal


@pytest.fixture
def start(tmp_path):
    def start(reports=tmp_path, **options):
        return Terminal([sys.executable, "-m", "tests.robin_tui.terminal.tiny", reports], **options)

    return start


def test_a_visit_with_lag_bad_bytes_and_resizing(start):
    with start(env={"LANG": "C", "TERM": "unheard-of", "COLORTERM": None}) as terminal:
        terminal.wait_for("ready")
        terminal.send(b"\xff\x1b")
        terminal.wait_for("<escape>")
        terminal.send(b"[3")
        terminal.settle()
        terminal.send(b"~")
        terminal.press("ctrl+z", "ctrl+s", "enter")
        terminal.wait_for("<escape delete ctrl+z ctrl+s enter>")
        terminal.signal(signal.SIGTSTP)  # With no shell to bring it back, it goes on at once.
        terminal.wait_until(lambda: terminal.output.count(b"\x1b[?1049h") == 2, "its return")
        for width, height in [(1, 1), (100, 30)]:
            terminal.resize(width, height)
            terminal.settle()
        terminal.wait_for("." + "-" * 98 + ".")
        terminal.press("s")
        terminal.wait_for("100x30")
        terminal.press("q")
        assert terminal.wait_for_exit() == 0
        assert terminal.restored and terminal.output.isascii()
        assert terminal.output.endswith(b"\x1b[23;0t")
        assert b"?1003h" not in terminal.output and b"8;2;" not in terminal.output


def test_an_idle_app_sleeps_in_silence(start):
    with start() as terminal:
        terminal.wait_for("│Zoë ♣")
        assert not terminal.restored
        process = psutil.Process(terminal.process.pid)

        def slept():
            before = process.num_ctx_switches()
            return not terminal.read(0.5) and process.num_ctx_switches() == before

        terminal.wait_until(slept, "half a second without waking")


@pytest.mark.parametrize(
    ("number", "key", "shown"),
    [(signal.SIGTERM, "w", "<w>"), (signal.SIGHUP, "l", "stuck"), (signal.SIGINT, "b", "<b>")],
    ids=["busy thread", "busy loop", "at rest"],
)
def test_a_signal_ends_the_program_and_restores_the_terminal(start, number, key, shown):
    with start() as terminal:
        terminal.wait_for("ready")
        terminal.press(key)
        terminal.wait_for(shown)
        terminal.signal(number)
        assert terminal.wait_for_exit() == 128 + number
        assert terminal.restored and b"Traceback" not in terminal.output


@pytest.mark.parametrize("controlling", [True, False])
def test_closing_the_terminal_ends_the_program(start, controlling, tmp_path):
    with start(controlling=controlling) as terminal:
        terminal.wait_for("ready")
        terminal.hang_up()
        assert terminal.wait_for_exit() == 128 + signal.SIGHUP
        assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("key", "xyz", ids=["handler", "worker", "callback"])
def test_a_crash_says_where_the_save_and_the_report_are(start, tmp_path, key):
    with start() as terminal:
        terminal.wait_for("ready")
        terminal.press(key)
        assert terminal.wait_for_exit() == 1
        assert terminal.restored
        (report,) = tmp_path.iterdir()
        first, second = terminal.output.decode().split("\x1b[23;0t")[1].splitlines()
        assert first.endswith(str(report)) and second.endswith("somewhere/game.json")
        text = report.read_text()
        assert "in fail" in text and "ValueError: broken" in text and "ace of arrows" not in text


def test_a_report_that_cannot_be_written_is_shown(start, tmp_path):
    (tmp_path / "file").touch()
    with start(reports=tmp_path / "file") as terminal:
        terminal.wait_for("ready")
        terminal.press("x")
        assert terminal.wait_for_exit() == 1
        assert b"ValueError: broken" in terminal.output


def test_leaving_while_a_screen_is_half_built_is_no_crash(start):
    with start() as terminal:
        terminal.wait_for("ready")
        terminal.press("t")
        assert terminal.wait_for_exit() == 0 and terminal.restored
