"""The list of saves, and the box that tells of the selected one."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Size
from textual.reactive import reactive

from robin_tui.deals.catalogue import game_name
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
    window,
    wrap,
)
from robin_tui.storage.cautions import title_of
from robin_tui.storage.saves import Entry
from robin_tui.storage.trash import KEPT_DAYS
from robin_tui.text.dates import Dates
from robin_tui.text.names import clean
from robin_tui.text.words import listed, some
from robin_tui.widgets.canvas import Canvas
from robin_tui.widgets.prompt import CURSOR

WIDEST = 130


class SaveRow(NamedTuple):
    entry: Entry
    deleted: bool = False

    @property
    def title(self) -> str:
        return title_of(self.entry)

    @property
    def remark(self) -> str:
        entry = self.entry
        if self.deleted or entry.copy_of:
            return "deleted" if self.deleted else "copy"
        if entry.status != "ok" or entry.summary is None:
            return ""
        seats = entry.summary.players
        return "practice" if entry.practice else f"{seats} seat{'' if seats == 1 else 's'}"

    def details(self) -> list[str]:
        entry, summary, meta = self.entry, self.entry.summary, self.entry.meta
        if entry.status != "ok" or summary is None:
            told = [entry.problem]
        else:
            seats = [s.name + (f" ({s.bot})" if s.bot else "") for s in meta.seats] if meta else []
            daily = meta.daily if meta else None
            moves = f", after {some(summary.moves, 'move')}" if summary.moves else ""
            told = [
                f"{game_name(summary.options, daily)}. {summary.progress}{moves}.",
                f"{listed(seats) if seats else some(summary.players, 'seat')}.",
            ]
        if self.deleted:
            told.append(f"A deleted game can be brought back for {KEPT_DAYS} days.")
        elif entry.copy_of:
            told.append(f"A copy of {clean(entry.copy_of.name)}, so it is played as practice.")
        elif entry.status != "ok" and entry.has_backup:
            told.append("The copy from one move earlier can be restored.")
        elif entry.status == "ok":
            told.append(f"Kept in {clean(entry.path.name)}.")
        return told


class SaveList(Canvas):
    """Paints only the rows in sight, so ten thousand saves cost no more than ten."""

    rows: reactive[Sequence[SaveRow]] = reactive((), layout=True)
    index = reactive(0)

    def __init__(self, dates: Dates) -> None:
        super().__init__()
        self._dates = dates

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        """As many rows as the heading, the details and the bar of keys leave room for."""
        below = self.screen.query_one(SaveDetails).styles.height
        room = viewport.height - 2 - int(below.value if below else 0)
        return min(len(self.rows) + 2, room)

    def paint(self, width: int, height: int) -> Block:
        shown = window(len(self.rows), height - 2, self.index)
        return [[], *centred([self._row(index, min(width, WIDEST)) for index in shown], width)]

    def _row(self, index: int, width: int) -> Line:
        row, selected = self.rows[index], index == self.index
        entry, summary = row.entry, row.entry.summary
        whole = entry.status == "ok" and summary is not None
        people = ", ".join(entry.meta.names) if entry.meta else ""
        people_width = 34 if width >= 110 else 0
        spans = line(
            fit(f"{'▶' if selected else ' '} {row.title}", width - 49 - people_width, role="bold"),
            fit(f" {people}", people_width, role="dim"),
            fit(f" {summary.progress}", 22)
            if whole and summary
            else fit(f" ! {entry.status.title()}", 22, role="bad"),
            fit(f" {row.remark}", 10, role="dim"),
            fit(self._dates.minute(entry.modified), 17, role="dim"),
        )
        if selected or row.deleted:
            spans = [Span(span.text, CURSOR if selected else "dim") for span in spans]
        return aimed([spans], entry.path)[0]


class SaveDetails(Canvas):
    """A click on a button means its number."""

    text: reactive[Sequence[str]] = reactive(())
    story: reactive[Block] = reactive(list)
    """The last things that happened in the game."""
    buttons: reactive[Sequence[str]] = reactive(())
    button = reactive(0)

    def paint(self, width: int, height: int) -> Block:
        outer, room = min(width, WIDEST), height - 2
        body = [row for sentence in self.text for row in wrap(sentence, outer - 4)]
        story = [row for sentence in self.story for row in wrap(sentence, outer - 4)]
        if story and (spare := room - len(body) - 1) > 1:
            body += [[], *story[-spare:]]
        foot = [
            Span(f"▶{label} ", CURSOR, at) if at == self.button else Span(f" {label} ", "", at)
            for at, label in enumerate(self.buttons)
        ]
        return centred(framed(padded(body, room), outer, foot=foot, role="accent"), width)
