"""The options that describe a game, shared by `play` and `simulate`."""

import re
from collections.abc import Callable
from typing import Any, TypeVar

import click

from engine import GAMES
from robin_tui.cli.paths import BalladPath, PackPath

F = TypeVar("F", bound=Callable[..., Any])


class Word(click.types.StringParamType):
    """The name of an option's value, also as in "Barred gate" or "Short, rivals"."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return re.sub(r" *[+,] *", "+", str(value).strip().lower()).replace(" ", "-")


game_argument = click.argument("game", type=click.Choice(GAMES, case_sensitive=False))
pack_option = click.option(
    "--pack", type=PackPath(), help="Your own cards: a folder, or its name in packs/ (rescue)."
)
ballad_option = click.option(
    "--ballad",
    type=BalladPath(),
    metavar="NAME|FILE",
    help="One of the book's, such as tinker; or your own file, or its name in ballads/ (rescue).",
)
companions_option = click.option(
    "--companion",
    "companions",
    multiple=True,
    help="For each seat in turn, in place of a starting villager (greenwood).",
)


def rule_options(command: F) -> F:
    """Adds `seed`, `difficulty`, `variant`, `twists`, `omens`, `powers` and `rank`.

    The engine checks their values.
    """
    for option in (
        click.option("--rank", type=int, help="1 to 8: powers, omens and a bane a rank (rescue)."),
        click.option("--powers", is_flag=True, help="Each leader has a power (rescue)."),
        click.option("--omens", is_flag=True, help="Each day draws a twist (rescue)."),
        click.option(
            "--twist",
            "twists",
            type=Word(),
            multiple=True,
            help="A rule for the whole campaign, such as fog; 'robin twists' lists them (rescue).",
        ),
        click.option(
            "--variant",
            type=Word(),
            help="short, greenwood, sheriff, rivals, or as in short+rivals (rescue).",
        ),
        click.option("--difficulty", type=Word(), help="easy, normal, hard or legend (rescue)."),
        click.option("--seed", type=int, help="The same seed gives the same deal."),
    ):
        command = option(command)
    return command
