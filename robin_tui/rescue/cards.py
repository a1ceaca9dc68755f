"""Villagers and leaders as cards, at any size. Drawings are cached, so change only a copy."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from engine.rescue.board import Band
from engine.rescue.cards import SKILLS, Card
from engine.rescue.effects.powers import power_of
from robin_tui.drawing.spans import (
    DOUBLE,
    HEAVY,
    ROUND,
    Block,
    Line,
    Span,
    beside,
    cells,
    centred,
    clip,
    fit,
    flowed,
    framed,
    joined,
    line,
    padded,
    text_of,
    width_of,
    wrap,
)
from robin_tui.rescue.cast import character
from robin_tui.rescue.portraits import TINY, close_up, face, picture, portrait
from robin_tui.rescue.wording.in_force import Rule
from robin_tui.rescue.wording.terms import TRACKERS, colour, counted, family_of

Mark = Literal["", "picked", "dropped"]
MOODS = {"boon": "good", "bane": "bad", "mixed": "accent"}
MARKS = {"picked": "✓ Keep", "dropped": "✗ Drop"}


class CardSize(NamedTuple):
    width: int
    height: int


GRAND = CardSize(36, 26)
BANNER = CardSize(58, 18)
POSTER = CardSize(38, 12)
HANDBILL = CardSize(42, 9)
LARGE = CardSize(22, 14)
TALL = CardSize(18, 10)
WIDE = CardSize(22, 6)
CHIP = CardSize(23, 3)
SMALL = CardSize(19, 5)
PLAIN = CardSize(19, 4)
SLIP = CardSize(19, 3)
LEADERS = (GRAND, BANNER, POSTER, HANDBILL)
OFFERED = (
    GRAND,
    LARGE,
    CardSize(19, 13),
    TALL,
    CardSize(15, 10),
    CardSize(12, 11),
    SMALL,
    SLIP,
    CardSize(15, 10),
)
"""For a row of recruits. The last is for when they do not all fit."""


def ink_of(name: str) -> str:
    """The role in which a tracker or a kind of token is written."""
    if name in SKILLS:
        return "skill"
    return "jolliness" if name == "mead" else name


def brings(holder: Card | Band, short: bool = False) -> list[Span]:
    """Only what the card has: "Wit 5" and "Scouting", or for short "W5" and "Scouting"."""
    spans = []
    for name in TRACKERS:
        if value := holder.value(name):
            label = name[0].upper() if short else f"{name.title()} "
            spans.append(Span(f"{label}{value}", f"{name} bold"))
    for name in SKILLS:
        count = holder.value(name)
        if count > 1:
            spans.append(Span(f"{name.title()} ×{count}", "skill"))
        elif count:
            spans.append(Span(name.title(), "skill"))
    if isinstance(holder, Band) and holder.mead:
        spans.append(Span(counted("mead", holder.mead), ink_of("mead")))
    return spans + [Span(family, "good italic") for family in family_of(holder)]


def rule_line(rule: Rule) -> Line:
    return line(Span(f"{rule.heading}: ", f"{MOODS[rule.mood]} bold"), colour(rule.sentence))


def listed(card: Card | Band, width: int, height: int = 1) -> Block:
    """What the card brings, in full if there is room."""
    items = brings(card)
    if height > 2 and len(items) <= height and all(cells(item.text) <= width for item in items):
        return [[item] for item in items]
    rows = flowed(items, width, "  ") or [[]]
    if len(rows) > height or max(map(width_of, rows)) > width:
        rows = flowed(brings(card, short=True), width) or [[]]
    if len(rows) <= height:
        return rows
    return [*rows[: height - 1], clip(joined(rows[height - 1 :]), width)]


def plate(card: Card, width: int) -> Line:
    """The name, on the colour of its tier."""
    return fit(f" {card.name}", width, role=f"{card.kind} reverse bold")


def in_a_line(card: Card, width: int, name_width: int = 16) -> Line:
    """If the line is too short, the name is cut before anything that the card brings."""
    values = listed(card, width - min(name_width, cells(card.name)) - 2)[0]
    if text_of(values).endswith("…"):
        values = joined(brings(card, short=True))
    room = max(6, min(name_width, width - width_of(values) - 2))
    name = fit(card.name, room, role="leader" if card.kind == "leader" else "")
    return fit(line(name, " ", values), width)


@lru_cache(maxsize=64)
def draw(
    card: Card,
    size: CardSize,
    pictures: bool = True,
    selected: bool = False,
    mark: Mark = "",
    foot: str = "",
    rule: str = "",
) -> Block:
    """With a picture, and the `rule` that is its knack, as far as the size has room for them."""
    if size == CHIP:
        return _chip(card, pictures)
    if size == WIDE:
        return wide(card, size, pictures, rule)
    title = MARKS.get(mark, card.kind.title())
    if card.kind == "starting" and not mark:
        title = ""
    if selected:
        title = f"▶ {title}".strip()
    if size in LEADERS:
        body = _poster(card, size, pictures, rule)
    elif size == SLIP or (size == SMALL and pictures):
        title = f"▶{card.name}" if selected else card.name
        foot = foot or MARKS.get(mark, "")
        body = [fit(listed(card, size.width - 2)[0], size.width - 2, "centre")]
        if size == SMALL:
            body = _small(card, dropped=mark == "dropped")
    else:
        body = _upright(card, size, pictures, rule, dropped=mark == "dropped")
    role, edges = _frame(card, selected, mark)
    footer = Span(foot, "bad bold" if mark == "dropped" else "good bold")
    return framed(padded(body, size.height - 2), size.width, title, footer, role, edges, pad=0)


def _frame(card: Card, selected: bool, mark: Mark) -> tuple[str, str]:
    """Its role and its edges."""
    if selected:
        return "accent bold", HEAVY
    if mark == "picked":
        return "good", DOUBLE
    if mark == "dropped":
        return "dim", ROUND
    return card.kind, ROUND


def _small(card: Card, dropped: bool) -> Block:
    """A face, and beside it what the card brings."""
    width = SMALL.width - 2 - TINY
    drawn = [fit("", TINY)] if dropped else face(card)
    values = [fit(row, width, "centre") for row in listed(card, width, SMALL.height - 2)]
    return beside([drawn, values])


def _upright(card: Card, size: CardSize, pictures: bool, rule: str, dropped: bool) -> Block:
    """A portrait over the name and what the card brings."""
    width = size.width - 2
    height = size.height - 2
    name = wrap(Span(card.name, "dim strike" if dropped else "bold"), width)
    if height > 2:
        name = name[:2]
    else:
        name = [clip(joined(name), width)]
    drawn = []
    if pictures and height >= 8 and not dropped:
        drawn = portrait(card, height >= 11, width)
    words = [*name, *listed(card, width, height - len(drawn) - len(name))]
    if rule:  # The picture shrinks to make room for it.
        in_full = [*name, *listed(card, width, 2), *wrap(colour(rule), width)]
        for smaller in (drawn, portrait(card, False, width), face(card, width)) if drawn else ([],):
            if len(smaller) + len(in_full) <= height:
                drawn = smaller
                words = in_full
                break
    above = drawn or padded([], (height - len(words)) // 2)
    return [*above, *(fit(row, width, "centre") for row in words)]


def _poster(card: Card, size: CardSize, pictures: bool, rule: str) -> Block:
    """The picture is over the words on the grandest card, and beside them on the others."""
    width = size.width - 2
    height = size.height - 2
    drawn = _poster_picture(card, size) if pictures else []
    if size == GRAND:
        words = _poster_words(card, rule, width - 2, height, 2, len(drawn))
        return [*drawn, *(fit(row, width, "centre") for row in words)]
    room = width - 2 - max(map(width_of, drawn), default=0)
    words = _poster_words(card, rule, room, height, 2 if size == HANDBILL else 3)
    return beside([centred(drawn, 0, height), centred(words, 0, height)[:height]], gap=1)


def _poster_picture(card: Card, size: CardSize) -> Block:
    if size == HANDBILL:
        return portrait(card)
    if size == POSTER:
        return portrait(card, large=True)
    if size == GRAND:
        return close_up(card, size.width - 2)
    return close_up(card)


def _poster_words(
    card: Card, knack: str, width: int, height: int, value_lines: int, picture_lines: int = 0
) -> Block:
    """With the card's line of character, if a power or a knack leaves room for it."""
    words = [*wrap(Span(card.name, "bold"), width), *listed(card, width, value_lines)]
    rule = wrap(colour(knack), width) if knack else []
    if power := power_of(card):
        rule = wrap(rule_line(Rule(power.title, power.sentence)), width)
    if rule:
        if len(words) + len(rule) < height:
            words.append([])
        words += rule
    about = [[], *wrap(Span(character(card), "dim italic"), width)]
    if picture_lines + len(words) + len(about) <= height:
        words += about
    return words


