"""Sheets to leaf through: the cards, the log, the help."""

from collections.abc import Hashable, Sequence

from robin_tui.drawing.spans import Block, Span, fit, line, wrap
from robin_tui.presenter import Presenter, Sheet
from robin_tui.screens.page import Key, Page, arrows
from robin_tui.widgets.menu import CURSOR

TEXT_WIDTH = 96


class Reader(Page):
    def __init__(self, sheets: Sequence[Sheet], first: int = 0) -> None:
        super().__init__()
        self.sheets = sheets
        self.turn_to(first)

    def turn_to(self, index: int) -> None:
        self.index = index % len(self.sheets)
        self.top = 10**6 if self.sheets[self.index].from_end else 0

    def step(self, down: int, right: int) -> None:
        if right:
            self.turn_to(self.index + right)
        self.top = max(0, self.top + 2 * down)

    def keys(self) -> list[Key]:
        return [
            Key("left", lambda: self.step(0, -1), "←→", "Turn the page" * (len(self.sheets) > 1)),
            *arrows(self.step, "↑↓", "Scroll"),
            Key("pageup", lambda: self.step(-9, 0)),
            Key("pagedown space", lambda: self.step(9, 0)),
            *(Key(s.key, lambda i=i: self.turn_to(i)) for i, s in enumerate(self.sheets)),  # type: ignore[misc]
            Key("enter escape backspace q ? i", self.robin.back, "Enter", "Back"),
        ]

    async def clicked(self, target: Hashable) -> None:
        if isinstance(target, int):
            self.turn_to(target)
        await super().clicked(target)

    def paint(self, width: int, height: int) -> Block:
        tabs = [
            Span(f"▶{sheet.title} ", CURSOR, index)
            if index == self.index
            else Span(f" {sheet.title} ", "on_band", index)
            for index, sheet in enumerate(self.sheets)
        ]
        text, room = self.sheets[self.index].paint(width - 3), height - 3
        self.top = max(0, min(self.top, len(text) - room))
        below = len(text) - room - self.top
        return [
            fit(line(Span(" ", "on_band"), *tabs), width, role="on_band"),
            fit("▲ more " * (self.top > 0), width, "right", role="dim"),
            *(line(" ", row) for row in text[self.top : self.top + room]),
            *[fit("▼ more ", width, "right", role="dim")] * (below > 0),
        ]


def passages(presenter: Presenter, sections: Sequence[tuple[str, str]], width: int) -> Block:
    text: Block = []
    for title, words in sections:
        text += [
            [Span(title, "accent bold")],
            *wrap(presenter.colour(words), min(width, TEXT_WIDTH)),
        ]
        text.append([])
    return text[:-1]


def key_list(keys: Sequence[Key]) -> Block:
    rows = [(key.shown, key.about or key.label) for key in keys if key.shown]
    rows.append(("Ctrl+Q", "Quit at once. The game is saved after every decision."))
    return [line(fit(shown, 12, role="accent bold"), about) for shown, about in rows]
