"""One guard, or a pile of face-down ones, at any size. Drawings are cached: change only a copy."""

from functools import lru_cache
from typing import Literal, NamedTuple

from engine import Action
from engine.rescue.cards import ATTRIBUTES, Card
from robin_tui.drawing.spans import (
    DOUBLE,
    ROUND,
    Block,
    Line,
    Span,
    beside,
    fit,
    joined,
    line,
    padded,
)
from robin_tui.rescue.cast import rank, short_name
from robin_tui.rescue.portraits import PICTURE_WIDTHS, card_back, picture

BACKS = {"blue": "░", "red": "▓"}
LABELS_WIDTH = len(" Stealth 9 ")

Fate = Literal["", "facing", "falling", "holding"]
"""In an attack that is being shown."""


class Post(NamedTuple):
    """A guard as he is to be drawn."""

    card: Card
    target: Action | None = None
    cursor: bool = False
    picked: bool = False
    unseen: bool = False
    """Shown to the Sheriff alone."""
    fate: Fate = ""
    count_: int = 1
    """How many face-down guards this stands for."""


class Lit(NamedTuple):
    """The attribute that matters just now, and whether it is this row that is aimed at."""

    attribute: str | None
    aimed: bool


def labelled_width(lines: int) -> int:
    """Of a face-up guard whose values have their names in full."""
    return 1 + PICTURE_WIDTHS.get(lines, 0) + LABELS_WIDTH


def pictured_width(lines: int) -> int:
    """Of one who has a picture, and his values in short under it."""
    return 1 + max(PICTURE_WIDTHS[lines], len("W9 B9 S9"))


@lru_cache(maxsize=192)
def draw(post: Post, width: int, lines: int, lit: Lit, pictures: bool) -> Block:
    """A line for its mark, and the card under that."""
    if not post.card.face_down:
        body = _face_up(post, width, lines, lit, pictures)
    elif pictures and lines > 3:
        body = _patterned(post, width, lines)
    else:
        body = _plain_back(post, width, lines)
    if post.fate == "falling":
        body = [*padded([], lines - 1), fit("✗", width - 1, "centre", "▁", "dim")]
    return [fit(row, width) for row in [_mark(post, width, lines), *body]]


def _mark(post: Post, width: int, lines: int) -> Line:
    card = post.card
    room = max(2, width - 1)
    if post.cursor or post.picked:
        signs = "✓" * post.picked + "▼" * post.cursor
        return fit(signs, room, "centre", role=f"{_highlight(post)} reverse")
    if post.fate == "holding":
        return fit("holds" if room >= 5 else "!", room, "centre", role="bad bold reverse")
    if post.fate == "facing":
        return fit("▼", room, "centre", role="accent bold")
    if post.unseen:
        return [Span(BACKS[card.kind] * room, card.kind)]
    if lines == 3 or width < labelled_width(lines):
        if card.fixed:
            return fit(card.kind.title()[:room], room, "centre", role="accent bold")
        if card.officer:
            return fit(short_name(card.name, room), room, "centre", role="red reverse bold")
    return []


def _highlight(post: Post) -> str:
    """The role that singles a guard out, if anything does."""
    if post.cursor:
        return "accent bold"
    if post.picked:
        return "good bold"
    return ""


def _edges(card: Card) -> str:
    """Double for a red guard, so that his colour can be told without colour."""
    return DOUBLE if card.kind == "red" else ROUND


# Face up


def _face_up(post: Post, width: int, lines: int, lit: Lit, pictures: bool) -> Block:
    card = post.card
    ink = _highlight(post) or card.kind
    if lines == 3 and width >= labelled_width(3):
        return _boxed(card, width, lit, ink)
    if lines > 3 and width >= labelled_width(lines):
        body = _labelled(card, width - 1, lines, lit, pictures)
    elif lines > 3 and pictures and width >= pictured_width(lines):
        body = _pictured(card, width - 1, lines, lit)
    else:
        body = _in_short(card, width - 1, lines, lit)
    return [line(Span(_edges(card)[5], ink), row) for row in body]


