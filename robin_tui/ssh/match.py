"""One game at a shared table. It is in memory only while somebody is there."""

import asyncio
from collections.abc import Callable, Collection
from concurrent.futures import Executor

from msgspec.structs import replace

from engine import Update, View
from engine.game import rules_of
from robin_tui.live.game import LiveGame
from robin_tui.live.seat_client import SeatClient
from robin_tui.seating import SaveMeta
from robin_tui.ssh.charter import Charter
from robin_tui.ssh.shelf import Shelf


class Match:
    """Its room calls one method at a time."""

    def __init__(
        self,
        shelf: Shelf,
        workers: Executor | None,
        moved_on: Callable[[], None],
        ended: Callable[[View, SaveMeta], None],
    ) -> None:
        self.progress, self.finished = "", False
        self.to_act: int | None = None
        self.table: LiveGame | None = None
        self._shelf, self._workers = shelf, workers
        self._moved_on, self._ended = moved_on, ended

    async def sit(self, charter: Charter, seats: Collection[int]) -> SeatClient:
        table = self.table
        if table is None or table.closed or not table.clients:
            await self.close()
            table = self.table = await asyncio.to_thread(self._open, charter, self.table)
            table.store.subscribe(None, self._follow)
            self._follow(table.store.look(None))
        table.pace = charter.pace
        return table.sit(seats)

    def _open(self, charter: Charter, unsaved: LiveGame | None) -> LiveGame:
        opened = self._shelf.open(charter)
        state = unsaved.store.state if unsaved else opened.state
        return LiveGame(state, opened.meta, opened.slot, saved=not unsaved, workers=self._workers)

    async def close(self) -> None:
        """Moves that could not be saved stay in memory for whoever comes back."""
        if table := self.table:
            await table.close()
            self.table = table if table.warning else None

    @property
    def live(self) -> LiveGame | None:
        table = self.table
        return table if table and table.clients and not table.closed else None

    async def change_meta(self, charter: Charter) -> None:
        if (table := self.live) and table.meta.seats != charter.seats(table.meta.seats):
            await table.change_meta(lambda meta: replace(meta, seats=charter.seats(meta.seats)))

    def glance_at(self, view: View) -> None:
        self.progress = rules_of(view.options.game).progress(view.board)
        self.finished, self.to_act = view.outcome is not None, view.to_act

    def _follow(self, update: Update) -> None:
        before = self.progress, self.finished, self.to_act
        self.glance_at(update.view)
        if self.finished and update.moved and self.table:
            self._ended(update.view, self.table.meta)
        if before != (self.progress, self.finished, self.to_act):
            self._moved_on()
