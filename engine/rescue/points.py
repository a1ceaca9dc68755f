"""Bands and villagers in points of strength at the castle."""

from functools import lru_cache

from engine.rescue.board import Band, Cards
from engine.rescue.cards import ATTRIBUTES, SKILLS, Card
from engine.rescue.effects.terms import PLAIN, Terms, Trigger
from engine.rescue.strength import band_of

SCOUTED = 1.5
"""The points for each guard that a Scouting token turns up."""
PRAYER = 5.0
"""A red guard, moved into the Sheriff's row. If that is barred, it takes two tokens."""
GUARD = 4.0
"""What an attack spends on one guard, and so the most that a limit on guards lets it use."""
WINS = 2 / 3
"""How often a band wins an attack with any one attribute."""
USUAL: dict[Trigger, float] = {"failure": 0.3, "rescue": 0.2, "officer": 0.3, "mead": 2.5}
"""How often these happen to a band on the last day, or count for as much before it."""


def points(band: Band, terms: Terms = PLAIN) -> float:
    """The points of all the band's trackers and tokens."""
    tokens = terms.cookery * band.cookery + SCOUTED * terms.scouted * band.scouting
    tokens += PRAYER * band.prayer * (1 if terms.gate_open else 0.5)
    return band.wit + band.brawn + band.stealth + band.jolliness + tokens


@lru_cache(maxsize=4096)
def villager_points(villager: Card, terms: Terms) -> float:
    own = terms.with_knacks((villager,))
    return points(band_of((villager,), terms), own) - points(band_of((), terms), terms)


def band_points(cards: Cards, terms: Terms, outlaws: int) -> float:
    """What a leader and villagers can bring to bear, knacks and all."""
    band = band_of(cards, terms)
    own = terms.with_knacks(cards)
    if own is terms:
        return usable(band, terms, outlaws)
    return usable(band, own, outlaws) + windfalls(band, own, cards, outlaws)


def windfalls(band: Band, terms: Terms, cards: Cards, outlaws: int) -> float:
    """What a turn is likely to earn, beyond what any won attack earns any band."""
    if not terms.has_triggers:
        return 0.0
    total = 0.0
    for name in ATTRIBUTES:
        guards = round(band.value(name) / GUARD)
        total += WINS * terms.premium(name, cards, guards) * bool(guards)
    passing = (outlaws - 1) / outlaws
    times = {**USUAL}
    times["handed"] = passing
    for skill in SKILLS:
        times[skill] = band.value(skill)
    for trigger, often in times.items():
        total += often * terms.earnings(trigger, cards)
    return total


def usable(band: Band, terms: Terms, outlaws: int) -> float:
    """What the band can bring to bear, with the rewards of its attacks."""
    total = points(band, terms)
    for name in ATTRIBUTES:
        total -= terms.excess(name, band.value(name), GUARD)
        total += terms.stakes(name).reward * 2 / 3
    toll = band.brawn - terms.passed_on("brawn", band.brawn)
    total -= toll * (outlaws - 1) / outlaws
    total += terms.carried("jolliness") * (outlaws - 1) / outlaws
    if terms.attacks == len(ATTRIBUTES):
        return total
    if outlaws == 1:
        return total - min(band.wit, band.brawn, band.stealth)
    # Brawn is passed on, so only the band that goes last has an attribute with no attack.
    return total - min(band.wit, band.stealth) / outlaws
