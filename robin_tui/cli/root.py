"""The group that holds every command, and how a command ends."""

from importlib import import_module

import click

from engine import GAMES, EngineError
from robin_tui.cli.output import complain
from robin_tui.text.errors import RobinError

COMMANDS = {
    "play": "play",
    "resume": "play",
    "daily": "play",
    "deal": "play",
    "tutorial": "learn",
    "puzzle": "learn",
    "replay": "learn",
    "saves": "saves",
    "twists": "twists",
    "simulate": "simulate",
    "serve": "serve",
    "pack": "pack",
}
"""Each command's module in this package, which is imported only when it is needed."""


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = import_module(f"robin_tui.cli.{COMMANDS[cmd_name]}")
        command: click.Command = getattr(module, cmd_name)
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        """A mistyped command is answered with the likeliest."""
        if (typed := args[0].lower()) not in COMMANDS and not ctx.resilient_parsing:
            from difflib import get_close_matches

            meant = [f"play {typed}"] if typed in GAMES else get_close_matches(typed, COMMANDS)
            advice = f"Did you mean 'robin {meant[0]}'?" if meant else "'robin -h' lists them."
            raise click.UsageError(f"No such command {args[0]!r}. {advice}")
        return super().resolve_command(ctx, args)


@click.group(
    cls=LazyGroup,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "token_normalize_func": str.lower},
)
@click.option("--plain", is_flag=True, help="Everything as lines of text, for screen readers.")
@click.version_option(package_name="robin", prog_name="robin")
@click.pass_context
def robin(context: click.Context, plain: bool) -> int | None:
    """Two Robin Hood card games. With no command, open the title screen."""
    if context.invoked_subcommand is None:
        from robin_tui.cli.launch import title

        return title(plain)
    context.default_map = {context.invoked_subcommand: {"plain": plain}}
    return None


def run() -> int:
    """Run a command, and make a last try at the writes that it still owes."""
    status = _run_command()
    from robin_tui.storage import unsaved, writer

    writer.retry()
    if owed := writer.owed():
        complain(unsaved.lost(owed))
        return status or 1
    return status


def _run_command() -> int:
    """An error is one line on stderr and a status that is not zero."""
    try:
        # Left to itself, click would turn `--name "*"` into file names on Windows.
        status: int | None = robin.main(standalone_mode=False, windows_expand_args=False)
        return status or 0
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        return error.exit_code
    except click.ClickException as error:
        complain(error.format_message())
        return error.exit_code
    except (EngineError, RobinError, OSError) as error:
        complain(str(error))
    except click.Abort:
        return 130
    except Exception as error:
        _apologise(error)
    return 1


def _apologise(error: Exception) -> None:
    from pathlib import Path
    from tempfile import gettempdir

    from robin_tui.storage import Storage
    from robin_tui.storage.crash import apologise

    try:
        reports = Storage.default().reports
    except RobinError:
        reports = Path(gettempdir())
    apologise(error, None, reports)
