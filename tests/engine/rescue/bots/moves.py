"""Asking a bot what it does."""

from msgspec.structs import replace

import engine
from tests.engine.playing import changed, table

WHOLE = ("attack", "put", "press", "stop", "end", "refine", "recruit", "pass", "bid", "start")


def move(state, bot="greedy"):
    """The text of the bot's steps, up to the first that reveals something or ends the move."""
    player, steps = engine.new_bot("rescue", bot), []
    while True:
        action = player.choose(state.view(state.to_act))
        state = state.apply(action)
        steps.append(str(action))
        if steps[-1].startswith(WHOLE) or any(event.final for event in state.events):
            return steps


def with_outlaw(state, seat, **fields):
    """The same position, but for one outlaw's cards or renown."""
    outlaws = list(table(state).outlaws)
    outlaws[seat] = replace(outlaws[seat], **fields)
    return changed(state, outlaws=tuple(outlaws))
