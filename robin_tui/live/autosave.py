"""Writing a game to its slot after every change, and trying again when that fails."""

import asyncio
import time

from engine import State
from robin_tui.errors import RobinError
from robin_tui.seating import SaveMeta
from robin_tui.storage.saves import Slot

RETRY_SECONDS = 3.0


class Autosave:
    def __init__(self, slot: Slot | None, saved: bool) -> None:
        self.slot = slot
        self.saved = saved
        self.warning = ""
        """Why the game is not saved, if it is not."""
        self._retry_at = 0.0

    async def write(self, state: State, meta: SaveMeta) -> None:
        try:
            if self.slot:
                await asyncio.to_thread(self.slot.write, state, meta)
            self.saved, self.warning = True, ""
        except RobinError as error:
            self.saved, self.warning = False, str(error)
            self._retry_at = time.monotonic() + RETRY_SECONDS

    @property
    def retry_in(self) -> float | None:
        """The seconds until a failed write is due again, or None if none has failed."""
        return max(0.0, self._retry_at - time.monotonic()) if self.warning else None
