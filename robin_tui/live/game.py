"""A game in progress, as its owner holds it. Terminals reach it only through a `SeatClient`."""

from collections.abc import Callable, Collection
from concurrent.futures import Executor
from typing import TypeVar

from engine import State
from robin_tui.deals.seating import SaveMeta
from robin_tui.live.autosave import Autosave, Follow
from robin_tui.live.runner import PACES, Runner
from robin_tui.live.seat_client import SeatClient
from robin_tui.live.table import Table
from robin_tui.storage.saves import Slot

__all__ = ["PACES", "LiveGame"]

T = TypeVar("T")


class LiveGame(Table):
    def __init__(
        self,
        state: State,
        meta: SaveMeta,
        slot: Slot | None = None,
        *,
        workers: Executor | None = None,
        pace: str = "normal",
        follow: Follow | None = None,
    ) -> None:
        """The slot holds this game already. Bots think on `workers`."""
        super().__init__(state, meta, Autosave(slot, follow))
        self.runner = Runner(self, workers, pace)
        self.remark = ""
        """Something to tell whoever sits down."""

    def sit(self, seats: Collection[int]) -> SeatClient:
        """A terminal's place, playing these seats or watching. The last to leave closes up."""
        client = SeatClient(self.runner, seats, self.remark)
        self.clients.append(client)
        self.runner.start()
        self.announce()
        return client

    async def close(self) -> None:
        await self.runner.close()

    async def think(self, work: Callable[..., T], *arguments: object) -> T:
        return await self.runner.think(work, *arguments)

    @property
    def pace(self) -> str:
        return self.runner.pace

    @pace.setter
    def pace(self, pace: str) -> None:
        self.runner.pace = pace

    @property
    def slot(self) -> Slot | None:
        return self.autosave.slot
