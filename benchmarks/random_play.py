"""Random play through the public interface, in decisions per CPU second, beside OpenSpiel.

    pip install -e ".[bench]"
    python benchmarks/random_play.py

The games take turns in short rounds, so that a busy machine slows them all alike. Dealing and
OpenSpiel's chance moves cost time but are not decisions. The exit status is 1 if a ratio is
below the target.
"""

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
TARGET = 1.5
ROUNDS = 10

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


def open_spiel_games() -> dict[str, Game]:
    try:
        pyspiel = import_module("pyspiel")
        import_module("open_spiel.python.games.block_dominoes")
    except ImportError as error:
        raise click.ClickException('OpenSpiel is missing: pip install -e ".[bench]"') from error
    return {name: partial(play_open_spiel, pyspiel.load_game(name)) for name in OPEN_SPIEL}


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
    """Measure random play, and compare it with OpenSpiel's in the same run."""
    ours: dict[str, Game] = {}
    for name in engine.GAMES:
        ours[name] = partial(play, name)
        ours[f"{name}, with views"] = partial(play_with_views, name)
    found = rates(ours | open_spiel_games(), seconds)
    click.echo(f"{'Game':24}{'Decisions per CPU second':>26}{'Ratio':>8}")
    for name, rate in found.items():
        click.echo(f"{name:24}{rate:26,.0f}{rate / found[YARDSTICK]:8.2f}")
    if slow := [name for name in ours if found[name] < TARGET * found[YARDSTICK]]:
        click.echo(f"Below {TARGET} times {YARDSTICK}: {'; '.join(slow)}", err=True)
        sys.exit(1)


if __name__ == "__main__":
    main()
