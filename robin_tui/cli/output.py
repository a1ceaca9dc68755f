"""Printing to a terminal that may know only ASCII."""

import sys

import click


def echo(text: str, errors: str = "replace", err: bool = False) -> None:
    """Names, whether of packs, players or files, may not fit the locale."""
    encoding = (sys.stderr if err else sys.stdout).encoding or "ascii"
    click.echo(text.encode(encoding, errors).decode(encoding), err=err)
