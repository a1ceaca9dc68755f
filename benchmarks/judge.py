"""How true the chance to win and the review are. README.md holds the results.

python benchmarks/judge.py calibration rescue --games 1000
python benchmarks/judge.py luck rescue --games 100
python benchmarks/judge.py blunders rescue --games 40
python benchmarks/judge.py time rescue --games 4 --against PATH_OF_ANOTHER_CHECKOUT
"""

import argparse
import os
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from time import process_time
from typing import Any

import engine
from engine import Action, State, analysis
from engine.swings import Story

FIRST_SEED = 2026
LEVELS = ("easy", "normal", "hard", "legend")
EXTRAS: tuple[dict[str, Any], ...] = (
    {},
    {},
    {"powers": True, "omens": True},
    {"variant": "short"},
    {"variant": "sheriff"},
    {"variant": "rivals"},
    {"rank": 3},
)
SEQUELS = 4
"""How many games are played on from each position whose estimate is checked."""
BLUNDER = 0.10
SCREENING = 48
CONFIRMING = 400
"""The whole games in which a random move is first tried, and then priced, if it looks dear."""


def play(state: State, slips: float = 0.0, seed: int = 0) -> State:
    """To the end. The first seat makes this share of its steps at random, and greedy the rest."""
    luck = Random(seed)
    greedy = engine.new_bot(state.game, "greedy", seed)
    while state.to_act is not None:
        if state.to_act == 0 and luck.random() < slips:
            state = state.apply(luck.choice(state.legal_actions()))
        else:
            state = state.apply(greedy.choose(state.view(state.to_act)))
    return state


def review(end: State, also: tuple[int, ...] = ()) -> Story:
    """The whole review of the first seat."""
    found = [analysis.assess(moment) for moment in analysis.moments(end, [0], also)]
    found += filter(None, map(analysis.influence, analysis.others_moves(end, 0)))
    return Story(0, found)


def usual(game: str, number: int) -> State:
    return engine.new_game(game, 2 if game == "rescue" else 4, FIRST_SEED + number)


# Calibration


def varied(game: str, number: int) -> State:
    seed = FIRST_SEED + number
    if game == "treasure":
        return engine.new_game(game, 3 + number % 4, seed)
    outlaws = 1 + number % 5
    extras = EXTRAS[number % len(EXTRAS)]
    if extras.get("variant") == "rivals" and outlaws == 1:
        extras = {}
    level = "normal" if "rank" in extras else LEVELS[number // 5 % 4]
    return engine.new_game(
        game, outlaws + (extras.get("variant") == "sheriff"), seed, level, **extras
    )


def stage(state: State, end: State) -> str:
    board = state.position.board
    if state.game == "treasure":
        return f"Quarter {1 + 4 * len(state.moves) // len(end.moves)}"
    return "The castle" if board.at_castle else f"Day {max(1, board.day)}"


def calibration(game: str, games: int) -> None:
    """One moment of each day of greedy's games, by the fifth in which its estimate falls."""
    groups = defaultdict(list)
    for number in range(games):
        end = play(varied(game, number), seed=number)
        stages = defaultdict(list)
        for state in list(end.history())[:-1]:
            stages[stage(state, end)].append(state)
        traits = end.options.traits
        for name, states in stages.items():
            view = Random(number).choice(states).view(0)
            # An imagined deal would undo the Sheriff's secret swaps.
            imagined = range(0 if traits.opponent else SEQUELS - 1)
            ends = [end.outcome, *(engine.playout(view.sample(f"check {n}"), n) for n in imagined)]
            found = view.win_chance(), fmean(0 in outcome.winners for outcome in ends)
            kind = end.options.variant or ("twists" if end.options.omens else "standard")
            for group in (name, f"{end.players - bool(traits.opponent)} players", kind):
                groups[group].append(found)
    for group, results in sorted(groups.items()):
        results.sort(key=lambda result: result[0])
        size = len(results)
        fifths = [results[size * n // 5 : size * (n + 1) // 5] for n in range(5)]
        means = [[fmean(column) for column in zip(*fifth, strict=True)] for fifth in fifths]
        cells = " | ".join(f"{100 * said:.0f}, {100 * won:.0f}" for said, won in means)
        worst = max(abs(said - won) for said, won in means)
        print(f"| {group} | {size} | {cells} | {100 * worst:.1f} |")


# The review


def luck(game: str, games: int) -> None:
    """Before the last day, or in the whole of `treasure`, for a careless first seat."""
    swings = []
    for number in range(games):
        end = play(usual(game, number), slips=0.3, seed=number)
        last = len(end.moves)
        if game == "rescue":
            last = sum(not state.position.board.at_castle for state in end.history()) - 1
        swings.append(review(end, (last,)).swing(0, last))
    for cause in ("luck", "own", "others"):
        points = [getattr(swing, cause) for swing in swings]
        print(f"{cause}: {fmean(points):+.1f} ± {stdev(points) / len(points) ** 0.5:.1f}")


def price(state: State, steps: tuple[Action, ...], deals: range) -> float:
    """What the steps cost beside greedy's move, in whole games, which owe nothing to the fit."""
    cost = 0
    for deal in deals:
        before = after = state.view(0).sample(f"price {deal}")
        for step in steps:
            after = after.apply(step)
        cost += (0 in engine.playout(before).winners) - (0 in engine.playout(after).winners)
    return cost / len(deals)


def planted(game: str) -> Iterator[tuple[State, int, float]]:
    """Greedy's games with one random move that proves dear, with its index and its price."""
    for number in count():
        luck = Random(number)
        end = play(usual(game, number))
        moment = luck.choice([one for one in analysis.moments(end, [0]) if one.played])
        before = state = list(end.history())[moment.index]
        while state.to_act == 0:
            state = state.apply(luck.choice(state.legal_actions()))
            if any(e.final or e.lifts_refusals or e.ends_move for e in state.events):
                break
        steps = state.moves[moment.index :]
        if price(before, steps, range(SCREENING)) >= BLUNDER / 2:
            cost = price(before, steps, range(SCREENING, SCREENING + CONFIRMING))
            if cost >= BLUNDER:
                yield play(state), moment.index, cost


def blunders(game: str, games: int) -> None:
    found = 0
    for _, (end, index, cost) in zip(range(games), planted(game), strict=False):
        story = review(end)
        named = index in [one.index for one in analysis.worst(story.assessments.values())]
        found += named
        loss = story.assessments[index].loss
        print(
            f"{end.moves[index]}: costs {cost:.0%}, judged {loss:.0%}, named: {named}", flush=True
        )
    print(f"{found} of {games} are among the three dearest")


def time(game: str, games: int) -> None:
    """A player who slips one step in ten. Another checkout runs this too."""
    ends = [play(usual(game, number), slips=0.1, seed=number) for number in range(games)]
    began = process_time()
    for end in ends:
        review(end)
    print(f"{Path(engine.__file__).parent.parent.name}: {(process_time() - began) / games:.1f} s")


def main() -> None:
    measures = {each.__name__: each for each in (calibration, luck, blunders, time)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=measures)
    parser.add_argument("game", choices=engine.GAMES)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--against", help="another checkout, whose engine is measured afterwards")
    arguments = parser.parse_args()
    measures[arguments.what](arguments.game, arguments.games)
    if arguments.against:
        again = [__file__, arguments.what, arguments.game, "--games", str(arguments.games)]
        other = {**os.environ, "PYTHONPATH": arguments.against}
        subprocess.run([sys.executable, *again], env=other, check=True)


if __name__ == "__main__":
    main()
