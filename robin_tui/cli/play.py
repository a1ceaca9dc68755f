"""The commands that start or continue a game."""

import os
import shlex
from collections.abc import Sequence
from itertools import takewhile
from pathlib import Path
from typing import Any

import click
from msgspec.structs import replace

from engine import BOTS, Options
from engine.setup import named_ballad
from robin_tui.cli.launch import in_lines, launch, own_profile, plain_option
from robin_tui.cli.options import (
    ballad_option,
    companions_option,
    game_argument,
    pack_option,
    rule_options,
)
from robin_tui.cli.output import complain
from robin_tui.cli.paths import SavePath
from robin_tui.deals.catalogue import CATALOGUE, GameRequest
from robin_tui.deals.seating import Seat, seat_players
from robin_tui.live import own_bots
from robin_tui.session.dialogs import Play
from robin_tui.storage import Storage
from robin_tui.storage.saves import DamagedError, Saves
from robin_tui.storage.slot import backup_of
from robin_tui.text.errors import RobinError
from robin_tui.text.names import clean

seats_option = click.option(
    "--seats", help=f"For each seat, with commas: human, {', '.join(BOTS)}, or {own_bots.FORMS}."
)
names_option = click.option(
    "--name", "names", multiple=True, help="For each person in turn, then each bot."
)


@click.command()
@game_argument
@rule_options
@pack_option
@ballad_option
@companions_option
@seats_option
@names_option
@plain_option
def play(
    game: str,
    seed: int | None,
    difficulty: str | None,
    pack: Path | None,
    ballad: str | Path | None,
    seats: str | None,
    names: tuple[str, ...],
    plain: bool,
    **rules: Any,
) -> int:
    """Start a game at once."""
    kinds = CATALOGUE[game].seats if seats is None else _kinds(seats)
    name, pack = named_ballad(ballad, pack)
    options = Options(game, len(kinds), difficulty or "normal", ballad=name, **rules)
    return _start(GameRequest(options, _seats(kinds, names), seed, pack), plain)


@click.command()
@click.argument("code", nargs=-1, required=True)
@pack_option
@click.option("--ballad", type=click.Path(exists=True, path_type=Path), help="Its ballad's file.")
@seats_option
@names_option
@plain_option
def deal(
    code: tuple[str, ...],
    pack: Path | None,
    ballad: Path | None,
    seats: str | None,
    names: tuple[str, ...],
    plain: bool,
) -> int:
    """Play the deal that a friend's CODE stands for."""
    from robin_tui.deals import deal_codes

    text = " ".join(code)
    if pack or ballad:
        request = deal_codes.read(text, pack or ballad)
    else:
        storage = Storage.default()
        request = deal_codes.find(text, [*storage.packs(), *storage.ballads()])
    kinds = [seat.bot or "human" for seat in request.seats] if seats is None else _kinds(seats)
    if len(kinds) != len(request.seats):
        raise RobinError(f"That deal has {len(request.seats)} seats, not {len(kinds)}.")
    return _start(replace(request, seats=_seats(kinds, names)), plain)


def _kinds(seats: str) -> list[str]:
    try:
        return own_bots.seat_kinds(seats, people=True)
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--seats") from error


def _seats(kinds: Sequence[str], names: tuple[str, ...]) -> tuple[Seat, ...]:
    if len(names) > len(kinds):
        raise RobinError(f"There are {len(names)} names for {len(kinds)} seats.")
    if not names and "human" in kinds:
        names = (Storage.default().load_settings()[0].name,)
    return seat_players(kinds, names)


def _start(request: GameRequest, plain: bool) -> int:
    has_packs = CATALOGUE[request.options.game].has_packs
    if request.pack is not None and has_packs and request.options.ballad is None:
        from engine.rescue.packs import read
        from engine.rescue.packs.review import idle_difficulty

        reading = read(request.pack)
        for note in (*reading.notes, *idle_difficulty(reading.pack, request.options)):
            complain(note)
    profile = own_profile()
    return launch(profile, plain, Play(profile.launcher.new(request)))


@click.command()
@click.argument("file", required=False, type=SavePath())
@click.option("--bot", "bots", multiple=True, help="A bot of your own that has a seat in it.")
@plain_option
def resume(file: Path | None, bots: tuple[str, ...], plain: bool) -> int:
    """Continue a save, or the latest."""
    for bot in bots:
        own_bots.load(bot)
    profile = own_profile()
    games = profile.launcher
    saves = games.storage.saves
    file = file or _latest(saves)
    try:
        game = games.resume(file)
    except DamagedError as error:
        entry = saves.describe(file)
        if not entry.has_backup:
            raise
        backup = backup_of(entry.path)
        offer = f"{error} The previous good copy is {clean(backup.name)}"
        if in_lines(plain) or not click.confirm(f"{offer}. Play it?", err=True):
            listed = backup.parent == saves.folder and not Path(backup.name).exists()
            command = f"robin resume {_quoted(backup.name if listed else str(backup))}"
            raise RobinError(f"{offer}: restore it under Load, or run {command}") from error
        game = games.resume(saves.restore(file))
    return launch(profile, plain, Play(game))


def _latest(saves: Saves) -> Path:
    """The save to continue. Newer ones that cannot be opened are named."""
    entries = saves.list()
    if not entries:
        saves.check_folder()
        raise RobinError("There is no saved game. Start one with 'robin play rescue'.")
    latest = saves.latest() or entries[0]
    for entry in takewhile(lambda entry: entry.path != latest.path, entries):
        if problem := saves.describe(entry.path).problem:
            complain(problem)
    return latest.path


def _quoted(word: str) -> str:
    return f'"{word}"' if os.name == "nt" else shlex.quote(word)


@click.command()
@plain_option
def daily(plain: bool) -> int:
    """Play today's deal, the same for everyone."""
    profile = own_profile()
    return launch(profile, plain, Play(profile.launcher.daily(profile.settings.name)))
