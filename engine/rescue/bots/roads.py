"""Choosing a road: what each row would bring, and how likely the bands are to clear it."""

from functools import lru_cache
from math import exp
from statistics import fmean

from engine.arithmetic import add_up
from engine.rescue.board import BAND_SIZE, COURTYARD, Board, Cards
from engine.rescue.bots import aims, decks
from engine.rescue.bots.worth import best_first, worth
from engine.rescue.cards import ATTRIBUTES, TIERS, Card, RowPlan
from engine.rescue.effects.terms import Terms, terms_of
from engine.rescue.forecast import mean_guards, weight
from engine.rescue.lore import Road
from engine.rescue.points import band_points
from engine.rescue.rules import named

EFFICIENCY = 0.8
"""The share of the bands' strength that ends up defeating guards."""
DOUBT = 0.12
"""By what share of that a day usually goes better or worse."""
AMBUSH = 0.5
"""The chance that an officer falls although his row does not."""
FOREST = 1 / 3


def best_roads(board: Board) -> list[int]:
    return sorted(range(len(board.roads)), key=lambda road: -promise(board, board.roads[road]))


def promise(board: Board, road: Road) -> float:
    """The points of strength that the road is likely to bring, less the officers that it leaves."""
    people = [named.card_of(board, name) for row in road.rows for name in row.officers]
    rules = (*board.standing, *road.twists, *(officer.rule for officer in people if officer))
    terms = terms_of(rules, "", board.book)
    reach = max(1.0, EFFICIENCY * _strength(board, rules))
    costs = [_cost(board, terms, row, index) for index, row in enumerate(road.rows)]
    if board.ballad and board.ballad.days[board.day].castle:
        return reach - add_up(costs[: COURTYARD + 1])
    prospects = []
    total = 0.0
    for row, cost in zip(road.rows, costs, strict=True):
        prize = add_up(_villagers(board, row))
        for officer in _cards(board, row.officers):
            bounty = aims.for_an_officer(board, officer)
            prize += (1 - AMBUSH) * bounty
            total += AMBUSH * bounty - board.has_castle * (aims.RULE + weight(officer))
        prospects.append((prize, cost))
    spent = 0.0
    for prize, cost in sorted(prospects, key=lambda each: -each[0] / each[1]):
        spent += cost
        total += prize / (1 + exp(min(50.0, (spent / reach - 1) / DOUBT)))
    return total


def _cards(board: Board, names: tuple[str, ...]) -> list[Card]:
    return [card for name in names if (card := named.card_of(board, name))]


def _strength(board: Board, rules: tuple[str, ...]) -> float:
    """Of ordinary bands from what is left to draw."""
    total = 0.0
    for outlaw in board.outlaws:
        assert outlaw.leader is not None
        terms = terms_of(rules, outlaw.leader.power, board.book)
        cards = outlaw.drawn + outlaw.deck
        hands = [cards] if len(cards) <= BAND_SIZE else [cards[::2], cards[1::2]]
        for hand in hands:
            band = (outlaw.leader, *hand[:BAND_SIZE])
            total += band_points(band, terms, len(board.outlaws)) / len(hands)
    return total


def _cost(board: Board, terms: Terms, row: RowPlan, index: int) -> float:
    blue, red = mean_guards(board, terms)
    posted = terms.posted_at_deal(len(board.outlaws)).count(index)
    posted += terms.stakes("rescue").guards // 2
    cost = (row.blue + posted + terms.stakes("failure").guards / 2) * blue + row.red * red
    for officer in _cards(board, row.officers):
        rallied = [terms.rallied(officer.rule, name, row.blue + row.red) for name in ATTRIBUTES]
        cost += weight(officer) + sum(rallied) / 3
    return max(1.0, cost)


def _villagers(board: Board, row: RowPlan) -> list[float]:
    """What each would add to the deck that wants it most."""
    prisoners = _cards(board, row.prisoners)
    strangers = [_ordinary(board.piles[TIERS.index(tier)]) for tier in row.villagers]
    prizes = [aims.for_the_goal(board, card) for card in (*prisoners, *strangers)]
    if board.day + 1 == len(board.schedule):
        return prizes
    hosts = [
        (decks.role(board, seat, as_a_team=False), outlaw.villagers)
        for seat, outlaw in enumerate(board.outlaws)
    ]
    prizes += [FOREST + max(decks.adds(*host, card) for host in hosts) for card in prisoners]
    weakest = fmean([worth(decks.best_band(*host)[1][-1]) for host in hosts])
    for card in strangers:
        prizes.append(FOREST + max(0.0, worth(card) - weakest) + decks.RESERVES * worth(card))
    return prizes


@lru_cache(maxsize=32)
def _ordinary(pile: Cards) -> Card:
    return best_first(pile)[len(pile) // 2] if pile else Card("bronze")
