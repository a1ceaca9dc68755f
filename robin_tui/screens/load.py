"""The saved games: continue, review, rename, copy, delete, or go back to the last good copy."""

import time
from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path

from engine import Options, Summary
from robin_tui.catalogue import CATALOGUE, game_name
from robin_tui.drawing.spans import (
    Block,
    Line,
    Span,
    aimed,
    fit,
    framed,
    line,
    padded,
    window,
    wrap,
)
from robin_tui.names import TITLE_LENGTH, clean
from robin_tui.screens.dialogs import Ask, confirm
from robin_tui.screens.page import Key, Page, arrows, do, heading
from robin_tui.storage.saves import DamagedError, Entry, NewerError
from robin_tui.widgets.menu import CURSOR, Item, buttons
from robin_tui.words import listed, some


def _options(summary: Summary) -> Options:
    return Options(summary.game, summary.players, summary.difficulty, summary.variant)


def title_of(entry: Entry) -> str:
    label, summary = entry.meta, entry.summary
    if label and (label.title or label.daily):
        return label.title or f"Daily {label.daily}"
    if entry.status == "ok" and summary and summary.game in CATALOGUE:
        return game_name(_options(summary))
    return clean(entry.path.name)


def details(entry: Entry) -> list[str]:
    if entry.status != "ok" or not entry.summary:
        offer = "The copy from one move earlier can be restored." * entry.has_backup
        return [f"{entry.problem} It is left as it is. {offer}"]
    summary, label = entry.summary, entry.meta
    seats = [s.name + (f" ({s.bot})" if s.bot else "") for s in label.seats] if label else []
    return [
        f"{game_name(_options(summary))}. {summary.progress}, after {some(summary.moves, 'move')}.",
        listed(seats) if seats else some(summary.players, "seat"),
    ]


class LoadPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self.entries: list[Entry] = []
        self.index = self.button = 0
        self._if_none = "Looking…"

    async def shown(self) -> None:
        if not self.entries:
            await self._list()

    async def _list(self, select: Path | None = None) -> None:
        self.entries = await self.robin.on_disk(self.robin.storage.saves.list)
        self._if_none = "No saved games yet."
        paths = [entry.path for entry in self.entries]
        self.index = paths.index(select) if select in paths else min(self.index, len(paths) - 1)
        self.index, self.button = max(0, self.index), 0

    def items(self) -> list[Item]:
        back = Item("Back", self.robin.back, key="q")
        if not self.entries:
            return [back]
        entry, saves = self.entries[self.index], self.robin.storage.saves
        delete = Item("Delete", partial(self._ask_to_delete, entry), key="x")
        if entry.status != "ok":
            restore = Item("Restore", partial(self._change, saves.restore, entry))
            return [*[restore] * entry.has_backup, back, delete]
        finished = entry.summary and entry.summary.finished
        return [
            Item("Open" if finished else "Continue", partial(self._open, self.robin.resume, entry)),
            Item("Review", partial(self._open, self._review, entry), key="v"),
            Item("Rename", partial(self._ask_for_title, entry), key="r"),
            Item("Copy", partial(self._change, saves.copy, entry), key="c"),
            delete,
            back,
        ]

    def keys(self) -> list[Key]:
        items = self.items()
        return [
            *arrows(self.step, "↑↓", "Save"),
            Key("right", lambda: self.step(0, 1), "←→", "What to do"),
            Key("pageup", lambda: self.step(-10, 0)),
            Key("pagedown", lambda: self.step(10, 0)),
            Key("enter space", items[self.button].run, "Enter", items[self.button].label),
            *(Key(item.key, item.run) for item in items),
            Key("escape backspace q", self.robin.back, "q", "Back"),
        ]

    def step(self, down: int, right: int) -> None:
        self.index = max(0, min(self.index + down, len(self.entries) - 1))
        self.button = 0 if down else (self.button + right) % len(self.items())

    async def clicked(self, target: Hashable) -> None:
        if isinstance(target, Path):
            self.index, self.button = [entry.path for entry in self.entries].index(target), 0
        elif isinstance(target, int) and target < len(self.items()):
            await do(self.items()[target].run)
        await super().clicked(target)

    async def _open(self, how: Callable[[Path], object], entry: Entry) -> None:
        """The list only glances at each file, so this is where an edit may come to light."""
        try:
            await do(lambda: how(entry.path))
        except (DamagedError, NewerError):
            found = await self.robin.on_disk(self.robin.storage.saves.describe, entry.path)
            self.entries[self.index], self.button = found, 0

    async def _review(self, path: Path) -> None:
        from robin_tui.review.page import ReviewPage

        opened = await self.robin.on_disk(self.robin.storage.saves.read, path)
        await self.robin.open(ReviewPage(opened.state, opened.meta, opened.meta.people))

    async def _change(self, how: Callable[..., Path | None], entry: Entry, *more: object) -> None:
        await self._list(await self.robin.on_disk(how, entry.path, *more) or entry.path)

    async def _ask_for_title(self, entry: Entry) -> None:
        rename = partial(self._change, self.robin.storage.saves.rename, entry)
        given = entry.meta.title if entry.meta else ""
        await self.robin.open(Ask("Rename", "A title for this game:", TITLE_LENGTH, rename, given))

    async def _ask_to_delete(self, entry: Entry) -> None:
        delete = partial(self._change, self.robin.storage.saves.delete, entry)
        text = f"Delete {title_of(entry)}? It cannot be brought back."
        await self.robin.open(confirm("Delete", text, "Keep it", "Delete it", delete))

    def paint(self, width: int, height: int) -> Block:
        room = height - 7
        shown = window(len(self.entries), room, self.index)
        rows = [self._row(index, width) for index in shown]
        told = details(self.entries[self.index]) if self.entries else [self._if_none]
        text = padded([row for part in told for row in wrap(part, width - 4)], 3)
        place = f"{self.index + 1} of {len(self.entries)}" if self.entries else ""
        return [
            heading("Saved games", width, place),
            [],
            *padded(rows, room),
            *framed(text, width, foot=buttons(self.items(), self.button), role="accent"),
        ]

    def _row(self, index: int, width: int) -> Line:
        entry, selected = self.entries[index], index == self.index
        summary, label = entry.summary, entry.meta
        state = (
            summary.progress if summary and entry.status == "ok" else f"! {entry.status.title()}"
        )
        seats = f"{summary.players} seat{'s' * (summary.players > 1)}" if summary else ""
        remark = "practice" if label and label.standing == "practice" else seats
        spans = line(
            fit(f"{'▶' if selected else ' '} {title_of(entry)}", width - 49, role="bold"),
            fit(f" {state}", 22, role="" if entry.status == "ok" else "bad"),
            fit(remark, 9, role="dim"),
            fit(time.strftime("%Y-%m-%d %H:%M", time.localtime(entry.modified)), 18, role="dim"),
        )
        return aimed([[Span(s.text, CURSOR) for s in spans] if selected else spans], entry.path)[0]
