"""Every position that play reaches is sound, and an edited one that passes for sound plays."""

import json
import os
from functools import cache, reduce
from operator import getitem
from random import Random

import pytest

import engine
from engine import SaveError, record
from engine.game import rules_of
from engine.soundness import fault
from tests.engine.playing import play_out, playthrough
from tests.engine.rescue.positions import siege

EDITS = int(os.environ.get("ROBIN_FUZZ", "60"))
"""For each kind of game. Raise it for a long run."""
KINDS = [(game, variant) for game in engine.GAMES for variant in rules_of(game).seats]


@cache
def states(game, variant):
    rank = 8 if variant and "+" in variant else None
    return list(playthrough(engine.new_game(game, 3, seed=2, variant=variant, rank=rank)))


@pytest.mark.parametrize(("game", "variant"), KINDS)
def test_every_position_of_a_game_is_sound(game, variant):
    assert {fault(state.options, state.position) for state in states(game, variant)} == {None}


def edit(data, luck):
    """Change one value into another of its type, so that only the rules can tell."""
    path, value = ["position"], data["position"]
    while isinstance(value, dict | list) and value and (len(path) < 3 or luck.random() < 0.7):
        path.append(luck.choice(list(value) if isinstance(value, dict) else range(len(value))))
        value = value[path[-1]]
    match value:
        case bool():
            others = [not value]
        case int() | None:
            others = [-1, 0, 1, 2, 3, 99, 10**9, None]
        case list():
            others = [[], value[1:], value[:-1], value[::-1], value + value[-1:]]
        case dict():
            others = [None, {}, {**value, "kind": "red"}, {**value, "face_down": True}]
        case _:
            others = [
                "",
                "turn",
                "refine",
                "auction",
                "ruse",
                "over",
                "take",
                "loot",
                "red",
                "gold",
            ]
    reduce(getitem, path[:-1], data)[path[-1]] = new = luck.choice(others)
    data["seal"], data["moves"] = record.seal_of(data), []
    return path, new


@pytest.mark.parametrize(("game", "variant"), KINDS)
def test_a_resealed_edit_is_refused_or_plays_to_the_end(game, variant):
    luck, refused = Random(3), 0
    for _ in range(EDITS):
        data = json.loads(engine.dumps(luck.choice(states(game, variant))))
        change = edit(data, luck)
        try:
            state = engine.loads(json.dumps(data))
        except SaveError:
            refused += 1
            continue
        try:
            if state.outcome is None:
                view = state.view(state.to_act)
                view.sample(1), [view.odds(action) for action in view.legal]
                state = state.apply(engine.new_bot(game, "greedy", 0).choose(view))
            engine.loads(engine.dumps(engine.State.at(state.options, play_out(state).position)))
        except Exception as error:
            pytest.fail(f"{change} in {data['position']['board']['phase']}: {error!r}")
    assert EDITS / 4 < refused < EDITS


@pytest.mark.parametrize(
    ("at_castle", "edited", "cause"),
    [
        (False, lambda board: board["box"][0].update(kind="red"), "no villager"),
        (False, lambda board: board["unseen"][0].reverse(), "out of order"),
        (True, lambda board: board["pending"].update(row=2), "makes no sense"),
    ],
)
def test_edits_that_only_a_long_run_finds(at_castle, edited, cause):
    sneaking = siege(players=1).apply("sneak into 1")
    data = json.loads(engine.dumps(sneaking if at_castle else states("rescue", None)[0]))
    edited(data["position"]["board"])
    data["seal"] = record.seal_of(data)
    with pytest.raises(SaveError, match=cause):
        engine.loads(json.dumps(data))
