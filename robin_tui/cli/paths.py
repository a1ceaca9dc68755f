"""Arguments that name a save, a pack or a ballad, by its path or as Robin lists it."""

import os
from pathlib import Path
from typing import Any

import click

from engine import BALLADS


def _home() -> Path:
    from robin_tui.storage import Storage

    return Storage.default().root


def _typed(value: Any) -> Path:
    """The shells of Windows leave `~` to the program."""
    return Path(os.path.expanduser(value))  # noqa: PTH111 (never raises)


class SavePath(click.Path):
    """A file, or the name of one in the folder of saves, with or without `.json`."""

    def __init__(self) -> None:
        super().__init__(readable=False, path_type=Path)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Path:
        path = _typed(value)
        if os.path.lexists(path) or path.name != str(value):
            return path
        listed = (_home() / "saves" / name for name in (path.name, f"{path.name}.json"))
        return next(filter(os.path.lexists, listed), path)


class PackPath(click.Path):
    """A pack's folder, one of its own files, or the name of a folder in `packs/`.

    Any other file is let through, so that the reader can say what to do with it.
    """

    FILES = ("cards", "layouts")

    def __init__(self) -> None:
        super().__init__(exists=True, path_type=Path)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        path = _typed(value)
        if not os.path.lexists(path) and os.path.lexists(listed := _home() / "packs" / path):
            path = listed
        if os.path.isfile(path) and path.stem.lower() in self.FILES:  # noqa: PTH113 (never raises)
            path = path.parent
        return super().convert(path, param, ctx)


class BalladPath(click.Path):
    """One of the book's ballads by name, a file, or the name of a file in `ballads/`."""

    def __init__(self) -> None:
        super().__init__(dir_okay=False)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        key = "-".join(str(value).lower().split())
        if key in BALLADS:
            return key
        path = _typed(value)
        listed = (_home() / "ballads" / name for name in (str(path), f"{path}.toml"))
        if found := next(filter(os.path.isfile, (path, *listed)), None):
            return found
        raise click.BadParameter(f"{value!r} is no file, and none of {', '.join(BALLADS)}.")