def _chip(card: Card, pictures: bool) -> Block:
    drawn = []
    room = CHIP.width
    if pictures:
        drawn = face(card)
        room -= TINY + 1
    words = [fit(card.name, room, role="bold"), *listed(card, room, 2)]
    return beside([drawn, padded(words, CHIP.height)], gap=1)


@lru_cache(maxsize=32)
def wide(card: Card, size: CardSize, pictures: bool, rule: str = "") -> Block:
    """The name, over a picture and what the card brings. It has 4, 6 or 9 lines."""
    drawn = picture(card, size.height) if pictures else []
    room = size.width - 1 - max(map(width_of, drawn), default=0)
    lines = size.height - 1
    values = [*padded([], lines // 7), *listed(card, room, lines)]
    in_full = [*listed(card, room, 2), *wrap(colour(rule), room)]
    if rule and len(in_full) <= lines:
        values = in_full
    words = [fit(line(" ", row), room + 1, role="text") for row in padded(values, lines)]
    return [plate(card, size.width), *beside([drawn, words])]


@lru_cache(maxsize=8)
def back(size: CardSize) -> Block:
    """A villager who has not been turned up yet."""
    pattern = [line("░" * (size.width - 2), role="edge")] * (size.height - 2)
    return framed(pattern, size.width, pad=0)


def across(size: CardSize, width: int) -> int:
    """How many such cards fit side by side."""
    return max(1, (width + 1) // (size.width + 1))


def in_rows(drawn: Sequence[Block], columns: int, gap: int = 0) -> Block:
    rows = [
        beside(drawn[first : first + columns], gap=1) for first in range(0, len(drawn), columns)
    ]
    return [part for row in rows for part in (*padded([], gap), *row)][gap:]


def spread(
    cards: Sequence[Card], width: int, pictures: bool, size: CardSize = WIDE, gap: int = 1
) -> Block:
    """As many to a line as fit."""
    if not pictures:
        size = PLAIN
        gap = 0
    return in_rows([draw(card, size, pictures) for card in cards], across(size, width), gap)
