"""The folder that holds everything of one player's."""

import os
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from robin_tui.storage import documents, files, writer
from robin_tui.storage.results import Results
from robin_tui.storage.saves import Entry, Saves
from robin_tui.storage.settings import Progress, Settings
from robin_tui.text.dates import Dates
from robin_tui.text.errors import RobinError
from robin_tui.text.names import NAME_LENGTH, clean

NO_HOME = "There is no home folder to keep games in. Set ROBIN_HOME to a folder."


class Storage:
    """Nothing is made on disk until there is something to keep."""

    dates = Dates()

    def __init__(self, root: Path, max_saves: int | None = None) -> None:
        self.root = root
        self.results = Results(root / "results")
        self.saves = Saves(root / "saves", max_saves, self.results)
        self.reports = root / "reports"
        self._settings = root / "settings.json"
        self._progress = root / "progress.json"

    @classmethod
    def default(cls) -> "Storage":
        if home := os.environ.get("ROBIN_HOME"):
            return cls(Path(os.path.expanduser(home)).absolute())  # noqa: PTH111 (never raises)
        try:
            return cls(_usual_folder())
        except RuntimeError as error:
            raise RobinError(NO_HOME) from error

    def packs(self) -> list[Path]:
        # Unlike Path.is_dir, this does not raise for a folder that may not be entered.
        return sorted(filter(os.path.isdir, files.children(self.root / "packs")))

    def ballads(self) -> list[Path]:
        found = files.children(self.root / "ballads")
        named = (path for path in found if path.suffix.lower() == ".toml")
        # An editor's lock, or the notes that macOS leaves beside a file, begin with a dot.
        return sorted(filter(os.path.isfile, (p for p in named if not p.name.startswith("."))))

    def owed(self) -> list[writer.Owed]:
        """What this player has made that is not on the disk yet, wherever it belongs."""
        return writer.owed()

    def unfinished(self) -> list[Entry]:
        """The unfinished games that would count, which the results list too."""
        return [entry for entry in self.saves.list() if entry.left_unfinished]

    def load_settings(self) -> tuple[Settings, str | None]:
        """The settings, and what is wrong with the file."""
        settings, problem = documents.load(self._settings, Settings)
        return _cleaned(settings), problem

    def change_settings(self, **fields: Any) -> Settings:
        """Set these fields and leave the file's others as they are. Returns all of them."""
        edit = partial(replace, **fields)
        return _cleaned(documents.change(self._settings, Settings, edit, "a change of settings"))

    def load_progress(self) -> tuple[Progress, str | None]:
        """The progress, and what is wrong with the file."""
        return documents.load(self._progress, Progress)

    def change_progress(self, edit: Callable[[Progress], Progress]) -> Progress:
        """Edit the progress as the file has it now."""
        return documents.change(
            self._progress, Progress, edit, "the record of what was seen and solved"
        )


def _cleaned(settings: Settings) -> Settings:
    return replace(settings, name=clean(settings.name, NAME_LENGTH))


def _usual_folder() -> Path:
    """Raises RuntimeError, as `Path.home` does, for an account that has no home."""
    if sys.platform == "darwin":
        return _mac_folder()
    from platformdirs import user_config_path

    return user_config_path("robin", appauthor=False).expanduser()


def _mac_folder() -> Path:
    """Only some releases of platformdirs follow XDG_CONFIG_HOME, so games may be in either."""
    folders = [Path.home() / "Library" / "Application Support" / "robin"]
    if os.path.isabs(xdg := os.environ.get("XDG_CONFIG_HOME", "")):  # noqa: PTH117
        folders.append(Path(xdg, "robin"))
    return max(folders, key=lambda at: (files.modified_at(at / "saves"), files.modified_at(at)))
