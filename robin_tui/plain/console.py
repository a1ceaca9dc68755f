"""Lines of text in both directions, and numbered menus, over any transport."""

import asyncio
import re
from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from robin_tui.plain.speech import in_words
from robin_tui.text.names import clean
from robin_tui.text.words import some

T = TypeVar("T", covariant=True)

LONGEST_LINE = 1000
PAGE = 9
"""A longer menu is read out a page at a time."""
FRESH_LINES = 40
"""A menu is taken to be remembered until so many lines have been said since."""
BACK = ("b", "back", "0")
AGAIN = ("m", "menu")
HELP = ("?", "h", "help")


class Lines(Protocol):
    async def read(self) -> str:
        """The next line. Raises EOFError when there will be no more."""

    def write(self, text: str) -> None: ...


class Item(NamedTuple, Generic[T]):
    text: str
    value: T
    word: str = ""
    """What can be typed instead of its number."""
    short: str = ""
    """What a brief reading says in place of the text."""


class Console:
    def __init__(self, lines: Lines) -> None:
        self.unsaved: Callable[[], str] = lambda: ""
        """The warning that stands, if any. It comes before whatever is said next."""
        self._warning = ""
        self._lines = lines
        self._reading: asyncio.Future[str] | None = None
        """A read that news has interrupted. It goes on, so no typed line is lost."""
        self._prompted = False
        self._asking = ""
        """The prompt of the line of text that is being waited for."""
        self._said = 0
        """How many lines, so far."""
        self._heard: dict[tuple[str, ...], tuple[int, list[str]]] = {}
        """By a menu's words: when it was last put, and its items then."""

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
        if text := self._news_of_saving() + text:
            self._said += text.count("\n")
            self._lines.write(f"\n{text}" if self._prompted else text)
            self._prompted = False

    def _news_of_saving(self) -> str:
        warning = self.unsaved()
        if warning == self._warning:
            return ""
        self._warning = warning
        return f"{warning or 'Everything is saved again.'}\n"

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
        self._write("")
        if not self._prompted:
            self._lines.write(f"Not saved. {prompt}" if self._warning else prompt)
        self._prompted = True

    def prompt_again(self) -> None:
        """After something was said while a line was being waited for."""
        if self._asking:
            self._prompt(self._asking)

    async def text(self, prompt: str = "> ", longest: int = LONGEST_LINE) -> str:
        """A line of free text, such as a name."""
        while True:
            self._prompt(prompt)
            reading = self._reading or self._lines.read()
            self._reading = None
            self._asking = prompt
            try:
                typed = await reading
            finally:
                self._asking = ""
            self._prompted = False
            if len(typed) <= LONGEST_LINE and len(text := clean(typed)) <= longest:
                return text
            self.say(f"That is too long: the limit is {longest} characters.")

    async def ask(self, prompt: str = "> ") -> str:
        """A command. To quit is to end the input."""
        typed = await self.text(prompt)
        if typed.lower() in ("q", "quit"):
            raise EOFError
        return typed

    async def confirm(self, question: str) -> bool:
        self.tell(f"{question} Type yes or no.")
        return (await self.ask()).lower() in ("y", "yes")

    async def choose(self, title: str, items: Sequence[Item[T]], enter: bool = False) -> T | None:
        """An item's value, or None for "back". With `enter`, an empty line takes the first."""
        menu = NumberedList(title, items)
        menu.read_out(self)
        return await self.pick(menu, enter)

    async def choose_afresh(self, latest: Callable[[], "NumberedList[T]"]) -> T | None:
        """From a menu that others can change. Its numbers hold until it is asked for again."""
        menu = latest()
        menu.read_out(self)
        return await self.pick(menu, latest=latest)

    async def come_back(self, menu: "NumberedList[T]", enter: bool = False) -> T | None:
        """Like `choose`, but of a menu that was heard lately only the changes are read out."""
        words = tuple(item.word for item in menu.items)
        texts = [item.text for item in menu.items]
        then, heard = self._heard.get(words, (0, []))
        if heard and self._said - then < FRESH_LINES:
            changed = (f"{n}. {text}" for n, text in enumerate(texts, 1) if text not in heard)
            self.tell(*changed, f"{menu.title} m repeats the menu.")
        else:
            menu.read_out(self)
        self._heard[words] = self._said, texts
        return await self.pick(menu, enter)

    async def browse(self, title: str, items: Sequence[Item[list[str]]]) -> None:
        """Each item's lines are told as it is chosen, without the menu again, until "back"."""
        menu = NumberedList(f"{title} b goes back.", items)
        menu.read_out(self)
        while (lines := await self.pick(menu)) is not None:
            self.tell(*lines)

    async def pick(
        self,
        menu: "NumberedList[T]",
        enter: bool = False,
        latest: Callable[[], "NumberedList[T]"] | None = None,
    ) -> T | None:
        """The answer to a menu that has been read out: a number, or words of an item."""
        while (typed := (await self.ask()).lower()) not in BACK:
            if enter and not typed:
                return menu.items[0].value
            if item := menu.find(typed):
                return item.value
            if latest and typed in AGAIN:
                menu = latest()
            if menu.turn_page(self, typed):
                continue
            if item := menu.called(typed):
                return item.value
            fitting = [] if typed in HELP else menu.fitting(typed)
            if len(fitting) == 1:
                return fitting[0].value
            if fitting:
                self.tell(ambiguity(fitting))
            else:
                self.say(
                    f"Type {menu.numbers}, or a word of an item, and then Enter. "
                    "m repeats the menu, b goes back and q quits."
                )
        return None


