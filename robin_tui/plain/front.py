"""The title screen, in lines."""

from collections.abc import Callable
from functools import partial

from engine import Options
from robin_tui.catalogue import CATALOGUE, GameRequest
from robin_tui.live.game import LiveGame
from robin_tui.live.launcher import Launcher
from robin_tui.plain.lines import chosen, hear, say
from robin_tui.seating import seat_players


def choose_table(tables: Launcher) -> LiveGame | None:
    name = tables.storage.load_settings()[0].name
    ways: list[tuple[str, Callable[[], LiveGame]]] = []
    if (latest := tables.storage.saves.latest()) and latest.summary:
        ways.append((f"Continue: {latest.summary.progress}", partial(tables.resume, latest.path)))
    for game, listing in CATALOGUE.items():
        order = GameRequest(Options(game, len(listing.seats)), seat_players(listing.seats, [name]))
        ways.append((f"New game of {listing.title}", partial(tables.new, order)))
    ways.append(("Today's deal", partial(tables.daily, name)))
    say("Robin. For other tables, see 'robin play --help'.")
    say(*(f"{number}. {title}" for number, (title, _) in enumerate(ways, 1)))
    while (answer := hear("Type a number, or q to quit: ")) not in (None, "q"):
        if (index := chosen(answer or "", len(ways))) is not None:
            return ways[index][1]()
    return None
