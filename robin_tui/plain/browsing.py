"""What there is to hear away from a table: results, the ladder, the rules and the cards."""

import asyncio
from pathlib import Path

from robin_tui.catalogue import CATALOGUE
from robin_tui.gallery import descriptions
from robin_tui.plain.console import Item, Menu
from robin_tui.plain.prompt import read_rules
from robin_tui.plain.tables import start
from robin_tui.plain.visit import Visit
from robin_tui.presenter import presenter_of
from robin_tui.records import ladder, tallies


async def results(visit: Visit) -> None:
    pages = tallies.pages(await asyncio.to_thread(visit.profile.storage.results.all))
    await visit.console.browse("Results.", [Item(title, lines) for title, lines in pages.items()])


async def climb(visit: Visit) -> None:
    console, found = visit.console, await asyncio.to_thread(visit.profile.storage.results.all)
    items = [Item(f"{c} {c.power.title}: {c.power.sentence}", c) for c in ladder.climbs(found)]
    if not (chosen := await console.choose("The ladder. Which leader?", items)):
        return
    ranks = [
        Item(f"Rank {rank}, {ladder.MEANINGS[rung]}. It adds {bane.title}: {bane.sentence}", rank)
        for rank, rung in chosen.rungs.items()
        if rung != "closed"
        for bane in ladder.banes_at(rank)[-1:]
    ]
    if rank := await console.choose("Which rank?", ranks):
        await start(visit, ladder.request(chosen.leader.name, rank, visit.profile.settings.name))


async def rules(visit: Visit) -> None:
    items = [Item(listing.title, game, game) for game, listing in CATALOGUE.items()]
    if game := await visit.console.choose("The rules of which game?", items):
        await read_rules(visit.console, presenter_of(game).rules)


async def cards(visit: Visit) -> None:
    """The gallery, by section or by a card's name."""
    console, folder = visit.console, None
    if packs := visit.profile.storage.packs():
        among: list[Item[tuple[Path | None]]] = [Item("The built-in cards", (None,))]
        among += [Item(pack.name, (pack,)) for pack in packs]
        if not (chosen := await console.choose("Which cards?", among)):
            return
        (folder,) = chosen
    sections = await asyncio.to_thread(descriptions.sections, folder)
    entries = {
        title: [Item(name, [f"{name}. {text}"]) for name, text in section]
        for title, section in sections.items()
    }
    menu: Menu[str | list[str]] = Menu(
        "The cards. Type a number, or a card's name. b goes back.",
        [Item(f"{title}: {len(found)}", title, title) for title, found in entries.items()],
        paged=False,
        unlisted=[item for found in entries.values() for item in found],
    )
    found = await console.come_back(menu)
    while found is not None:
        if isinstance(found, str):
            everyone = Item("All of them", [item.value[0] for item in entries[found]], "all")
            await console.browse(f"{found}.", [everyone, *entries[found]])
            found = await console.come_back(menu)
        else:
            console.tell(*found)
            found = await console.pick(menu)
