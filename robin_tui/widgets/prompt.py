"""The box under the table: the question, what the selection would do, and the tabs."""

from textual.reactive import reactive

from robin_tui.drawing.spans import Block, Line, Span, clip, framed, line, padded, width_of, wrap
from robin_tui.session.frame import Hint, Note, Question
from robin_tui.session.options import Option
from robin_tui.session.presenter import Presenter
from robin_tui.widgets.view_canvas import AimCanvas

CURSOR = "accent reverse bold"
ROLES = {"remark": "accent", "good": "good bold", "absence": "bad", "thinking": "dim"}


class Prompt(AimCanvas):
    """Bind it to the screen's `question` too. A game's own subclass provides `preview`."""

    question: reactive[Question] = reactive(Question, init=False)

    def __init__(self, presenter: Presenter, classes: str | None = None) -> None:
        super().__init__(classes=classes)
        self.presenter = presenter

    def preview(self, lines: int) -> Block:
        """What the selected action, which is legal, would lead to: at best in so many lines."""
        return []

    def paint(self, width: int, height: int) -> Block:
        question = self.question
        inner = width - 4
        room = height - 2
        note = self._note()
        body = cut(wrap(note, inner), room, inner)
        for part in self._detail(room - len(body) - (1 if question.text else 0)):
            body += cut(wrap(part, inner) or [[]], room - len(body), inner)
        if not question.takes_moves or not note:
            told = _latest(question.text, room - len(body), inner)
            body = [*padded(body, room - len(told)), *told] if body else told
        role = "accent" if question.urgent else "edge"
        title = " › ".join([question.title, *self.aim.trail])
        heading = Span(title, "accent bold" if question.urgent else "bold")
        return framed(padded(body, room), width, heading, self._tabs(inner), role)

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
            return [self.presenter.colour(option.about)]
        if option.action is None:
            return []
        if option.usable(self.view):
            return self.preview(lines)
        return [] if self.question.note else [[Span(self.view.why_not(option.action), "dim")]]

    def _tabs(self, width: int) -> Line:
        """As many as fit around the selected one. Those that cannot be used are bracketed."""
        tabs = self.aim.tabs
        selected = self.aim.option
        drawn = [_tab(tab, tab is selected, tab.usable(self.view)) for tab in tabs]
        focus = next((index for index, tab in enumerate(tabs) if tab is selected), 0)
        first = 0
        last = len(drawn)
        while last - first > 1 and sum(map(width_of, drawn[first:last])) > width - 2:
            if focus - first > last - 1 - focus:
                first += 1
            else:
                last -= 1
        before = [Span("‹", "accent", tabs[first - 1])] if first else []
        after = [Span("›", "accent", tabs[last])] if last < len(tabs) else []
        return line(before, *drawn[first:last], after)


def _latest(parts: Block, room: int, width: int) -> Block:
    """As many whole parts from the end as fit; or else the start of the last."""
    told = Block()
    for part in reversed(parts):
        rows = wrap(part, width) or [[]]
        if len(told) + len(rows) > room:
            return told or cut(rows, room, width)
        told[:0] = rows
    return told


def cut(block: Block, room: int, width: int) -> Block:
    """No taller than `room`, with an ellipsis where something is cut off."""
    if len(block) <= room or room <= 0:
        return block[: max(0, room)]
    return [*block[: room - 1], clip(line(block[room - 1], " ", block[room]), width)]


def _tab(tab: Option, selected: bool, usable: bool) -> Line:
    role = "bold" if usable else "dim"
    if selected:
        role = CURSOR
    label = tab.label if usable else f"({tab.label})"
    spans = [Span("▶" if selected else " ", role), Span(label, role), Span(" ", role)]
    if tab.key and (at := label.lower().find(tab.key)) >= 0:
        parts = (label[:at], role), (label[at], f"{role} underline"), (label[at + 1 :], role)
        spans[1:2] = [Span(*part) for part in parts]
    return [span._replace(target=tab) for span in spans]
