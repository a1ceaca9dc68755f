"""`robin simulate`: bots play many games."""

import secrets
import sys
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from pathlib import Path
from typing import Any, TypeVar

import click
import msgspec

from engine import Options
from engine.bots import ALL_BOTS
from robin_tui.cli.options import (
    ballad_option,
    companions_option,
    game_argument,
    pack_option,
    rule_options,
)
from robin_tui.cli.output import echo
from robin_tui.cli.simulation import report, workers
from robin_tui.cli.simulation.series import Series, Totals
from robin_tui.live import own_bots
from robin_tui.live.processes import cores
from robin_tui.storage import Storage

F = TypeVar("F", bound=Callable[..., Any])


def _bots(context: click.Context, option: click.Parameter, text: str) -> tuple[str, ...]:
    try:
        with redirect_stdout(sys.stderr):
            return tuple(own_bots.seat_kinds(text, people=False))
    except ValueError as error:
        raise click.BadParameter(str(error)) from error


def series_options(command: F) -> F:
    """Adds `seats`, `games`, `jobs` and `as_json`."""
    for option in (
        click.option("--json", "as_json", is_flag=True, help="Print the results for scripts."),
        click.option(
            "--jobs", type=click.IntRange(1, 512), help="Processes; one per core by default."
        ),
        click.option("--games", type=click.IntRange(1, 10**9), default=1000, show_default=True),
        click.option(
            "--seats",
            default="greedy,greedy,greedy",
            show_default=True,
            callback=_bots,
            help=f"A bot for each seat: {', '.join(ALL_BOTS)}, {own_bots.FORMS}. "
            "A Sheriff sits last.",
        ),
    ):
        command = option(command)
    return command


@click.command()
@game_argument
@rule_options
@pack_option
@ballad_option
@companions_option
@series_options
@click.option("--timing", is_flag=True, help="Also report how long the bots think.")
def simulate(seed: int | None, jobs: int | None, as_json: bool, **chosen: Any) -> None:
    """Let bots play many games, and print how they fared."""
    series = Series(seed=seed_or_any(seed), **chosen)
    deal = series.check()
    warn_about(series.pack, deal.options)
    data = report.results(series, deal, play_out(series, jobs))
    if as_json:
        echo_json(data)
    else:
        echo(report.text(series, data))


def seed_or_any(seed: int | None) -> int:
    """Nobody could cheat here, so a drawn seed can be short to retype."""
    return secrets.randbits(32) if seed is None else seed


def warn_about(pack: Path | None, options: Options, heading: str = "Warning") -> None:
    """Figures mislead if the pack was not read as it was meant."""
    if pack is not None:
        from engine.rescue.packs import read, review

        reading = read(pack)
        oddities = (*review.outliers(reading.pack), *review.idle_difficulty(reading.pack, options))
        for line in (*reading.notes, *oddities):
            echo(f"{heading}: {line}.", "backslashreplace", err=True)


def play_out(games: workers.Games, jobs: int | None) -> Totals:
    """With a progress bar, if stderr is a terminal."""
    with click.progressbar(
        length=games.games,
        label="Playing",
        show_pos=True,
        file=sys.stderr,
        hidden=not sys.stderr.isatty(),
    ) as bar:
        try:
            return workers.run(games, jobs or cores(), bar.update)
        except own_bots.BotError as error:
            raise own_bots.BotError(f"{error}{_keep(error.save)}") from error


def _keep(save: str | None) -> str:
    """Write the position in which a bot failed, and say where it is."""
    if save is not None:
        path = Storage.default().reports / "bot-fault.json"
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(save, "utf-8")
            return f" That position is saved as {path}"
    return ""


def echo_json(data: dict[str, Any]) -> None:
    click.echo(msgspec.json.format(msgspec.json.encode(data)))
