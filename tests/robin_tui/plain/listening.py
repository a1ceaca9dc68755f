"""A listener for tests: lines in, text out."""

import asyncio
import re

from robin_tui.games import presenter_of
from robin_tui.plain.console import Console
from robin_tui.plain_app import PlainApp
from robin_tui.session.profile import Profile
from robin_tui.storage import Storage


def signs_in(text):
    """Whatever is neither a word nor ordinary punctuation."""
    return set(re.findall(r"[^\w\s.,:;!?'%()>+/\[\]-]|\b[WBSJ]\d\b", text))


class Listener:
    def __init__(self, home):
        self.text, self._typed, self._heard = "", asyncio.Queue(), asyncio.Event()
        self.visit = PlainApp(Console(self), Profile(Storage(home), presenter_of))

    async def read(self):
        return await self._typed.get()

    def write(self, text):
        self.text += text
        self._heard.set()

    def type(self, *lines):
        for line in lines:
            self._typed.put_nowait(line)

    async def hear(self, words):
        """Waits for these words, and forgets all up to them, which it returns."""
        try:
            async with asyncio.timeout(20):
                while words not in self.text:
                    self._heard.clear()
                    await self._heard.wait()
        except TimeoutError:
            raise AssertionError(f"No {words!r} in:\n{self.text}") from None
        before, _, self.text = self.text.partition(words)
        return before
