"""Villagers and leaders as cards, at any size. Drawings are cached, so change only a copy."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from engine.rescue.board import Band, Outlaw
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
    framed,
    joined,
    line,
    padded,
    text_of,
    width_of,
    wrap,
)
from robin_tui.rescue.portraits import character, close_up, face, portrait
from robin_tui.rescue.wording.terms import TRACKERS, colour

Mark = Literal["", "picked", "dropped"]
MARKS = {"picked": "✓ Keep", "dropped": "✗ Drop"}


class CardSize(NamedTuple):
    width: int
    height: int


GRAND = CardSize(36, 26)
BANNER = CardSize(58, 18)
POSTER = CardSize(38, 12)
LARGE = CardSize(22, 14)
TALL = CardSize(18, 10)
WIDE = CardSize(22, 6)
CHIP = CardSize(23, 3)
SMALL = CardSize(19, 5)
PLAIN = CardSize(19, 4)
LEADERS = (GRAND, BANNER, POSTER)
OFFERED = (
    GRAND,
    LARGE,
    CardSize(19, 13),
    TALL,
    CardSize(15, 10),
    CardSize(12, 11),
    CardSize(15, 10),
)
"""For a row of recruits. The last is for when they do not all fit."""


def ink_of(name: str) -> str:
    """The role in which a tracker or a kind of token is written."""
    if name in SKILLS:
        return "skill"
    return "jolliness" if name == "mead" else name


def of_band(outlaw: Outlaw) -> list[Card]:
    """The leader, once there is one, and the day's villagers."""
    return [card for card in (outlaw.leader, *outlaw.drawn) if card]


def brings(holder: Card | Band, short: bool = False) -> list[Span]:
    """Only what the card has: "Wit 5" and "Scouting", or for short "W5" and "Scouting"."""
    values = [
        Span(f"{name[0].upper()}{n}" if short else f"{name.title()} {n}", f"{name} bold")
        for name in TRACKERS
        if (n := holder.value(name))
    ]
    skills = [
        Span(name.title() + (f" ×{n}" if n > 1 else ""), "skill")
        for name in SKILLS
        if (n := holder.value(name))
    ]
    return values + skills


def listed(card: Card | Band, width: int, height: int = 1) -> Block:
    """What the card brings, in full if there is room."""
    items = brings(card)
    if len(items) <= height > 2 and all(width_of([item]) <= width for item in items):
        return [[item] for item in items]
    for short in (False, True):
        rows: Block = [[]]
        for item in brings(card, short):
            longer = line(rows[-1], " " if short else "  ", item) if rows[-1] else [item]
            if width_of(longer) <= width or not rows[-1]:
                rows[-1] = longer
            else:
                rows.append([item])
        if len(rows) <= height:
            return rows
    return [*rows[: height - 1], clip(joined(rows[height - 1 :]), width)]


def plate(card: Card, width: int) -> Line:
    """The name, on the colour of its tier."""
    return fit(f" {card.name}", width, role=f"{card.kind} reverse bold")


def in_a_line(card: Card, width: int, name_width: int = 16) -> Line:
    """The name gives way before anything that the card brings."""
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
) -> Block:
    """With a picture, if there are `pictures` and the size has room for one."""
    if size in (WIDE, CHIP):
        return _unframed(card, size, pictures)
    inner, room = size.width - 2, size.height - 2
    role = {"picked": "good", "dropped": "dim"}.get(mark, card.kind)
    role = "accent bold" if selected else role
    tier = "" if card.kind == "starting" else card.kind.title()
    title = MARKS.get(mark, tier)
    title = f"▶ {title}".strip() if selected else title
    if size in LEADERS:
        body = _poster(card, size, pictures)
    elif size == SMALL and pictures:
        title, foot = f"{'▶' if selected else ''}{card.name}", foot or MARKS.get(mark, "")
        picture = [fit("", 6)] if mark == "dropped" else face(card)
        values = (fit(row, inner - 6, "centre") for row in listed(card, inner - 6, room))
        body = beside([picture, list(values)])
    else:
        name = wrap(Span(card.name, "dim strike" if mark == "dropped" else "bold"), inner)
        name = name[:2] if room > 2 else [clip(joined(name), inner)]
        shows = pictures and room >= 8 and mark != "dropped"
        picture = portrait(card, room >= 11, inner) if shows else []
        words = [*name, *listed(card, inner, room - len(picture) - len(name))]
        above = picture or padded([], (room - len(words)) // 2)
        body = [*above, *(fit(row, inner, "centre") for row in words)]
    ink = "bad bold" if mark == "dropped" else "good bold"
    edges = HEAVY if selected else DOUBLE if mark == "picked" else ROUND
    return framed(padded(body, room), size.width, title, Span(foot, ink), role, edges, 0)


def _poster(card: Card, size: CardSize, pictures: bool) -> Block:
    """With the card's line of character, as far as a leader's power leaves room for it."""
    width, height = size.width - 2, size.height - 2
    picture = (
        portrait(card, True) if size == POSTER else close_up(card, width if size == GRAND else 0)
    )
    picture = picture if pictures else []
    room = width - 2 - (width_of(picture[0]) if picture and size != GRAND else 0)
    words = [*wrap(Span(card.name, "bold"), room), *listed(card, room, 2 if size == GRAND else 3)]
    about = [[], *wrap(Span(character(card), "dim italic"), room)]
    if power := power_of(card):
        told = line(Span(f"{power.title}: ", "accent bold"), colour(power.sentence))
        rule = wrap(told, room)
        words += [[], *rule] if len(words) + len(rule) < height else rule
    spare = height - len(words) - (len(picture) if size == GRAND else 0)
    words += about if len(about) <= spare else []
    if size == GRAND:
        return [*picture, *(fit(row, width, "centre") for row in words)]
    picture, words = (centred(part, 0, height) for part in (picture, words))
    return beside([picture, words[:height]], gap=1)


def _unframed(card: Card, size: CardSize, pictures: bool) -> Block:
    width, height = size
    if size == CHIP:
        room = width - (7 if pictures else 0)
        words = [fit(card.name, room, role="bold"), *listed(card, room, 2)]
        return beside([face(card) if pictures else [], padded(words, height)], gap=1)
    room = width - (11 if pictures else 1)
    words = [fit(line(" ", row), room + 1) for row in padded(listed(card, room, 5), 5)]
    return [plate(card, width), *beside([portrait(card) if pictures else [], words])]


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
    size = size if pictures else PLAIN
    return in_rows(
        [draw(card, size, pictures) for card in cards], across(size, width), gap if pictures else 0
    )
