"""The pack that the first release exported plays as it did there. Never edit it, or `PLAYED`."""

from pathlib import Path
from random import Random
from zlib import crc32

import pytest

import engine

PACK = Path(__file__).parent.parent / "released_pack"
PLAYED = {
    (1, "easy", None): 280343901,
    (2, "hard", "short"): 1663594728,
    (3, "normal", "rivals"): 3998858124,
    (4, "normal", "sheriff"): 415484801,
    (5, "legend", None): 2855555840,
}
"""What `checksum` gave under that release."""


def checksum(players, difficulty, variant):
    """Of every choice, its odds and every kind of event, in one game of random moves."""
    state = engine.new_game("rescue", players, 1, difficulty, variant, pack=PACK)
    luck, story = Random(1), [state.options.cards]
    while state.outcome is None:
        view, legal = state.view(state.to_act), sorted(map(str, state.legal_actions()))
        story += [f"{state.to_act} {action} {view.odds(action)}" for action in legal]
        state = state.apply(legal[int(luck.random() * len(legal))])
        story += [event.kind for event in state.events]
    return crc32("\n".join(story).encode())


@pytest.mark.parametrize("table", PLAYED, ids=str)
def test_it_deals_the_same_games(table):
    assert checksum(*table) == PLAYED[table]
