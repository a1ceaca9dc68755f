"""The first real games, which the lessons lead into."""

from functools import partial
from typing import TYPE_CHECKING

from engine import Options
from robin_tui.catalogue import GameRequest
from robin_tui.seating import seat_players
from robin_tui.widgets.menu import Item

if TYPE_CHECKING:
    from robin_tui.app import RobinApp


def easy_campaign(app: "RobinApp") -> Item:
    """For two, since a tip takes the lines that further players would."""
    seats = seat_players(["human", "greedy"], [app.settings.name])
    order = GameRequest(Options("rescue", len(seats), "easy", first=0), seats, tips=True)
    about = "Five days with an ally, and tips as you go."
    return Item("Play an easy campaign", partial(app.begin, order), about)


def treasure_game(app: "RobinApp") -> Item:
    seats = seat_players(["human", "greedy", "greedy"], [app.settings.name])
    order = GameRequest(Options("treasure", len(seats), first=0), seats)
    return Item("Play for treasure", partial(app.begin, order), "A whole game against two bots.")


def first_games(app: "RobinApp", game: str) -> list[Item]:
    """What is offered after a game's last lesson."""
    return [easy_campaign(app), *[treasure_game(app)] * (game == "treasure")]
