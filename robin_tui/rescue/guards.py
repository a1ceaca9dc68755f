"""A line of guards. To fit, it first drops the faces, then counts crowds, and at last scrolls."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from engine import Action
from engine.rescue.cards import ATTRIBUTES, Card
from robin_tui.drawing.spans import (
    Block,
    Line,
    Span,
    aimed,
    beside,
    fit,
    framed,
    joined,
    line,
    padded,
    width_of,
    window,
)
from robin_tui.rescue.cast import rank
from robin_tui.rescue.portraits import card_back, face, portrait

BACKS = {"blue": "░", "red": "▓"}
EDGES = {"blue": "─", "red": "═"}
"""Over a face-up guard or a patterned back, so that his colour can be told without colour."""
CROWD = 6
"""This many like face-down guards in a row are always drawn as one pile, with its count."""


class Post(NamedTuple):
    """A guard as he is to be drawn."""

    card: Card
    target: Action | None = None
    cursor: bool = False
    picked: bool = False
    unseen: bool = False
    """Shown to the Sheriff alone."""
    count_: int = 1
    """How many face-down guards this stands for."""


class GuardStyle(NamedTuple):
    face: int
    """The width of a face-up guard. From 8 he has a face and a rank."""
    back: int
    crowd: int = CROWD


FIGURES = [GuardStyle(5, 4, 3), GuardStyle(3, 4, 3)]
STYLES = {
    3: [GuardStyle(5, 3), GuardStyle(3, 3), GuardStyle(3, 3, 4)],
    5: [
        GuardStyle(9, 6),
        GuardStyle(9, 5),
        GuardStyle(9, 4),
        GuardStyle(9, 6, 3),
        GuardStyle(9, 4, 3),
        *FIGURES,
    ],
    8: [
        GuardStyle(13, 8),
        GuardStyle(13, 6),
        GuardStyle(13, 6, 3),
        GuardStyle(9, 6, 3),
        GuardStyle(9, 4, 3),
        *FIGURES,
    ],
}
"""By the height of a card, the most detailed first."""


@lru_cache(maxsize=48)
def guard_line(
    posts: tuple[Post, ...], width: int, height: int, attribute: str | None, pictures: bool
) -> Block:
    """A line of marks over the cards, which stand in the lines below."""
    tall = max(lines for lines in STYLES if lines < height or lines == 3)
    for style in [*STYLES[tall], GuardStyle(2, 3, 4), GuardStyle(2, 2, 5)]:
        shown = _counted(posts, style.crowd)
        drawn = [
            _post(post._replace(target=None), style, tall, attribute, pictures) for post in shown
        ]
        letters = []
        if style.face == 2:  # Too narrow for a letter beside each figure.
            letters.append(_letters(tall))
        if sum(width_of(block[0]) for block in letters + drawn) <= width:
            break
    else:
        return _scrolled(shown, drawn, letters, width)
    return beside([*letters, *map(_aimed, drawn, shown)])


def _aimed(block: Block, post: Post) -> Block:
    if post.target:
        return aimed(block, post.target)
    return block


def _counted(posts: Sequence[Post], crowd: int) -> list[Post]:
    shown: list[Post] = []
    for _, group in groupby(posts, lambda post: post._replace(target=None)):
        alike = list(group)
        if alike[0].card.face_down and len(alike) >= crowd:
            shown.append(alike[-1]._replace(count_=len(alike)))
        else:
            shown += alike
    return shown


def _scrolled(posts: list[Post], drawn: list[Block], letters: list[Block], width: int) -> Block:
    """As many as fit around the cursor or the end guard, and how many more on each side."""
    focus = next((x for x, post in enumerate(posts) if post.cursor), len(posts) - 1)
    for count in range(len(posts), 0, -1):
        shown = window(len(posts), count, focus)
        if sum(width_of(drawn[x][0]) for x in shown) <= width - len("W ‹99 99›"):
            break
    before = sum(post.count_ for post in posts[: shown.start])
    after = sum(post.count_ for post in posts[shown.stop :])
    blocks = [_aimed(drawn[x], posts[x]) for x in shown]
    if before:
        blocks.insert(0, [[], [], [Span(f"‹{before} ", "accent")]])
    if after:
        blocks.append([[], [], [Span(f"{after}›", "accent")]])
    return beside([*letters, *blocks])


def _letters(tall: int) -> Block:
    names = [[Span(f"{name[0].upper()} ", name)] for name in ATTRIBUTES]
    return [[Span("  ")], *padded([], (tall - 3) // 2), *names]


@lru_cache(maxsize=128)
def _post(post: Post, style: GuardStyle, tall: int, attribute: str | None, pictures: bool) -> Block:
    card = post.card
    lit = _highlight(post)
    patterned = card.face_down and pictures and style.back > 3
    spaced = style.face > 2
    if patterned:
        body = _patterned(card, post.count_, style.back - 1, min(tall, 7))
    elif card.face_down and post.count_ > 1:
        body = _stack(card, post.count_, tall)
    elif card.face_down:
        body = _back(card, style, tall, lit)
        spaced = False
    elif tall > 3 and (style.face >= 8 or card.fixed):
        body = _with_face(card, max(style.face, 9), tall, attribute, lit, pictures)
    else:
        body = _figures(card, 8 if card.fixed else style.face, attribute, lit)
        body = [*padded([], (tall - 3) // 2), *body]
    width = max(map(width_of, body))
    if spaced:
        width += 1
    mark = _mark(post, width, tall)
    if patterned and not mark:
        mark = [Span(EDGES[card.kind] * (width - 1), card.kind)]
    return [fit(row, width) for row in [mark, *body]]


def _highlight(post: Post) -> str:
    """The role that singles a guard out, if anything does."""
    if post.cursor:
        return "accent bold"
    if post.picked:
        return "good bold"
    return ""


def _mark(post: Post, width: int, tall: int) -> Line:
    card = post.card
    room = max(1, width - 1)
    if post.cursor or post.picked:
        signs = "✓" * post.picked + "▼" * post.cursor
        return fit(signs[-room:], room, "centre", role=f"{_highlight(post)} reverse")
    if post.unseen:
        return [Span(BACKS[card.kind] * room, card.kind)]
    if card.fixed:
        return fit(card.kind.title() if tall == 3 else "", room, "centre", role="accent bold")
    if card.face_down:
        return []
    return [Span(EDGES[card.kind] * room, card.kind)]


def _ground(card: Card) -> str:
    return "on_band" if card.fixed else f"on_{card.kind}"


def _value(card: Card, name: str, text: str, attribute: str | None, lit: str) -> Span:
    if attribute == name and lit:
        role = f"{name} bold reverse"
    elif attribute in (None, name):
        role = f"{name} bold"
    else:
        role = "dim"
    return Span(text, f"{role} {_ground(card)}")


def _figures(card: Card, pitch: int, attribute: str | None, lit: str) -> Block:
    rows = []
    for name in ATTRIBUTES:
        letter = name[0].upper()
        value = card.value(name)
        if pitch > 3:
            text = f"{letter}{value:>2}".center(pitch - 1)
        elif pitch == 3 and value < 10:
            text = f"{letter}{value}"
        else:
            text = f"{value:>2}"
        rows.append([_value(card, name, text, attribute, lit)])
    return rows


def _with_face(
    card: Card, pitch: int, tall: int, attribute: str | None, lit: str, pictures: bool
) -> Block:
    ground = _ground(card)
    values = (_value(card, n, f"{n[0].upper()}{card.value(n)}", attribute, lit) for n in ATTRIBUTES)
    figures = joined(values, Span(" ", ground))
    width = max(pitch - 1, width_of(figures))
    title = fit(rank(card), width, "centre", role=f"{lit or 'bold'} {ground}")
    if not pictures:
        rows = _figures(card, width + 1, attribute, lit)
        return [title, *rows, *[fit("", width, role=ground)] * (tall - 4)]
    if width >= 12 and tall >= 7:
        picture = portrait(card, width=width)
    else:
        picture = face(card, width)
    return [*picture, title, fit(figures, width, "centre", role=ground)]


def _patterned(card: Card, count: int, width: int, lines: int) -> Block:
    """A back in pixels. A pile has its count across it."""
    if count == 1:
        return card_back(card.kind, width, lines)
    words = f"{count} {card.kind}"
    pile = list(card_back(card.kind, max(7, len(words)), lines))
    pile[lines // 2] = fit(words, width_of(pile[0]), "centre", role=f"bold on_{card.kind}")
    return [line(row, Span("▌" if y else "▖", card.kind)) for y, row in enumerate(pile)]


def _back(card: Card, style: GuardStyle, tall: int, lit: str) -> Block:
    ink = card.kind
    fill = BACKS[ink]
    if style.back < 3:
        return [[Span(fill, ink), Span(" ")]] * 3
    lines = min(tall, 7)
    inner = style.back - 2
    return framed([[Span(fill * inner, ink)]] * (lines - 2), style.back, role=lit or ink, pad=0)


def _stack(card: Card, count: int, tall: int) -> Block:
    ink = card.kind
    words = f"{count} {card.kind}"
    width = max(6, len(words))
    pattern = [Span(BACKS[ink] * width, ink)]
    label = fit(words, width, "centre", role=f"{ink} bold")
    half = [pattern] * ((min(tall, 7) - 3) // 2)
    cards = framed([*half, label, *half], width + 2, role=ink, pad=0)
    edge = ["╮", *"│" * (len(cards) - 2), "╯"]
    return [line(row, Span(sign, ink)) for row, sign in zip(cards, edge, strict=True)]
