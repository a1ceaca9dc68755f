"""`robin pack`: your own cards and ballads for rescue."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from statistics import fmean
from typing import Any, TypeVar

import click
from msgspec.structs import replace

from engine import PackError
from engine.rescue.ballads import book, telling
from engine.rescue.ballads import reading as ballads
from engine.rescue.cards import Card
from engine.rescue.packs import BUILT_IN, FILES, Pack, read, review
from engine.rescue.packs.card_file import NUMBERS
from engine.rescue.packs.kinds import KINDS
from engine.rescue.packs.reading import CARD_FILES
from engine.tally.blank_sheet import blank_sheet
from robin_tui.cli.options import rule_options
from robin_tui.cli.output import echo
from robin_tui.cli.paths import BalladPath, PackPath
from robin_tui.cli.simulate import echo_json, play_out, seed_or_any, series_options, warn_about
from robin_tui.cli.simulation.comparison import Comparison
from robin_tui.cli.simulation.series import Series
from robin_tui.drawing import looks
from robin_tui.text.errors import RobinError
from robin_tui.text.words import counted

T = TypeVar("T")


class PackOrBallad(PackPath):
    """A pack, if there is one of the name."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return super().convert(value, param, ctx)
        except click.BadParameter:
            with suppress(click.BadParameter):
                found = BalladPath().convert(value, param, ctx)
                return book.path_of(found) if isinstance(found, str) else found
            raise


class PackOrBuiltIn(PackPath):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if value == "built-in":
            return BUILT_IN
        return super().convert(value, param, ctx)


@click.group()
def pack() -> None:
    """Play rescue with your own cards or ballad."""


@pack.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--blank", is_flag=True, help="Write only a cards.csv to fill in from your box.")
def export(folder: Path, blank: bool) -> None:
    """Write the built-in cards.csv and layouts.toml to DIR. Nothing is overwritten."""
    written: list[Path] = []
    try:
        folder.mkdir(parents=True, exist_ok=True)
        ours = (*FILES, *CARD_FILES)  # A new cards.csv would be read in place of a workbook.
        if taken := sorted(path.name for path in folder.iterdir() if path.name.lower() in ours):
            raise RobinError(f"{folder} already has {' and '.join(taken)}, so nothing was written.")
        for name in FILES[:1] if blank else FILES:
            with (folder / name).open("xb") as file:
                written.append(folder / name)
                file.write(blank_sheet() if blank else (BUILT_IN / name).read_bytes())
    except OSError as error:
        for path in written:
            path.unlink(missing_ok=True)
        raise RobinError(f"Cannot write to {folder}: {error.strerror}.") from error
    _print(f"Wrote {path}" for path in written)


@pack.command()
@click.argument("path", metavar="DIR|FILE.toml", type=PackOrBallad())
def check(path: Path) -> None:
    """Print a summary of a pack or a ballad with any warnings, or every problem with it."""
    if _is_ballad(path):
        script = _read(path, ballads.read)
        warnings = [*telling.warnings(script), *_portraits(script.cast.villagers)]
        warnings += _portraits(script.cast.officers)
        heading = f"{script.ballad.title}: {counted(len(script.ballad.days), 'day')}"
        _report(heading, telling.lines(script), warnings)
        return
    reading = _read(path, read)
    cards = reading.pack.cards
    warnings = [*reading.notes, *review.warnings(reading.pack), *_portraits(cards)]
    _report(f"{reading.pack.title}: {len(cards)} cards", summary(reading.pack), warnings)


def _is_ballad(path: Path) -> bool:
    return path.is_file() and ".toml" in map(str.lower, path.suffixes)


def _report(heading: str, lines: Iterable[str], warnings: list[str]) -> None:
    state = "ready to play"
    if warnings:
        state = f"plays, with {counted(len(warnings), 'warning')}"
    _print([f"{heading}, {state}.", "", *lines])
    if warnings:
        _print(["", *(f"Warning: {warning}." for warning in warnings)])


@pack.command()
@click.argument("a", type=PackOrBuiltIn())
@click.argument("b", type=PackOrBuiltIn())
@rule_options
@series_options
def compare(
    a: Path, b: Path, seed: int | None, jobs: int | None, as_json: bool, **chosen: Any
) -> None:
    """Let bots play the packs A and B on the same deals. Either may be "built-in"."""
    one = Series("rescue", seed=seed_or_any(seed), pack=a, **chosen)
    comparison = Comparison(one, replace(one, pack=b))
    for side, folder, series in (("A", a, comparison.a), ("B", b, comparison.b)):
        _read(folder, read)
        warn_about(folder, series.check().options, f"Warning about {side}")
    data = comparison.results(play_out(comparison, jobs).counts)
    if as_json:
        echo_json(data)
    else:
        echo(comparison.text(data))


@pack.command()
def words() -> None:
    """List the words that a card's portrait column can use."""
    for layer, known in looks.vocabulary().items():
        echo(click.wrap_text(" ".join(known), 78, f"{layer:9}", " " * 9))


def _read(path: Path, reader: Callable[[Path], T]) -> T:
    try:
        return reader(path)
    except PackError as error:
        _print(error.problems, err=True)
        raise RobinError(f"{path} has {counted(len(error.problems), 'problem')}.") from error


def _portraits(cards: Iterable[Card]) -> Iterator[str]:
    for card in dict.fromkeys(cards):
        try:
            looks.check(card.portrait)
        except ValueError as expected:
            yield f"the portrait of {card.name or 'a guard'}: expected {expected}"


def summary(cards: Pack) -> Iterator[str]:
    yield f"{'Mean of':9}{'cards':>6}" + "".join(f"{name:>{_width(name)}}" for name in NUMBERS)
    for kind in KINDS:
        if these := [card for card in cards.cards if card.kind == kind]:
            means = (f"{fmean(c.value(n) for c in these):{_width(n)}.2f}" for n in NUMBERS)
            yield f"{kind:9}{len(these):6}" + "".join(means)
    yield ""
    yield "Layouts for  days_1_2  days_3_4  day_5  short_castle"
    for players, plans in sorted(cards.plans.items()):
        yield (
            f"{counted(players, 'player'):9}{len(plans.days_1_2):12}"
            f"{len(plans.days_3_4):10}{len(plans.day_5):7}{len(plans.short_castle):14}"
        )


def _width(name: str) -> int:
    return max(len(name), 5) + 2


def _print(lines: Iterable[str], err: bool = False) -> None:
    for line in lines:
        echo(line, "backslashreplace", err)
