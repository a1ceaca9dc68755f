"""What cards are worth to a band, in points of strength on the last day."""

from functools import lru_cache
from operator import sub
from typing import NamedTuple

from msgspec.structs import astuple, replace

from engine.rescue.board import BAND_SIZE, Band, Board, Cards, Outlaw
from engine.rescue.cards import ATTRIBUTES, COLOURS, Attribute, Card
from engine.rescue.effects.terms import PLAIN, STANDARD, Rulebook, Terms, terms_of
from engine.rescue.points import WINS, windfalls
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
ORDINARY = 5.0
PRIZE = 0.75
"""The prize for each point by which a rescued villager's worth is more than ordinary."""
KNACK = 2.5
"""What a knack is worth where the band that it would join is not known."""
PASSING = 0.6
"""How often a band has an ally to pass anything on to."""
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
        band = band_of((card,), self.terms)
        if card.rule:
            added = self.together((card,)).worth - self.together(()).worth
            self[card] = Brings(band.wit, band.brawn, band.stealth, added)
            return self[card]
        own = Band(*map(sub, astuple(band), astuple(self._unaided)))
        worth = self._price(own, self.terms, MEAD * (card.kind == "leader"))
        self[card] = Brings(own.wit, own.brawn, own.stealth, worth)
        return self[card]

    def _price(self, band: Band, terms: Terms, mead: float = 0.0) -> float:
        """Of its trackers and tokens. `mead` is what each Cookery is worth besides."""
        reach: float = (terms.scouted / PLAIN.scouted) ** 0.75
        worth = self.wit * band.wit + BRAWN * self.brawn * band.brawn + self.stealth * band.stealth
        worth += JOLLINESS * band.jolliness
        worth += (COOKERY + mead + terms.cookery - PLAIN.cookery) * band.cookery
        worth += SCOUTING * reach * band.scouting
        worth += (PRAYER if terms.gate_open else BARRED_PRAYER) * band.prayer
        return worth

    def together(self, cards: Cards) -> Brings:
        """What cards with knacks among them add up to, which is more than each does alone."""
        band = band_of(cards, self.terms)
        terms = self.terms.with_knacks(cards)
        worth = self._price(band, terms)
        worth += windfalls(band, terms, cards, outlaws=3)
        worth += PASSING * (terms.carried("brawn") + terms.carried("jolliness"))
        worth += sum([terms.stakes(name).reward for name in ATTRIBUTES]) * WINS
        return Brings(band.wit, band.brawn, band.stealth, worth)

    def worth(self, card: Card) -> float:
        return self[card].worth

    def best_first(self, cards: Cards) -> list[Card]:
        return sorted(cards, key=self.worth, reverse=True)


@lru_cache(maxsize=256)
def values(twists: tuple[str, ...] = (), power: str = "", book: Rulebook = STANDARD) -> Appraisal:
    return Appraisal(terms_of(twists, power, book))


def expected_rules(board: Board) -> tuple[str, ...]:
    """Those that are known to hold at the castle, and the scheme that will soonest."""
    if board.scheme and len(board.outlaws) > 1:
        return (*board.castle_rules, board.scheme.name)
    return board.castle_rules


def values_for(board: Board, seat: int) -> Appraisal:
    """Cards' worth under the seat's power, and the twists that are known to hold at the castle."""
    leader = board.outlaws[seat].leader
    return values(expected_rules(board), leader.power if leader else "", board.book)


@lru_cache(maxsize=1024)
def worth(card: Card) -> float:
    """To a band with no power, under no twist. Any knack counts the same."""
    if card.rule:
        return worth(replace(card, rule="")) + KNACK
    return values().worth(card)


def best_first(cards: Cards) -> list[Card]:
    return sorted(cards, key=worth, reverse=True)


def gain(outlaw: Outlaw, villager: Card) -> float:
    """By how much the villager beats the weakest of the band that would storm the castle."""
    own = values((), outlaw.leader.power if outlaw.leader else "")
    weakest = own.best_first(outlaw.villagers)[:BAND_SIZE][-1]
    return max(0.0, own.worth(villager) - own.worth(weakest))
