"""The lists of lessons, puzzles, ballads, results and tables."""

import asyncio
from functools import partial

from robin_tui.menus.book import TITLE, Book, Leaf
from robin_tui.menus.checklists import Checklist, Task
from robin_tui.menus.lobby import Lobby, TableRow
from robin_tui.plain import dialogs
from robin_tui.plain.console import Item, NumberedList
from robin_tui.plain.visit import Visit
from robin_tui.results import tallies
from robin_tui.session.options import Job, Option


async def checklist(visit: Visit, page: Checklist) -> None:
    while True:
        tasks = [_task(task) for task in page.tasks()]
        due = tasks[page.next_task()]
        items = [Item(f"Next: {due.value.label}", [due], "next")]
        items += [_group(heading, group) for heading, group in dialogs.grouped(tasks).items()]
        title = f"{page.name}: {page.tally()}. Enter takes the next."
        group = await visit.console.choose(title, items, enter=True)
        if group is None:
            return
        chosen = group[0].value if len(group) == 1 else await visit.console.choose("Which?", group)
        if chosen:
            await visit.go(chosen.job)


def _group(heading: str, tasks: list[Item[Option]]) -> Item[list[Item[Option]]]:
    """A task that is alone under its heading is chosen at once, so it speaks for itself."""
    return Item(tasks[0].text if len(tasks) == 1 else heading, tasks)


def _task(task: Task) -> Item[Option]:
    done = f", {task.done}" if task.done else ""
    return Item(f"{task.option.label}{done}. {task.option.about}", task.option)


async def book(visit: Visit, page: Book) -> None:
    """A ballad's page is read out before the form that says who plays."""
    console = visit.console
    items = [Item(f"Next: {page.due.title}", [page.due], "next")]
    for chapter, leaves in page.chapters().items():
        won = sum(leaf.record.won for leaf in leaves)
        items.append(Item(f"{chapter}: {won} of {len(leaves)} won", leaves))
    by_name = [Item(leaf.title, [leaf], leaf.name) for leaf in page.leaves]
    menu = NumberedList(f"{TITLE}: {page.tally}. Enter takes the next.", items, unlisted=by_name)
    while leaves := await console.come_back(menu, enter=True) or []:
        leaf: Leaf | None = leaves[0]
        if len(leaves) > 1:
            among = [Item(f"{each.title}: {each.state}", each, each.name) for each in leaves]
            leaf = await console.choose("Which ballad?", among)
        if leaf:
            console.say(f"{leaf.title}: {leaf.state}.")
            console.tell(*(leaf.sentences() if leaf.ballad else ()))
            await visit.go(partial(page.begin, leaf))


async def results(visit: Visit) -> None:
    pages = tallies.pages(await asyncio.to_thread(tallies.History.read, visit.profile.storage))
    await visit.console.browse("Results.", [Item(title, lines) for title, lines in pages.items()])


async def lobby(visit: Visit, page: Lobby) -> None:
    visit.console.say(page.greeting)
    await visit.go(page.arrive)
    while job := await visit.console.choose_afresh(partial(_tables, page)):
        await visit.go(job)


def _tables(page: Lobby) -> NumberedList[Job | None]:
    items: list[Item[Job | None]] = [
        *map(_table, page.my_tables()),
        *(Item(way.label, way.job, way.id) for way in page.ways()),
        *map(_table, page.other_tables()),
    ]
    return NumberedList(f"Shared tables. {page.online()}", items)


def _table(table: TableRow) -> Item[Job]:
    about = ", ".join(filter(None, [table.progress, table.standing]))
    return Item(f"{table.title}: {about}", table.more or table.go)
