"""One player's files, settings and progress, and the way to their own games."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from engine import State
from robin_tui.deals.catalogue import GameRequest
from robin_tui.deals.seating import SaveMeta
from robin_tui.session.dialogs import Play
from robin_tui.session.publisher import Publisher
from robin_tui.storage import Storage, unsaved
from robin_tui.storage.settings import Progress

if TYPE_CHECKING:
    from robin_tui.live.launcher import Launcher
    from robin_tui.results.scorecard import Names, Scorecard, Seats
    from robin_tui.session.presenter import Presenter


class Profile(Publisher):
    """It publishes each change of the settings."""

    def __init__(
        self,
        storage: Storage,
        presenter_of: Callable[[str], "Presenter"],
        bots: Executor | None = None,
        reviews: Executor | None = None,
    ) -> None:
        """Bots and reviews think on these executors, or else in threads."""
        super().__init__()
        self.presenter_of = presenter_of
        self.bots = bots
        self.reviews = reviews
        self.save_path: Path | None = None
        """Of the player's own game that was last opened."""
        self.parting = ""
        """A line to print once the screen has gone, where it is easy to copy."""
        self.use(storage)

    def use(self, storage: Storage) -> None:
        self.storage = storage
        self.settings, in_settings = storage.load_settings()
        self.progress, in_progress = storage.load_progress()
        self.problem = " ".join(filter(None, [in_settings, in_progress]))
        """What is wrong with those two files."""
        self.publish()

    def unsaved(self) -> str:
        """The warning to keep in the player's sight, while anything of theirs is owed."""
        return unsaved.warning(self.storage.owed())

    async def change(self, **settings: Any) -> None:
        self.settings = replace(self.settings, **settings)
        self.publish()
        await asyncio.to_thread(self.storage.change_settings, **settings)

    async def remember(self, edit: Callable[[Progress], Progress]) -> None:
        self.progress = edit(self.progress)
        self.progress = await asyncio.to_thread(self.storage.change_progress, edit)

    @property
    def is_newcomer(self) -> bool:
        """They have seen no tip, and have begun no game."""
        return not self.progress.tips and not self.storage.saves.list()

    # Games

    @property
    def launcher(self) -> "Launcher":
        from robin_tui.live.launcher import Launcher

        return Launcher(self.storage, self.scorecard, self.bots)

    def scorecard(self, state: State, names: "Names", seats: "Seats") -> "Scorecard":
        return self.presenter_of(state.game).scorecard(state, names, seats)

    async def start(self, request: GameRequest) -> Play:
        return Play(await asyncio.to_thread(self.launcher.new, request))

    async def start_from(self, state: State, meta: SaveMeta) -> Play:
        return Play(await asyncio.to_thread(self.launcher.starting_from, state, meta))

    async def resume(self, path: Path) -> Play:
        return Play(await asyncio.to_thread(self.launcher.resume, path))
