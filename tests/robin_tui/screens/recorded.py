"""Finished games, results and saves for the screens that show them."""

import os
from contextlib import closing
from functools import cache
from itertools import count

import engine
from robin_tui.deals.seating import SaveMeta, seat_players
from robin_tui.storage import Storage
from robin_tui.storage.results import Result
from tests.engine.playing import playthrough
from tests.engine.test_record import FORMATS

NAMES = ("Maud", "Hob", "Tib")
LONG_AGO = 1_700_000_000


@cache
def played(won=True, game="rescue", players=3, **options):
    """Each state of the first game that greedy bots win or lose for the first seat (None: any)."""
    deals = (engine.new_game(game, players, seed, **options) for seed in count(1))
    games = (list(playthrough(deal, "greedy")) for deal in deals)
    return next(states for states in games if won in (None, 0 in states[-1].outcome.winners))


def keep(home, state, **meta):
    """A save that is listed after those kept before it."""
    saves = Storage(home).saves
    number = len(saves.list())
    seats = seat_players(["human", *["greedy"] * (state.players - 1)], NAMES[:1])
    with closing(saves.create(state.game)) as slot:
        slot.path = slot.path.with_name(f"{state.game}-{number}.json")
        slot.write(state, SaveMeta(seats, id=f"save {number}", **meta))
    os.utime(slot.path, (LONG_AGO - 4000 * number,) * 2)
    return slot.path


def fill_saves(home):
    """From the frozen saves, which no change to the rules or the bots alters."""
    rescue, treasure = (
        engine.loads((FORMATS / f"1-{game}.json").read_bytes()) for game in engine.GAMES
    )
    keep(home, rescue, title="Friday with the cousins")
    keep(home, treasure)
    keep(home, rescue, standing="practice")
    damaged = keep(home, treasure)
    damaged.write_text("{")
    os.utime(damaged, (LONG_AGO - 90_000,) * 2)
    Storage(home).saves.delete(keep(home, treasure, standing="seeded"))


def fill_results(home):
    games = [
        ("Friar Tuck", None, True, {}),
        ("Friar Tuck", 1, True, {"score": 512, "feats": ("liberator",)}),
        ("Friar Tuck", 2, True, {"score": 560, "hinted": True, "feats": ("long-shot",)}),
        ("Maid Marian", 1, True, {"score": 498, "feats": ("sure-footed",)}),
        ("Little John", 1, False, {"given_up": True}),
        ("Friar Tuck", 3, False, {"score": 305, "allies_played": True}),
    ]
    for day, (leader, rank, won, more) in enumerate(games, 1):
        game = (str(day), "rescue", "normal", None, (leader,), won, f"2020-03-{day:02}T12:00")
        Storage(home).results.add(Result(*game, players=3, rank=rank, **more))
