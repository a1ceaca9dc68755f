"""The main menu."""

import asyncio
from collections.abc import Sequence
from functools import partial

from engine import EngineError
from robin_tui.deals import deal_codes
from robin_tui.deals.catalogue import CATALOGUE, GameRequest, usual_seats
from robin_tui.menus.setup_options import usual_options
from robin_tui.plain import browsing, exercises, saves
from robin_tui.plain.console import Item, Menu
from robin_tui.plain.prompt import Job
from robin_tui.plain.settings import change_settings
from robin_tui.plain.setup import set_up
from robin_tui.plain.tables import sit, start
from robin_tui.plain.visit import Visit
from robin_tui.text.errors import RobinError

WELCOME = "Robin. Type a number or a word, and Enter. m repeats a menu, b goes back and q quits."


async def title(visit: Visit, extra: Sequence[Item[Job]] = ()) -> None:
    """Until the player quits. `extra` items come first."""
    visit.console.say(WELCOME)
    results = await asyncio.to_thread(visit.profile.storage.results.all)
    if not (results or visit.profile.progress.lessons):
        visit.console.say("New to these games? Type lessons, to learn them in short steps.")
    while True:
        games, learning = _ways_to_start(visit), _ways_to_learn(visit)
        items = [*extra, *await _items(visit, games, learning)]
        menu = Menu("Main menu.", items, paged=False, unlisted=[*games[1:], *learning])
        job = await visit.console.come_back(menu)
        try:
            if job:
                await job()
        except (RobinError, EngineError) as error:
            visit.console.say(str(error))


async def _items(
    visit: Visit, games: list[Item[Job]], learning: list[Item[Job]]
) -> list[Item[Job]]:
    profile, items = visit.profile, list[Item[Job]]()
    if latest := await asyncio.to_thread(profile.storage.saves.latest):
        resume = partial(saves.resume, visit, latest.path)
        about = saves.described(latest, profile.storage.dates)
        items.append(Item(f"Continue {about}", resume, "continue"))
    for game, listing in CATALOGUE.items():
        options = usual_options(game)
        request = GameRequest(options, usual_seats(options, profile.settings.name))
        text = f"New game of {listing.title}" + ("" if latest else f". {listing.blurb}")
        items.append(Item(text, partial(start, visit, request), game))
    return [
        *items,
        Item("Today's deal", partial(_daily, visit), "daily"),
        Item("Set up a game, or the ladder", partial(_within, visit, "Which?", games), "setup"),
        Item(
            "Learn: lessons, puzzles, rules, cards",
            partial(_within, visit, "Learn.", learning),
            "learn",
        ),
        Item("Load a game", partial(saves.load, visit), "load"),
        Item("Results", partial(browsing.results, visit), "results"),
        Item("Settings", partial(change_settings, visit), "settings"),
    ]


def _ways_to_start(visit: Visit) -> list[Item[Job]]:
    return [
        Item("Set up a game, with any options", partial(_set_up, visit), "setup"),
        Item("The ladder of ranks", partial(browsing.climb, visit), "ladder"),
        Item("A friend's deal code", partial(_deal, visit), "code"),
    ]


def _ways_to_learn(visit: Visit) -> list[Item[Job]]:
    return [
        Item("Lessons", partial(exercises.tutorial, visit), "lessons"),
        Item("Puzzles", partial(exercises.puzzles, visit), "puzzles"),
        Item("The rules", partial(browsing.rules, visit), "rules"),
        Item("The cards", partial(browsing.cards, visit), "cards"),
    ]


async def _within(visit: Visit, heading: str, items: list[Item[Job]]) -> None:
    if job := await visit.console.choose(heading, items):
        await job()


async def _set_up(visit: Visit) -> None:
    if request := await set_up(visit):
        await start(visit, request)


async def _daily(visit: Visit) -> None:
    profile = visit.profile
    await sit(visit, await asyncio.to_thread(profile.launcher.daily, profile.settings.name))


async def _deal(visit: Visit) -> None:
    profile = visit.profile
    while code := await visit.console.text("The code, or Enter to go back: "):
        try:
            packs = profile.storage.packs()
            request = await asyncio.to_thread(deal_codes.find, code, packs, profile.settings.name)
        except RobinError as error:
            visit.console.say(str(error))
        else:
            await start(visit, request)
            return
