"""Lines of text in both directions, and numbered menus, over any transport."""

import asyncio
import re
from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from robin_tui.names import clean
from robin_tui.plain.speech import in_words

T = TypeVar("T", covariant=True)

LONGEST_LINE = 1000
PAGE = 9
"""A longer menu is read out a page at a time."""
BACK = ("b", "back", "0")
AGAIN = ("m", "menu")


class Lines(Protocol):
    async def read(self) -> str:
        """The next line. Raises EOFError when there will be no more."""

    def write(self, text: str) -> None: ...


class Quit(EOFError):
    """The player has typed q."""


class Item(NamedTuple, Generic[T]):
    text: str
    value: T
    word: str = ""
    """What can be typed instead of its number."""


class Console:
    def __init__(self, lines: Lines) -> None:
        self._lines = lines
        self._reading: asyncio.Future[str] | None = None
        """A read that news has interrupted. It goes on, so no typed line is lost."""
        self._prompted = False

    def say(self, *lines: str) -> None:
        """Each as it is, but for control characters. Empty ones are left out."""
        self._write("".join(f"{text}\n" for line in lines if (text := clean(line))))

    def tell(self, *lines: str) -> None:
        """Robin's own wording, with its signs spelt out."""
        self.say(*map(in_words, lines))

    def space(self, lines: int = 1) -> None:
        self._write("\n" * lines)

    def end(self) -> None:
        """Finish the line of a prompt that got no answer."""
        self._lines.write("\n" if self._prompted else "")
        self._prompted = False

    def _write(self, text: str) -> None:
        if text:
            self._lines.write(f"\n{text}" if self._prompted else text)
            self._prompted = False

    async def until(self, news: asyncio.Event) -> bool:
        """Prompt, and wait for a line or for news. True if a line is there for `ask`."""
        self._prompt("> ")
        self._reading = self._reading or asyncio.ensure_future(self._lines.read())
        waking: asyncio.Future[Any] = asyncio.ensure_future(news.wait())
        try:
            await asyncio.wait([self._reading, waking], return_when=asyncio.FIRST_COMPLETED)
        except asyncio.CancelledError:
            self._reading.cancel()
            self._reading = None
            raise
        finally:
            waking.cancel()
        return self._reading.done()

    def _prompt(self, prompt: str) -> None:
        if not self._prompted:
            self._lines.write(prompt)
        self._prompted = True

    async def text(self, prompt: str = "> ", longest: int = LONGEST_LINE) -> str:
        """A line of free text, such as a name."""
        while True:
            self._prompt(prompt)
            reading, self._reading = self._reading or self._lines.read(), None
            typed = await reading
            self._prompted = False
            if len(typed) <= LONGEST_LINE and len(text := clean(typed)) <= longest:
                return text
            self.say(f"That is too long: the limit is {longest} characters.")

    async def ask(self, prompt: str = "> ") -> str:
        """A command."""
        typed = await self.text(prompt)
        if typed.lower() in ("q", "quit"):
            raise Quit
        return typed

    async def confirm(self, question: str) -> bool:
        self.tell(f"{question} Type yes or no.")
        return (await self.ask()).lower() in ("y", "yes")

    async def choose(self, title: str, items: Sequence[Item[T]], enter: bool = False) -> T | None:
        """An item's value, or None for "back". With `enter`, an empty line takes the first."""
        menu = Menu(title, items)
        menu.read_out(self)
        return await self._pick(menu, enter)

    async def browse(self, title: str, items: Sequence[Item[list[str]]]) -> None:
        """Each item's lines are told as it is chosen, without the menu again, until "back"."""
        menu = Menu(f"{title} b goes back.", items)
        menu.read_out(self)
        while (lines := await self._pick(menu, enter=False)) is not None:
            self.tell(*lines)

    async def _pick(self, menu: "Menu[T]", enter: bool) -> T | None:
        while (typed := (await self.ask()).lower()) not in BACK:
            if item := menu.items[0] if enter and not typed else menu.find(typed):
                return item.value
            if not menu.turn_page(self, typed):
                self.say(f"Type {menu.numbers}, m to hear them again, b to go back or q to quit.")
        return None


class Menu(Generic[T]):
    """Numbered items. Any number counts, even on a page that has not been read out."""

    def __init__(self, title: str, items: Sequence[Item[T]], paged: bool = True) -> None:
        self.title, self.items = title, items
        self._size = PAGE - 1 if paged and len(items) > PAGE else len(items)
        self._next = 0

    @property
    def numbers(self) -> str:
        return "1" if len(self.items) == 1 else f"a number from 1 to {len(self.items)}"

    def read_out(self, console: Console, first: int = 0) -> None:
        self._next = first + self._size
        page = enumerate(self.items[first : self._next], first + 1)
        console.tell("" if first else self.title, *(f"{n}. {item.text}" for n, item in page))
        if (left := len(self.items) - self._next) > 0:
            console.say(f"Type more for the other {left}.")

    def turn_page(self, console: Console, typed: str) -> bool:
        """Whether the player has asked to hear the menu again, or more of it."""
        more = typed == "more" and self._next < len(self.items)
        if more or typed in AGAIN:
            self.read_out(console, self._next if more else 0)
        return more or typed in AGAIN

    def find(self, typed: str) -> Item[T] | None:
        if re.fullmatch("[0-9]{1,6}", typed):
            return self.items[int(typed) - 1] if 0 < int(typed) <= len(self.items) else None
        return next((item for item in self.items if typed and item.word.lower() == typed), None)
