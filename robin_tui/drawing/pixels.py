"""Pixel pictures: read from art/, laid over one another, and shown two pixels to a cell."""

import tomllib
from functools import cache
from pathlib import Path

from robin_tui.drawing.spans import Block, Line, Span, cells, width_of

Sprite = tuple[str, ...]
"""Rows of one length. Each character is a key of `PAINTS`, or `CLEAR`."""

CLEAR = "."
ART = Path(__file__).parent / "art"


@cache
def sheet(name: str) -> dict[str, dict[str, Sprite]]:
    """The sprites of one file in art/, by group and name."""
    groups = tomllib.loads((ART / f"{name}.toml").read_text(encoding="utf-8"))
    return {
        group: {key: _sprite(text) for key, text in sprites.items()}
        for group, sprites in groups.items()
    }


def _sprite(text: str) -> Sprite:
    rows = text.split()
    width = max(map(len, rows), default=0)
    return tuple(row.ljust(width, CLEAR) for row in rows)


def recoloured(sprite: Sprite, old: str, new: str) -> Sprite:
    table = str.maketrans(old, new)
    return tuple(row.translate(table) for row in sprite)


def mirrored(sprite: Sprite) -> Sprite:
    return tuple(row[::-1] for row in sprite)


def enlarged(sprite: Sprite, times: int) -> Sprite:
    return tuple("".join(pixel * times for pixel in row) for row in sprite for _ in range(times))


def lozenges(paints: str, width: int, height: int) -> Sprite:
    """The back of a card. `paints` are for the field, the lozenges and the stud in the middle."""
    field, lozenge, stud = tuple(paints)

    def paint(x: int, y: int) -> str:
        reach = (abs(2 * x + 1 - width) + abs(2 * y + 1 - height)) // 2
        if reach <= 1:
            return stud
        return lozenge if reach % 3 == 0 else field

    return tuple("".join(paint(x, y) for x in range(width)) for y in range(height))


class Pixels:
    """A picture being made. Whatever falls outside it is left out."""

    def __init__(self, width: int, height: int, paint: str = CLEAR) -> None:
        self.width = width
        self.height = height
        self.rows = [[paint] * width for _ in range(height)]

    def put(self, sprite: Sprite, x: int = 0, y: int = 0) -> None:
        for down, row in enumerate(sprite, y):
            if 0 <= down < self.height:
                target = self.rows[down]
                for across, pixel in enumerate(row, x):
                    if pixel != CLEAR and 0 <= across < self.width:
                        target[across] = pixel

    def stand(self, sprite: Sprite, middle: int, ground: int) -> None:
        """Centred on the column `middle`, with its last row just above the row `ground`."""
        self.put(sprite, middle - len(sprite[0]) // 2, ground - len(sprite))

    def fill(self, paint: str, x: int, y: int, width: int, height: int) -> None:
        left = max(0, x)
        right = min(self.width, x + width)
        if left < right:
            for row in self.rows[max(0, y) : max(0, y + height)]:
                row[left:right] = [paint] * (right - left)

    def sprite(self) -> Sprite:
        return tuple(map("".join, self.rows))

    def block(self) -> Block:
        return to_block(self.sprite())


def to_block(sprite: Sprite) -> Block:
    """Clear pixels show the table."""
    rows = list(sprite)
    if len(rows) % 2:
        rows.append(CLEAR * len(rows[0]))
    return [_line(upper, lower) for upper, lower in zip(rows[::2], rows[1::2], strict=True)]


def _line(upper: str, lower: str) -> Line:
    """In as few spans as will do, since each costs the terminal two colour codes."""
    spans: Line = []
    text = ink = ground = ""
    for above, below in zip(upper, lower, strict=True):
        mark, its_ink, its_ground = _cell(above, below)
        if its_ground != ground or (its_ink and ink and its_ink != ink):
            if text:
                spans.append(Span(text, _role(ink, ground)))
            text = ink = ""
            ground = its_ground
        text += mark
        ink = ink or its_ink
    if text:
        spans.append(Span(text, _role(ink, ground)))
    return spans


def _cell(above: str, below: str) -> tuple[str, str, str]:
    """The glyph, ink and ground that show two pixels. A blank takes any ink."""
    if above == below:
        return " ", "", above
    if below == CLEAR:
        return "▀", above, below
    return "▄", below, above


@cache
def _role(ink: str, ground: str) -> str:
    words = []
    if ink:
        words.append(f"px:{ink}")
    if ground != CLEAR:
        words.append(f"on_px:{ground}")
    return " ".join(words)


def in_front_of(picture: Block, block: Block) -> Block:
    """The picture shows through the block's padding: its blanks that have no role or target."""
    rows = list(picture)
    for y, spans in enumerate(block[: len(picture)]):
        row: Line = []
        x = shown_to = 0
        for span in spans:
            end = x + cells(span.text)
            if span.role or span.target is not None or span.text.strip():
                row += [*_between(picture[y], shown_to, x), span]
                shown_to = end
            x = end
        rows[y] = row + _between(picture[y], shown_to, width_of(picture[y]))
    return rows


def _between(pixels: Line, start: int, stop: int) -> Line:
    if start >= stop:
        return []
    part = []
    x = 0
    for text, role, _ in pixels:
        if shown := text[max(0, start - x) : max(0, stop - x)]:
            part.append(Span(shown, role))
        x += len(text)
    return part


def without_pixels(spans: Line) -> Line:
    """The line with blanks for its pictures, for a terminal without colour or without Unicode."""
    return [
        Span(" " * cells(span.text), "", span.target) if "px:" in span.role else span
        for span in spans
    ]
