"""The saved games: continue, review, rename, copy, delete, bring back, or restore a backup."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from robin_tui.deals.catalogue import game_name
from robin_tui.drawing.spans import Block
from robin_tui.session.dialogs import Ask, Confirm, Done
from robin_tui.session.options import Next, Option
from robin_tui.session.profile import Profile
from robin_tui.session.publisher import Publisher
from robin_tui.storage.listing import checked
from robin_tui.storage.saves import Entry, Saves
from robin_tui.storage.titles import title_of
from robin_tui.storage.trash import KEPT_DAYS
from robin_tui.text.dates import Dates
from robin_tui.text.errors import RobinError
from robin_tui.text.names import TITLE_LENGTH, clean
from robin_tui.text.words import counted, listed, some

STORY_LINES = 8


class SaveRow(NamedTuple):
    entry: Entry
    deleted: bool = False

    @property
    def title(self) -> str:
        return title_of(self.entry)

    @property
    def people(self) -> Sequence[str]:
        return self.entry.meta.names if self.entry.meta else ()

    @property
    def progress(self) -> str:
        """Empty for a save that cannot be opened."""
        entry = self.entry
        return entry.summary.progress if entry.status == "ok" and entry.summary else ""

    @property
    def mark(self) -> str:
        if self.deleted:
            return "deleted"
        if self.entry.copy_of:
            return "copy"
        return "practice" if self.progress and self.entry.practice else ""

    @property
    def seats(self) -> str:
        summary = self.entry.summary
        return counted(summary.players, "seat") if self.progress and summary else ""

    def details(self, with_file: bool = True) -> list[str]:
        entry = self.entry
        told = self._game() if self.progress else [entry.problem]
        if self.deleted:
            told.append(f"A deleted game can be brought back for {KEPT_DAYS} days.")
        elif entry.copy_of:
            told.append(f"A copy of {clean(entry.copy_of.name)}, so it is played as practice.")
        elif entry.status != "ok" and entry.has_backup:
            told.append("The copy from one move earlier can be restored.")
        elif entry.status == "ok" and with_file:
            told.append(f"Kept in {clean(entry.path.name)}.")
        return told

    def _game(self) -> list[str]:
        summary = self.entry.summary
        meta = self.entry.meta
        assert summary is not None
        name = game_name(summary.options, meta.daily if meta else None)
        moves = f", after {some(summary.moves, 'move')}" if summary.moves else ""
        people = some(summary.players, "seat")
        if meta:
            people = listed(f"{s.name} ({s.bot})" if s.bot else s.name for s in meta.seats)
        return [f"{name}. {summary.progress}{moves}.", f"{people}."]


def review_of(profile: Profile, path: Path) -> Next:
    """It waits for the disk."""
    from robin_tui.session.review.review_session import ReviewSession

    opened = profile.launcher.read(path)
    return ReviewSession(profile, opened.state, opened.meta, opened.meta.own_seats)


class SavedGames(Next, Publisher):
    """It publishes whenever its rows have changed."""

    def __init__(self, profile: Profile) -> None:
        super().__init__()
        self.profile = profile
        self.rows: list[SaveRow] = []
        """The newest first, and then the deleted ones."""
        self.latest: Path | None = None
        """The save that was last changed."""
        self.if_none = "No saved games yet."
        self._saves = profile.storage.saves

    async def refresh(self) -> None:
        self.rows = await asyncio.to_thread(self._read_rows)
        self.publish()

    def _read_rows(self) -> list[SaveRow]:
        try:
            self._saves.check_folder()
        except RobinError as error:
            self.if_none = str(error)
        deleted = (SaveRow(entry, deleted=True) for entry in self._saves.deleted())
        return [*map(SaveRow, self._saves.browse()), *deleted]

    async def look_into(self, row: SaveRow) -> tuple[SaveRow, Block]:
        """The row as it really is, and its last moves. An edit to an older file shows only here."""
        if not row.progress:
            return row, []
        try:
            opened = await asyncio.to_thread(self.profile.launcher.read, row.entry.path)
        except RobinError:
            found = row._replace(entry=await asyncio.to_thread(checked, row.entry))
            self.rows = [found if other is row else other for other in self.rows]
            return found, []
        presenter = self.profile.presenter_of(opened.state.game)
        story = presenter.story(opened.state.log, opened.meta.names, STORY_LINES)
        return row, [presenter.colour(told) for told in story]

    def options(self, row: SaveRow) -> list[Option]:
        entry = row.entry
        path = entry.path
        if row.deleted:
            undelete = partial(self._change, "It is back.", self._saves.undelete, path)
            return [Option("Bring back", id="undelete", job=undelete)]
        delete = Option("Delete", id="delete", job=partial(self._delete, row))
        if row.progress:
            verb = "Continue" if entry.under_way else "Open"
            return [
                Option(verb, id="continue", job=partial(self.profile.resume, path)),
                Option(
                    "Review",
                    id="review",
                    job=partial(asyncio.to_thread, review_of, self.profile, path),
                ),
                Option("Rename", id="rename", job=partial(self._rename, entry)),
                Option("Copy, for practice", id="copy", job=partial(self._copy, entry)),
                delete,
            ]
        if entry.has_backup:
            restore = partial(self._change, "Restored, as a new save.", self._saves.restore, path)
            return [Option("Restore", id="restore", job=restore), delete]
        return [delete]

    async def _change(self, done: str, how: Callable[[Path], Path | None], path: Path) -> Done:
        self.latest = await asyncio.to_thread(how, path) or path
        await self.refresh()
        return Done(done)

    def _rename(self, entry: Entry) -> Ask:
        given = entry.meta.title if entry.meta else ""
        unchanged = partial(Done, "The title is as it was.")

        async def rename(title: str) -> Done:
            if title == given:
                return unchanged()
            return await self._change(
                "Renamed.", partial(self._saves.rename, title=title), entry.path
            )

        text = "A title for this game:"
        return Ask("Rename", text, TITLE_LENGTH, rename, given, otherwise=unchanged)

    async def _copy(self, entry: Entry) -> Next:
        """It asks first if a copy could change how the game counts."""
        copy = partial(self._change, "Copied.", self._saves.copy, entry.path)
        if not entry.under_way or not entry.meta or entry.meta.standing != "counted":
            return await copy()
        if entry.meta.daily:
            effect = "this game no longer counts as your first try"
        else:
            effect = "this game's result is marked as rehearsed"
        text = f"A copy has the same hidden cards. Once you play on it, {effect}."
        return Confirm("Copy", text, "Make no copy", "Copy it", copy)

    async def _delete(self, row: SaveRow) -> Confirm:
        dates = self.profile.storage.dates
        text = await asyncio.to_thread(before_deleting, self._saves, row.entry, dates)
        delete = partial(self._change, "Deleted.", self.profile.launcher.delete, row.entry.path)
        return Confirm("Delete", text, "Keep it", "Delete it", delete)


def before_deleting(saves: Saves, entry: Entry, dates: Dates) -> str:
    """It waits for the disk."""
    sentences = [f"If you delete {title_of(entry)}, you can bring it back for {KEPT_DAYS} days."]
    if saves.as_given_up(entry.path):
        sentences.append("Until you do, your results show it as given up.")
    for old in saves.pushed_out():
        name = f"{title_of(old)} (played {dates.spoken(old.modified)})"
        sentences.append(f"To make room, the deleted game {name} is erased for good.")
    return " ".join(sentences)
