"""The box under the table: the question, what the selection would do, and the tabs."""

from collections.abc import Sequence

from engine import View
from robin_tui.cursor import Option
from robin_tui.drawing.spans import Block, Line, Span, clip, framed, line, padded, width_of, wrap
from robin_tui.widgets.menu import CURSOR


def prompt(
    title: Line, body: Block, foot: Line, width: int, height: int, role: str = "accent"
) -> Block:
    return framed(padded(body, height - 2), width, title, foot, role)


def share_out(note: Line, detail: Block, story: Sequence[str], width: int, room: int) -> Block:
    """A note comes first and whole, then the detail, and then the story if there is room."""
    shown = cut(wrap(note, width), room, width)
    for part in detail:
        shown += cut(wrap(part, width), room - len(shown), width)
    spare = 0 if note else room - len(shown)
    told = [clip(Span(text, "dim"), width) for text in story[max(0, len(story) - spare) :]]
    return padded(shown, room - len(told)) + told


def cut(block: Block, room: int, width: int) -> Block:
    if len(block) <= room or room <= 0:
        return block[: max(0, room)]
    return [*block[: room - 1], clip(line(block[room - 1], " ", block[room]), width)]


def tab_strip(tabs: Sequence[Option], selected: Option, view: View, width: int) -> Line:
    """As many tabs as fit around the selected one. Those that cannot be used are bracketed."""
    drawn = [_tab(tab, tab is selected, tab.usable(view)) for tab in tabs]
    focus = next((index for index, tab in enumerate(tabs) if tab is selected), 0)
    first, last = 0, len(drawn)
    while last - first > 1 and sum(map(width_of, drawn[first:last])) > width - 2:
        if focus - first > last - 1 - focus:
            first += 1
        else:
            last -= 1
    before = Span("‹" * (first > 0), "accent", "left")
    return line(before, *drawn[first:last], Span("›" * (last < len(drawn)), "accent", "right"))


def _tab(tab: Option, selected: bool, usable: bool) -> Line:
    role = CURSOR if selected else "bold" if usable else "dim"
    label = tab.label if usable else f"({tab.label})"
    spans = [Span("▶" if selected else " ", role), Span(label, role), Span(" ", role)]
    if tab.key and (at := label.lower().find(tab.key)) >= 0:
        parts = (label[:at], role), (label[at], f"{role} underline"), (label[at + 1 :], role)
        spans[1:2] = [Span(*part) for part in parts]
    return [span._replace(target=tab) for span in spans]
