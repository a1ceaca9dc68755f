"""The guards of all rows, laid out together, so that a longer row always looks longer.

To fit, cards first lose labels and pictures, then crowds are counted, and at last a row scrolls.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from robin_tui.drawing.spans import Block, Span, aimed, beside, fit, padded, window
from robin_tui.rescue import guard_cards
from robin_tui.rescue.guard_cards import Lit, Post, labelled_width, pictured_width

Posts = tuple[Post, ...]
Laid = tuple[tuple[Post, int], ...]
"""A row's guards and piles, each with its width."""

CROWD = 3
"""In a style that counts, so many like face-down guards side by side make a pile."""
NARROWEST_PILE = 5
TAPPABLE = 4
LONGER_BY = 2
"""The least by which a row with more guards is wider."""
SCROLLER = 4
BACK_WIDTHS = {3: (3, 2), 4: (5, 4, 3), 6: (8, 6, 5, 4), 9: (13, 10, 8, 6)}
"""By the lines of a card."""


class Style(NamedTuple):
    """Widths, in cells."""

    end: int
    """The end guard, the Castle and the Sheriff."""
    face: int
    back: int
    piled: float = 0
    """For each guard of a pile. With 0, there are no piles."""


def _styles(lines: int, all_up: bool) -> Iterator[Style]:
    """The most detailed first."""
    labelled = labelled_width(lines)
    pictured = pictured_width(lines) if lines > 3 else 5
    backs = BACK_WIDTHS[lines]
    if all_up:
        yield Style(labelled, labelled, backs[0])
    for end, face in ((labelled, pictured), (pictured, pictured), (labelled, 3), (pictured, 3)):
        if lines > 3 or end == labelled:
            yield from (Style(end, face, back) for back in backs)
        if face == pictured:
            yield from (Style(end, face, backs[-1], piled) for piled in (3, 2) if piled < backs[-1])
    for end in (labelled, pictured):
        yield from (Style(end, 3, 2, piled) for piled in (2, 1))
    yield from (Style(end, 3, 2, 0.5) for end in (labelled, pictured))
    yield Style(3, 3, 2, 0.25)


@lru_cache(maxsize=16)
def arrange(rows: tuple[Posts, ...], room: int, lines: int, touch: bool) -> tuple[Laid, ...]:
    """In the best style that fits. By `touch`, each guard who can be picked can be tapped."""
    all_up = not any(post.card.face_down for posts in rows for post in posts)
    laid: list[Laid] = []
    for style in _styles(lines, all_up):
        laid = _in_order([_lay(posts, style, touch) for posts in rows], rows)
        if max(map(length, laid)) <= room:
            break
    else:  # Some row scrolls, and need not push the others out too.
        modest = Style(5, 3, 2, 1)
        laid = [_lay(posts, modest, touch) for posts in rows]
    return tuple(laid)


def length(row: Laid) -> int:
    return sum(width for _, width in row)


def _lay(posts: Posts, style: Style, touch: bool) -> Laid:
    if touch and any(post.target for post in posts):
        style = Style(*(max(TAPPABLE, width) for width in style[:3]))
    laid = []
    for _, group in groupby(posts, lambda post: post._replace(target=None)):
        alike = list(group)
        card = alike[0].card
        if card.face_down and style.piled and len(alike) >= CROWD:
            width = max(NARROWEST_PILE, round(style.piled * len(alike)))
            laid.append((alike[-1]._replace(count_=len(alike)), width))
        elif card.face_down:
            laid += [(post, style.back) for post in alike]
        else:
            width = _named(style) if card.fixed or card.officer else style.face
            laid += [(post, width) for post in alike]
    if laid and not laid[-1][0].card.face_down:
        laid[-1] = (laid[-1][0], max(laid[-1][1], style.end))
    return tuple(laid)


def _named(style: Style) -> int:
    """The Castle, the Sheriff and officers have room for names, in all but the narrowest style."""
    return max(style.end, len("Sheriff ")) if style.end > TAPPABLE else style.end


def _in_order(laid: list[Laid], rows: Sequence[Posts]) -> list[Laid]:
    """Face-up guards are wider, so a row with more guards may have to be stretched."""
    for row in sorted(range(len(rows)), key=lambda row: len(rows[row])):
        fewer = (laid[other] for other in range(len(rows)) if len(rows[other]) < len(rows[row]))
        least = max(map(length, fewer), default=0) + LONGER_BY
        if laid[row] and length(laid[row]) < least:
            laid[row] = _stretched(laid[row], least - length(laid[row]))
    return laid


def _stretched(row: Laid, extra: int) -> Laid:
    """Face-down guards take the width, or else all but the end guard."""
    backs = [x for x, (post, _) in enumerate(row) if post.card.face_down]
    takers = backs or list(range(max(1, len(row) - 1)))
    widths = [width for _, width in row]
    for cell in range(extra):
        widths[takers[cell % len(takers)]] += 1
    return tuple((post, width) for (post, _), width in zip(row, widths, strict=True))


@lru_cache(maxsize=48)
def guard_line(row: Laid, room: int, lines: int, lit: Lit, pictures: bool) -> Block:
    """A line of marks over the cards. As many as fit around the cursor, or the end guard."""
    focus = next((x for x, (post, _) in enumerate(row) if post.cursor), len(row) - 1)
    shown = range(len(row))
    while len(shown) > 1 and _scrolled_length(row, shown) > room:
        shown = window(len(row), len(shown) - 1, focus)
    blocks = []
    for post, width in row[shown.start : shown.stop]:
        block = guard_cards.draw(post._replace(target=None), width, lines, lit, pictures)
        blocks.append(aimed(block, post.target) if post.target else block)
    if before := row[: shown.start]:
        blocks.insert(0, _scroller(f"‹{_count(before)}", before[-1][0], lines))
    if after := row[shown.stop :]:
        blocks.append(_scroller(f"{_count(after)}›", after[0][0], lines))
    return beside(blocks)


def _scrolled_length(row: Laid, shown: range) -> int:
    scrollers = (shown.start > 0) + (shown.stop < len(row))
    return length(row[shown.start : shown.stop]) + SCROLLER * scrollers


def _count(row: Laid) -> int:
    return sum(post.count_ for post, _ in row)


def _scroller(text: str, nearest: Post, lines: int) -> Block:
    """How many guards are out of sight. A click goes to the nearest of them."""
    rows = padded([*padded([], 1 + lines // 2), [Span(text, "accent")]], 1 + lines)
    return aimed([fit(row, SCROLLER, "centre") for row in rows], nearest.target)
