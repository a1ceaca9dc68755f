"""The options that describe a game, shared by `play` and `simulate`."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import click

from engine import GAMES

F = TypeVar("F", bound=Callable[..., Any])


def game_options(command: F) -> F:
    """Adds `game`, `seed`, `difficulty`, `variant` and `pack`. The engine checks their values."""
    for option in (
        click.option(
            "--pack",
            type=click.Path(exists=True, file_okay=False, path_type=Path),
            help="A folder of your own cards (rescue).",
        ),
        click.option("--variant", help="short, sheriff or rivals (rescue)."),
        click.option("--difficulty", help="easy, normal, hard or legend (rescue)."),
        click.option("--seed", type=int, help="The same seed gives the same deal."),
        click.argument("game", type=click.Choice(GAMES)),
    ):
        command = option(command)
    return command


def split_seats(text: str, allowed: Sequence[str]) -> list[str]:
    """The words of a `--seats` value."""
    seats = [word.strip().lower() for word in text.split(",")]
    for seat in seats:
        if seat not in allowed:
            raise click.BadParameter(
                f"{seat!r} is not one of {', '.join(allowed)}.", param_hint="--seats"
            )
    return seats
