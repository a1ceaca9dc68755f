"""A board's panels of figures, and its buttons."""

from collections.abc import Sequence
from math import ceil

from textual.geometry import Size
from textual.reactive import reactive

from robin_tui.drawing.spans import (
    HEAVY,
    ROUND,
    Block,
    Span,
    aimed,
    apart,
    beside,
    centred,
    fit,
    framed,
    joined,
    line,
    padded,
    width_of,
)
from robin_tui.session.options import Grid, Option
from robin_tui.tally import digits
from robin_tui.tally.panels import Figure, Panel
from robin_tui.widgets.breakpoints import REGULAR
from robin_tui.widgets.canvas import Canvas

PANEL_WIDTH = 40
"""The least for a band with large figures."""
PANEL_HEIGHT = 7
TOKEN_WIDTH = 14
"""The least for a token's name and count on one line."""
WIDEST_BUTTON = 20
SHORT = {"Cookery": "Cook", "Scouting": "Scout", "Prayer": "Pray"}
KEY_NAMES = {"enter": "Enter", "escape": "Esc", "backspace": ""}


class Panels(Canvas):
    """The first panel is as large as it can be. The others have large figures if there is room."""

    panels: reactive[Sequence[Panel]] = reactive(())

    def paint(self, width: int, height: int) -> Block:
        if not self.panels:
            return []
        first, *others = self.panels
        waiting = [panel for panel in others if panel.large]
        done = [panel for panel in others if not panel.large]
        columns = min(len(others), width // PANEL_WIDTH)
        below = []
        if waiting and (tall := _height_of_each(len(waiting), len(done), columns, height)):
            across = _evenly(len(waiting), columns)
            size = width // across - (across > 1)
            below = _tiled([self._panel(each, size, tall, "bold") for each in waiting], across, 1)
            others = done
        if others:
            across = _evenly(len(others), columns)
            below += _tiled([_two_lines(each, width // across) for each in others], across, 0)
        return self._panel(first, width, height - len(below), "accent bold") + below

    def _panel(self, panel: Panel, width: int, height: int, role: str) -> Block:
        title = apart(
            Span(f" {panel.title}", f"{role} on_band"), f"{panel.remark} ", width, "on_band"
        )
        tokens = _tokens(panel.small, width, self.touch) if panel.small else []
        room = height - 1 - len(tokens)
        columns = len(panel.large)
        if columns == 4 and self._lines(panel, width // 2, room // 2) > self._lines(
            panel, width // 4, room
        ):
            columns = 2
        rows = len(panel.large) // columns
        cell = Size(width // columns, room // rows)
        lines = self._lines(panel, *cell)
        notes = max(len(figure.notes) for figure in panel.large)
        blocks = [self._figure(figure, cell, lines, notes) for figure in panel.large]
        body = []
        for first in range(0, len(blocks), columns):
            body += beside(blocks[first : first + columns])
        return [title, *padded(body, room), *tokens]

    def _lines(self, panel: Panel, width: int, height: int) -> int:
        notes = max(len(figure.notes) for figure in panel.large)
        count = max(2, *(len(figure.value) for figure in panel.large))
        return digits.lines_for(width - max(2, width // 5), height - 1 - notes - height // 9, count)

    def _figure(self, figure: Figure, cell: Size, lines: int, notes: int) -> Block:
        ground = " on_band" if figure.lit else ""
        label = f"▶{figure.label}◀" if figure.lit else figure.label
        style = f"{figure.role} bold{ground}"
        rows = [Span(label, style)]
        rows += [Span(row, style) for row in digits.large(figure.value, lines, self.pictures)]
        rows += [Span(note, ground) for note in figure.notes]
        above = [Span("")] * ((cell.height - 1 - lines - notes) // 2)
        rows = [*above, *rows, *[Span("")] * cell.height][: cell.height]
        return aimed([fit(row, cell.width, "centre", role=ground) for row in rows], figure.target)


def _height_of_each(waiting: int, done: int, columns: int, height: int) -> int:
    """Of the bands whose turns are to come; 0 if there is no room for large figures."""
    rows = ceil(waiting / columns)
    height -= 2 * ceil(done / columns)
    tall = min(height * 2 // 5, (height - PANEL_HEIGHT - 2) // rows, height // (rows + 1))
    return tall if tall >= PANEL_HEIGHT - 1 else 0


def _evenly(count: int, columns: int) -> int:
    """Four in three columns are two by two."""
    return ceil(count / ceil(count / columns))


def _tiled(blocks: Sequence[Block], across: int, gap: int) -> Block:
    rows = (beside(blocks[first : first + across], gap) for first in range(0, len(blocks), across))
    return [each for row in rows for each in row]


def _tokens(figures: Sequence[Figure], width: int, touch: bool) -> Block:
    size = width // len(figures)
    blocks = []
    for figure in figures:
        role = "dim" if figure.value in ("0", "?") else f"{figure.role} bold"
        if figure.lit:
            role = f"{figure.role} bold reverse"
        texts = [f" {figure.label} {figure.value} "]
        if touch or size < TOKEN_WIDTH:
            texts = [figure.label, figure.value]
        blocks.append(aimed([fit(Span(t, role), size, "centre") for t in texts], figure.target))
    return beside(blocks)


def _two_lines(panel: Panel, width: int) -> Block:
    """The name and the tokens, over the four trackers."""
    held = [figure for figure in panel.small if figure.value != "0"]
    tokens = joined(Span(f"{f.label} {f.value}", f"{f.role} on_band") for f in held)
    if width_of(tokens) > width // 2:
        tokens = joined(
            Span(f"{SHORT.get(f.label, f.label)} {f.value}", f"{f.role} on_band") for f in held
        )
    tokens = [span._replace(role=span.role or "on_band") for span in tokens]
    title = line(Span(f" {panel.title} ", "bold on_band"), Span(panel.remark, "dim on_band"))
    values = [Span(f"{f.label} {f.value}", f"{f.role} bold") for f in panel.large]
    values = values or [Span("has had a turn", "dim")]
    gap = " " * max(1, min(3, (width - 2 - width_of(values)) // 3))
    lines = [apart(title, line(tokens, Span(" ", "on_band")), width, "on_band")]
    return aimed([*lines, fit(line(" ", joined(values, gap)), width)], panel.target)


class Buttons(Canvas):
    """A window that is not narrow has two of the rows side by side."""

    rows: reactive[Grid] = reactive((), layout=True)
    chosen = reactive("")
    """The key of the button that Enter presses."""

    def laid_out(self, width: int) -> Grid:
        if width < REGULAR:
            return self.rows
        return tuple(sum(self.rows[first : first + 2], ()) for first in range(0, len(self.rows), 2))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return 3 * len(self.laid_out(width))

    def paint(self, width: int, height: int) -> Block:
        lines = []
        for row in self.laid_out(width):
            size = min(width // len(row), WIDEST_BUTTON)
            lines += centred(beside(self._button(option, size) for option in row), width)
        return lines

    def _button(self, option: Option, width: int) -> Block:
        chosen = option.key == self.chosen
        role = "accent bold" if chosen else "edge"
        label = fit(Span(option.label, role if chosen else "bold"), width - 2, "centre")
        key = "" if option.key == option.label else KEY_NAMES.get(option.key, option.key)
        foot = Span(key, "accent")
        block = framed([label], width, "", foot, role, HEAVY if chosen else ROUND, pad=0)
        return aimed(block, option.key)
