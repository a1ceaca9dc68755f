"""Who is likely to win, judged between turns without playing on.

The weights are rounded from a least-squares fit of final scores in games between greedy bots.
"""

from math import exp, sqrt
from typing import NamedTuple

from engine.arithmetic import add_up
from engine.treasure.bots.fast_rules import Table

CARDS_PER_TURN = 1.5
COMES_AGAIN = 0.72
"""The share of the first deck that is discarded in time to join the second."""


def rounds_left(table: Table) -> float:
    cards: float = len(table.deck) + len(table.open)
    if not table.last_deck:
        cards += COMES_AGAIN * cards + len(table.discards)
    return cards / CARDS_PER_TURN / len(table.seats)


class Rates(NamedTuple):
    """What things are worth, in final points."""

    in_hand: float
    at_risk: float
    """The share of a loose treasure's value that is likely to be stolen."""
    to_lock: float
    a_run: float
    a_set: float


def rates(players: int, rounds: float) -> Rates:
    thieves = 0.75 if players == 3 else 1.0
    return Rates(
        4.2 * rounds / (rounds + 12),
        thieves * rounds / (rounds + 0.4),
        3.1 * thieves * rounds / (rounds + 0.7),
        1.3 / (rounds + 0.8),
        8 / (rounds + 2.4),
    )


def standings(table: Table, rounds: float) -> list[float]:
    """Each seat's expected final score, give or take an amount that is the same for all."""
    players = len(table.seats)
    in_hand, at_risk, to_lock, a_run, a_set = rates(players, rounds)
    waiting = (6.5 if rounds < 1 else 2.8) / players
    result = []
    for index, seat in enumerate(table.seats):
        points = (
            seat.score + in_hand * len(seat.hand) - waiting * ((index - table.active) % players)
        )
        points += a_run * seat.run_worth() + a_set * len(seat.sets()) + 0.3 * seat.alike.count(2)
        if loose := seat.loose:
            pairs = len(loose) - len({card // 10 for card in loose})
            risk = at_risk - 0.24 * (index == table.marian)
            points += to_lock * (len(loose) + 0.7 * pairs)
            points -= risk * sum([card % 10 for card in loose])
        result.append(points)
    return result


def chance(table: Table, seat: int) -> float:
    """The chance that the seat wins or shares the win."""
    if table.over:
        return float(seat in table.outcome().winners)
    rounds = rounds_left(table)
    points = standings(table, rounds)
    spread = 3.0 + 1.4 * sqrt(rounds)
    return 1 / add_up([exp((other - points[seat]) / spread) for other in points])
