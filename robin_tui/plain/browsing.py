"""What there is to hear away from a table: results, the ladder, the rules and the cards."""

import asyncio
from importlib import import_module

from robin_tui.deals.catalogue import CATALOGUE
from robin_tui.plain.console import Item
from robin_tui.plain.prompt import read_rules
from robin_tui.plain.tables import start
from robin_tui.plain.visit import Visit
from robin_tui.results import ladder, tallies
from robin_tui.session.presenter import presenter_of


async def results(visit: Visit) -> None:
    pages = tallies.pages(await asyncio.to_thread(tallies.History.read, visit.profile.storage))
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
    """The gallery builds on both games, so like their narrators it is found by name."""
    await import_module("robin_tui.gallery.plain").browse(visit)
