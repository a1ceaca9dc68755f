"""A seat's chance to win, from a board at night. benchmarks/fitting.py finds the weights."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from math import exp, sqrt, tanh

import msgspec

from engine.arithmetic import add_up
from engine.rescue.board import Board
from engine.rescue.cards import Card
from engine.rescue.judge import measures

MARGIN = 0.25
"""By what share a pack may differ from the cards that were fitted to, in any one measure."""


class Weights(msgspec.Struct):
    """For the nights with one number of days to come."""

    team: dict[str, list[float]]
    """For each measure, a weight to go with each of `scales`."""
    rivals: dict[str, float]


class Fit(msgspec.Struct):
    nights: list[Weights]
    """The castle's eve comes first."""
    winners: float
    """How many rivals win on average if Robin is freed, since a tie is shared."""
    ranges: list[dict[str, tuple[float, float]]]
    """For one to five outlaws, the least and the most of each measure of the cards."""


@cache
def fitted() -> Fit:
    data = files("engine.rescue").joinpath("data", "chance.json").read_bytes()
    return msgspec.json.decode(data, type=Fit)


def applies(board: Board, cards: Iterable[Card]) -> bool:
    """Whether the game's cards and layouts are like those that were fitted to."""
    ranges = fitted().ranges[len(board.outlaws) - 1]
    found = measures.of_the_cards(board, cards)
    return all(
        least * (1 - MARGIN) <= found[name] <= most * (1 + MARGIN)
        for name, (least, most) in ranges.items()
    )


def chance(board: Board, seat: int) -> float:
    weights = fitted().nights[len(board.schedule) - board.day - 1]
    freed = to_free_robin(measures.of_the_team(board), weights)
    if seat == len(board.outlaws):
        return 1 - freed
    if board.lending:
        return freed
    return freed * min(1.0, fitted().winners * to_lead(board, seat, weights))


def scales(team: measures.Measures) -> tuple[float, ...]:
    """A point of strength counts for less in a larger team, and a lone outlaw is a case apart.

    So is a plain game, of which the measures tell more than of one with twists.
    """
    outlaws = team["outlaws"]
    sizes = 1 / sqrt(outlaws), 1 / outlaws
    return (*sizes, float(outlaws == 1), *(team["plain"] * size for size in sizes))


def to_free_robin(team: measures.Measures, weights: Weights) -> float:
    size = scales(team)
    lead = add_up(
        value * weight * scale
        for name, value in team.items()
        for weight, scale in zip(weights.team.get(name, ()), size, strict=False)
    )
    return (1 + tanh(lead / 2)) / 2


def to_lead(board: Board, seat: int, weights: Weights) -> float:
    standings = []
    for rival in range(len(board.outlaws)):
        found = measures.of_a_rival(board, rival)
        standings.append(add_up(value * weights.rivals[name] for name, value in found.items()))
    shares = [exp(standing - max(standings)) for standing in standings]
    return shares[seat] / add_up(shares)
