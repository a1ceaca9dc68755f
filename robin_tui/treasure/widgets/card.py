"""A treasure card, face up or face down."""

from collections.abc import Sequence
from functools import lru_cache

from engine.treasure.cards import Card
from robin_tui.drawing.spans import (
    HEAVY,
    ROUND,
    Block,
    Line,
    Span,
    centred,
    fit,
    framed,
    line,
    padded,
)
from robin_tui.treasure import pictures
from robin_tui.treasure.pictures import LARGE, SIZES, SMALL, PictureSize
from robin_tui.treasure.wording.log import SUITS, short


def largest(count: int, width: int, height: int) -> PictureSize:
    """The picture for a row of this many cards, with their frames, in this room."""
    fitting = (s for s in SIZES if count * (s.width + 2) <= width and s.height + 2 <= height)
    return next(fitting, SMALL)


@lru_cache(maxsize=256)
def card_face(
    card: Card,
    size: PictureSize,
    pictured: bool,
    lit: bool = False,
    note: Span | None = None,
    covered: int = 0,
) -> Block:
    """Its value and kind are at the head, and its symbol or a note at the foot. It is shared.

    So many columns at its right are `covered` by the next card.
    """
    kind = card.kind.title()
    name = short([card])
    if size == LARGE:
        name += f" {kind}"
    if lit:
        role = "accent bold"
        edges = HEAVY
        label = Span(f"▶{name} ", "accent reverse bold")
    else:
        role = card.kind
        edges = ROUND
        label = Span(f" {name} ", f"{card.kind} bold")
    if size.width - covered < len(name):  # The mark before its name must give way.
        label = label._replace(text=name)
    head = fit(label, size.width, fill=edges[4], role=role)
    note = note or Span(card.symbol.title(), "dim")
    if covered:
        foot = fit(note._replace(text=note.text.strip()), size.width, fill=edges[4], role=role)
    else:
        foot = fit(note, size.width, "centre", edges[4], role)
    if pictured:
        body = pictures.treasure(card, size)
    else:
        words = (" ".join(SUITS[card.kind] * 2), kind[: size.width])
        body = padded([], (size.height - 1) // 2)
        body += [fit(word, size.width, "centre", role=card.kind) for word in words]
    whole = framed(padded(body, size.height), size.width + 2, head, foot, role, edges, pad=0)
    return [_left_of(row, size.width + 2 - covered) for row in whole]


def _left_of(spans: Line, width: int) -> Line:
    kept = []
    for span in spans:
        if width > 0:
            kept.append(span._replace(text=span.text[:width]))
        width -= len(span.text)
    return kept


def card_back(size: PictureSize, pictured: bool, head: str = "", foot: str = "") -> Block:
    if pictured:
        body = pictures.back(size)
    else:
        body = [line("░" * size.width, role="edge")] * size.height
    return _plain_frame(body, size, head, foot)


def place(size: PictureSize, head: str = "", foot: str = "", words: Sequence[Span] = ()) -> Block:
    """Where a card could lie."""
    body = centred([[span] for span in words], size.width, size.height)
    return _plain_frame(padded(body, size.height), size, head, foot)


def _plain_frame(body: Block, size: PictureSize, head: str, foot: str) -> Block:
    top, bottom = (fit(Span(t), size.width, "centre", "─", "edge") for t in (head, foot))
    return framed(body, size.width + 2, top, bottom, pad=0)
