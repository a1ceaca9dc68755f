"""Plain mode on this process's own input and output."""

import asyncio
import codecs
import io
import os
import signal
import sys
from contextlib import suppress

from robin_tui.menus.title import Title
from robin_tui.plain.console import LONGEST_LINE, Console
from robin_tui.plain.title import main_menu
from robin_tui.plain_app import PlainApp
from robin_tui.session.options import Next
from robin_tui.session.profile import Profile
from robin_tui.storage import writer
from robin_tui.terminal.abilities import Abilities
from robin_tui.terminal.ascii import to_ascii
from robin_tui.text.errors import RobinError

LINE_BYTES = 5 * LONGEST_LINE
"""More than the longest line can take up. What follows is not kept."""


class StandardLines:
    """Reading blocks the event loop, which has nothing to do while a lone player thinks."""

    def __init__(self) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")  # A path need not be text.
        self.typed = sys.stdin.isatty()
        self._encoding = sys.stdout.encoding or "ascii"
        in_utf8 = codecs.lookup(self._encoding).name == "utf-8"
        if in_utf8 and not Abilities.detect(os.environ, self._encoding).unicode:
            self._encoding = "ascii"  # Python writes UTF-8 in the C locale too.

    async def read(self) -> str:
        # The event loop's handler of Ctrl+C would wait for the line.
        handler = signal.getsignal(signal.SIGINT)
        try:
            signal.signal(signal.SIGINT, signal.default_int_handler)
            if (task := asyncio.current_task()) and task.cancelling():
                await asyncio.sleep(0)  # It has handled one since the prompt; this raises that.
            return self._next_line()
        except (KeyboardInterrupt, OSError):
            raise EOFError from None
        finally:
            signal.signal(signal.SIGINT, handler)

    def _next_line(self) -> str:
        line = rest = sys.stdin.buffer.readline(LINE_BYTES)
        while len(rest) == LINE_BYTES and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(LINE_BYTES)
        if not line:
            raise EOFError
        self.write("" if self.typed else "\n")  # No terminal has echoed the line's end.
        try:
            return line.decode("utf-8-sig")  # Python takes a Windows pipe for the old code page.
        except UnicodeError:
            return line.decode(sys.stdin.encoding, "replace")

    def write(self, text: str) -> None:
        print(self._printable(text), end="", flush=True)

    def _printable(self, text: str) -> str:
        if text.isascii():
            return text
        return "".join(c if c.encode(self._encoding, "ignore") else to_ascii(c) for c in text)


class EditedLines(StandardLines):
    """At a terminal, where the line can be edited. `input` must be given the prompt to redraw."""

    def __init__(self) -> None:
        super().__init__()
        with suppress(ImportError):  # Windows has none, and its console edits the line itself.
            import readline  # noqa: F401
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        self._prompt = ""

    def write(self, text: str) -> None:
        lines, end, self._prompt = (self._prompt + text).rpartition("\n")
        super().write(lines + end)

    def _next_line(self) -> str:
        prompt = self._printable(self._prompt)
        self._prompt = ""
        return input(prompt)


def run(profile: Profile, page: Next | None) -> int:
    """One page, or else the main menu. Quitting, the end of input and Ctrl+C all end it well."""
    lines = EditedLines() if sys.stdin.isatty() and sys.stdout.isatty() else StandardLines()
    visit = PlainApp(Console(lines), profile, scripted=page is not None and not lines.typed)
    visit.console.say(profile.problem)
    storage = profile.storage

    async def stay() -> None:
        with suppress(EOFError):
            if page:
                await visit.start_at(page)
            else:
                await main_menu(visit, Title(profile))

    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(stay())
    except (RobinError, OSError):  # The second means that nobody is reading any more.
        raise
    except Exception as error:
        from robin_tui.storage.crash import apologise

        apologise(error, profile.save_path, storage.reports)
        return 1
    visit.console.end()
    writer.retry()
    if profile.save_path and profile.save_path.exists() and not storage.owed():
        visit.console.say(f"Saved in {profile.save_path}")
    return 0
