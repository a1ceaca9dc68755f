"""The `robin` command. Each module imports what is slow (Textual, asyncssh) only when it runs."""

import sys

import click

from engine import EngineError
from robin_tui.cli.root import robin
from robin_tui.errors import RobinError


def main() -> None:
    """Run a command. An error is one line on stderr and a status that is not zero."""
    try:
        sys.exit(robin.main(standalone_mode=False))
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        sys.exit(error.exit_code)
    except click.ClickException as error:
        _fail(error.format_message(), error.exit_code)
    except (EngineError, RobinError, OSError) as error:
        _fail(str(error), 1)
    except click.Abort:
        sys.exit(130)
    except Exception as error:
        from robin_tui.storage import Storage
        from robin_tui.terminal.crash import apologise

        apologise(error, None, Storage.default().reports)
        sys.exit(1)


def _fail(message: str, status: int) -> None:
    line = "".join(c if c.isprintable() else " " for c in " ".join(message.split()))
    click.echo(f"robin: {line}", err=True)
    sys.exit(status)
