"""One player's files, settings and progress. Screens are handed this, never the App."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from functools import cached_property
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from robin_tui.storage import Storage, unsaved
from robin_tui.storage.settings import Progress

if TYPE_CHECKING:
    from robin_tui.live.launcher import Launcher


class Profile:
    def __init__(
        self, storage: Storage, bots: Executor | None = None, reviews: Executor | None = None
    ) -> None:
        """Bots and reviews think on these executors, or else in threads."""
        self.storage = storage
        self.bots = bots
        self.reviews = reviews
        self.settings, in_settings = storage.load_settings()
        self.progress, in_progress = storage.load_progress()
        self.problem = " ".join(filter(None, [in_settings, in_progress]))
        """What is wrong with those two files."""
        self.settings_changed: Callable[[], object] = lambda: None

    @cached_property
    def launcher(self) -> "Launcher":
        from robin_tui.live.launcher import Launcher

        return Launcher(self.storage, self.bots)

    def unsaved(self) -> str:
        """The warning to keep in the player's sight, while anything of theirs is owed."""
        return unsaved.warning(self.storage.owed())

    async def change(self, **settings: Any) -> None:
        self.settings = replace(self.settings, **settings)
        self.settings_changed()
        await asyncio.to_thread(self.storage.change_settings, **settings)

    async def remember(self, edit: Callable[[Progress], Progress]) -> None:
        self.progress = edit(self.progress)
        self.progress = await asyncio.to_thread(self.storage.change_progress, edit)
