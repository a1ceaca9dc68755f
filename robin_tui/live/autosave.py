"""Writing a game to its slot after every change, and then whatever follows from it."""

import asyncio
from collections.abc import Callable

from engine import State
from robin_tui.deals.seating import SaveMeta
from robin_tui.storage.saves import Slot

Follow = Callable[[State, SaveMeta], None]
"""Writes what a save implies, such as its result. It may be given the same save again."""


class Autosave:
    def __init__(self, slot: Slot | None, follow: Follow | None) -> None:
        self.slot = slot
        self._follow = follow

    async def write(self, state: State, meta: SaveMeta) -> None:
        if self.slot:
            await asyncio.to_thread(self._write, self.slot, state, meta)

    def _write(self, slot: Slot, state: State, meta: SaveMeta) -> None:
        slot.write(state, meta)
        if self._follow:
            self._follow(state, meta)
