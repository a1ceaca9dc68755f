"""An estimate of the castle's strength, and of what the bands would bring against it.

Everything is in points of strength and comes from the board alone. The constants are fitted to
games between greedy bots, so `need` is what gives them an even chance. See docs/team.md.
"""

from collections import Counter
from functools import lru_cache
from itertools import combinations
from math import fsum
from statistics import fmean

from msgspec import Struct

from engine.arithmetic import add_up
from engine.rescue.board import BAND_SIZE, COURTYARD, DECK_SIZE, WALL, Band, Board, Cards
from engine.rescue.cards import COLOURS, TIERS, Card
from engine.rescue.effects.terms import Terms
from engine.rescue.points import band_points, points, villager_points
from engine.rescue.strength import band_of

GATES = (WALL, COURTYARD)
EVENING = ("recruit", "auction", "refine")
CONTENDERS = 6
"""How many of a deck's strongest villagers are tried for its best four."""
KNACKS = 3
"""How many more are tried for their knacks."""

SLACK = (1.17, 1.085, 1.06, 1.06, 1.07)
"""For one to five outlaws, the strength that an even chance takes for each point of the guards."""
RIVALRY = 1.08
"""How many times as much rivals need as allies."""
RUSE = 1.0
"""How many blue guards each of the Sheriff's ruses is worth, with his secret swaps."""
SCHEME = 4.0
"""The points that each of his schemes costs, in `greenwood`."""
FAILURES = 0.3
"""The attacks that an outlaw fails at the castle."""
RESCUED = 0.5
"""The share of the villagers still to come who are freed, and join a deck that needs them."""
BREWED = 1.4
"""What an outlaw gains in a day besides recruits, chiefly Mead."""


class Party(Struct, frozen=True):
    """The band that one outlaw would take to the castle today."""

    leader: Card
    """An ordinary one, until the outlaw has chosen."""
    villagers: Cards
    """The best four. Until the decks are dealt it is empty, and an ordinary four are assumed."""
    band: Band
    """With the leader, the leader's power and the twists that are known."""
    strength: float
    shares: tuple[float, ...]
    """The points that each of the four brings."""


class Forecast(Struct, frozen=True):
    need: int
    """The strength that gives an even chance."""
    bring: int
    """The parties' strength as the decks are now, with Mead and the Jolliness from Sherwood."""
    expected: int
    """The same, after the recruits that are likely to come."""
    parties: tuple[Party, ...]


def forecast(board: Board) -> Forecast | None:
    """None on the last day, when the castle's guards are on the table, and with no castle."""
    if board.at_castle or not board.has_castle:
        return None
    parties = tuple(party(board, outlaw.leader, outlaw.villagers) for outlaw in board.outlaws)
    count = len(parties)
    days = len(board.schedule) - max(1, board.day)
    if board.phase in (*EVENING, "road"):
        days -= 1
    decks = [len(outlaw.villagers) if board.day else DECK_SIZE for outlaw in board.outlaws]
    sherwood = len(board.forest) + sum(deck - BAND_SIZE for deck in decks)
    bring = add_up(one.strength for one in parties) + sherwood // 3
    bring += sum(band.mead for band in board.bands)
    expected = bring + growth(board, parties) + BREWED * count * days
    return Forecast(round(need(board)), round(bring), round(expected), parties)


def party_of(board: Board, seat: int, *recruits: Card) -> Party:
    """The best band of this outlaw's own villagers and these recruits."""
    outlaw = board.outlaws[seat]
    return party(board, outlaw.leader, (*outlaw.villagers, *recruits))


def ousted(board: Board, seat: int, recruit: Card) -> Cards:
    """Those who would lose their place in the best four to the recruit."""
    staying = party_of(board, seat, recruit).villagers
    return tuple(card for card in party_of(board, seat).villagers if card not in staying)


