"""Opening the full screen, or plain lines where they are asked for or there can be no screen."""

import gc
import os
import sys

import click

from robin_tui import games
from robin_tui.cli.output import echo
from robin_tui.session.options import Next
from robin_tui.session.profile import Profile
from robin_tui.storage import Storage
from robin_tui.terminal.abilities import Abilities, is_interactive
from robin_tui.text.errors import RobinError

SWITCH_SECONDS = 0.001
"""Bots think in a thread. Python's usual 5 ms between threads would make the keys lag."""

plain_option = click.option(
    "--plain",
    is_flag=True,
    help="Lines of text and numbered choices, for screen readers and pipes.",
)


def in_lines(plain: bool) -> bool:
    return plain or not is_interactive()


def own_profile() -> Profile:
    return Profile(Storage.default(), games.presenter_of)


def launch(profile: Profile, plain: bool, *pages: Next) -> int:
    """A screen opens each page over the last, from the title. Plain mode opens only the last."""
    if in_lines(plain):
        from robin_tui.cli import plain_mode

        return plain_mode.run(profile, pages[-1] if pages else None)
    gc.disable()  # Imports make little garbage, and what they keep is never worth searching.
    from robin_tui.app import RobinApp
    from robin_tui.cli.full_screen import run

    gc.freeze()
    gc.enable()
    sys.setswitchinterval(SWITCH_SECONDS)

    async def opening(app: RobinApp) -> None:
        for page in pages:
            await app.follow(page)

    abilities = Abilities.detect(os.environ, sys.stdout.encoding)
    app = RobinApp(profile, abilities, opening if pages else None)
    status = run(app, profile.storage.reports)
    if profile.parting and status == 0:
        echo(profile.parting)
    if app.exit_error and status == 0:
        raise RobinError(app.exit_error)
    return status
