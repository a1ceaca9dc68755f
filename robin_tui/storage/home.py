"""The folder that holds everything of one player's."""

import os
from pathlib import Path

from msgspec.structs import replace

from robin_tui.names import NAME_LENGTH, clean
from robin_tui.storage import documents
from robin_tui.storage.files import children
from robin_tui.storage.results import Results
from robin_tui.storage.saves import Saves
from robin_tui.storage.settings import Progress, Settings


class Storage:
    """Nothing is made on disk until there is something to keep."""

    def __init__(self, root: Path, max_saves: int | None = None) -> None:
        self.root = root
        self.saves = Saves(root / "saves", max_saves)
        self.results = Results(root / "results")
        self.reports = root / "reports"
        self._settings = root / "settings.json"
        self._progress = root / "progress.json"

    @classmethod
    def default(cls) -> "Storage":
        if home := os.environ.get("ROBIN_HOME"):
            return cls(Path(os.path.expanduser(home)).absolute())  # noqa: PTH111 (never raises)
        from platformdirs import user_config_path

        return cls(user_config_path("robin", appauthor=False))

    def packs(self) -> list[Path]:
        # Unlike Path.is_dir, this does not raise for a folder that may not be entered.
        return sorted(filter(os.path.isdir, children(self.root / "packs")))

    def load_settings(self) -> tuple[Settings, str | None]:
        """The settings; or the defaults, and what is wrong with the file."""
        settings, problem = documents.load(self._settings, Settings)
        return replace(settings, name=clean(settings.name, NAME_LENGTH)), problem

    def save_settings(self, settings: Settings) -> None:
        documents.save(self._settings, settings)

    def load_progress(self) -> Progress:
        return documents.load(self._progress, Progress)[0]

    def save_progress(self, progress: Progress) -> None:
        documents.save(self._progress, progress)
