"""The chances of the active band against a row of real guards, as if dealt from full decks."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from engine.piles import without
from engine.rescue.bets import best_bet, chance_to_clear
from engine.rescue.board import Row
from engine.rescue.cards import BACKS, COLOURS, Attribute, Card
from engine.rescue.packs import built_in
from engine.tally.standing import Standing

LONGEST_ROW = 20


class Chance(NamedTuple):
    guards: int
    """How many the best bet takes on."""
    best: Fraction
    whole: Fraction
    """Of defeating the whole row."""


def chance(standing: Standing, name: Attribute, cards: Sequence[Card] = ()) -> Chance | None:
    """None with no row, or with one that is too long for the decks.

    With no `cards`, the built-in guards serve, since they have the published ranges and means.
    """
    row = standing.row
    if row is None or row.red + row.blue > LONGEST_ROW:
        return None
    cards = cards or built_in().cards
    blue, red = (tuple(card for card in cards if card.kind == kind) for kind in COLOURS)
    if row.blue > len(blue) or row.red > len(red):
        return None
    guards = [BACKS["red"]] * row.red + [BACKS["blue"]] * row.blue
    seen: list[Card] = []
    if name in row.end:
        kind = guards[-1].kind
        guards[-1] = replace(Card(kind), **{name: row.end[name]})
        seen = [card for card in cards if card.kind == kind and card.value(name) == row.end[name]]
    if row.blue:
        blue = without(blue, seen[:1])
    else:
        red = without(red, seen[:1])
    board = replace(standing.board, rows=(Row(guards=tuple(guards)),), unseen=(blue, red))
    bet = best_bet(board, name, 0)
    return Chance(len(bet.places), bet.chance, chance_to_clear(board, name, 0))
