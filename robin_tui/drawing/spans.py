"""Lines of text with roles, measured in terminal cells. No text is ever read as markup."""

import re
from collections.abc import Hashable, Iterable, Sequence
from operator import itemgetter
from typing import Literal, NamedTuple

from rich.cells import cached_cell_len, set_cell_size


class Span(NamedTuple):
    text: str
    role: str = ""
    """Words that a `Palette` turns into a style, such as "wit bold"."""
    target: Hashable = None
    """What a click here means."""


Line = list[Span]
Block = list[Line]
Part = str | Span | Line
Align = Literal["left", "right", "centre"]

ROUND = "╭╮╰╯─│"
HEAVY = "┏┓┗┛━┃"
DOUBLE = "╔╗╚╝═║"


def line(*parts: Part, role: str = "") -> Line:
    """The parts in a row. Bare strings take the role."""
    spans: Line = []
    for part in parts:
        if isinstance(part, str):
            spans.append(Span(part, role))
        elif isinstance(part, Span):
            spans.append(part)
        else:
            spans += part
    return spans


def joined(parts: Iterable[Part], gap: str | Span = " ") -> Line:
    return [span for part in parts for span in line(gap, part)][1:]


cells = cached_cell_len
_text = itemgetter(0)


def width_of(spans: Line) -> int:
    return sum(map(cells, map(_text, spans)))  # The painters' hottest line.


def text_of(spans: Line) -> str:
    return "".join(span.text for span in spans)


def clip(part: Part, width: int) -> Line:
    """No wider than this, with an ellipsis where something is cut off."""
    spans = line(part)
    if width_of(spans) <= width:
        return spans
    if width <= 0:
        return []
    kept: Line = []
    room = width - 1
    for span in spans:
        if cells(span.text) > room:
            return [*kept, span._replace(text=set_cell_size(span.text, room) + "…")]
        kept.append(span)
        room -= cells(span.text)
    return kept


def fit(part: Part, width: int, align: Align = "left", fill: str = " ", role: str = "") -> Line:
    """Exactly this wide."""
    spans = line(part, role=role)
    spare = width - width_of(spans)
    if spare == 0:
        return spans
    if spare < 0:
        return clip(spans, width)
    before = {"left": 0, "right": spare, "centre": spare // 2}[align]
    if before:
        spans.insert(0, Span(fill * before, role))
    if spare > before:
        spans.append(Span(fill * (spare - before), role))
    return spans


def apart(left: Part, right: Part, width: int, role: str = "") -> Line:
    """One part at each end. The left one gives way."""
    end = clip(line(right, role=role), width)
    return fit(left, width - width_of(end), role=role) + end


def wrap(part: Part, width: int) -> Block:
    """A width of 0 is no limit."""
    lines: Block = [[]]
    used = 0
    for span in line(part):
        for word in re.findall(r" *[^ ]+| +", span.text):
            size = cells(word)
            if used and 0 < width < used + size:
                carried = [] if word[0] == " " else _take_last_word(lines[-1])
                lines.append(carried)
                word = word.lstrip()
                used = width_of(carried)
                size = cells(word)
            if word:
                lines[-1].append(Span(word, span.role, span.target))
                used += size
    if not lines[0]:
        del lines[0]
    return lines


def _take_last_word(spans: Line) -> Line:
    """Remove an unfinished word, so that one that changes role in its middle moves down whole."""
    word: Line = []
    while len(spans) > 1 and not spans[-1].text.endswith(" "):
        span = spans.pop()
        if span.text.startswith(" "):
            return [span._replace(text=span.text.lstrip()), *word]
        word.insert(0, span)
    return word


def flowed(words: Iterable[Span], width: int, gap: str = " ") -> Block:
    """As many spans to a line as fit. None is split."""
    rows: Block = []
    for word in words:
        if rows and width_of([*rows[-1], word]) + len(gap) <= width:
            rows[-1] += [Span(gap), word]
        else:
            rows.append([word])
    return rows


def beside(blocks: Iterable[Block], gap: int = 0) -> Block:
    """Blocks side by side, each padded to its own widest line."""
    columns = list(filter(None, blocks))
    rows: Block = [[] for _ in range(max(map(len, columns), default=0))]
    for index, block in enumerate(columns, start=1):
        widths = list(map(width_of, block))
        size = max(widths) + gap * (index < len(columns))
        for y, row in enumerate(rows):
            used = 0
            if y < len(block):
                row += block[y]
                used = widths[y]
            if used < size:
                row.append(Span(" " * (size - used)))
    return rows


def framed(
    body: Sequence[Part],
    width: int,
    title: Part = "",
    foot: Part = "",
    role: str = "edge",
    edges: str = ROUND,
    pad: int = 1,
) -> Block:
    nw, ne, sw, se, across, down = tuple(edges)

    def border(left: str, words: Part, right: str) -> Line:
        spans = line(words, role=role)
        if 0 < width_of(spans) <= width - 4:
            spans = line(" ", spans, " ")
        return line(left, fit(spans, width - 2, fill=across, role=role), right, role=role)

    left = Span(down + " " * pad, role)
    right = Span(" " * pad + down, role)
    inside = [[left, *fit(part, width - 2 - 2 * pad), right] for part in body]
    return [border(nw, title, ne), *inside, border(sw, foot, se)]


def padded(block: Block, height: int) -> Block:
    """Exactly this tall."""
    return block[:height] + [[] for _ in range(height - len(block))]


def cut(block: Block, room: int, width: int) -> Block:
    """No taller than `room`, with an ellipsis where something is cut off."""
    if len(block) <= room or room <= 0:
        return block[: max(0, room)]
    return [*block[: room - 1], clip(line(block[room - 1], " ", block[room]), width)]


def centred(block: Block, width: int, height: int = 0) -> Block:
    """The block as a whole in the middle."""
    margin = Span(" " * max(0, (width - max(map(width_of, block), default=0)) // 2))
    return [[] for _ in range((height - len(block)) // 2)] + [[margin, *row] for row in block]


def aimed(block: Block, target: Hashable) -> Block:
    """The block, with a click anywhere on it meaning this."""
    return [[Span(text, role, target) for text, role, _ in row] for row in block]


def window(count: int, room: int, focus: int) -> range:
    """Which of `count` things to show in `room`, keeping `focus` near the middle."""
    room = max(1, room)
    first = max(0, min(focus - room // 2, count - room))
    return range(first, min(count, first + room))


def bar(share: float, width: int, role: str, marks: str = "█░") -> Line:
    """Empty only at nothing, and full only at everything."""
    full = round(share * width)
    if share < 1:
        full = min(full, width - 1)
    if share > 0:
        full = max(full, 1)
    full = max(0, min(full, width))
    return [Span(marks[0] * full, role), Span(marks[1] * (width - full), "edge")]