def party(board: Board, leader: Card | None, deck: Cards) -> Party:
    """The best band that this leader could make of this deck."""
    if leader is None:
        others = [*board.spare_leaders, *(card for one in board.outlaws for card in one.offer)]
        leader = sorted(others, key=lambda card: points(band_of((card,))))[len(others) // 2]
    terms = board.castle_terms(leader)
    count = len(board.outlaws)
    if board.phase != "leaders":
        return best_party(leader, tuple(sorted(deck)), terms, count)
    ordinary = best_party(leader, _ordinary(board.box, terms), terms, count)
    return Party(leader, (), band_of((leader,), terms), ordinary.strength, ordinary.shares)


@lru_cache(maxsize=64)
def _ordinary(starting: Cards, terms: Terms) -> Cards:
    """The best four of a typical deck."""
    ranked = sorted(starting, key=lambda card: -villager_points(card, terms))
    return tuple(ranked[len(ranked) * n // (DECK_SIZE + 1)] for n in range(1, BAND_SIZE + 1))


@lru_cache(maxsize=256)
def best_party(leader: Card, deck: Cards, terms: Terms, outlaws: int) -> Party:
    """The deck must be sorted."""
    shares = {card: villager_points(card, terms) for card in deck}
    strongest = sorted(deck, key=lambda card: -shares[card])[:CONTENDERS]
    strongest += [card for card in deck if card.rule and card not in strongest][:KNACKS]
    parties = []
    for four in combinations(strongest, min(BAND_SIZE, len(strongest))):
        band = band_of((leader, *four), terms)
        strength = band_points((leader, *four), terms, outlaws)
        parties.append(Party(leader, four, band, strength, tuple(shares[card] for card in four)))
    return max(parties, key=lambda one: one.strength)


def need(board: Board) -> float:
    """The Castle, the Wall and the Courtyard of an average layout, and some strength to spare."""
    terms = board.castle_terms()
    count = len(board.outlaws)
    blue, red = mean_guards(board, terms)
    layouts = board.layouts[board.schedule[-1].period]
    gates = fmean(
        add_up(layout[row].blue * blue + layout[row].red * red for row in GATES)
        for layout in layouts
    )
    posted = RUSE * board.ruses + FAILURES * count * terms.stakes("failure").guards
    posted += sum(row in GATES for row in terms.posted_at_deal(count))
    total = gates + posted * blue + weight(terms.armed(board.castle))
    total += add_up(map(weight, board.retinue)) + SCHEME * schemes_to_come(board)
    total *= SLACK[count - 1]
    if not board.lending:
        total *= RIVALRY
    return total


def schemes_to_come(board: Board) -> int:
    """How many the Sheriff carries out before the outlaws' last attack."""
    if board.lore is None or not board.lore.schemes:
        return 0
    return (2 * len(board.outlaws) - 1) // board.lore.clock


def mean_guards(board: Board, terms: Terms) -> list[float]:
    """The weight of an average blue and an average red guard, of all that the game has."""
    seen = tuple(guard for row in board.rows for guard in row.guards if not guard.face_down)
    return _mean_guards(board.unseen, board.discards + seen, terms)


@lru_cache(maxsize=16)
def _mean_guards(unseen: tuple[Cards, ...], seen: Cards, terms: Terms) -> list[float]:
    guards = Counter(guard for pile in (*unseen, seen) for guard in pile)
    means = []
    for colour in COLOURS:
        alike = {guard: copies for guard, copies in guards.items() if guard.kind == colour}
        # Given weights, `fmean` rounds otherwise from Python 3.12 on.
        total = fsum(copies * weight(terms.armed(guard)) for guard, copies in alike.items())
        means.append(total / max(1, sum(alike.values())))
    return means


def weight(guard: Card) -> float:
    return (guard.wit + guard.brawn + guard.stealth) / 3


def growth(board: Board, parties: tuple[Party, ...]) -> float:
    """What the villagers still to come would add, if the best replaced the parties' weakest."""
    terms = tuple(board.castle_terms(one.leader) for one in parties)
    coming = [(_mean_points((v,), terms), RESCUED) for row in board.rows for v in row.villagers]
    coming += [(_mean_points((villager,), terms), 1.0) for villager in board.rescued]
    for day in board.schedule[board.day : -1]:
        layouts = board.layouts[day.period]
        tiers = [tier for layout in layouts for row in layout for tier in row.villagers]
        for tier, pile in zip(TIERS, board.piles, strict=True):
            if pile:
                share = RESCUED * tiers.count(tier) / len(layouts)
                coming.append((_mean_points(pile, terms), share))
    places = [share for one in parties for share in one.shares]
    room = float(BAND_SIZE * len(parties))
    total = add_up(share for _, share in coming) / 3 - add_up(places)  # The rest fill Sherwood.
    for worth, share in sorted([*coming, *((one, 1.0) for one in places)], reverse=True):
        total += worth * min(share, room)
        room -= min(share, room)
    return total


@lru_cache(maxsize=256)
def _mean_points(pile: Cards, terms: tuple[Terms, ...]) -> float:
    return fmean([villager_points(card, each) for card in pile for each in terms])
