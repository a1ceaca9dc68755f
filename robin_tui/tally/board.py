"""A board in play: its entries, saved at each change, for however many are looking at it."""

import asyncio
from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from engine import IllegalActionError
from engine.rescue.packs import read_pack
from engine.tally.entries import Begin, Entry, Tally
from engine.tally.standing import Standing, apply
from robin_tui.session.publisher import Publisher
from robin_tui.storage import Storage, documents
from robin_tui.tally import doubts, wording
from robin_tui.text.errors import RobinError

MOST_ENTRIES = 1000
"""A campaign of five players has about 200."""


def file_of(storage: Storage) -> Path:
    return storage.root / "tally.json"


class LiveBoard(Publisher):
    def __init__(self, path: Path) -> None:
        """It waits for the disk."""
        super().__init__()
        self._path = path
        self._lock = asyncio.Lock()
        self.tally = Tally()
        self._standings: list[Standing | None] = [None]
        """Before each entry, and after the last."""
        tally, problem = documents.load(path, Tally)
        self._take(tally)
        self.news = ""
        """What the last change did."""
        self.doubt = problem or ""
        """What looks wrong about it."""
        self.changes = 0

    @property
    def standing(self) -> Standing | None:
        """None until it is known who is playing."""
        return self._standings[-1]

    @property
    def is_blank(self) -> bool:
        return len(_in_play(self.tally)) < 2

    async def enter(self, entry: Entry) -> None:
        async with self._lock:
            apply(self.standing, entry)
            if len(_in_play(self.tally)) >= MOST_ENTRIES and not isinstance(entry, Begin):
                raise RobinError(f"A board keeps {MOST_ENTRIES} entries. Begin a new one.")
            await self._change(partial(_with, entry))
            before = self._standings[-2]
            self.announce(_told(before, entry), doubts.about(before, entry))

    async def undo(self) -> None:
        async with self._lock:
            if len(self.tally.entries) < 2:
                raise RobinError("There is nothing to take back.")
            entry = self.tally.entries[-1]
            await self._change(partial(_without, entry))
            self.announce(f"Taken back: {_told(self.standing, entry)}")

    async def use_pack(self, folder: Path | None) -> None:
        name = ""
        cards = Tally().cards
        if folder:
            pack = await asyncio.to_thread(read_pack, folder)
            name = pack.name
            cards = pack.cards
        async with self._lock:
            await self._change(partial(replace, pack=name, cards=cards))
            self.announce(f"The cards are those of {name}." if name else "No pack is in use.")

    async def _change(self, edit: Callable[[Tally], Tally]) -> None:
        """The file is edited as it is now, since another Robin may have the board open too."""
        what = "the tally board's latest entries"
        self._take(await asyncio.to_thread(documents.change, self._path, Tally, edit, what))

    def _take(self, tally: Tally) -> None:
        """An entry that was made just after another Robin began a new board may not apply."""
        same = min(len(tally.entries), len(self.tally.entries))
        if tally.entries[:same] != self.tally.entries[:same]:
            same = 0
        del self._standings[same + 1 :]
        for entry in tally.entries[same:]:
            try:
                self._standings.append(apply(self.standing, entry))
            except IllegalActionError:
                self._standings.append(self.standing)
        self.tally = tally

    def announce(self, news: str, doubt: str = "") -> None:
        self.news = news
        self.doubt = doubt
        self.changes += 1
        self.publish()


def _told(before: Standing | None, entry: Entry) -> str:
    try:
        return wording.news(before, entry, apply(before, entry))
    except IllegalActionError as error:
        return str(error)


def _in_play(tally: Tally) -> tuple[Entry, ...]:
    starts = [index for index, entry in enumerate(tally.entries) if isinstance(entry, Begin)]
    return tally.entries[max(starts, default=0) :]


def _with(entry: Entry, tally: Tally) -> Tally:
    """A new board keeps the last one that had anything on it."""
    kept = tally.entries
    if isinstance(entry, Begin):
        last = _in_play(tally)
        kept = last if len(last) > 1 else kept[:-1]
    return replace(tally, entries=(*kept, entry))


def _without(entry: Entry, tally: Tally) -> Tally:
    if tally.entries[-1:] != (entry,):
        return tally
    return replace(tally, entries=tally.entries[:-1])
