"""The same seed, cards and moves give the same game, on every platform and Python version.

A stored line is a move, the events that it caused, and a checksum of those events in full and of
the choices that follow. `python -m tests.engine.test_playthroughs` stores the lines again for the
same moves, which is right only if an event has gained a field. To change the moves, raise the
game's `Rules.version` and delete the file first.
"""

from itertools import accumulate
from pathlib import Path
from zlib import crc32

import msgspec
import pytest

import engine
from tests.engine.playing import kinds, legal, playthrough
from tests.engine.rescue.positions import new_game

FOLDER = Path(__file__).parent / "playthroughs"
STARTS = {
    "rescue": lambda: new_game(3, seed=2**127 + 1, first=None, difficulty="easy"),
    "rescue-short": lambda: new_game(5, seed=2, variant="short"),
    "rescue-sheriff": lambda: new_game(2, seed=3, variant="sheriff"),
    "rescue-rivals": lambda: new_game(2, seed=4, variant="rivals"),
    "treasure": lambda: engine.new_game("treasure", 4, seed=5),
}


def line(state):
    checksum = crc32(msgspec.json.encode([state.events, legal(state)]))
    return f"{state.moves[-1]} | {' '.join(kinds(state))} | {checksum:08x}"


@pytest.mark.parametrize("name", STARTS)
def test_a_stored_game_plays_out_the_same(name):
    state = STARTS[name]()
    for stored in (FOLDER / f"{name}.txt").read_text("utf-8").splitlines():
        state = state.apply(stored.partition(" | ")[0])
        assert line(state) == stored
    assert state.outcome is not None


if __name__ == "__main__":
    for name, start in STARTS.items():
        path = FOLDER / f"{name}.txt"
        if path.exists():
            moves = [stored.partition(" | ")[0] for stored in path.read_text("utf-8").splitlines()]
            _, *states = accumulate(moves, engine.State.apply, initial=start())
        else:
            _, *states = playthrough(start(), "greedy")
        path.write_text("".join(f"{line(state)}\n" for state in states), "utf-8")
