"""Bands and villagers in points of strength at the castle."""

from functools import lru_cache

from engine.rescue.board import Band
from engine.rescue.cards import ATTRIBUTES, Card
from engine.rescue.effects.terms import PLAIN, Terms
from engine.rescue.strength import band_of

SCOUTED = 1.5
"""The points for each guard that a Scouting token turns up."""
PRAYER = 5.0
"""A red guard, moved into the Sheriff's row. If that is barred, it takes two tokens."""
GUARD = 4.0
"""What an attack spends on one guard, and so the most that a limit on guards lets it use."""


def points(band: Band, terms: Terms = PLAIN) -> float:
    """The points of all the band's trackers and tokens."""
    tokens = terms.cookery * band.cookery + SCOUTED * terms.scouted * band.scouting
    tokens += PRAYER * band.prayer * (1 if terms.gate_open else 0.5)
    return band.wit + band.brawn + band.stealth + band.jolliness + tokens


@lru_cache(maxsize=4096)
def villager_points(villager: Card, terms: Terms) -> float:
    return points(band_of((villager,), terms), terms) - points(band_of((), terms), terms)


def usable(band: Band, terms: Terms, outlaws: int) -> float:
    """What the band can bring to bear, with the rewards of its attacks."""
    total = points(band, terms)
    for name in ATTRIBUTES:
        total -= terms.excess(name, band.value(name), GUARD)
        total += terms.stakes(name).reward * 2 / 3
    toll = band.brawn - terms.passed_on("brawn", band.brawn)
    total -= toll * (outlaws - 1) / outlaws
    if terms.attacks == len(ATTRIBUTES):
        return total
    if outlaws == 1:
        return total - min(band.wit, band.brawn, band.stealth)
    # Brawn is passed on, so only the band that goes last has an attribute with no attack.
    return total - min(band.wit, band.stealth) / outlaws
