"""The saved games: continue, review, rename, copy, delete, and bring back."""

import asyncio
from collections.abc import Callable
from functools import partial
from pathlib import Path

from robin_tui.plain.console import Item
from robin_tui.plain.prompt import Job
from robin_tui.plain.review import review
from robin_tui.plain.tables import sit
from robin_tui.plain.visit import Visit
from robin_tui.storage import cautions
from robin_tui.storage.saves import Entry
from robin_tui.text.dates import Dates
from robin_tui.text.names import TITLE_LENGTH
from robin_tui.text.words import listed, some


def described(entry: Entry, dates: Dates) -> str:
    when = dates.spoken(entry.modified)
    summary = entry.summary
    if entry.status != "ok" or summary is None:
        return f"{entry.path.name}: {entry.status}, {when}"
    title = cautions.title_of(entry)
    practice = entry.practice and not title.startswith("Practice")
    mark = ", a copy" if entry.copy_of else ", practice" if practice else ""
    return f"{title}{mark}. {summary.progress}, {when}"


async def load(visit: Visit) -> None:
    saves = visit.profile.storage.saves
    dates = visit.profile.storage.dates
    while True:
        entries, deleted = (
            await asyncio.to_thread(saves.browse),
            await asyncio.to_thread(saves.deleted),
        )
        items: list[Item[Job]] = [
            Item(described(e, dates), partial(_save, visit, e.path)) for e in entries
        ]
        title = f"{some(len(entries), 'saved game').capitalize()}. b goes back."
        if deleted:
            text = f"Bring back a deleted game: {some(len(deleted), 'game')} to choose from"
            items.append(Item(text, partial(_undelete, visit, deleted), "undelete"))
            title += " Type undelete to bring one back."
        if not entries:
            saves.check_folder()
        if not items:
            visit.console.say("There are no saved games yet.")
            return
        job = await visit.console.choose(title, items)
        if job is None or await job():
            return


async def _save(visit: Visit, path: Path) -> bool:
    """Returns whether a game was played."""
    saves, console = visit.profile.storage.saves, visit.console
    entry = await asyncio.to_thread(saves.describe, path)
    items: list[Item[Job]] = []
    if entry.status == "ok" and entry.summary:
        seats = entry.meta.seats if entry.meta else ()
        title = listed(f"{s.name} ({s.bot} bot)" if s.bot else s.name for s in seats) + "."
        verb = "Scorecard" if entry.summary.finished else "Continue"
        items += [
            Item(verb, partial(resume, visit, path), verb),
            Item("Review", partial(_review, visit, path), "review"),
            Item("Rename", partial(_rename, visit, path), "rename"),
            Item("Copy, for practice", partial(_copy, visit, entry), "copy"),
        ]
        title = title if seats else f"{described(entry, visit.profile.storage.dates)}."
    else:
        title = f"{entry.problem} The file is left as it is."
        if entry.has_backup:
            restore = partial(_do, visit, saves.restore, path, "Restored, as a new save.")
            items.append(Item("Restore the copy from one move earlier", restore, "restore"))
    items.append(Item("Delete", partial(_delete, visit, entry), "delete"))
    job = await console.choose(title, items)
    return bool(job and await job())


async def resume(visit: Visit, path: Path) -> bool:
    await sit(visit, await asyncio.to_thread(visit.profile.launcher.resume, path))
    return True


async def _review(visit: Visit, path: Path) -> bool:
    opened = await asyncio.to_thread(visit.profile.launcher.read, path)
    if game := await review(visit, opened.state, opened.meta, opened.meta.own_seats):
        await sit(visit, game)
    return game is not None


async def _do(visit: Visit, change: Callable[[Path], object], path: Path, done: str) -> None:
    await asyncio.to_thread(change, path)
    visit.console.say(done)


async def _rename(visit: Visit, path: Path) -> None:
    if title := await visit.console.text("A title, or Enter to leave it: ", TITLE_LENGTH):
        await _do(visit, partial(visit.profile.storage.saves.rename, title=title), path, "Renamed.")


async def _copy(visit: Visit, entry: Entry) -> None:
    caution = cautions.before_copying(entry)
    if not caution or await visit.console.confirm(f"{caution} Copy it?"):
        await _do(visit, visit.profile.storage.saves.copy, entry.path, "Copied.")


async def _delete(visit: Visit, entry: Entry) -> None:
    storage = visit.profile.storage
    caution = await asyncio.to_thread(cautions.before_deleting, storage.saves, entry, storage.dates)
    if await visit.console.confirm(f"Delete it? {caution}"):
        await _do(visit, visit.profile.launcher.delete, entry.path, "Deleted.")
    else:
        visit.console.say("It is kept.")


async def _undelete(visit: Visit, deleted: list[Entry]) -> None:
    dates = visit.profile.storage.dates
    items = [Item(described(entry, dates), entry.path) for entry in deleted]
    if path := await visit.console.choose("Bring back which?", items):
        await _do(visit, visit.profile.storage.saves.undelete, path, "It is back.")