def _ground(card: Card) -> str:
    return "on_band" if card.fixed else f"on_{card.kind}"


def _value(card: Card, name: str, text: str, lit: Lit) -> Span:
    role = f"{name} bold" if lit.attribute in (None, name) else "dim"
    if lit.attribute == name and lit.aimed:
        role += " reverse"
    return Span(text, f"{role} {_ground(card)}")


def _in_full(card: Card, width: int, lit: Lit) -> Block:
    texts = {name: f"{name.title()}{card.value(name):>{width - len(name)}}" for name in ATTRIBUTES}
    return [[_value(card, name, text, lit)] for name, text in texts.items()]


def _boxed(card: Card, width: int, lit: Lit, ink: str) -> Block:
    nw, ne, sw, se, _, down = tuple(_edges(card))
    sides = ((nw, ne), (down, down), (sw, se))
    values = zip(sides, _in_full(card, width - 2, lit), strict=True)
    return [line(left, row, right, role=ink) for (left, right), row in values]


def _labelled(card: Card, width: int, lines: int, lit: Lit, pictures: bool) -> Block:
    ground = _ground(card)
    drawn = picture(card, lines) if pictures else []
    room = LABELS_WIDTH if pictures else width
    values = [*padded([], (lines - 4) // 2), *_in_full(card, LABELS_WIDTH - 1, lit)]
    words = [fit(row, room, "right", role=ground) for row in padded(values, lines - 1)]
    name = short_name(card.name, width - 1) if card.officer else rank(card)
    plate = fit(f" {name}", width, role=f"{card.kind} reverse bold")
    return [plate, *beside([drawn, words])]


def _pictured(card: Card, width: int, lines: int, lit: Lit) -> Block:
    ground = _ground(card)
    values = [_value(card, n, f"{n[0].upper()}{card.value(n)}", lit) for n in ATTRIBUTES]
    spaced = sum(len(value.text) for value in values) + 2 <= width
    figures = joined(values, Span(" " * spaced, ground))
    return [*picture(card, lines, width), fit(figures, width, "centre", role=ground)]


def _in_short(card: Card, width: int, lines: int, lit: Lit) -> Block:
    rows = padded([], (lines - 3) // 2)
    for name in ATTRIBUTES:
        text = f"{name[0].upper()}{card.value(name):>{min(width, 3) - 1}}"
        rows.append([_value(card, name, text[-width:].center(width), lit)])
    return [fit(row, width, role=_ground(card)) for row in padded(rows, lines)]


# Face down


def _label(post: Post, width: int) -> str:
    """The colour in words, and a pile's count, as far as they fit."""
    colour = post.card.kind
    if post.count_ == 1:
        texts = [colour, BACKS[colour] * width]
    else:
        texts = [f"{post.count_} {colour}", f"{BACKS[colour]}{post.count_}", str(post.count_)]
    return next((text for text in texts if len(text) <= width), texts[-1])


def _patterned(post: Post, width: int, lines: int) -> Block:
    colour = post.card.kind
    inner = width - 1
    role = f"{_highlight(post) or colour} on_{colour}"
    back = card_back(colour, inner, lines - 1, fanned=post.count_ > 1)
    return [*back, fit(_label(post, inner), inner, "centre", role=role)]


def _plain_back(post: Post, width: int, lines: int) -> Block:
    """A card that is too narrow for both edges lies under the next."""
    colour = post.card.kind
    ink = _highlight(post) or colour
    edges = ["╮", *"│" * (lines - 2), "╯"] if width > 2 else [""] * lines
    inner = width - 1 - len(edges[0])
    across = ("┬" if post.count_ > 1 else "─") * inner
    middle = [BACKS[colour] * inner] * (lines - 2)
    if post.count_ > 1:
        middle[len(middle) // 2] = _label(post, inner).center(inner, BACKS[colour])
    rows = [
        line("╭", across, role=ink),
        *([Span("│", ink), Span(text, colour)] for text in middle),
        line("╰", across.replace("┬", "┴"), role=ink),
    ]
    return [line(row, edge, role=ink) for row, edge in zip(rows, edges, strict=True)]
