"""Villagers, leaders and guards as cards."""

from collections.abc import Sequence

from engine.rescue.board import Band
from engine.rescue.cards import ATTRIBUTES, SKILLS, Card
from robin_tui.look.ink import (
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
)
from robin_tui.rescue.terms import TRACKERS, tokens_of, values_of
from robin_tui.widgets.menu import CURSOR

WIDTH = 18
BACKS = {"blue": "░", "red": "▓"}
EDGES = {"blue": "─", "red": "═", "castle": "█", "sheriff": "★"}
"""Under a face-up guard, so that his colour can be told without colour."""


def figures(holder: Card | Band) -> Line:
    return joined(
        Span(
            f"{name[0].upper()}{holder.value(name)}",
            f"{name} bold" if holder.value(name) else "dim",
        )
        for name in TRACKERS
    )


def skills(holder: Card | Band, room: int) -> Line:
    text = " ".join(tokens_of(holder))
    if len(text) > room:
        text = " ".join(token[:4].strip() + token.partition(" ×")[2] for token in tokens_of(holder))
    return [Span(text, "skill")]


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
        foot = talents if any(map(card.value, SKILLS)) else line(tier, role=role)
        return framed([values], WIDTH, Span(card.name, "bold"), foot, role, edges, pad=0)
    title = line(Span("▶" * selected, CURSOR), "✓ Kept" if kept else tier, role=role)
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


def guard(card: Card, size: int, attribute: str | None, lit: str = "") -> Block:
    """`size` is the columns that he may take: 4 is framed, 3 lettered, 2 bare figures.

    `attribute` is the value in question, and `lit` the role of a guard who is singled out.
    """
    ink = card.kind if card.kind in BACKS else "accent"
    if card.face_down:
        face = [[Span(BACKS[card.kind] * min(2, size - 1), ink)]] * 3
    else:
        ground = f"on_{card.kind}" if card.kind in BACKS else "on_band"
        face = []
        for name in ATTRIBUTES:
            value = card.value(name)
            text = f"{name[0].upper()}{value}" if size > 2 and value < 10 else str(value)
            weight = "bold" if attribute in (None, name) else ""
            reverse = " reverse" if lit and attribute == name else ""
            face.append([Span(text, f"{name if weight else 'dim'} {ground} {weight}{reverse}")])
    if size < 4:
        return [fit(row, max(size, len(row[0].text) + 1)) for row in face]
    edges = HEAVY if lit else DOUBLE if card.kind != "blue" and not card.face_down else ROUND
    foot = {"castle": "██", "sheriff": "★★"}.get(card.kind, "")
    return framed(face, max(4, len(face[0][0].text) + 2), foot, "", lit or ink, edges, pad=0)
