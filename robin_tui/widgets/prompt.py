"""The box under the table: the question, what the selection would do, and the tabs."""

from collections.abc import Callable
from typing import NamedTuple

from textual.reactive import reactive

from robin_tui.drawing.spans import (
    Block,
    Line,
    Span,
    aimed,
    beside,
    cells,
    cut,
    fit,
    framed,
    line,
    padded,
    text_of,
    width_of,
    window,
    wrap,
)
from robin_tui.session.frame import RECAP, Hint, Note, Question
from robin_tui.session.options import Option
from robin_tui.session.presenter import Presenter
from robin_tui.widgets.log import GameLog
from robin_tui.widgets.view_canvas import AimCanvas

CURSOR = "accent reverse bold"
ROLES = {"remark": "accent", "good": "good bold", "absence": "bad", "thinking": "dim"}
TAPPABLE = 4


class Overflow(NamedTuple):
    """What a click on the box means while some of its text is cut off."""

    title: str
    text: str


class Towards(NamedTuple):
    """What a click on an arrow means: select the tab beyond it, and no more."""

    tab: Option


class Prompt(AimCanvas):
    """Bind it to the screen's `question` too. A game's own subclass provides `preview`."""

    question: reactive[Question] = reactive(Question, init=False)

    def __init__(self, presenter: Presenter, classes: str | None = None) -> None:
        super().__init__(classes=classes)
        self.presenter = presenter

    def preview(self, lines: int) -> Block:
        """What the selected action, which is legal, would lead to: at best in so many lines."""
        return []

    def remarks(self) -> list[str]:
        """More to say under an option's own words."""
        return []

    def heading(self) -> str:
        return " › ".join([self.question.title, *self.aim.trail])

    def tabs(self) -> tuple[tuple[Option, ...], Option]:
        """With the selected option, which need not be one of them."""
        return self.aim.tabs, self.aim.option

    def label(self, tab: Option) -> str:
        return tab.label

    def paint(self, width: int, height: int) -> Block:
        """To be tapped, the tabs are buttons under the box."""
        inner = width - 4
        urgent = self.question.urgent
        role = "accent" if urgent else "edge"
        heading = Span(self.heading(), "accent bold" if urgent else "bold")
        if cells(heading.text) > inner:  # Its end says what is selected.
            heading = heading._replace(text=heading.text.rpartition(" › ")[2])
        if cells(heading.text) > inner:
            heading = heading._replace(text=heading.text.partition(" · ")[0])
        if not self.touch:
            tabs = self._around_the_selected(self._tab, inner)[0]
            return framed(self._body(inner, height - 2), width, heading, tabs, role)
        box = framed(self._body(inner, height - 3), width, heading, role=role)
        return [*box[:-1], *self._around_the_selected(self._button, width)]

    def _body(self, width: int, room: int) -> Block:
        question = self.question
        text = question.text
        if question.kind == "move" and self._log_is_shown:
            text = [part for part in text if part and part[0].target != RECAP]
        note = self._note()
        parts = [note] if note else []
        parts += self._detail(room - len(wrap(note, width)) - bool(text))
        said = [row for part in parts for row in wrap(part, width) or [[]]]
        body = cut(said, room, width)
        told = Block()
        if not question.takes_moves or not note:
            told = _latest(text, room - len(body), width)
        whole = [*parts, *text] if not question.takes_moves else parts
        self.target = None
        if len(said) + sum(len(wrap(part, width)) for part in whole[len(parts) :]) > room:
            self.target = Overflow(self.heading(), " ".join(map(text_of, whole)))
        if body:
            return [*padded(body, room - len(told)), *told]
        return padded(told, room)

    @property
    def _log_is_shown(self) -> bool:
        log = self.screen.query_one_optional(GameLog)
        return log is not None and log.display

    def _note(self) -> Line:
        """A note, or else a hint, comes before all else."""
        colour = self.presenter.colour
        match self.question.note, self.question.hint:
            case Note(text, "speech"), _:
                return line(Span("» ", "good bold"), colour(text))
            case Note(text, "problem"), _:
                return [Span(f"! {text}", "bad")]
            case Note(text, kind), _:
                return [Span(text, ROLES[kind])]
            case None, Hint(text=text, lead=lead):
                return line(Span(f"{lead}: ", "accent bold"), colour(text))
        return []

    def _detail(self, lines: int) -> Block:
        option = self.aim.option
        if self.question.proposal:
            return []
        if option.about:
            return [self.presenter.colour(text) for text in (option.about, *self.remarks()) if text]
        if option.action is None:
            return []
        if option.usable(self.view):
            return self.preview(lines)
        return [] if self.question.note else [[Span(self.view.why_not(option.action), "dim")]]

    def _around_the_selected(self, draw: Callable[[Option, bool], Block], width: int) -> Block:
        """As many tabs as fit, with an arrow towards the others."""
        tabs, selected = self.tabs()
        if not tabs:
            return [[]]
        drawn = [aimed(draw(tab, tab is selected), tab) for tab in tabs]
        focus = next((index for index, tab in enumerate(tabs) if tab is selected), 0)
        shown = range(len(tabs))
        while True:
            blocks = drawn[shown.start : shown.stop]
            if shown.start:
                blocks.insert(0, self._arrow("‹", tabs[shown.start - 1]))
            if shown.stop < len(tabs):
                blocks.append(self._arrow("›", tabs[shown.stop]))
            if len(shown) == 1 or sum(width_of(block[0]) for block in blocks) <= width:
                return beside(blocks)
            shown = window(len(tabs), len(shown) - 1, focus)

    def _arrow(self, sign: str, tab: Option) -> Block:
        if not self.touch:
            return [[Span(sign, "accent", Towards(tab))]]
        return aimed([fit(Span(sign, "accent bold"), 4, "centre"), fit("", 4)], Towards(tab))

    def _worded(self, tab: Option, selected: bool) -> tuple[str, str]:
        """Its label and its role. One that cannot be used is bracketed."""
        if tab.usable(self.view):
            return self.label(tab), CURSOR if selected else "bold"
        return f"({self.label(tab)})", CURSOR if selected else "dim"

    def _tab(self, tab: Option, selected: bool) -> Block:
        label, role = self._worded(tab, selected)
        spans = [Span("▶" if selected else " ", role), Span(label, role), Span(" ", role)]
        if tab.key and label == tab.label and (at := label.lower().find(tab.key)) >= 0:
            parts = (label[:at], role), (label[at], f"{role} underline"), (label[at + 1 :], role)
            spans[1:2] = [Span(*part) for part in parts]
        return [spans]

    def _button(self, tab: Option, selected: bool) -> Block:
        """Its words go on two lines, so that more buttons fit."""
        label, role = self._worded(tab, selected)
        if selected:
            label = f"▶{label}"
        words = label.split(" ")
        halves = ((" ".join(words[:n]), " ".join(words[n:])) for n in range(1, len(words) + 1))
        lines = min(halves, key=lambda half: max(map(cells, half)))
        size = max(TAPPABLE, *(cells(text) + (not selected) for text in lines))
        return [line(fit(text, size, "centre", role=f"{role} on_band"), " ") for text in lines]


def _latest(parts: Block, room: int, width: int) -> Block:
    """As many whole parts from the end as fit; or else the start of the last."""
    told = Block()
    for part in reversed(parts):
        rows = wrap(part, width) or [[]]
        if len(told) + len(rows) > room:
            return told or cut(rows, room, width)
        told[:0] = rows
    return told
