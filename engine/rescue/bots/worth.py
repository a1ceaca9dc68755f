"""What cards are worth to a band, in points of strength on the last day."""

from functools import lru_cache
from typing import NamedTuple

from engine.rescue.board import BAND_SIZE, Board, Cards, Outlaw
from engine.rescue.cards import ATTRIBUTES, COLOURS, Attribute, Card
from engine.rescue.effects.terms import PLAIN, Terms, terms_of
from engine.rescue.strength import band_of

BRAWN = 1.15
JOLLINESS = 1.25
"""Both are passed on, so less of them goes to waste than of Wit and Stealth."""
COOKERY = 3.0
MEAD = 3.0
"""A leader cooks every day, and so brews more of it."""
SCOUTING = 3.3
PRAYER = 6.6
BARRED_PRAYER = 3.6
"""When it takes two tokens to be rid of a guard."""
GUARD = 4.3
"""A typical guard of the castle, in any attribute."""


class Brings(NamedTuple):
    """What one card adds to a band."""

    wit: int
    brawn: int
    stealth: int
    worth: float


class Appraisal(dict[Card, Brings]):
    """What each card adds to a band that fights on these terms."""

    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self.wit, self.brawn, self.stealth = map(self._rate, ATTRIBUTES)
        self._unaided = band_of((), terms)

    def _rate(self, attribute: Attribute) -> float:
        """A point buys less where twists raise the guards. Half of them are of each colour."""
        raised = sum(self.terms.raised(colour, attribute) for colour in COLOURS) / 2
        return GUARD / (GUARD + raised)

    def __missing__(self, card: Card) -> Brings:
        terms = self.terms
        band = band_of((card,), self.terms)
        wit, brawn, stealth, jolliness, cookery, scouting, prayer = (
            band.value(name) - self._unaided.value(name)
            for name in (*ATTRIBUTES, "jolliness", "cookery", "scouting", "prayer")
        )
        cooked = COOKERY + MEAD * (card.kind == "leader") + terms.cookery - PLAIN.cookery
        worth = self.wit * wit + BRAWN * self.brawn * brawn + self.stealth * stealth
        worth += JOLLINESS * jolliness
        worth += cooked * cookery
        worth += SCOUTING * (terms.scouted / PLAIN.scouted) ** 0.75 * scouting
        worth += (PRAYER if terms.gate_open else BARRED_PRAYER) * prayer
        self[card] = Brings(wit, brawn, stealth, worth)
        return self[card]

    def worth(self, card: Card) -> float:
        return self[card].worth

    def best_first(self, cards: Cards) -> list[Card]:
        return sorted(cards, key=self.worth, reverse=True)


@lru_cache(maxsize=64)
def values(twists: tuple[str, ...] = (), power: str = "") -> Appraisal:
    return Appraisal(terms_of(twists, power))


def values_for(board: Board, seat: int) -> Appraisal:
    """Cards' worth under the seat's power, and the twists that are known to hold at the castle."""
    leader = board.outlaws[seat].leader
    return values(board.twists_on(len(board.schedule)), leader.power if leader else "")


@lru_cache(maxsize=1024)
def worth(card: Card) -> float:
    """To a band with no power, under no twist."""
    return values().worth(card)


def best_first(cards: Cards) -> list[Card]:
    return sorted(cards, key=worth, reverse=True)


def gain(outlaw: Outlaw, villager: Card) -> float:
    """By how much the villager beats the weakest of the band that would storm the castle."""
    own = values((), outlaw.leader.power if outlaw.leader else "")
    weakest = own.best_first(outlaw.villagers)[:BAND_SIZE][-1]
    return max(0.0, own.worth(villager) - own.worth(weakest))
