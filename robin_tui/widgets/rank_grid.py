"""The grid of leaders and ranks, for the ladder and the results."""

from collections.abc import Sequence

from robin_tui.drawing.spans import Block, Line, Span, aimed, fit, joined, line, padded, wrap
from robin_tui.results.ladder import MEANINGS, Climb, Rung

MARKS: dict[Rung, Span] = {
    "won": Span("★", "accent bold"),
    "helped": Span("☆", "accent"),
    "tried": Span("✗", "bad"),
    "open": Span("○", "good"),
    "closed": Span("·", "dim"),
}
NAME_WIDTH = 15
TALL_NAME_WIDTH = 12

Cell = tuple[int, int]
"""A row of the grid, and a rank."""


def rank_grid(
    climbs: Sequence[Climb], cell_width: int, selected: Cell | None = None, airy: bool = False
) -> Block:
    """A click on a cell means that `Cell`. An `airy` grid has a line between its rows."""
    ranks = "".join(f"{rank:^{cell_width}}" for rank in climbs[0].rungs)
    rows = [line(fit("Rank", NAME_WIDTH, role="dim"), Span(ranks, "dim"))]
    for index, climb in enumerate(climbs):
        here = selected is not None and selected[0] == index
        role = "accent bold" if here else ""
        name = Span(climb.leader.name, role, (index, climb.next))
        cells = (_cell(rung, (index, n), cell_width, selected) for n, rung in climb.rungs.items())
        if airy:
            rows.append([])
        rows.append(line(fit(name, NAME_WIDTH), *cells))
    return rows


def tall_grid(climbs: Sequence[Climb], shown: range, width: int, selected: Cell) -> Block:
    """To be tapped: the rows that are `shown`, with cells two lines high."""
    cell_width = (width - TALL_NAME_WIDTH) // len(climbs[0].rungs)
    more = " ".join(
        f"{sign}{count}"
        for sign, count in (("↑", shown.start), ("↓", len(climbs) - shown.stop))
        if count
    )
    ranks = "".join(f"{rank:^{cell_width}}" for rank in climbs[0].rungs)
    rows = [line(fit(f"Rank {more}", TALL_NAME_WIDTH, role="dim"), Span(ranks, "dim"))]
    for index in shown:
        climb = climbs[index]
        name = Span(climb.leader.name, "accent bold" if selected[0] == index else "")
        names = [fit(row, TALL_NAME_WIDTH) for row in padded(wrap(name, TALL_NAME_WIDTH), 2)]
        above, below = aimed(names, (index, climb.next))
        cells = [_cell(rung, (index, n), cell_width, selected) for n, rung in climb.rungs.items()]
        blanks = [cell._replace(text=" " * cell_width) for cell in cells]
        rows += [line(above, cells), line(below, blanks)]
    return rows


def legend() -> Line:
    shown = (line(MARKS[rung], f" {MEANINGS[rung]}", role="dim") for rung in list(MARKS)[:-1])
    return joined(shown, "  ")


def _cell(rung: Rung, cell: Cell, width: int, selected: Cell | None) -> Span:
    mark = MARKS[rung]
    if cell == selected:
        return Span(f"{f'[{mark.text}]':^{width}}", "accent reverse bold", cell)
    return Span(f"{mark.text:^{width}}", mark.role, cell)
