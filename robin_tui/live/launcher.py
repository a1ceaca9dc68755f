"""Opening games from a player's storage, and entering what comes of them in the results."""

from concurrent.futures import Executor
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from engine import State
from robin_tui.deals.catalogue import GameRequest, daily_order, today
from robin_tui.deals.seating import SaveMeta
from robin_tui.live import own_bots
from robin_tui.live.game import LiveGame
from robin_tui.results import entering
from robin_tui.results.scorecard import Scoring
from robin_tui.storage import Storage, StorageError, files, writer
from robin_tui.storage.saves import Opened, Slot

HISTORY_LOST = "This save's moves no longer replay, so undo and review start from here."
REPEAT = "This is not your first try at the day's deal, so it will not count."
OTHER_DAY = "A day's deal counts only on its own day, at its usual table. This game will not."
COPY = "This is a copy of another game, so it will not count."
REHEARSED = "You have played this deal in another game, so its result will be marked as rehearsed."


class Launcher:
    """Each method may wait for the disk, so an App calls it in a thread."""

    def __init__(self, storage: Storage, scoring: Scoring, workers: Executor | None = None) -> None:
        self.storage = storage
        self.scoring = scoring
        self.workers = workers

    def new(self, order: GameRequest) -> LiveGame:
        """The day's deal, at its usual table, goes on with the try that is under way."""
        is_daily = order.daily == today() and order.has_usual_seats
        if is_daily and (path := self._daily_under_way(today())):
            return self.resume(path)
        allies = order.allies or self.storage.load_settings()[0].allies
        state, meta = replace(order, allies=allies).deal()
        slot = self.storage.saves.create(state.game)  # A refusal must not use up the first try.
        if order.daily and not is_daily:
            meta = replace(meta, standing="seeded")
        elif order.daily and not self._begin_daily(order.daily):
            meta = replace(meta, standing="repeat")
        return self._begin(state, meta, slot)

    def daily(self, name: str) -> LiveGame:
        return self.new(daily_order(today(), name))

    def starting_from(self, state: State, meta: SaveMeta) -> LiveGame:
        return self._begin(state, meta, self.storage.saves.create(state.game))

    def _begin(self, state: State, meta: SaveMeta, slot: Slot) -> LiveGame:
        if any(seat.own_bot for seat in meta.seats) and meta.standing == "counted":
            meta = replace(meta, standing="practice")
        slot.write(state, meta)
        return self._live(state, meta, slot)

    def resume(self, path: Path) -> LiveGame:
        opened = self.storage.saves.open(path)
        assert opened.slot is not None
        game = self._live(opened.state, opened.meta, opened.slot)
        remarks = [game.remark, HISTORY_LOST if opened.history_lost else ""]
        if game.meta.standing == "practice" and self._has_original(game.meta):
            remarks.append(COPY)
        remarks += [
            f"Greedy stands in for {seat.name}. To seat it again: robin resume --bot {seat.own_bot}"
            for seat in opened.meta.seats
            if seat.own_bot and not own_bots.is_available(seat.own_bot)
        ]
        game.remark = " ".join(filter(None, remarks))
        return game

    def read(self, path: Path) -> Opened:
        """A save to look at. If it is the player's own, a result that it lacks is entered."""
        saves = self.storage.saves
        opened = saves.read(path)
        if files.real(path.parent) == files.real(saves.folder):
            self._enter(opened.state, opened.meta, path)
        return opened

    def delete(self, path: Path) -> None:
        with suppress(StorageError):  # A damaged save has no result to enter.
            self.read(path)
        self.storage.saves.delete(path)

    def _live(self, state: State, meta: SaveMeta, slot: Slot) -> LiveGame:
        results = self.storage.results
        self._enter(state, meta, slot.path)
        meta = replace(meta, standing=entering.standing(state, meta, results))
        follow = partial(self._follow, len(state.moves))
        game = LiveGame(state, meta, slot, workers=self.workers, follow=follow)
        if state.outcome is None:
            game.remark = self._how_it_counts(state, meta)
        return game

    def _how_it_counts(self, state: State, meta: SaveMeta) -> str:
        if meta.standing == "repeat":
            return REPEAT
        if meta.standing == "seeded" and meta.daily:
            return OTHER_DAY
        if meta.standing == "counted" and self.storage.results.is_rehearsed(state):
            return REHEARSED
        return ""

    def _follow(self, moves_at_start: int, state: State, meta: SaveMeta) -> None:
        if meta.standing == "counted":
            entering.enter(state, meta, meta.people, self.storage.results, self.scoring)
        elif len(state.moves) > moves_at_start:
            self.storage.results.rehearse(state)

    def _enter(self, state: State, meta: SaveMeta, path: Path) -> None:
        """In case a crash came between a game's last move and its result."""
        ended = writer.modified_at(path)
        entering.enter(state, meta, meta.people, self.storage.results, self.scoring, ended)

    def _has_original(self, meta: SaveMeta) -> bool:
        originals = (entry.meta for entry in self.storage.saves.list() if not entry.practice)
        known = any(other and other.id == meta.id for other in originals)
        return known or self.storage.results.of(meta.id) is not None

    def _daily_under_way(self, date: str) -> Path | None:
        for entry in self.storage.saves.list():
            meta = entry.meta
            is_try = meta and meta.daily == date and meta.standing in ("counted", "repeat")
            if is_try and entry.under_way and not entry.copy_of:
                return entry.path
        return None

    def _begin_daily(self, date: str) -> bool:
        """Is this the first try? A save tells of an earlier one whose note was lost."""
        saves = self.storage.saves
        entries = [*saves.list(), *saves.deleted()]
        begun = any(entry.meta and entry.meta.daily == date for entry in entries)
        return self.storage.results.begin_daily(date) and not begun
