"""How strong bands and guards are (rules 13, 21, 23), with all that effects change.

The rules write these values onto the board each morning, so the table needs no further sums.
"""

from collections.abc import Sequence

from msgspec.structs import asdict, replace

from engine.rescue.board import Band, Board
from engine.rescue.cards import Attribute, Card
from engine.rescue.effects.terms import CEILINGS, PLAIN, Terms, terms_of


def band_of(cards: Sequence[Card], terms: Terms = PLAIN, mead: int = 0) -> Band:
    """The trackers and tokens that a leader and villagers add up to."""
    wit = brawn = stealth = jolliness = cookery = scouting = prayer = 0
    for card in cards:
        wit += card.wit
        brawn += card.brawn
        stealth += card.stealth
        jolliness += card.jolliness
        cookery += card.cookery
        scouting += card.scouting
        prayer += card.prayer
    band = Band(wit, brawn, stealth, jolliness, cookery, scouting, prayer, mead)
    if gains := terms.with_knacks(cards).gains(cards):
        totals = asdict(band)
        for _, what, amount in gains:
            totals[what] += amount
        band = Band(*[max(0, min(CEILINGS[what], total)) for what, total in totals.items()])
    for skill in terms.barred:
        band = replace(band, **{skill: 0})
    return band


def band_on(board: Board, day: int, leader: Card, villagers: Sequence[Card]) -> Band:
    """The band that these cards would make on a day, under the twists known so far."""
    terms = terms_of(board.twists_on(day), leader.power, board.book)
    return band_of((leader, *villagers), terms)


def spare(board: Board) -> int:
    """All that the active player could still add to one attack: Jolliness, Mead and Cookery."""
    cooked = sum(board.bands[seat].cookery * board.terms(seat).cookery for seat in board.lenders)
    drunk = board.band.mead * (1 + board.terms().gift("mead", "jolliness"))
    return board.band.jolliness + drunk + cooked


def utmost(board: Board, attribute: Attribute) -> int:
    """The active band's strength if everything were spent on it."""
    return board.band.value(attribute) + spare(board)
