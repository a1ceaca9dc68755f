"""Plain mode on this process's own input and output. Each function is a whole command."""

import asyncio
import codecs
import io
import os
import signal
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress

from engine import State
from robin_tui.deals.seating import SaveMeta
from robin_tui.live.game import LiveGame
from robin_tui.live.launcher import Launcher
from robin_tui.plain import exercises, tables
from robin_tui.plain.console import LONGEST_LINE, Console
from robin_tui.plain.review import review
from robin_tui.plain.title import title as main_menu
from robin_tui.plain.visit import Visit
from robin_tui.session.profile import Profile
from robin_tui.session.puzzles.listing import key_for
from robin_tui.storage import Storage, writer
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
            line = rest = sys.stdin.buffer.readline(LINE_BYTES)
            while len(rest) == LINE_BYTES and not rest.endswith(b"\n"):
                rest = sys.stdin.buffer.readline(LINE_BYTES)
        except (KeyboardInterrupt, OSError):
            line = b""
        finally:
            signal.signal(signal.SIGINT, handler)
        if not line:
            raise EOFError
        self.write("" if self.typed else "\n")  # No terminal has echoed the line's end.
        try:
            return line.decode("utf-8-sig")  # Python takes a Windows pipe for the old code page.
        except UnicodeError:
            return line.decode(sys.stdin.encoding, "replace")

    def write(self, text: str) -> None:
        shown = (c if c.encode(self._encoding, "ignore") else to_ascii(c) for c in text)
        print(text if text.isascii() else "".join(shown), end="", flush=True)


def title() -> int:
    return _run(Storage.default(), main_menu, scripted=False)


def play(launcher: Launcher, game: LiveGame) -> int:
    return _run(launcher.storage, lambda visit: tables.sit(visit, game))


def tutorial() -> int:
    return _run(Storage.default(), exercises.tutorial)


def puzzle(word: str | None) -> int:
    return _run(
        Storage.default(),
        lambda visit: exercises.puzzle(visit, key_for(word, visit.profile.progress)),
    )


def replay(state: State, meta: SaveMeta) -> int:
    async def step_through(visit: Visit) -> None:
        if game := await review(visit, state, meta, meta.own_seats):
            await tables.sit(visit, game)

    return _run(Storage.default(), step_through)


def _run(storage: Storage, work: Callable[[Visit], Awaitable[None]], scripted: bool = True) -> int:
    """Quitting, the end of input and Ctrl+C all leave in good order."""
    lines = StandardLines()
    visit = Visit(Console(lines), Profile(storage), scripted=scripted and not lines.typed)
    visit.console.say(visit.profile.problem)

    async def stay() -> None:
        with suppress(EOFError):
            await work(visit)

    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(stay())
    except (RobinError, OSError):  # The second means that nobody is reading any more.
        raise
    except Exception as error:
        from robin_tui.storage.crash import apologise

        apologise(error, visit.save_path, storage.reports)
        return 1
    visit.console.end()
    writer.retry()
    if visit.save_path and visit.save_path.exists() and not storage.owed():
        visit.console.say(f"Saved in {visit.save_path}")
    return 0
