"""Opening the full screen, or plain lines where they are asked for or there can be no screen."""

import gc
import os
import sys
from typing import TYPE_CHECKING

import click

from robin_tui.cli.output import echo
from robin_tui.storage import Storage
from robin_tui.terminal.abilities import Abilities, is_interactive
from robin_tui.text.errors import RobinError

if TYPE_CHECKING:
    from robin_tui.app import Opening
    from robin_tui.live.game import LiveGame
    from robin_tui.live.launcher import Launcher

SWITCH_SECONDS = 0.001
"""Bots think in a thread. Python's usual 5 ms between threads would make the keys lag."""

plain_option = click.option(
    "--plain",
    is_flag=True,
    help="Lines of text and numbered choices, for screen readers and pipes.",
)


def in_lines(plain: bool) -> bool:
    return plain or not is_interactive()


def title(plain: bool) -> int:
    if in_lines(plain):
        from robin_tui.plain import local

        return local.title()
    return show(Storage.default())


def launcher() -> "Launcher":
    from robin_tui.live.launcher import Launcher

    return Launcher(Storage.default())


def sit(games: "Launcher", game: "LiveGame", plain: bool) -> int:
    if in_lines(plain):
        from robin_tui.plain import local

        return local.play(games, game)
    return show(games.storage, lambda app: app.play_at(game))


def show(storage: Storage, opening: "Opening | None" = None) -> int:
    gc.disable()  # Imports make little garbage, and what they keep is never worth searching.
    from robin_tui.app import RobinApp
    from robin_tui.cli.full_screen import run
    from robin_tui.session.profile import Profile

    gc.freeze()
    gc.enable()
    sys.setswitchinterval(SWITCH_SECONDS)
    app = RobinApp(Profile(storage), Abilities.detect(os.environ, sys.stdout.encoding), opening)
    status = run(app, storage.reports)
    if app.exit_message and status == 0:
        echo(app.exit_message)
    if app.exit_error and status == 0:
        raise RobinError(app.exit_error)
    return status
