"""Small games to save, and disks that fail."""

import errno
import os
import random
from contextlib import closing
from functools import cache

from msgspec.structs import replace

import engine
from robin_tui.deals.seating import SaveMeta, seat_players

LABEL = SaveMeta(seat_players(["human", "greedy", "greedy"], ["Zoë"]), id="abc")


@cache
def game(moves=0, kind="treasure"):
    """Random play for so many moves, or to the end."""
    state, chance = engine.new_game(kind, players=3, seed=1), random.Random(1)
    while len(state.moves) < moves and state.outcome is None:
        state = state.apply(chance.choice(state.legal_actions()))
    return state


def saved(saves, *lengths, at=None, meta=LABEL):
    """A save written once at each of these numbers of moves."""
    with closing(saves.create("treasure")) as slot:
        for moves in lengths:
            slot.write(game(moves), meta)
    if at is not None:
        os.utime(slot.path, (at, at))
    return slot.path


def another(id, **fields):
    """The meta of a game other than LABEL's."""
    return replace(LABEL, id=id, **fields)


def moves_in(path):
    return len(engine.loads(path.read_bytes()).moves)


def failing(number=errno.ENOSPC):
    def fail(*_, **__):
        raise OSError(number, os.strerror(number))

    return fail
