"""The first real games, which the lessons lead into."""

from typing import NamedTuple

from engine import Options
from robin_tui.deals.catalogue import GameRequest
from robin_tui.deals.seating import seat_players


class FirstGame(NamedTuple):
    title: str
    about: str
    request: GameRequest


def first_game(game: str, name: str) -> FirstGame:
    if game == "treasure":
        seats = seat_players(["human", "novice", "novice"], [name])
        request = GameRequest(Options(game, len(seats), first=0), seats)
        return FirstGame("Play for treasure", "A whole game against two beginners.", request)
    seats = seat_players(["human", "greedy"], [name])
    request = GameRequest(Options(game, len(seats), "easy", first=0), seats, tips=True)
    return FirstGame(
        "Play an easy campaign", "Five days with an ally, and tips as you go.", request
    )
