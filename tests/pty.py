"""A real program in a real pseudo-terminal, with pyte playing the terminal."""

import fcntl
import os
import re
import select
import signal
import struct
import subprocess
import sys
import termios
import time
from pathlib import Path

import pyte

ROOT = Path(__file__).parent.parent
_INSTALLED = Path(sys.executable).with_name("robin")
ROBIN = (_INSTALLED,) if _INSTALLED.exists() else (sys.executable, "-m", "robin_tui")
FRAME_END = b"\x1b[1;1H"
"""Textual parks the cursor after each frame."""
PATIENCE = 30
"""Seconds before a wait fails. It is no measure of speed."""

KEYS = {
    "up": "\x1b[A",
    "down": "\x1b[B",
    "right": "\x1b[C",
    "left": "\x1b[D",
    "home": "\x1b[H",
    "end": "\x1b[F",
    "delete": "\x1b[3~",
    "pageup": "\x1b[5~",
    "pagedown": "\x1b[6~",
    "f5": "\x1b[15~",
    "shift+tab": "\x1b[Z",
    "enter": "\r",
    "tab": "\t",
    "space": " ",
    "escape": "\x1b",
    "backspace": "\x7f",
    **{f"ctrl+{chr(ord('a') + index)}": chr(index + 1) for index in range(26)},
}

_TERMINAL_VARIABLES = ("LC_", "LANG", "TERM", "COLORTERM", "NO_COLOR", "COLUMNS", "LINES")


class Terminal:
    """Use it in a `with`, which kills the program if it is still running.

    The terminal is true-colour and UTF-8 unless `env` says otherwise; None there unsets a name.
    Without `controlling`, closing the terminal sends the program no SIGHUP.
    """

    def __init__(self, command, *, size=(80, 24), env=None, cwd=ROOT, controlling=True):
        self.screen = pyte.Screen(*size)
        self.output = b""
        self._stream = pyte.ByteStream(self.screen)
        self._master, slave = os.openpty()
        self.resize(*size)
        self._first_modes = termios.tcgetattr(self._master)
        self.process = subprocess.Popen(
            [str(word) for word in command],
            stdin=slave,
            stdout=slave,
            stderr=slave,
            cwd=cwd,
            env=_environment(env or {}),
            start_new_session=True,
            preexec_fn=(lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0)) if controlling else None,
        )
        os.close(slave)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
        self.hang_up()
        self.process.wait()

    @property
    def cells(self):
        """Row by row. The second half of a wide character has empty `data`."""
        rows = (self.screen.buffer[y] for y in range(self.screen.lines))
        return [[row[x] for x in range(self.screen.columns)] for row in rows]

    @property
    def text(self):
        """The chance to win comes in its own time, so its figure is left out."""
        top, *rest = ("".join([cell.data for cell in row]).rstrip() for row in self.cells)
        return "\n".join([re.sub(r"(?<=[Ww]in) +\S+$", "", top), *rest])

    @property
    def restored(self):
        """Is the terminal fit for a shell again?"""
        return (
            termios.tcgetattr(self._master) == self._first_modes
            and not self.screen.cursor.hidden
            and all(
                self.output.rfind(b"\x1b[?%dl" % mode) >= self.output.rfind(b"\x1b[?%dh" % mode)
                for mode in (1000, 1006, 1049, 2004)
            )
        )

    def send(self, data):
        """Text or bytes, exactly as given."""
        data = data.encode() if isinstance(data, str) else data
        while data:
            data = data[os.write(self._master, data[:512]) :]
            if data:
                self.read()

    def press(self, *keys):
        """Keys by Textual's names, or single characters."""
        for key in keys:
            self.send(key if len(key) == 1 else KEYS[key])

    def click(self, x, y):
        self.send(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")

    def resize(self, width, height):
        self.screen.resize(height, width)
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("4H", height, width, 0, 0))

    def signal(self, number):
        self.process.send_signal(number)

    def hang_up(self):
        """Close the terminal's window."""
        if self._master is not None:
            os.close(self._master)
            self._master = None

    def read(self, seconds=0.0):
        """Take in the next output, waiting so long for it. Empty if there is none."""
        if self._master is None or not select.select([self._master], [], [], seconds)[0]:
            return b""
        try:
            data = os.read(self._master, 1 << 16)
        except OSError:  # The program has closed its end.
            return b""
        self.output += data
        self._stream.feed(data)
        return data

    def settle(self, quiet=0.2):
        """Read until nothing has come for `quiet` seconds."""
        deadline = time.monotonic() + PATIENCE
        while self.read(quiet):
            assert time.monotonic() < deadline, f"The output never stopped:\n{self.text}"

    def wait_until(self, condition, what="the condition"):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            ended = self.process.poll() is not None
            if not self.read(0.05) and ended:
                assert condition(), f"The program ended before {what}:\n{self.text}"
            assert time.monotonic() < deadline, f"Gave up waiting for {what}:\n{self.text}"

    def wait_for(self, text):
        self.wait_until(lambda: text in self.text, repr(text))

    def wait_for_exit(self):
        """The exit status, which is negative if a signal killed the program."""
        deadline = time.monotonic() + PATIENCE
        while self.process.poll() is None:
            assert time.monotonic() < deadline, f"The program did not end:\n{self.text}"
            if not self.read():
                time.sleep(0.01)
        self.settle(0)
        return self.process.returncode


def _environment(changes):
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(_TERMINAL_VARIABLES)}
    usual = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}
    merged = inherited | usual | changes
    return {name: str(value) for name, value in merged.items() if value is not None}
