"""`robin saves`."""

import json
import sys
from collections.abc import Iterable
from textwrap import indent

import click

from robin_tui.cli.output import echo
from robin_tui.storage import Storage
from robin_tui.storage.listing import checked
from robin_tui.storage.saves import Entry
from robin_tui.text.words import counted

MANY = 500
"""From this many saves, a progress bar is shown if the list itself goes to a file or a pipe."""


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list, for scripts.")
def saves(as_json: bool) -> None:
    """List saved games, newest first."""
    folder = Storage.default().saves
    folder.check_folder()
    entries = folder.list()
    watched = len(entries) >= MANY and sys.stderr.isatty() and not sys.stdout.isatty()
    with click.progressbar(entries, label="Checking", file=sys.stderr, hidden=not watched) as bar:
        if as_json:
            _print_json(map(checked, bar))
        else:
            _print_text(map(checked, bar))
    if not entries and not as_json:
        _show(f"There are no saves in {folder.folder}.")


def _print_text(entries: Iterable[Entry]) -> None:
    for entry in entries:
        _show(_headline(entry))
        _show(f"  {entry.path}")


def _print_json(entries: Iterable[Entry]) -> None:
    """Each as soon as it is checked."""
    before = "[\n"
    for entry in entries:
        click.echo(before + indent(json.dumps(_fields(entry), indent=2), "  "), nl=False)
        before = ",\n"
    click.echo("[]" if before == "[\n" else "\n]")


def _fields(entry: Entry) -> dict[str, object]:
    summary = entry.summary
    return {
        "path": str(entry.path),
        "game": summary and summary.game,
        "moves": summary and summary.moves,
        "finished": summary and summary.finished,
        "status": entry.status,
        "problem": entry.problem or None,
        "title": entry.meta and entry.meta.title,
        "has_backup": entry.has_backup,
        "copy_of": entry.copy_of and str(entry.copy_of),
    }


def _headline(entry: Entry) -> str:
    when = Storage.dates.minute(entry.modified)
    summary = entry.summary
    meta = entry.meta
    if entry.status != "ok" or summary is None:
        text = f"{when}  {entry.status}  {entry.problem}"
        if entry.has_backup:
            text += " The load screen offers its previous copy."
        return text
    parts = (
        when,
        summary.game,
        meta and meta.title,
        meta and ", ".join(meta.names),
        summary.progress,
        counted(summary.moves, "move"),
        "finished" if summary.finished else None,
        entry.copy_of and f"a copy of {entry.copy_of.name}, played as practice",
    )
    return "  ".join(part for part in parts if part)


def _show(line: str) -> None:
    """A file's name can hold a line break."""
    echo(line.replace("\n", "?"))
