"""How strong bands and guards are (rules 13, 21, 23), with all that twists and powers change.

The rules write these values onto the board each morning, so the table needs no further sums.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.rescue.board import Band, Board
from engine.rescue.cards import Attribute, Card
from engine.rescue.effects.terms import PLAIN, Terms, terms_of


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
    for _, what, amount in terms.gains(cards):
        band = replace(band, **{what: band.value(what) + amount})
    for skill in terms.barred:
        band = replace(band, **{skill: 0})
    return band


def band_on(board: Board, day: int, leader: Card, villagers: Sequence[Card]) -> Band:
    """The band that these cards would make on a day, under the twists known so far."""
    return band_of((leader, *villagers), terms_of(board.twists_on(day), leader.power))


def spare(board: Board) -> int:
    """All that the active player could still add to one attack: Jolliness, Mead and Cookery."""
    cooked = sum(board.bands[seat].cookery * board.terms(seat).cookery for seat in board.lenders)
    return board.band.jolliness + board.band.mead + cooked


def utmost(board: Board, attribute: Attribute) -> int:
    """The active band's strength if everything were spent on it."""
    return board.band.value(attribute) + spare(board)
