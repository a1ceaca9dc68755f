"""`robin saves`."""

import json
import time

import click

from robin_tui.cli.output import echo
from robin_tui.storage import Storage
from robin_tui.storage.saves import Entry


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list, for scripts.")
def saves(as_json: bool) -> None:
    """List saved games, newest first."""
    folder = Storage.default().saves
    entries = folder.list(thorough=True)
    if as_json:
        click.echo(json.dumps([_fields(entry) for entry in entries], indent=2))
        return
    for entry in entries:
        _show(_headline(entry))
        _show(f"  {entry.path}")
    if not entries:
        _show(f"There are no saves in {folder.folder}.")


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
    }


def _headline(entry: Entry) -> str:
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(entry.modified))
    summary, label = entry.summary, entry.meta
    if entry.status != "ok" or summary is None:
        offer = " The load screen offers its previous copy." if entry.has_backup else ""
        return f"{when}  {entry.status}  {entry.problem}{offer}"
    parts = (
        when,
        summary.game,
        label and label.title,
        label and ", ".join(label.names),
        summary.progress,
        f"{summary.moves} move{'' if summary.moves == 1 else 's'}",
        "finished" if summary.finished else None,
    )
    return "  ".join(part for part in parts if part)


def _show(line: str) -> None:
    """A file's name can hold anything."""
    echo("".join(c if c.isprintable() else "?" for c in line))
