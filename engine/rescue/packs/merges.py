"""A merged cell has its value at the top left, and stands for it in every cell that it covers."""

from collections.abc import Iterator, Sequence

from engine.rescue.packs.sheet import Grid, find_header, put
from engine.rescue.packs.survey import Area, Survey


def spread(rows: Grid, found: Survey, columns: Sequence[str]) -> None:
    """Copy merged values down into rows that are not empty, then across the named columns.

    So a header may be two rows high, and a column two cells wide.
    """
    merged = list(_merged(rows, found))
    for area, text in merged:
        for row in area.rows:
            if row in rows:
                put(rows[row], area.columns.start, text)
    header_row = find_header(rows.items(), columns)[1]
    headed = {n for n, name in enumerate(rows.get(header_row, ()), start=1) if name.strip()}
    for area, text in merged:
        for row in area.rows:
            if row in rows and row > header_row:
                for column in headed.intersection(area.columns):
                    put(rows[row], column, text)


def merged_text(rows: Grid, found: Survey) -> int:
    """The most characters that `spread` writes."""
    areas = _merged(rows, found)
    return sum(len(area.rows) * len(area.columns) * len(text) for area, text in areas)


def _merged(rows: Grid, found: Survey) -> Iterator[tuple[Area, str]]:
    """Each area, cut off where the sheet's values end, with its text."""
    room = found.cells
    for area in found.merged:
        top = area.rows.start
        left = area.columns.start
        height = min(area.rows.stop, found.rows + 1) - top
        width = min(area.columns.stop, found.columns + 1) - left
        cells = rows.get(top, [])
        if height > 0 and width > 0 and left <= len(cells):
            room -= height * width
            if room < 0:
                raise ValueError("its merged cells overlap")
            yield Area(area.rows[:height], area.columns[:width]), cells[left - 1]
