"""Fit the weights of the chance to free Robin, and write them to engine/rescue/data/chance.json.

python benchmarks/fitting.py --games 30000

Run it after a change to the built-in cards, to `greedy`, or to `engine.rescue.judge.measures`.
"""

import argparse
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import msgspec
import numpy as np
from msgspec.structs import replace

import engine
from engine.rescue.board import COURTYARD, Board, Hidden, Position
from engine.rescue.bots.playout import advance
from engine.rescue.cards import DIFFICULTIES
from engine.rescue.effects.twists import RANKS, TWISTS
from engine.rescue.game import RULES, campaign
from engine.rescue.judge import fit, measures
from engine.rescue.rules.days import Campaign

FIRST_SEED = 1_000_000
"""Other benchmarks keep below this, so they never meet a deal that was fitted to."""
CASTLES = 4
"""How many times the last day of each game is dealt and played."""
CARELESS_DAYS = 0.15
"""The share of days with random steps in them, which lead to the nights that people reach."""
RIDGE = 2.0
"""How firmly weights are drawn towards 0, in games' worth of evidence."""
DAYS = 5
FILE = Path(fit.__file__).parent.parent / "data" / "chance.json"
MEASURED: dict[int, measures.Measures] = {}


class Night(NamedTuple):
    """A board before a deal, and what `greedy` made of it."""

    board: Board
    sequels: list[Board]
    """The next night's board, or the ends of several last days."""


def options(luck: Random) -> dict[str, Any]:
    """A way to play: any variant, on a difficulty or a rank, with or without twists."""
    outlaws = luck.randint(1, 5)
    parts = ["short"] if luck.random() < 0.2 else []
    contest = luck.choice(["", "", "", "", "", "sheriff", "rivals", "rivals"])
    if contest == "sheriff" or (contest and outlaws > 1):
        parts.append(contest)
    chosen = {"players": outlaws + ("sheriff" in parts), "variant": "+".join(parts) or None}
    if luck.random() < 0.2:
        return {**chosen, "rank": luck.choice(RANKS)}
    return {
        **chosen,
        "difficulty": luck.choice([*DIFFICULTIES, "normal", "normal"]),
        "twists": luck.sample(list(TWISTS), luck.choice([0, 0, 1, 1, 2, 3])),
        "omens": luck.random() < 0.2,
        "powers": luck.random() < 0.3,
    }


def vary(board: Board, luck: Random) -> None:
    """Change the castle a little, as a pack might."""
    board.castle = board.castle.raised(*(luck.randint(-3, 3) for _ in range(3)))
    more = luck.randint(-2, 1)
    castles = []
    for layout in board.layouts[-1]:
        rows = list(layout)
        rows[COURTYARD] = replace(rows[COURTYARD], blue=max(0, rows[COURTYARD].blue + more))
        castles.append(tuple(rows))
    board.layouts = (*board.layouts[:-1], tuple(castles))


def play_day(night: Position, seed: int, luck: Random, slips: float = 0.0) -> Position:
    """From one night to the next, with this share of the steps made at random."""
    position = night.copy()
    position.hidden.seed = str(luck.random())
    play = campaign(position)
    play.begin_day()
    until_night(play, seed, luck, slips)
    return position


def until_night(play: Campaign, seed: int, luck: Random, slips: float) -> None:
    play.until_night = True
    while play.board.to_act is not None:
        if luck.random() < slips:
            play.act(luck.choice(play.legal_actions()))
        else:
            advance(play, seed)


def record(seed: int) -> Iterator[Night]:
    luck = Random(seed)
    position = engine.new_game("rescue", seed=FIRST_SEED + seed, **options(luck)).position
    if luck.random() < 0.3:
        vary(position.board, luck)
    until_night(campaign(position), seed, luck, slips=0.3)
    for _ in position.board.schedule[1:]:
        if luck.random() < CARELESS_DAYS:
            position = play_day(position, seed, luck, slips=0.4 * luck.random())
        else:
            before = position
            position = play_day(position, seed, luck)
            yield Night(before.board, [position.board])
    yield Night(position.board, [play_day(position, seed, luck).board for _ in range(CASTLES)])


def days_after(board: Board) -> int:
    """How many days follow the one that is about to be dealt."""
    return len(board.schedule) - board.day - 1


