"""The runs and sets in a hand, and whether a theft can be blocked."""

from fractions import Fraction
from math import comb

from engine.treasure.cards import RUN_UP_TO, Card, Cards, runs, sets
from engine.treasure.view import TreasureView


def in_runs(hand: Cards) -> set[Card]:
    return {card for top in runs(hand) for card in RUN_UP_TO[top]}


def in_sets(hand: Cards) -> set[Card]:
    return {card for three in sets(hand) for card in three}


def completes(hand: Cards, card: Card) -> tuple[Cards, Cards]:
    """The best new run and the most varied new set that the card would make; each may be empty."""
    more = tuple(sorted((*hand, card)))
    tops = set(runs(more)) - set(runs(hand))
    threes = sorted(set(sets(more)) - set(sets(hand)), key=lambda three: (len(set(three)), three))
    run = RUN_UP_TO[max(tops)] if tops else ()
    three = threes[-1] if threes else ()
    return run, three


def chance_of_block(view: TreasureView, victim: int, value: int) -> Fraction:
    """That the victim holds the value, if the cards that nobody has seen lie at random."""
    known = view.certain(victim)
    if any(card.value == value for card in known):
        return Fraction(1)
    unplaced = view.unplaced()
    unknown = view.board.players[victim].held - len(known)
    others = sum(card.value != value for card in unplaced)
    return 1 - Fraction(comb(others, unknown), comb(len(unplaced), unknown))
