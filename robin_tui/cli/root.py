"""The group that holds every command, and how a command ends."""

import click

from engine import GAMES, EngineError
from robin_tui.cli.output import complain
from robin_tui.text.errors import RobinError

COMMANDS = (
    *("play", "resume", "daily", "deal", "tally"),
    *("tutorial", "puzzle", "replay"),
    *("saves", "twists", "simulate", "serve", "pack"),
)


class LazyGroup(click.Group):
    """A command's module is imported only when it is needed, which keeps the launch quick."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        match cmd_name:
            case "play" | "resume" | "daily" | "deal":
                from robin_tui.cli.play import daily, deal, play, resume

                return {"play": play, "resume": resume, "daily": daily, "deal": deal}[cmd_name]
            case "tutorial" | "puzzle" | "replay":
                from robin_tui.cli.learn import puzzle, replay, tutorial

                return {"tutorial": tutorial, "puzzle": puzzle, "replay": replay}[cmd_name]
            case "tally":
                from robin_tui.cli.tally import tally

                return tally
            case "saves":
                from robin_tui.cli.saves import saves

                return saves
            case "twists":
                from robin_tui.cli.twists import twists

                return twists
            case "simulate":
                from robin_tui.cli.simulate import simulate

                return simulate
            case "serve":
                from robin_tui.cli.serve import serve

                return serve
            case "pack":
                from robin_tui.cli.pack import pack

                return pack
        return None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        """A mistyped command is answered with the likeliest."""
        if (typed := args[0].lower()) not in COMMANDS and not ctx.resilient_parsing:
            raise click.UsageError(f"No such command {args[0]!r}. {_advice(typed)}")
        return super().resolve_command(ctx, args)


def _advice(typed: str) -> str:
    from difflib import get_close_matches

    if typed in GAMES:
        return f"Did you mean 'robin play {typed}'?"
    if alike := get_close_matches(typed, COMMANDS):
        return f"Did you mean 'robin {alike[0]}'?"
    return "'robin -h' lists them."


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
        from robin_tui.cli.launch import launch, own_profile

        return launch(own_profile(), plain)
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
