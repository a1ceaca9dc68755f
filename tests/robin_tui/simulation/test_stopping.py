"""The real command, in a terminal, stopped in the middle of a long run."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pty and signals")


@pytest.fixture
def running(tmp_path):
    """The command once its progress bar has moved, its workers, and its terminal."""
    terminal, its_end = os.openpty()
    words = ["-m", "robin_tui", "simulate", "treasure", "--games", "2000", "--jobs", "2"]
    with subprocess.Popen(
        [sys.executable, *words],
        stdout=subprocess.PIPE,
        stderr=its_end,
        env=os.environ | {"ROBIN_HOME": str(tmp_path)},
        start_new_session=True,
        # A shell's background job, such as this run may be, hands on that Ctrl+C is ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as command:
        os.close(its_end)
        try:
            shown = b""
            while b" 4/2000" not in shown:
                shown += os.read(terminal, 4096)
            workers = psutil.Process(command.pid).children(recursive=True)
            assert len(workers) >= 2
            yield command, workers, terminal
        finally:
            with suppress(ProcessLookupError):
                os.killpg(command.pid, signal.SIGKILL)
            os.close(terminal)


def rest_of(terminal):
    shown = b""
    with suppress(OSError):  # Linux's way to say that the other end is closed.
        while more := os.read(terminal, 4096):
            shown += more
    return shown.decode()


def all_end(processes):
    for _ in range(600):
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                if process.status() != psutil.STATUS_ZOMBIE:
                    break
        else:
            return True
        time.sleep(0.05)
    return False


def test_ctrl_c_stops_everything_quietly(running):
    command, workers, terminal = running
    os.killpg(command.pid, signal.SIGINT)
    shown = rest_of(terminal)
    assert command.wait(30) == 130
    assert "Traceback" not in shown
    assert "\x1b[?25h" in shown  # The cursor is back.
    assert command.stdout.read() == b""
    assert all_end(workers)


def test_workers_do_not_outlive_a_killed_command(running):
    command, workers, _ = running
    command.kill()
    assert all_end(workers)


def test_a_killed_worker_is_reported(running):
    command, workers, terminal = running
    workers[-1].kill()
    assert "robin: A worker was killed" in rest_of(terminal)
    assert command.wait(30) == 1
    assert all_end(workers)
