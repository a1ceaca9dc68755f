"""The report of an unexpected error."""

import platform
import secrets
import sys
import time
import traceback
from contextlib import suppress
from importlib import metadata
from pathlib import Path

from rich.console import Console

from robin_tui.storage import files, writer


def apologise(error: BaseException, save: Path | None, reports: Path) -> None:
    report = write_report(error, reports)
    apology = "robin: an unexpected error stopped the game."
    if report:
        lines = [f"{apology} The report is in {report}"]
    else:
        lines = [f"{apology} This is the report:", describe(error)]
    writer.retry()
    if save is not None and not writer.owed():
        lines.append(f"Your game is saved in {save}")
    with suppress(OSError):
        print(*lines, sep="\n", file=sys.stderr, flush=True)


def write_report(error: BaseException, reports: Path) -> Path | None:
    """The report's path, or None if it could not be written."""
    path = reports / f"crash-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}.txt"
    try:
        files.write(path, describe(error).encode(errors="replace"))
    except OSError:
        return None
    return path


def describe(error: BaseException) -> str:
    """Versions and the traceback. It has no variables, since they hold hidden cards."""
    lines = [f"Python {platform.python_version()} on {platform.platform()}"]
    for package in ("robin", "textual"):
        with suppress(metadata.PackageNotFoundError):
            lines.append(f"{package} {metadata.version(package)}")
    lines += ["", "".join(traceback.format_exception(error))]
    if hasattr(error, "__rich__"):  # A stylesheet's errors are told in no other way.
        console = Console(color_system=None, width=100)
        with console.capture() as capture:
            console.print(error)
        lines.append(capture.get())
    return "\n".join(lines)
