"""One game at a shared table. It is in memory only while it is being played."""

import asyncio
import time
from collections.abc import Callable, Collection
from concurrent.futures import Executor

from engine import State
from engine.game import rules_of
from robin_tui.deals.seating import SaveMeta
from robin_tui.live import held
from robin_tui.live.game import Follow, LiveGame
from robin_tui.live.seat_client import SeatClient
from robin_tui.server.rooms import log
from robin_tui.server.rooms.config import RoomConfig
from robin_tui.server.rooms.files import RoomFiles
from robin_tui.text.words import listed


class Match:
    """Its room calls one method at a time."""

    def __init__(
        self,
        files: RoomFiles,
        workers: Executor | None,
        moved_on: Callable[[], None],
        follow: Follow,
    ) -> None:
        self.progress = ""
        self.finished = False
        self.to_act: int | None = None
        self.needed: dict[int, float] = {}
        """The people's seats that have something to decide, each with when its wait began."""
        self.game: LiveGame | None = None
        self._files = files
        self._workers = workers
        self._moved_on = moved_on
        self._follow = follow
        self._minder: SeatClient | None = None
        """A watcher with no terminal, for whom the bots play on when everybody has left."""

    @property
    def live(self) -> LiveGame | None:
        game = self.game
        return game if game and game.seats.clients and not game.closed else None

    async def sit(self, config: RoomConfig, seats: Collection[int]) -> SeatClient:
        game = self.live
        if game is None:
            await self.close()
            game = self.game = await asyncio.to_thread(self._open, config)
            self.needed = {}
            self._note(game.store.state, game.meta, game.seats.waiting_for)
            game.store.subscribe(None, lambda _: self._hear_game())
        game.runner.pace = config.pace
        client = SeatClient(game, seats)
        await self._dismiss_minder()
        return client

    def _open(self, config: RoomConfig) -> LiveGame:
        opened = self._files.open(config)
        return LiveGame(
            opened.state, opened.meta, opened.slot, workers=self._workers, follow=self._follow
        )

    async def close(self) -> None:
        await self._dismiss_minder()
        if game := self.game:
            await game.close()
            self.glance_at(game.store.state, game.meta)
            self.game = None

    async def change_meta(self, config: RoomConfig) -> None:
        """A finished game keeps the seats that it ended with."""
        game = self.live
        if game is None:
            return

        def reseated(meta: SaveMeta) -> SaveMeta:
            state = game.store.state
            return meta if state.outcome else config.reseated(meta, bool(state.moves))

        if reseated(game.meta) != game.meta:
            await game.change_meta(reseated)

    # Whom the game waits for

    def glance_at(self, state: State, meta: SaveMeta) -> None:
        """For a game that is not in memory."""
        self._note(state, meta, held.waiting_for(state, meta))

    def _note(self, state: State, meta: SaveMeta, needed: frozenset[int]) -> None:
        self.progress = rules_of(state.game).progress(state.view(None).board)
        if state.outcome and 0 < len(state.outcome.winners) < state.players:
            self.progress = f"{listed(meta.names[seat] for seat in state.outcome.winners)} won"
        self.finished = state.outcome is not None
        self.to_act = state.to_act
        self.needed = {seat: self.needed.get(seat, time.monotonic()) for seat in needed}

    def _hear_game(self) -> None:
        if self.game is None:  # A client is leaving a game that has been closed.
            return
        was_finished = self.finished
        before = self.progress, self.finished, self.needed
        self._note(self.game.store.state, self.game.meta, self.game.seats.waiting_for)
        if self.finished and not was_finished:
            log.note(f"{self.game.meta.title}: The game is over.")
        if before != (self.progress, self.finished, self.needed):
            self._moved_on()

    # Playing on with nobody there

    async def play_on(self, config: RoomConfig) -> None:
        """Let the bots play, with no pauses, until a person is needed. Then call `rest`."""
        self._minder = await self.sit(config, ())
        self._minder.set_pace("instant")
        self._minder.attend()

    async def rest(self) -> None:
        """Close the game if the bots have played on as far as they can."""
        game = self.live
        if self._minder and game and (self.finished or self.needed or game.runner.failure):
            await self.close()
            if failure := game.runner.failure:
                self.to_act = None  # Or they would be set going again.
                raise failure
            self._moved_on()

    async def _dismiss_minder(self) -> None:
        minder = self._minder
        self._minder = None
        if minder:
            await minder.leave()
