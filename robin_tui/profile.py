"""One player's files, settings and progress. Screens are handed this, never the App."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from robin_tui.errors import RobinError
from robin_tui.storage import Storage
from robin_tui.storage.settings import Progress

if TYPE_CHECKING:
    from robin_tui.live.launcher import Launcher


class Profile:
    def __init__(
        self, storage: Storage, bots: Executor | None = None, reviews: Executor | None = None
    ) -> None:
        """Bots and reviews think on these executors, or else in threads."""
        self.storage = storage
        self.bots, self.reviews = bots, reviews
        self.settings, self.settings_problem = storage.load_settings()
        self.progress = storage.load_progress()
        self.settings_changed: Callable[[], object] = lambda: None

    @cached_property
    def launcher(self) -> "Launcher":
        from robin_tui.live.launcher import Launcher

        return Launcher(self.storage, self.bots)

    async def change(self, **settings: Any) -> None:
        """The change applies even if it cannot be saved, which is then a RobinError."""
        self.settings = replace(self.settings, **settings)
        self.settings_changed()
        await asyncio.to_thread(self.storage.change_settings, **settings)

    async def remember(self, edit: Callable[[Progress], Progress]) -> None:
        """Forgetting a lesson or a tip is not worth an interruption, so this never fails."""
        self.progress = edit(self.progress)
        with suppress(RobinError):
            self.progress = await asyncio.to_thread(self.storage.change_progress, edit)
