"""A remark, and the line that runs from it up the right margin to what it is about.

The line and its marks are drawn only on blank cells, so they never hide any of the table.
"""

import re
from collections.abc import Callable

from robin_tui.drawing.spans import Block, Line, Span, fit, line, padded, text_of, wrap
from robin_tui.tutorial.lessons import Remark

MARGIN = 2
LINES = 3
LONGEST_LINE = 96
INK = "good bold"
LIT = f"{INK} reverse"
BACKS = set("░▓")
"""Face-down guards, whose shading would be misread in reverse. Only their frames are lit."""


def worded(text: str, colour: Callable[[str], Line]) -> Line:
    """Keys, which are in backticks, stand out."""
    parts = enumerate(text.split("`"))
    return line(*(Span(part, "accent bold") if odd % 2 else colour(part) for odd, part in parts))


def wrapped(words: Line, width: int) -> Block:
    return wrap(words, min(width - MARGIN - 2, LONGEST_LINE))


def caption(words: Line, pointing: bool, width: int, height: int) -> Block:
    """The remark's own panel. Its last three lines are the words."""
    rows = [*[[]] * (height - LINES), *padded(wrapped(words, width), LINES)]
    block = []
    for y, row in enumerate(rows):
        spans = line(Span("▌ ", INK), row)
        if pointing and y == 0:
            shaft = fit(line(spans, " "), width - 1, fill="━", role=INK)
            spans = line(shaft, Span("┛", INK))
        block.append([s._replace(role=f"{s.role} on_blue") for s in fit(spans, width)])
    return block


def passed(block: Block, width: int, height: int) -> Block:
    """A panel that the line crosses on its way up."""
    return [line(fit(row, width - 1), Span("┃", INK)) for row in padded(block, height)]


def pointed(block: Block, remark: Remark, width: int, height: int) -> Block:
    """The panel where the line ends."""
    block = padded(block, height)
    area = _area(block, remark.at)
    marked = [y for y in area if remark.mark and re.search(remark.mark, text_of(block[y]))]
    y = marked[0] if marked else area[(len(area) - 1) // 2]
    found = list(re.finditer(remark.mark, text_of(block[y]))) if marked else []
    for at in marked:
        block[at] = _lit(fit(block[at], width - MARGIN), remark.mark)
    arrow = _arrow(fit(block[y], width - 1), _span(found[-1])[1] if found else None)
    return [*block[:y], arrow, *passed(block[y + 1 :], width, height - y - 1)]


def _arrow(row: Line, tip: int | None) -> Line:
    """From the margin leftwards, passing behind whatever stands between it and `tip`."""
    letters, text = _letters(row), text_of(row)
    gaps = re.compile(r"(?<=\S )( {4,}(?= \S)| +$)|(?<=\S) $")
    runs = [gap.span() for gap in gaps.finditer(text, tip or len(text.rstrip()))]
    shaft = [x for run in runs for x in range(*run)] or [len(text) - 1]
    for x in shaft:
        letters[x] = _inked(letters[x], "◀" if x == shaft[0] else "━")
    return [*letters, Span("┓", INK)]


def _area(block: Block, at: str) -> list[int]:
    """A row of guards is known by what a click on it would mean."""
    lines = [y for y, row in enumerate(block) if text_of(row).strip()]
    if at.startswith("row "):
        index = int(at.removeprefix("row ")) - 1
        lines = [y for y in lines if any(span.target == index for span in block[y])]
    return lines or [0]


def _letters(row: Line) -> Line:
    return [span._replace(text=letter) for span in row for letter in span.text]


def _inked(blank: Span, sign: str) -> Span:
    """On the ground that the blank had."""
    grounds = [word for word in blank.role.split() if word.startswith("on_")]
    return Span(sign, " ".join([INK, *grounds]), blank.target)


def _span(found: re.Match[str]) -> tuple[int, int]:
    return found.span(1 if found.lastindex else 0)


def _lit(row: Line, mark: str) -> Line:
    """Each match, or its first group, in reverse and between two marks where there is room."""
    letters = _letters(row)
    for found in re.finditer(mark, text_of(row)):
        start, end = _span(found)
        spared = {*BACKS, " "} if BACKS & set(found.string[start:end]) else set()
        for x in range(start, end):
            if letters[x].text not in spared:
                letters[x] = letters[x]._replace(role=LIT)
        for x, sign in ((start - 1, "»"), (end, "«")):
            if 0 <= x < len(letters) and letters[x].text == " ":
                letters[x] = _inked(letters[x], sign)
    return letters
