"""Every screen in a fixed position, for the snapshots and the manual's pictures.

`python -m tests.robin_tui.gallery` draws the manual's pictures again; it needs `rsvg-convert`.
"""

import asyncio
import os
import subprocess
import tempfile
from contextlib import closing
from functools import cache
from pathlib import Path

import engine
from robin_tui.review.page import ReviewPage
from robin_tui.seating import SaveMeta, seat_players
from robin_tui.storage import Storage
from robin_tui.storage.results import Result
from tests.engine.rescue.positions import castle, guard, guards, new_game, sheriff, siege
from tests.robin_tui.driving import running, seated

NAMES = ["Marian", "John", "Tuck", "Alan", "Will", "Much"]
PICTURES = {"attack": "rescue", "treasure turn": "treasure"}


@cache
def history(game, players, variant=None, bot="greedy", seed=3):
    if game == "rescue":
        state = new_game(players, seed, variant=variant)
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
        await app.page.take((states[index].moves[-1],))

    return opening


def stormed(*moves):
    async def opening(app):
        state = siege([castle()], [guard()], [sheriff()], wit=9, brawn=9, stealth=9, players=1)
        for move in moves:
            state = state.apply(move)
        await seated(state, "human", NAMES)(app)

    return opening


def reviewing(*table):
    def opening(app):
        state = history(*table, bot="random")[-1]
        label = SaveMeta(seat_players(["human"] * state.players, NAMES[: state.players]))
        return app.open(ReviewPage(state, label, [0]))

    return opening


async def longest_row(app):
    rows = {"wall": [*guards(8, "red"), castle(12)], "inner": [sheriff(6), guard()]}
    state = siege(courtyard=guards(15, "red") + guards(15), prayer=1, players=5, **rows)
    await seated(state.apply("pray to move in 2 from 1"), "human" + ",greedy" * 4, NAMES[:1])(app)


def fill(home):
    """Some saves and results."""
    storage = Storage(home)
    games = [history("rescue", 3)[60], history("treasure", 4)[-1], history("rescue", 1)[0]]
    for number, state in enumerate(games):
        label = SaveMeta(
            seat_players(["human"] * state.players, NAMES), "Friday club" * (number == 0)
        )
        with closing(storage.saves.create(state.game)) as slot:
            slot.write(state, label)
        path = slot.path.rename(slot.path.with_name(f"game-{number}.json"))
        if number == 2:
            path.write_text("{")
        os.utime(path, (1.9e9 - number * 1e5,) * 2)
    for number, mark in enumerate("WLWWLWW"):
        level, leader = ("easy", "normal", "hard")[number % 3], NAMES[number % 2]
        storage.results.add(
            Result(str(number), "rescue", level, None, (leader,), mark == "W", str(number))
        )


def in_turn(day):
    return lambda board: board.day == day and board.phase == "turn"


def phase(name):
    return lambda board: board.phase == name


def pending(name):
    return lambda board: board.day > 1 and type(board.pending).__name__ == name


def acting(board):
    return board.turn > 14 and board.phase == "act" and board.players[board.active].held == 11


BOTH_ATTACKS = ("attack wit 1", "attack brawn 2")
SCREENS = {
    "title": (None, ""),
    "set-up": (None, "n down down down down left left left down right"),
    "load": (None, "l"),
    "rename": (None, "l r"),
    "results": (None, "r"),
    "settings": (None, "s"),
    "leaders": (at(phase("leaders"), "rescue", 3), ""),
    "bands": (after("bands_drawn", 3, "rescue", 5), "enter"),
    "attack": (at(in_turn(3), "rescue", 3, mover_alone=True), "left right"),
    "five players": (at(in_turn(4), "rescue", 5), "t enter"),
    "wit": (at(pending("Outwitting"), "rescue", 2), "s right"),
    "stealth": (at(pending("Sneaking"), "rescue", 4), "enter"),
    "recruiting": (at(phase("recruit"), "rescue", 3), "right"),
    "nightfall": (after("day_ended", 2, "rescue", 3), ""),
    "refining": (at(phase("refine"), "rescue", 1), "enter enter enter"),
    "castle gate": (after("bands_drawn", 4, "rescue", 2), ""),
    "castle": (at(phase("starter"), "rescue", 5), "right"),
    "longest row": (longest_row, "left left left"),
    "sheriff": (at(phase("scheme"), "rescue", 4, "sheriff", mover_alone=True), "up"),
    "auction": (at(pending("Bidding"), "rescue", 3, "rivals"), "right"),
    "imprisoned": (stormed("end turn"), ""),
    "freed": (stormed(*BOTH_ATTACKS, "end turn"), ""),
    "liberated": (stormed(*BOTH_ATTACKS, "sneak into 3", "pick 1", "attack stealth"), "right"),
    "help": (at(in_turn(1), "rescue", 2), "?"),
    "decks": (at(in_turn(2), "rescue", 2), "d"),
    "unseen guards": (at(in_turn(2), "rescue", 2), "g"),
    "menu": (at(in_turn(2), "rescue", 2), "m"),
    "curtain": (at(phase("take"), "treasure", 3), ""),
    "treasure turn": (
        at(lambda b: b.turn > 30 and b.phase == "take", "treasure", 4, mover_alone=True),
        "right",
    ),
    "six seats": (at(acting, "treasure", 6, mover_alone=True), ""),
    "defence": (at(phase("defend"), "treasure", 5, mover_alone=True), ""),
    "score": (at(phase("over"), "treasure", 6), ""),
    "review": (reviewing("rescue", 2), ". . down"),
    "chart": (reviewing("treasure", 3), "a"),
}


async def draw_pictures():
    folder = Path(__file__).parents[2] / "docs" / "pictures"
    folder.mkdir(exist_ok=True)
    for screen, name in PICTURES.items():
        opening, keys = SCREENS[screen]
        with tempfile.TemporaryDirectory() as home:
            async with running(Path(home), opening, (120, 36)) as player:
                await player.press(*keys.split())
                await player.text()
                svg = player.app.export_screenshot()
        # rsvg-convert drops leading spaces, and does not squeeze Fira Code into its cells.
        svg = svg.replace("<svg ", '<svg xml:space="preserve" ').replace(
            "size: 20px", "size: 19.83px"
        )
        command = ["rsvg-convert", "--width=1200", "-o", folder / f"{name}.png"]
        subprocess.run(command, input=svg.encode(), check=True)


if __name__ == "__main__":
    asyncio.run(draw_pictures())