def measured(board: Board) -> measures.Measures:
    """Most boards are both a night and a sequel."""
    if id(board) not in MEASURED:
        MEASURED[id(board)] = measures.of_the_team(board)
    return MEASURED[id(board)]


def freed(board: Board, nights: Sequence[fit.Weights]) -> float:
    """How a sequel turned out: for a night, by the weights that have been fitted so far."""
    if board.outcome:
        return float(board.robin_free)
    return fit.to_free_robin(measured(board), nights[days_after(board)])


def leads(board: Board, nights: Sequence[fit.Weights]) -> list[float]:
    seats = range(len(board.outlaws))
    if board.outcome:
        return [
            (seat in board.outcome.winners) / max(1, len(board.outcome.winners)) for seat in seats
        ]
    weights = nights[days_after(board)]
    return [freed(board, nights) * fit.to_lead(board, seat, weights) for seat in seats]


def fit_team(group: Sequence[Night], nights: Sequence[fit.Weights]) -> dict[str, list[float]]:
    """A logistic regression, by Newton's method."""
    rows = [measured(night.board) for night in group]
    names = sorted({name for row in rows for name in row if row[name]})
    plain = np.array([[row.get(name, 0.0) for name in names] for row in rows])
    scales = np.array([fit.scales(row) for row in rows])
    x = (plain[:, :, None] * scales[:, None, :]).reshape(len(group), -1)
    y = np.array([np.mean([freed(board, nights) for board in night.sequels]) for night in group])
    ridge = RIDGE * np.eye(x.shape[1])
    weights = np.zeros(x.shape[1])
    for _ in range(12):
        chances = (1 + np.tanh(x @ weights / 2)) / 2
        slope = x.T @ (y - chances) - ridge @ weights
        curve = (x.T * (chances * (1 - chances))) @ x + ridge
        weights += np.linalg.solve(curve, slope)
    return dict(zip(names, weights.reshape(len(names), -1).round(5).tolist(), strict=True))


def fit_rivals(group: Sequence[Night], nights: Sequence[fit.Weights]) -> dict[str, float]:
    """The same for a choice among the seats, given that Robin is freed."""
    tables = []
    for night in group:
        rows = [measures.of_a_rival(night.board, seat) for seat in range(len(night.board.outlaws))]
        won = np.mean([leads(board, nights) for board in night.sequels], axis=0)
        tables.append((np.array([list(row.values()) for row in rows], dtype=float), won))
    names = list(rows[0])
    weights = np.zeros(len(names))
    for _ in range(12):
        slope = -RIDGE * weights
        curve = RIDGE * np.eye(len(names))
        for x, won in tables:
            shares = np.exp(x @ weights - max(x @ weights))
            shares /= shares.sum()
            centred = x - shares @ x
            slope += won @ centred
            curve += won.sum() * (centred.T * shares) @ centred
        weights += np.linalg.solve(curve, slope)
    return dict(zip(names, weights.round(5).tolist(), strict=True))


def ranges(boards: Iterable[Board]) -> dict[str, tuple[float, float]]:
    rows = [
        measures.of_the_cards(board, RULES.cards(Position(board, Hidden(seed=""))))
        for board in boards
    ]
    columns = {name: [round(row[name], 2) for row in rows] for name in rows[0]}
    return {name: (min(column), max(column)) for name, column in columns.items()}


def fit_all(recorded: Sequence[Night]) -> fit.Fit:
    """From the castle backwards, each night is fitted to the mean estimate of the next."""
    nights: list[fit.Weights] = []
    for days in range(DAYS):
        group = [night for night in recorded if days_after(night.board) == days]
        rivals = [night for night in group if not night.board.lending]
        nights.append(fit.Weights(fit_team(group, nights), fit_rivals(rivals, nights)))
    eves = [night for night in recorded if not days_after(night.board)]
    contests = [
        end for night in eves for end in night.sequels if end.robin_free and not end.lending
    ]
    winners = np.mean([len(end.outcome.winners) for end in contests])
    by_size = [[one.board for one in eves[::5] if len(one.board.outlaws) == n] for n in range(1, 6)]
    return fit.Fit(nights, round(float(winners), 3), list(map(ranges, by_size)))


def write(fitted: fit.Fit) -> None:
    FILE.write_bytes(msgspec.json.encode(fitted) + b"\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30_000)
    games = parser.parse_args().games
    write(fit_all([night for seed in range(games) for night in record(seed)]))
