"""The one way that commands print, since names of packs, players and files can hold anything."""

import sys

import click

from robin_tui.text.names import printable


def echo(text: str, errors: str = "replace", err: bool = False) -> None:
    """Nothing in the text is obeyed by the terminal, and what its locale lacks is replaced."""
    encoding = (sys.stderr if err else sys.stdout).encoding or "ascii"
    click.echo(printable(text).encode(encoding, errors).decode(encoding), err=err)


def complain(message: str) -> None:
    """One line on stderr."""
    echo(f"robin: {' '.join(message.split())}", err=True)
