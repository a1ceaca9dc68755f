"""The options that describe a game, shared by `play` and `simulate`."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import click

from engine import GAMES
from robin_tui.cli.paths import PackPath

F = TypeVar("F", bound=Callable[..., Any])


class Word(click.types.StringParamType):
    """Text in which capitals do not matter."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return str(value).strip().lower()


def game_options(command: F) -> F:
    """Adds `game`, `seed`, `difficulty`, `variant` and `pack`. The engine checks their values."""
    for option in (
        click.option(
            "--pack", type=PackPath(), help="Your own cards: a folder or a name (rescue)."
        ),
        click.option("--variant", type=Word(), help="short, sheriff or rivals (rescue)."),
        click.option("--difficulty", type=Word(), help="easy, normal, hard or legend (rescue)."),
        click.option("--seed", type=int, help="The same seed gives the same deal."),
        click.argument("game", type=click.Choice(GAMES, case_sensitive=False)),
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
