"""A page of settings, one to a line: up and down choose it, left and right or typing change it."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, NamedTuple

from robin_tui.drawing.spans import (
    Block,
    Line,
    Span,
    aimed,
    centred,
    fit,
    framed,
    line,
    padded,
    wrap,
)
from robin_tui.screens.dialogs import Field
from robin_tui.screens.page import Job, Key, Page, arrows, do, heading
from robin_tui.widgets.menu import CURSOR

WIDTH = 76


class Choice(NamedTuple):
    value: Any
    among: Mapping[Any, str]
    """Each value, and how it is shown."""
    change: Callable[[Any], object]


class Row(NamedTuple):
    label: str
    about: str
    choice: Choice | None = None
    field: Field | None = None
    blank: str = ""
    """What an empty field stands for."""
    run: Job | None = None


class FormPage(Page):
    caption = ""

    def __init__(self) -> None:
        super().__init__()
        self.index = 0
        self.problem = ""

    def rows(self) -> Sequence[Row]:
        raise NotImplementedError

    async def done(self) -> None:
        """What Enter does on a row that is no button."""
        raise NotImplementedError

    @property
    def row(self) -> Row:
        rows = self.rows()
        return rows[min(self.index, len(rows) - 1)]

    def keys(self) -> list[Key]:
        field = self.row.field
        return [
            *arrows(self.step, "↑↓", "Choose"),
            Key("right space", lambda: self.step(0, 1), "←→", "Change"),
            Key("tab", lambda: self.step(1, 0)),
            Key(
                "enter",
                self.row.run or self.done,
                "Enter",
                ((self.row.run and self.row) or self.rows()[0]).label,
            ),
            *([Key("backspace", field.rub_out)] if field else []),
            Key("escape backspace q", self.robin.back),
        ]

    def typed(self, text: str) -> bool:
        if field := self.row.field:
            field.add(text)
            self.problem = ""
        return field is not None

    async def step(self, down: int, right: int) -> None:
        self.index, self.problem = (self.index + down) % len(self.rows()), ""
        if right and (choice := self.row.choice):
            values = list(choice.among)
            value = values[(values.index(choice.value) + right) % len(values)]
            await do(lambda: choice.change(value))

    async def clicked(self, target: Hashable) -> None:
        if isinstance(target, tuple):
            self.index, right = target
            await do(self.row.run or (lambda: self.step(0, right)))
        await super().clicked(target)

    def paint(self, width: int, height: int) -> Block:
        rows: Block = []
        roomy = height > len(self.rows()) + 8
        for index, row in enumerate(self.rows()):
            rows += [[]] * (roomy and (index < 2 or row.run is not None))
            rows.append(self._drawn(row, index))
        about = Span(self.problem, "bad") if self.problem else Span(self.row.about, "dim")
        room = max(len(rows) + 1, min(height - 5, self.most_rows() + 4))
        body = padded(rows, room) + padded(wrap(about, WIDTH - 4), 2)
        return [heading(self.caption, width), *centred(framed(body, WIDTH), width, height - 1)]

    def most_rows(self) -> int:
        """The form keeps the room for these, so that it does not jump about."""
        return len(self.rows())

    def _drawn(self, row: Row, index: int) -> Line:
        selected = index == self.index
        role = CURSOR if selected else "accent bold" if row.run else "bold"
        spans = fit(f"{'▶' if selected else ' '} {row.label}", 16, role=role)
        spans = aimed([line(spans, " ")], (index, 0))[0]
        if choice := row.choice:
            value = fit(choice.among[choice.value], 13 if row.field else 23, "centre")
            arrow = "accent bold" if selected else "edge"
            spans += [Span(" ‹ ", arrow, (index, -1))]
            spans += aimed([line(value, Span(" › ", arrow))], (index, 1))[0]
        if field := row.field:
            text = field.drawn(34) if selected else line(field.text)
            hint = Span("" if field.text else row.blank, "dim")
            spans += aimed([fit(line(" ", text, hint), 36)], (index, 0))[0]
        return spans
