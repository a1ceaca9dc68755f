"""Menus, and the small boxes that ask one thing over another screen."""

from collections.abc import Callable, Hashable, Iterable, Sequence

from textual.widget import Widget

from robin_tui.drawing.spans import Block, Line, Span, cells, framed, line, wrap
from robin_tui.names import clean
from robin_tui.screens.page import Job, Key, Page, arrows, do
from robin_tui.widgets.menu import Item, menu

WIDTH = 60
MOST_LINES = 12


class MenuPage(Page):
    """A page with one list of items, which the arrows walk and Enter runs."""

    def __init__(self) -> None:
        super().__init__()
        self.index: int | None = 0

    def items(self) -> Sequence[Item]:
        raise NotImplementedError

    def keys(self) -> list[Key]:
        return [
            *arrows(self.step, "↑↓", "Choose"),
            Key("enter space", self.choose, "Enter", "Select"),
            *(Key(i.key, lambda i=i: self.run_item(i)) for i in self.items() if i.key),  # type: ignore[misc]
        ]

    def step(self, down: int, right: int) -> None:
        if count := len(self.items()):
            self.index = 0 if self.index is None else (self.index + down + right) % count

    async def choose(self) -> None:
        if self.index is not None and self.index < len(items := self.items()):
            await self.run_item(items[self.index])

    async def run_item(self, item: Item) -> None:
        await do(item.run)

    async def clicked(self, target: Hashable) -> None:
        if isinstance(target, int):
            self.index = target
            await self.choose()
        await super().clicked(target)


class Dialog(MenuPage):
    """Some words and a few answers. It closes before the answer runs. The first is the safe one."""

    DEFAULT_CLASSES = "dialog"

    def __init__(self, title: str, text: str = "", items: Sequence[Item] = ()) -> None:
        super().__init__()
        self._heading = title
        self._words = wrap(clean(text), WIDTH - 4)[:MOST_LINES]
        self._items = items or [Item("OK", lambda: None)]

    def items(self) -> Sequence[Item]:
        return self._items

    def parts(self) -> Iterable[Widget]:
        box = self.panel("box", self.paint)
        box.styles.width, box.styles.height = WIDTH, len(self.body()) + 2
        yield box
        yield self.panel("keys", self.key_bar)

    def body(self) -> Block:
        gap: Block = [[]] if self._words else []
        return [*self._words, *gap, *menu(self._items, self.index, WIDTH - 4)]

    def paint(self, width: int, height: int) -> Block:
        return framed(self.body(), width, Span(self._heading, "accent bold"), role="accent")

    def keys(self) -> list[Key]:
        return [*super().keys(), Key("escape backspace q", self.robin.back, "q", "Close")]

    async def run_item(self, item: Item) -> None:
        await self.robin.back()
        await do(item.run)


def confirm(title: str, text: str, no: str, yes: str, then: Job) -> Dialog:
    return Dialog(title, text, [Item(no, lambda: None), Item(yes, then)])


class Field:
    """A line of text that is being typed."""

    def __init__(self, length: int, text: str = "") -> None:
        self.length = length
        self.text = text

    def add(self, more: str) -> None:
        typed = self.text + more
        space = " " * (typed.endswith(" ") and bool(typed.strip()))
        self.text = (clean(typed) + space)[: self.length]

    def rub_out(self) -> None:
        self.text = self.text[:-1]

    def drawn(self, width: int) -> Line:
        tail = self.text
        while cells(tail) >= width:
            tail = tail[1:]
        return [Span(tail, "bold"), Span("_", "accent reverse")]


class Ask(Dialog):
    """Asks for a line of text. Enter on an empty line gives up."""

    def __init__(
        self, title: str, text: str, length: int, then: Callable[[str], object], given: str = ""
    ) -> None:
        super().__init__(title, text)
        self.field = Field(length, given)
        self._then = then

    def body(self) -> Block:
        return [*self._words, line(Span("> ", "accent"), self.field.drawn(WIDTH - 6))]

    def typed(self, text: str) -> bool:
        self.field.add(text)
        return True

    def keys(self) -> list[Key]:
        return [
            Key("enter", self.choose, "Enter", "Done" if self.field.text else "Cancel"),
            Key("backspace", self.field.rub_out),
            Key("ctrl+u", lambda: setattr(self.field, "text", ""), "Ctrl+U", "Clear"),
            Key("escape", self.robin.back),
        ]

    async def choose(self) -> None:
        await self.robin.back()
        if answer := self.field.text.strip():
            await do(lambda: self._then(answer))
