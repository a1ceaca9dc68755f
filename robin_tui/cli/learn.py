"""`robin tutorial`, `robin puzzle` and `robin replay`."""

from pathlib import Path

import click

from robin_tui.cli.launch import launch, own_profile, plain_option
from robin_tui.cli.paths import SavePath


@click.command()
@plain_option
def tutorial(plain: bool) -> int:
    """Learn both games in short lessons."""
    from robin_tui.menus.checklists import Lessons

    profile = own_profile()
    return launch(profile, plain, Lessons(profile))


@click.command()
@click.argument("which", metavar="[N|today]", required=False)
@plain_option
def puzzle(which: str | None, plain: bool) -> int:
    """Solve a castle puzzle: number N, today's, or the next."""
    from robin_tui.menus.checklists import Puzzles
    from robin_tui.session.puzzles.listing import key_for

    profile = own_profile()
    puzzles = Puzzles(profile)
    return launch(profile, plain, puzzles, puzzles.session(key_for(which, profile.progress)))


@click.command()
@click.argument("file", type=SavePath())
@plain_option
def replay(file: Path, plain: bool) -> int:
    """Step through a saved game, and see what cost most."""
    from robin_tui.menus.saves import review_of

    profile = own_profile()
    return launch(profile, plain, review_of(profile, file))
