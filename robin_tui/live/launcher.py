"""Opening tables from a player's storage, and entering what comes of them in the results."""

from concurrent.futures import Executor
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from engine import State
from robin_tui import own_bots
from robin_tui.catalogue import GameRequest, daily_order, today
from robin_tui.live.game import LiveGame
from robin_tui.seating import SaveMeta
from robin_tui.storage import Storage

if TYPE_CHECKING:
    from robin_tui.records.report import Report

HISTORY_LOST = "This save's moves no longer replay, so undo and review start from here."


class Launcher:
    """Each method may wait for the disk, so an App calls it in a thread."""

    def __init__(self, storage: Storage, workers: Executor | None = None) -> None:
        self.storage = storage
        self.workers = workers

    def new(self, order: GameRequest) -> LiveGame:
        allies = order.allies or self.storage.load_settings()[0].allies
        return self.starting_from(*replace(order, allies=allies).deal())

    def starting_from(self, state: State, meta: SaveMeta) -> LiveGame:
        if any(seat.own_bot for seat in meta.seats) and meta.standing == "counted":
            meta = replace(meta, standing="practice")
        return LiveGame(state, meta, self.storage.saves.create(state.game), workers=self.workers)

    def resume(self, path: Path) -> LiveGame:
        opened = self.storage.saves.open(path)
        table = LiveGame(opened.state, opened.meta, opened.slot, saved=True, workers=self.workers)
        remarks = [HISTORY_LOST] if opened.history_lost else []
        remarks += [
            f"Greedy stands in for {seat.name}. To seat it again: robin resume --bot {seat.own_bot}"
            for seat in opened.meta.seats
            if seat.own_bot and not own_bots.is_available(seat.own_bot)
        ]
        table.remark = " ".join(remarks)
        return table

    def daily(self, name: str) -> LiveGame:
        """Today's deal: the try that is under way, or a new one. Only the first counts."""
        date = today()
        for entry in self.storage.saves.list():
            meta, summary = entry.meta, entry.summary
            begun = meta and meta.daily == date and meta.standing != "practice"
            if begun and entry.status == "ok" and summary and not summary.finished:
                return self.resume(entry.path)
        table = self.new(daily_order(date, name))
        if not self.storage.results.begin_daily(date):
            table.meta = replace(table.meta, standing="repeat")
        return table

    def finish(self, state: State, meta: SaveMeta, seats: tuple[int, ...]) -> "Report":
        """The scorecard and the rest, for the people in `seats`. A counted game is entered."""
        from robin_tui.records.report import finish

        return finish(state, meta, seats, self.storage.results)
