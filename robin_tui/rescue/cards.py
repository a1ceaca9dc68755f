"""Villagers, leaders and guards as cards. Drawings are cached, so change only a copy."""

import re
from collections.abc import Sequence
from functools import lru_cache

from engine.rescue.board import Band
from engine.rescue.cards import ATTRIBUTES, Card
from robin_tui.drawing.spans import (
    DOUBLE,
    HEAVY,
    ROUND,
    Block,
    Line,
    Span,
    beside,
    fit,
    framed,
    joined,
    line,
    width_of,
)
from robin_tui.rescue.wording.terms import TRACKERS, tokens_of, values_of

WIDTH = 18
BACKS = {"blue": "░", "red": "▓"}
EDGES = {"blue": "─", "red": "═"}
"""Under a face-up guard, so that his colour can be told without colour."""
FIXED_WIDTH = 9
"""The most that the Castle or the Sheriff takes."""


def figures(holder: Card | Band) -> Line:
    return joined(
        Span(
            f"{name[0].upper()}{holder.value(name)}",
            f"{name} bold" if holder.value(name) else "dim",
        )
        for name in TRACKERS
    )


def skills(holder: Card | Band, room: int) -> Line:
    """In full, in short or by initials, whichever fits."""
    full = " ".join(tokens_of(holder))
    short = re.sub(r"ery|ing|er| ×", "", full)
    initials = re.sub(r"[a-z]", "", short)
    return [Span(next((text for text in (full, short) if len(text) <= room), initials), "skill")]


@lru_cache(maxsize=64)
def villager(card: Card, height: int = 4, selected: bool = False, kept: bool = False) -> Block:
    """Three, four or five lines tall."""
    role = "accent bold" if selected else "good" if kept else card.kind
    edges = HEAVY if selected else DOUBLE if kept else ROUND
    name, values = (
        fit(card.name, WIDTH - 2, "centre", role="bold"),
        fit(figures(card), WIDTH - 2, "centre"),
    )
    tier = "" if card.kind == "starting" else card.kind.title()
    talents = skills(card, WIDTH - 4)
    if height == 3:
        brief = skills(card, WIDTH - 5 - len(tier)) if tier else talents
        foot = joined(span for span in (Span(tier, role), *brief) if span.text)
        return framed([values], WIDTH, Span(card.name, "bold"), foot, role, edges, pad=0)
    title = line("▶ " * selected, f"✓ Kept {tier}".strip() if kept else tier, role=role)
    if height == 4:
        return framed([name, values], WIDTH, title, talents, role, edges, pad=0)
    return framed(
        [name, values, fit(talents, WIDTH - 2, "centre")], WIDTH, title, "", role, edges, pad=0
    )


def spread(cards: Sequence[Card], width: int, height: int = 4) -> Block:
    """As many to a line as fit. With no width, in words."""
    if not width:
        return [line(f"{card.name}: {values_of(card)}") for card in cards]
    across = max(1, (width + 1) // (WIDTH + 1))
    rows = (cards[first : first + across] for first in range(0, len(cards), across))
    return [part for row in rows for part in beside((villager(c, height) for c in row), gap=1)]


@lru_cache(maxsize=64)
def guard(card: Card, size: int, attribute: str | None, lit: str = "") -> Block:
    """`size` is the columns that he may take: 6 or 4 is framed, 3 lettered, 2 bare figures.

    `attribute` is the value in question, and `lit` the role of a guard who is singled out.
    """
    ink = "accent" if card.fixed else card.kind
    face = [[Span(BACKS[ink] * (size - 1 - (size > 3)), ink)]] * 3 if card.face_down else []
    for name in ATTRIBUTES * (not card.face_down):
        letter, value = name[0].upper(), card.value(name)
        if card.fixed or size == 6:
            text = f"{letter}{value:>2}".center(7 if card.fixed else 4)
        else:
            text = letter * (size > 2 and value < 10) + str(value)
        role = f"{name} bold" if attribute in (None, name) else "dim"
        role += " reverse" * bool(lit and attribute == name)
        face.append([Span(text, f"{role} on_{'band' if card.fixed else card.kind}")])
    inner = max(map(width_of, face))
    if size < 4:
        return [fit(row, max(size, inner + 1)) for row in face]
    edges = HEAVY if lit else ROUND if card.kind == "blue" or card.face_down else DOUBLE
    title = card.kind.title() * card.fixed
    return framed(face, inner + 2, title, "", lit or ink, edges, pad=0)
