"""`robin pack`: your own cards for rescue."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import fmean

import click

from engine import PackError
from engine.rescue.packs import BUILT_IN, FILES, Pack, read_pack
from engine.rescue.packs.card_file import KINDS, NUMBERS
from robin_tui.cli.output import echo
from robin_tui.errors import RobinError


@click.group()
def pack() -> None:
    """Play rescue with your own cards."""


@pack.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def export(folder: Path) -> None:
    """Write the built-in cards.csv and layouts.toml to DIR. Nothing is overwritten."""
    written: list[Path] = []
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if taken := sorted(path.name for path in folder.iterdir() if path.name.lower() in FILES):
            raise RobinError(f"{folder} already has {' and '.join(taken)}, so nothing was written.")
        for name in FILES:
            with (folder / name).open("xb") as file:
                written.append(folder / name)
                file.write((BUILT_IN / name).read_bytes())
    except OSError as error:
        for path in written:
            path.unlink(missing_ok=True)
        raise RobinError(f"Cannot write to {folder}: {error.strerror}.") from error
    _print(f"Wrote {path}" for path in written)


@pack.command()
@click.argument(
    "folder", metavar="DIR", type=click.Path(exists=True, file_okay=False, path_type=Path)
)
def check(folder: Path) -> None:
    """Print a summary of the pack in DIR, or every problem with it."""
    try:
        _print(summary(read_pack(folder)))
    except PackError as error:
        _print(error.problems, err=True)
        count = len(error.problems)
        raise RobinError(f"{folder} has {count} problem{'s' * (count > 1)}.") from error


def summary(cards: Pack) -> Iterator[str]:
    yield f"{cards.title}: {len(cards.cards)} cards, ready to play."
    yield ""
    yield f"{'Mean of':9}{'cards':>6}" + "".join(f"{name:>{_width(name)}}" for name in NUMBERS)
    for kind in KINDS:
        if these := [card for card in cards.cards if card.kind == kind]:
            means = (f"{fmean(c.value(n) for c in these):{_width(n)}.2f}" for n in NUMBERS)
            yield f"{kind:9}{len(these):6}" + "".join(means)
    yield ""
    yield "Layouts for  days_1_2  days_3_4  day_5  short_castle"
    for players, plans in sorted(cards.plans.items()):
        yield (
            f"{players} player{'s' if players > 1 else ' '}{len(plans.days_1_2):12}"
            f"{len(plans.days_3_4):10}{len(plans.day_5):7}{len(plans.short_castle):14}"
        )


def _width(name: str) -> int:
    return max(len(name), 5) + 2


def _print(lines: Iterable[str], err: bool = False) -> None:
    for line in lines:
        echo(line, "backslashreplace", err)
