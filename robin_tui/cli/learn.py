"""`robin tutorial`, `robin puzzle` and `robin replay`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from robin_tui.cli.launch import in_lines, launcher, plain_option, show
from robin_tui.cli.paths import SavePath
from robin_tui.storage import Storage

if TYPE_CHECKING:
    from robin_tui.app import RobinApp


@click.command()
@plain_option
def tutorial(plain: bool) -> int:
    """Learn both games in short lessons."""
    if in_lines(plain):
        from robin_tui.plain import local

        return local.tutorial()
    return show(Storage.default(), lambda app: app.open("tutorial"))


@click.command()
@click.argument("which", metavar="[N|today]", required=False)
@plain_option
def puzzle(which: str | None, plain: bool) -> int:
    """Solve a castle puzzle: number N, today's, or the next."""
    from robin_tui.session.puzzles.listing import key_for

    storage = Storage.default()
    key = key_for(which, storage.load_progress()[0])
    if in_lines(plain):
        from robin_tui.plain import local

        return local.puzzle(which)

    async def opening(app: "RobinApp") -> None:
        from robin_tui.screens.puzzles import PuzzlesScreen

        await app.push_screen(PuzzlesScreen(app.profile, start=key))

    return show(storage, opening)


@click.command()
@click.argument("file", type=SavePath())
@plain_option
def replay(file: Path, plain: bool) -> int:
    """Step through a saved game, and see what cost most."""
    games = launcher()
    opened = games.read(file)
    if in_lines(plain):
        from robin_tui.plain import local

        return local.replay(opened.state, opened.meta)

    async def opening(app: "RobinApp") -> None:
        from robin_tui.screens.messages import Review

        await app.on_review(Review(opened.state, opened.meta, opened.meta.own_seats))

    return show(games.storage, opening)
