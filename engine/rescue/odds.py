"""Exact odds, from the board alone.

Face-down guards are a uniform draw from the unseen of their colour. The ways to draw them are
counted as a polynomial in their total, whose coefficients are packed into one large integer, so
that Python's own arithmetic does the convolution.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from math import comb
from operator import attrgetter
from typing import NamedTuple

from engine.actions import Action
from engine.rescue import actions as do
from engine.rescue.board import Board, Cards, Outwitting, Sneaking
from engine.rescue.cards import COLOURS, Attribute, Card
from engine.rescue.rules.attacks import outermost


class Total(NamedTuple):
    """What some guards add up to in one attribute."""

    known: int
    """The sum of those that lie face up."""
    hidden: int
    """How many lie face down."""
    expected: float
    least: int
    most: int


def total(
    board: Board, attribute: Attribute, row: int, places: Iterable[int] | None = None
) -> Total:
    """The total of the guards at these places, or of the whole row."""
    guards = _at(board.rows[row].guards, places)
    backs = [guard.kind for guard in guards if guard.face_down]
    value = attrgetter(attribute)
    known = least = most = sum(map(value, guards))
    expected = float(known)
    for colour, unseen in zip(COLOURS, board.unseen, strict=True):
        if count := backs.count(colour):
            values = sorted(map(value, unseen))
            expected += count * sum(values) / len(values)
            least = least + sum(values[:count])
            most = most + sum(values[-count:])
    return Total(known, len(backs), expected, least, most)


def true_total(faces: Sequence[Cards], attribute: Attribute, row: int) -> int:
    """The total for whoever sees the `faces` of all dealt guards, as the Sheriff does."""
    return sum(guard.value(attribute) for guard in faces[row])


def _at(guards: Cards, places: Iterable[int] | None) -> Sequence[Card]:
    return guards if places is None else [guards[place] for place in places]


def target(board: Board, action: Action) -> tuple[Attribute, int, Iterable[int]] | None:
    """The attribute, row and places that a step of an attack weighs; None for other actions."""
    match action, board.pending:
        case do.AttackWit(row), _:
            return "wit", row, outermost(board, row, 1)
        case do.PressOn(), Outwitting(row, faced):
            return "wit", row, outermost(board, row, faced + 1)
        case do.Stop(), Outwitting(row, faced):
            return "wit", row, outermost(board, row, faced)
        case do.AttackBrawn(row), _:
            return "brawn", row, range(len(board.rows[row].guards))
        case do.AttackStealth(), Sneaking(row, picks):
            return "stealth", row, picks
    return None


def chance(
    board: Board, attribute: Attribute, row: int, places: Iterable[int], strength: int | None = None
) -> Fraction:
    """The chance that these guards total at most `strength`, by default the active band's."""
    guards = _at(board.rows[row].guards, places)
    value = attrgetter(attribute)
    if strength is None:
        strength = value(board.band)
    spare = strength - sum(map(value, guards))
    if spare < 0:
        return Fraction(0)
    backs = [guard.kind for guard in guards if guard.face_down]
    blue, red = (tuple(map(value, unseen)) for unseen in board.unseen)
    packed, width, ways = _totals(blue, backs.count("blue"), red, backs.count("red"))
    if width * (spare + 1) < packed.bit_length():
        packed &= (1 << width * (spare + 1)) - 1
    # Since 2**width is 1 modulo (2**width - 1), the remainder is the sum of the coefficients.
    return Fraction(packed % ((1 << width) - 1), ways)


def chance_to_defeat(
    board: Board, attribute: Attribute, row: int, places: Sequence[int], more: int = 0
) -> Fraction:
    """The chance that one attack of the active band, with `more` strength, defeats these."""
    if not board.terms().allows(attribute, len(places)):
        return Fraction(0)
    return chance(board, attribute, row, places, board.band.value(attribute) + more)


@lru_cache(maxsize=512)
def _totals(
    blue: tuple[int, ...], blues: int, red: tuple[int, ...], reds: int
) -> tuple[int, int, int]:
    """The packed ways to reach each total, the bits for each coefficient, and the ways in all."""
    ways = comb(len(blue), blues) * comb(len(red), reds)
    width = ways.bit_length() + 1
    return _draws(blue, blues, width) * _draws(red, reds, width), width, ways


def _draws(values: tuple[int, ...], count: int, width: int) -> int:
    """The packed ways to reach each total with `count` of these values."""
    if not count:
        return 1
    ways = [1] + [0] * count
    for value, copies in Counter(values).items():
        for size in range(count, 0, -1):
            for taken in range(1, min(copies, size) + 1):
                ways[size] += ways[size - taken] * comb(copies, taken) << width * value * taken
    return ways[count]
