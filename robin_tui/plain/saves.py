"""The list of saved games, and what can be done with one."""

from functools import partial

from robin_tui.menus.saves import SavedGames, SaveRow
from robin_tui.plain.console import Item
from robin_tui.plain.visit import Visit
from robin_tui.session.dialogs import Menu
from robin_tui.session.options import Job, Option
from robin_tui.text.words import some


async def browse(visit: Visit, saves: SavedGames) -> None:
    while True:
        await saves.refresh()
        if not saves.rows:
            visit.console.say(saves.if_none)
            return
        kept = [row for row in saves.rows if not row.deleted]
        items: list[Item[Job]] = [
            Item(_described(saves, row), partial(_menu, saves, row)) for row in kept
        ]
        title = f"{some(len(kept), 'saved game').capitalize()}. b goes back."
        if deleted := [row for row in saves.rows if row.deleted]:
            text = f"Bring back a deleted game: {some(len(deleted), 'game')} to choose from"
            items.append(Item(text, partial(_deleted, saves, deleted), "undelete"))
            title += " Type undelete to bring one back."
        if (job := await visit.console.choose(title, items)) is None:
            return
        await visit.go(job)


def _described(saves: SavedGames, row: SaveRow) -> str:
    when = saves.profile.storage.dates.spoken(row.entry.modified)
    if not row.progress:
        return f"{row.entry.path.name}: {row.entry.status}, {when}"
    mark = f", {row.mark}" if row.mark and not row.deleted else ""
    return f"{row.title}{mark}. {row.progress}, {when}"


async def _menu(saves: SavedGames, row: SaveRow) -> Menu:
    row, _ = await saves.look_into(row)
    first, *rest = row.details(with_file=False)
    return Menu(first, saves.options(row), " ".join(rest))


def _deleted(saves: SavedGames, rows: list[SaveRow]) -> Menu:
    options = [Option(_described(saves, row), job=saves.options(row)[0].job) for row in rows]
    return Menu("Bring back which?", options)
