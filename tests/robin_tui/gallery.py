"""The screens of a campaign and the menus, each in a fixed position, for snapshots and pictures."""

from functools import cache

import engine
from engine.rescue.actions import PressOn
from engine.rescue.board import Band
from engine.rescue.odds import chance, target
from tests.engine.rescue.positions import (
    Up,
    castle,
    guard,
    guards,
    new_game,
    position,
    sheriff,
    siege,
    villager,
)
from tests.robin_tui.driving import seated

NAMES = ["Marian", "John", "Tuck", "Alan", "Will", "Much"]


@cache
def history(game, players, variant=None, bot="greedy", seed=3, **more):
    if "ballad" in more:
        state = engine.new_game(game, players, seed, first=0, **more)
    elif game == "rescue":
        state = new_game(players, seed, variant=variant, **more)
    else:
        state = engine.new_game(game, players, seed)
    states, player = [state], engine.new_bot(game, bot)
    while state.outcome is None:
        states.append(state := state.apply(player.choose(state.view(state.to_act))))
    return states


def at(found, *table, mover_alone=False, **options):
    """An opening at the first position whose board is `found`."""

    async def opening(app):
        state = next(s for s in history(*table, **options) if found(s.view(None).board))
        kinds = [
            "greedy" if mover_alone and seat != (state.to_act or 0) else "human"
            for seat in range(state.players)
        ]
        await seated(state, ",".join(kinds), NAMES[: state.players])(app)

    return opening


def after(event, which, *table):
    """An opening at which such an event has just happened."""

    async def opening(app):
        states = history(*table)
        index = [i for i, s in enumerate(states) if event in {e.kind for e in s.events}][which]
        await seated(states[index - 1], ",".join(["human"] * table[1]), NAMES[: table[1]])(app)
        await app.stages[-1].session.play((states[index].moves[-1],))

    return opening


def held(state, move, beat):
    """An opening at one moment of a move's reveal, which then stands still."""

    async def opening(app):
        await seated(state, "human", NAMES)(app)
        source, after = app.stages[-1].session, state.apply(move)
        beats = source.presenter.beats(state.view(0), after.view(0), NAMES)
        source.reveals.add([beats[beat]._replace(seconds=1000)])
        source.publish()

    return opening


def request(app):
    rows, held = [[Up(guard(brawn=3, wit=9, stealth=9))] * 2], [(villager("Ann", wit=20),), (), ()]
    state = position(rows=rows, captives=held, allies=[Band(brawn=4)], cookery=1)
    return seated(state.apply("end turn"), "human,greedy", NAMES)(app)


async def longest_row(app):
    rows = {"wall": [*guards(8, "red"), castle(12)], "inner": [sheriff(6), guard()]}
    state = siege(courtyard=guards(15, "red") + guards(15), prayer=1, players=5, **rows)
    await seated(state.apply("pray to move in 2 from 1"), "human" + ",greedy" * 4, NAMES[:1])(app)


def first_at(found):
    return next(state for state in history("rescue", 3) if found(state.view(None).board))


def in_turn(day):
    return lambda board: board.day == day and board.phase == "turn"


def phase(name):
    return lambda board: board.phase == name


def pending(name):
    return lambda board: board.day > 1 and type(board.pending).__name__ == name


def at_risk(board):
    return pending("Outwitting")(board) and chance(board, *target(board, PressOn())) < 1


SCREENS = {
    "title": (None, ""),
    "set-up": (None, "n down down down down left"),
    "settings": (None, "s"),
    "leaders": (at(phase("leaders"), "rescue", 3), ""),
    "powers": (at(phase("leaders"), "rescue", 3, rank=2), ""),
    "bands": (after("bands_drawn", 3, "rescue", 3), "enter"),
    "attack": (at(in_turn(3), "rescue", 3, mover_alone=True), "left right"),
    "twists": (at(in_turn(2), "rescue", 2, rank=3), "b"),
    "plan": (at(in_turn(2), "rescue", 3, mover_alone=True), "p s 3 down down b + +"),
    "request": (request, ""),
    "reveal": (held(position(guards(4, brawn=2), brawn=9, players=1), "attack brawn 1", 2), ""),
    "triumph": (held(siege([castle()], [guard()], wit=9, players=1), "attack wit 1", -1), ""),
    "five players": (at(in_turn(4), "rescue", 5), "t enter"),
    "wit": (at(at_risk, "rescue", 2), ""),
    "stealth": (at(pending("Sneaking"), "rescue", 4), "enter left"),
    "recruiting": (at(phase("recruit"), "rescue", 3), "right"),
    "nightfall": (after("day_ended", 2, "rescue", 3), ""),
    "refining": (at(phase("refine"), "rescue", 2), "enter enter right"),
    "castle gate": (after("bands_drawn", 4, "rescue", 2), ""),
    "starter": (
        lambda app: seated(first_at(phase("starter")), "human,greedy,greedy", NAMES[:1])(app),
        "",
    ),
    "castle": (at(in_turn(5), "rescue", 5), "b"),
    "longest row": (longest_row, "left left left"),
    "sheriff": (at(phase("scheme"), "rescue", 4, "sheriff", mover_alone=True), "up"),
    "auction": (at(pending("Bidding"), "rescue", 3, "rivals"), "right"),
    "roads": (at(phase("road"), "rescue", 3, "greenwood"), "right"),
    "officer": (at(in_turn(3), "rescue", 3, "greenwood", mover_alone=True), ""),
    "knacks": (at(phase("recruit"), "rescue", 3, "greenwood"), "right"),
    "story": (at(in_turn(1), "rescue", 2, ballad="tinker"), ""),
    "help": (at(in_turn(1), "rescue", 2), "?"),
    "decks": (at(in_turn(2), "rescue", 2), "d"),
    "unseen guards": (at(in_turn(2), "rescue", 2), "g"),
    "menu": (at(in_turn(2), "rescue", 2), "m"),
}
