"""Random play through the public interface, per CPU second, beside OpenSpiel and PettingZoo.

    pip install -e ".[bench]"
    python benchmarks/random_play.py

The games take turns in short rounds, so that a busy machine slows them all alike. Dealing and
OpenSpiel's chance moves cost time but are not decisions. The exit status is 1 if a ratio is
below its target.
"""

import os
import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from random import Random
from time import process_time
from typing import Any

import click

import engine

YARDSTICK = "python_block_dominoes"
OPEN_SPIEL = (YARDSTICK, "gin_rummy", "hanabi")
POKER = "texas_holdem_v4"
TARGETS = {
    "rescue": 3.0,
    "treasure": 4.0,
    "rescue, with views": 1.5,
    "treasure, with views": 1.5,
    "rescue environment": 1.5,
    "treasure environment": 1.5,
}
ROUNDS = 30

Game = Callable[[Random], int]
"""Plays once, and returns the number of decisions."""


def play(name: str, luck: Random) -> int:
    """Like `play_open_spiel`: ask the state for its legal actions, and apply one."""
    state = engine.new_game(name, players=3, seed=luck.getrandbits(64))
    while state.outcome is None:
        state = state.apply(luck.choice(state.legal_actions()))
    return len(state.moves)


def play_with_views(name: str, luck: Random) -> int:
    """As a bot plays, with a view for each decision."""
    state = engine.new_game(name, players=3, seed=luck.getrandbits(64))
    bot = engine.new_bot(name, "random", luck.getrandbits(64))
    while state.outcome is None:
        state = state.apply(bot.choose(state.view(state.to_act)))
    return len(state.moves)


def play_open_spiel(game: Any, luck: Random) -> int:
    state, decisions = game.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            outcomes, odds = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(luck.choices(outcomes, odds)[0])
        else:
            state.apply_action(luck.choice(state.legal_actions()))
            decisions += 1
    return decisions


def play_environment(env: Any, luck: Random) -> int:
    """As a learner plays, with an observation and a mask for each step."""
    env.reset()
    steps = 0
    for _ in env.agent_iter():
        seen, _, terminated, truncated, _ = env.last()
        if terminated or truncated:
            env.step(None)
        else:
            env.step(luck.choice(seen["action_mask"].nonzero()[0].tolist()))
            steps += 1
    return steps


def decision_games() -> dict[str, Game]:
    games: dict[str, Game] = {}
    for name in engine.GAMES:
        games[name] = partial(play, name)
        games[f"{name}, with views"] = partial(play_with_views, name)
    pyspiel = import_module("pyspiel")
    import_module("open_spiel.python.games.block_dominoes")
    return games | {name: partial(play_open_spiel, pyspiel.load_game(name)) for name in OPEN_SPIEL}


def environment_games() -> dict[str, Game]:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    make = import_module("engine.pettingzoo").env
    envs = {f"{name} environment": make(name, players=3) for name in engine.GAMES}
    envs[POKER] = import_module(f"pettingzoo.classic.{POKER}").env()
    for env in envs.values():
        env.reset(seed=0)
    return {name: partial(play_environment, env) for name, env in envs.items()}


def rates(games: dict[str, Game], seconds: float) -> dict[str, float]:
    luck = Random(0)
    decisions, spent = dict.fromkeys(games, 0), dict.fromkeys(games, 0.0)
    for game in games.values():
        game(luck)  # Imports and card files are not part of play.
    for _ in range(ROUNDS):
        for name, game in games.items():
            began = process_time()
            while process_time() - began < seconds / ROUNDS:
                decisions[name] += game(luck)
            spent[name] += process_time() - began
    return {name: decisions[name] / spent[name] for name in games}


@click.command()
@click.option(
    "--seconds",
    type=click.FloatRange(0.01),
    default=3.0,
    show_default=True,
    help="CPU time for each game.",
)
def main(seconds: float) -> None:
    """Measure random play, and compare it with OpenSpiel's and PettingZoo's in the same run."""
    try:
        tables = [("Decisions", decision_games(), YARDSTICK), ("Steps", environment_games(), POKER)]
    except ImportError as error:
        raise click.ClickException(f'{error}: pip install -e ".[bench]"') from error
    slow = []
    for unit, games, yardstick in tables:
        found = rates(games, seconds)
        click.echo(f"{'Game':24}{f'{unit} per CPU second':>26}{'Ratio':>8}{'Target':>8}")
        for name, rate in found.items():
            ratio = rate / found[yardstick]
            click.echo(f"{name:24}{rate:26,.0f}{ratio:8.2f}{TARGETS.get(name, ''):>8}".rstrip())
            if ratio < TARGETS.get(name, 0):
                slow.append(name)
    if slow:
        click.echo(f"Below target: {'; '.join(slow)}", err=True)
        sys.exit(1)


if __name__ == "__main__":
    main()
