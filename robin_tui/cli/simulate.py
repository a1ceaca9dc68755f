"""`robin simulate`: bots play many games."""

import secrets
import sys
from pathlib import Path

import click
import msgspec

from engine import BOTS
from robin_tui.cli.options import game_options, split_seats
from robin_tui.cli.output import echo
from robin_tui.simulation import report, workers
from robin_tui.simulation.series import Series


@click.command()
@game_options
@click.option(
    "--seats",
    default="greedy,greedy,greedy",
    show_default=True,
    help=f"A bot for each seat: {', '.join(BOTS)}. A Sheriff sits last.",
)
@click.option("--games", type=click.IntRange(1, 10**9), default=1000, show_default=True)
@click.option("--jobs", type=click.IntRange(1, 512), help="Processes; one per core by default.")
@click.option("--timing", is_flag=True, help="Also report how long the bots think.")
@click.option("--json", "as_json", is_flag=True, help="Print the results for scripts.")
def simulate(
    game: str,
    seed: int | None,
    difficulty: str | None,
    variant: str | None,
    pack: Path | None,
    seats: str,
    games: int,
    jobs: int | None,
    timing: bool,
    as_json: bool,
) -> None:
    """Let bots play many games, and print how they fared."""
    if seed is None:
        seed = secrets.randbits(32)  # Nobody could cheat here, so it can be short to retype.
    bots = tuple(split_seats(seats, BOTS))
    series = Series(game, bots, games, seed, difficulty, variant, pack, timing)
    options = series.deal(0).options  # Refuses bad options before any worker starts.
    with click.progressbar(
        length=games,
        label="Playing",
        show_pos=True,
        file=sys.stderr,
        hidden=not sys.stderr.isatty(),
    ) as bar:
        tally = workers.run(series, jobs or workers.cores(), bar.update)
    data = report.results(series, options, tally)
    if as_json:
        click.echo(msgspec.json.format(msgspec.json.encode(data)))
    else:
        echo(report.text(series, data))
