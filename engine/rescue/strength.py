"""How strong bands and guards are (rules 13, 21, 23), with all that twists and powers change.

The rules write these values onto the board each morning, so the table needs no further sums.
"""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from engine.rescue.board import Band, Board
from engine.rescue.cards import ATTRIBUTES, Attribute, Card
from engine.rescue.effects import powers
from engine.rescue.effects.kinds import PLAIN, Gain, Terms, Trait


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
    for gain in terms.gains:
        band = replace(band, **{gain.what: band.value(gain.what) + gained(gain, cards)})
    if terms.barred:
        band = replace(band, **dict.fromkeys(terms.barred - {"gate"}, 0))
    return band


def gained(gain: Gain, cards: Sequence[Card]) -> int:
    """What the effect gives a band of these cards."""
    if not gain.per:
        return gain.amount
    villagers = [card for card in cards if card.kind != "leader"]
    return gain.amount * sum(any(has(card, trait) for trait in gain.per) for card in villagers)


def has(villager: Card, trait: Trait) -> bool:
    if trait == "versatile":
        return sum(villager.value(name) > 0 for name in ATTRIBUTES) > 1
    return villager.kind == trait or getattr(villager, trait, 0) > 0


def band_on(board: Board, day: int, leader: Card, villagers: Sequence[Card]) -> Band:
    """The band that these cards would make on a day, under the twists known so far."""
    return band_of((leader, *villagers), powers.terms(board.twists_on(day), leader.power))


@lru_cache(maxsize=2048)
def armed(guard: Card, terms: Terms) -> Card:
    """A guard with the values that these terms give it. None is lowered below 1."""
    guard = guard.as_printed
    printed = (guard.wit, guard.brawn, guard.stealth)
    wit, brawn, stealth = (
        max(min(1, value), value + terms.raised(guard.kind, name))
        for name, value in zip(ATTRIBUTES, printed, strict=True)
    )
    if guard.face_down or (wit, brawn, stealth) == printed:
        return guard
    return replace(guard, wit=wit, brawn=brawn, stealth=stealth, printed=printed)


def guard_on(board: Board, day: int, guard: Card) -> Card:
    """A guard, the Castle or the Sheriff on a day, under the twists known so far."""
    return armed(guard, powers.terms(board.twists_on(day)))


def spare(board: Board) -> int:
    """All that the active player could still add to one attack: Jolliness, Mead and Cookery."""
    cooked = sum(board.bands[seat].cookery * board.terms(seat).cookery for seat in board.lenders)
    return board.band.jolliness + board.band.mead + cooked


def utmost(board: Board, attribute: Attribute) -> int:
    """The active band's strength if everything were spent on it."""
    return board.band.value(attribute) + spare(board)
