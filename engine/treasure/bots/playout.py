"""A game played to its end by the greedy bot's habits, far faster than through `State`."""

from engine.game import Outcome, State
from engine.treasure.bots import habits
from engine.treasure.bots.fast_rules import Table


def playout(state: State, seed: int) -> Outcome:
    """The seed shuffles the second deck, if that is still to come."""
    position = state.position
    table = Table(position.board, position.hidden.hands, position.hidden.deck, seed)
    while not table.over:
        habits.finish_turn(table)
    return table.outcome()
