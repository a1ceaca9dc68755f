"""A game played to its end by the greedy bot's habits, far faster than through `State`."""

from engine.game import Outcome, State
from engine.treasure.board import Position
from engine.treasure.bots import habits
from engine.treasure.bots.seat import numbers
from engine.treasure.bots.table import Table


def playout(state: State, seed: int) -> Outcome:
    """The seed shuffles the second deck, if that is still to come."""
    table = table_of(state.position, seed)
    while not table.over:
        habits.finish_turn(table)
    return table.outcome()


def table_of(position: Position, seed: int) -> Table:
    """The position, once any theft or discarding that is under way has been seen through."""
    board, hidden = position.board, position.hidden
    table = Table(board, hidden.hands, hidden.deck, seed)
    if board.phase == "discard":
        habits.discard_and_end(table)
    elif board.theft:
        me, victim = table.seats[board.active], board.theft.victim
        first, second, third = three = numbers(board.theft.cards)
        for card in three:
            me.add(card)
        if board.phase == "defend":
            habits.play(table, victim, (first, second, third))
        elif board.phase == "forfeit":
            table.forfeit(habits.least_wanted(me, three))
        else:
            table.loot(victim, (first, second, third), habits.best_loot(me, table.seats[victim]))
    return table
