"""Rooms with people in them, and no terminals."""

import engine
from robin_tui.server.rooms.hall import Hall
from robin_tui.server.rooms.limits import Limits
from robin_tui.server.rooms.presence import Presence
from tests.robin_tui.live.tables import Seated
from tests.robin_tui.server.visiting import TREASURE, config, until

ANN, BOB, CAT = ("Ann", "ann"), ("Bob", "bob"), ("Cat", "cat")


async def come(room, name):
    who = Presence(name.lower(), name, lambda: None)
    await room.arrive(who)
    return who


async def playing(root, seats=(ANN, BOB, "greedy"), options=TREASURE, limits=(), **more):
    room = await Hall(root, Limits(**dict(limits))).create(config("ann", options, *seats, **more))
    people = [await come(room, seat[0]) for seat in seats if isinstance(seat, tuple)]
    await room.start(people[0])
    for who in people:
        await room.sit(who)
    return room, *people


async def finish(room):
    Seated(room.match.game, ())  # Bots wait for a lone client to look.
    await room.match.game.let_bots_stand_in(room.match.game.meta.people)
    await until(lambda: room.match.finished)


def with_a_token_to_borrow():
    """A game in which the seat to act may spend the other's token, and that move."""
    for seed in range(20):
        state = engine.new_game("rescue", 2, seed)
        for _ in range(6):
            for move in state.legal_actions():
                if set(move.owners) == {1 - state.to_act}:
                    return state, move
            state = state.apply(state.legal_actions()[0])
    raise AssertionError("no such game")
