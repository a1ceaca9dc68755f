"""The chance to win over a game, and the decisions that cost most."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.analysis import Assessment, worst
from robin_tui.drawing.spans import Block, Line, Span, bar, fit, line, padded, wrap
from robin_tui.presenter import Names
from robin_tui.review.study import Study
from robin_tui.review.timeline import Timeline
from robin_tui.screens.dialogs import MenuPage
from robin_tui.screens.page import Key, heading
from robin_tui.widgets.menu import Item, entry

EIGHTHS = " ▁▂▃▄▅▆▇█"
AXIS = 6


def column_of(index: int, last: int, width: int) -> int:
    return round(index * (width - 1) / max(1, last))


def columns(study: Study, seat: int, last: int, width: int, height: int, here: int) -> Block:
    """A bar for each column, with the one for move `here` picked out."""
    chances = [study.chance(seat, round(x * last / (width - 1))) for x in range(width)]
    rows: Block = []
    for y in reversed(range(height)):
        row: Line = []
        for x, chance in enumerate(chances):
            filled = 0 if chance is None else max(1, round(chance * height * 8)) - 8 * y
            mark, role = EIGHTHS[max(0, min(8, filled))], "green"
            if x == column_of(here, last, width):
                mark, role = "▼" if y == height - 1 else mark, "accent on_band"
            row.append(Span(mark, role, ("move", round(x * last / (width - 1)))))
        rows.append(row)
    return rows


def progress(study: Study) -> Line:
    doing = "Analysing" if study.running else "Analysis stopped"
    key = "c cancels" if study.running else "c goes on"
    return line(
        f"{doing} ", bar(study.progress, 20, "accent"), f" {study.progress:.0%}  ", Span(key, "dim")
    )


def critique(timeline: Timeline, mistake: Assessment, names: Names) -> list[str]:
    view = timeline.states[mistake.index].view(mistake.seat)
    return timeline.presenter.critique(view, mistake, names)


class ChartPage(MenuPage):
    def __init__(
        self, timeline: Timeline, study: Study, names: Names, toggle: Callable[[], None]
    ) -> None:
        super().__init__()
        self.timeline, self.study, self.names, self._toggle = timeline, study, names, toggle
        self.seat = study.nearest_seat(timeline.seat)

    def items(self) -> Sequence[Item]:
        items = []
        for rank, mistake in enumerate(worst(self.study.found), 1):
            when = f"{self.timeline.chapters[mistake.index][0]}, {self.names[mistake.seat]}"
            cost = f"cost {100 * mistake.loss:.0f} points of chance, ±{100 * mistake.noise:.0f}"
            items.append(Item(f"{rank}. {when}: {cost}", partial(self._show, mistake.index)))
        return [*items, Item("Back to the table", self.robin.back, key="q")]

    async def _show(self, index: int) -> None:
        self.timeline.go(index)
        await self.robin.back()

    def _next_seat(self) -> None:
        seats = self.study.seats
        self.seat = seats[(seats.index(self.seat) + 1) % len(seats)]

    def keys(self) -> list[Key]:
        going = "Cancel" if self.study.running else "Go on"
        return [
            *super().keys(),
            Key("s", self._next_seat, "s", "Next player" * (len(self.study.seats) > 1)),
            Key("c", self._toggle, "c", going * (self.study.progress < 1)),
            Key("q escape backspace a", self.robin.back, "q", "Back"),
        ]

    def paint(self, width: int, height: int) -> Block:
        timeline, seat, mistakes = self.timeline, self.seat, worst(self.study.found)
        across, tall = width - AXIS - 2, max(5, min(17, height - 16))
        chosen = dict(enumerate(mistakes)).get(self.index or 0)
        here = chosen.index if chosen else timeline.index
        labels = {0: "100% ┤", tall // 2: " 50% ┤", tall - 1: "  0% ┤"}
        chart = columns(self.study, seat, timeline.last, across, tall, here)
        page = [heading(f"{self.names[seat]}'s estimated chance to win", width), []]
        page += [line(labels.get(y, "     │"), row, role="dim") for y, row in enumerate(chart)]
        page += [line(" " * AXIS, part) for part in self._axis(across, mistakes)]
        if self.study.progress < 1:
            page.append(line(" ", progress(self.study)))
        elif mistakes:
            page.append(line(" The decisions that cost most, on what was known then:", role="bold"))
        else:
            page.append(line(" No decision cost more than the estimate's own noise.", role="good"))
        for index, item in enumerate(self.items()):
            page.append(line(" ", entry(item.label, index == self.index, width - 2, index)))
        for told in critique(timeline, chosen, self.names) if chosen else ():
            page += [line("   ", row) for row in wrap(timeline.presenter.colour(told), width - 4)]
        return padded(page, height)

    def _axis(self, width: int, mistakes: Sequence[Assessment]) -> Block:
        timeline = self.timeline
        marks, titles = [Span("─", "dim")] * width, ""
        for index, (title, _) in enumerate(timeline.chapters):
            x = column_of(index, timeline.last, width)
            if (index == 0 or title != timeline.chapters[index - 1][0]) and len(
                titles
            ) <= x <= width - len(title):
                titles, marks[x] = f"{titles:<{x}}{title} ", Span("┬", "dim")
        for rank, mistake in enumerate(mistakes, 1):
            marks[column_of(mistake.index, timeline.last, width)] = Span(
                str(rank), "bad bold reverse"
            )
        return [marks, fit(titles, width, role="dim")]
