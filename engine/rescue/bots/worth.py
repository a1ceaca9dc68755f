"""What cards are worth to a band, in points of strength on the last day."""

from functools import lru_cache

from engine.rescue.board import BAND_SIZE, Cards, Outlaw
from engine.rescue.cards import Card

BRAWN = 1.15
JOLLINESS = 1.25
"""Both are passed on, so less of them goes to waste than of Wit and Stealth."""
COOKERY = 3.0
MEAD = 3.0
"""A leader cooks every day, and so brews more of it."""
SCOUTING = 3.3
PRAYER = 6.6


@lru_cache(maxsize=1024)
def worth(card: Card) -> float:
    trackers = card.wit + BRAWN * card.brawn + card.stealth + JOLLINESS * card.jolliness
    cookery = COOKERY + MEAD * (card.kind == "leader")
    return trackers + cookery * card.cookery + SCOUTING * card.scouting + PRAYER * card.prayer


def best_first(cards: Cards) -> list[Card]:
    return sorted(cards, key=worth, reverse=True)


def gain(outlaw: Outlaw, villager: Card) -> float:
    """By how much the villager beats the weakest of the band that would storm the castle."""
    return max(0.0, worth(villager) - worth(best_first(outlaw.villagers)[:BAND_SIZE][-1]))