class NumberedList(Generic[T]):
    """Numbered items. Any number counts, even on a page that has not been read out."""

    def __init__(
        self,
        title: str,
        items: Sequence[Item[T]],
        paged: bool = True,
        start: int = 1,
        unlisted: Sequence[Item[T]] = (),
    ) -> None:
        """The numbers begin at `start`. `unlisted` items have none, and are chosen by words."""
        self.title = title
        self.short_title = ""
        """What a brief reading says in place of the title."""
        self.brief = False
        """It is read briefly, until the player asks to hear it again."""
        self.items = items
        self._start = start
        self._unlisted = unlisted
        self._size = PAGE - 1 if paged and len(items) > PAGE else len(items)
        self._next = self._size

    @property
    def numbers(self) -> str:
        first = self._start
        last = first + len(self.items) - 1
        return str(first) if first == last else f"a number from {first} to {last}"

    def read_out(self, console: Console, first: int = 0) -> None:
        self._next = first + self._size
        title = self.title
        texts = [item.text for item in self.items]
        if self.brief:
            title = self.short_title or title
            texts = [item.short or item.text for item in self.items]
        page = enumerate(texts[first : self._next], first + self._start)
        console.tell("" if first else title, *(f"{n}. {text}" for n, text in page))
        if (left := len(self.items) - self._next) > 0:
            console.say(f"Type more for the other {left}.")

    def turn_page(self, console: Console, typed: str) -> bool:
        """Whether the player has asked to hear the menu again, or more of it."""
        if typed in AGAIN:
            self.brief = False
            self.read_out(console)
        elif typed == "more" and self._next < len(self.items):
            self.read_out(console, self._next)
        else:
            return False
        return True

    def find(self, typed: str) -> Item[T] | None:
        if re.fullmatch("[0-9]{1,6}", typed):
            index = int(typed) - self._start
            return self.items[index] if 0 <= index < len(self.items) else None
        items = (*self.items, *self._unlisted)
        return next((item for item in items if typed and item.word.lower() == typed), None)

    def called(self, typed: str) -> Item[T] | None:
        """The one item whose whole name, or whole text, this is."""
        found = [i for i in self.items if _parts(typed) in (_parts(_label(i)), _parts(i.text))]
        return found[0] if len(found) == 1 else None

    def fitting(self, typed: str) -> list[Item[T]]:
        """The items whose names have these words. A slip of a key or two fits none."""
        if len(typed) < 3 or not any(map(str.isalpha, typed)):
            return []
        items = (*self.items, *self._unlisted)
        found = [items[index] for index in named(typed.split(), [*map(_label, items)])]
        return [item for item in found if {*_parts(typed)} <= {*_parts(_label(item))}] or found


def ambiguity(fitting: Sequence[Item[Any]]) -> str:
    labels = (_label(item) for item in fitting[:PAGE])
    return f"That fits {some(len(fitting), 'item')}: {'; '.join(labels)}."


def _parts(name: str) -> list[str]:
    return re.sub("[-,]", " ", name.casefold()).split()


def _label(item: Item[Any]) -> str:
    """An item's text without its explanation."""
    return re.split(r"[:.] ", item.text)[0]


def named(words: Sequence[str], names: Sequence[str]) -> list[int]:
    """The indices of the names in which each word begins some part; only a whole match if any."""
    wanted = _parts(" ".join(words))
    parts = list(map(_parts, names))
    whole = [index for index, name in enumerate(parts) if name == wanted]
    return whole or [
        index
        for index, name in enumerate(parts)
        if all(any(part.startswith(word) for part in name) for word in wanted)
    ]
