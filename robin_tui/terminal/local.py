"""The driver for this process's own terminal, everywhere but on Windows."""

import asyncio
import os
import select
import signal
import termios
import tty
from contextlib import suppress
from typing import Any

from textual.app import App

from robin_tui.terminal.driver import ByteDriver

STDIN = 0
STDOUT = 1


class LocalDriver(ByteDriver):
    """Ctrl+C, Ctrl+S, Ctrl+Z and their like arrive as keys, for the App to answer."""

    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self._events = asyncio.get_running_loop()
        self._modes: list[Any] | None = None
        self._measure()

    def send(self, data: bytes) -> None:
        with suppress(OSError):  # The terminal has gone, as the reader is about to find.
            while data:
                try:
                    data = data[os.write(STDOUT, data) :]
                except BlockingIOError:
                    select.select([], [STDOUT], [])

    @property
    def can_suspend(self) -> bool:
        return True

    def start_application_mode(self) -> None:
        self._take_terminal()
        self._events.add_signal_handler(signal.SIGWINCH, self._measure)
        self._events.add_signal_handler(signal.SIGTSTP, self._suspend)
        self._events.add_signal_handler(signal.SIGCONT, self._take_terminal)
        try:
            self._events.add_reader(STDIN, self._read)
        except OSError:  # A file, or /dev/null.
            self.end_of_input()
        else:
            if select.select([STDIN], [], [], 0)[0]:
                self._read()

    def _take_terminal(self) -> None:
        """At the start, and after any stop, since the shell will have had it meanwhile."""
        with suppress(termios.error):
            self._modes = self._modes or termios.tcgetattr(STDIN)
            termios.tcsetattr(STDIN, termios.TCSANOW, _keys_at_once(termios.tcgetattr(STDIN)))
        super().start_application_mode()
        self._measure()

    def _suspend(self) -> None:
        """Stop the whole job. Where no shell could bring it back, the system ignores this."""
        self.leave()
        self._events.remove_signal_handler(signal.SIGTSTP)
        os.killpg(0, signal.SIGTSTP)
        self._events.add_signal_handler(signal.SIGTSTP, self._suspend)
        self._take_terminal()

    def disable_input(self) -> None:
        super().disable_input()
        self._events.remove_reader(STDIN)
        for number in (signal.SIGWINCH, signal.SIGTSTP, signal.SIGCONT):
            self._events.remove_signal_handler(number)

    def end_of_input(self) -> None:
        """The same as a hang-up, which not every terminal sends as it closes."""
        super().end_of_input()
        if callable(signal.getsignal(signal.SIGHUP)):
            signal.raise_signal(signal.SIGHUP)

    def leave(self) -> None:
        """Any thread may call this."""
        modes = self._modes
        self._modes = None
        if modes is not None:
            with suppress(termios.error):
                termios.tcflush(STDIN, termios.TCIFLUSH)  # Keys meant for us are not the shell's.
                termios.tcsetattr(STDIN, termios.TCSANOW, modes)
        super().leave()

    def _read(self) -> None:
        try:
            data = os.read(STDIN, 4096)
        except BlockingIOError:
            return
        except OSError:
            data = b""
        if data:
            self.feed(data)
        else:
            self.end_of_input()

    def _measure(self) -> None:
        with suppress(OSError):
            self.resize(*os.get_terminal_size(STDOUT))


def _keys_at_once(modes: list[Any]) -> list[Any]:
    modes[tty.LFLAG] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN | termios.ISIG)
    modes[tty.IFLAG] &= ~(
        termios.IXON | termios.IXOFF | termios.ICRNL | termios.INLCR | termios.IGNCR
    )
    modes[tty.CC][termios.VMIN] = 1
    modes[tty.CC][termios.VTIME] = 0
    return modes
