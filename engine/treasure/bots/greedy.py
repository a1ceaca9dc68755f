"""A bot that takes what suits its hand, and waits for a play that is worth its three cards."""

from engine.actions import Action
from engine.bots import choices
from engine.game import View
from engine.treasure import actions as do
from engine.treasure.board import HAND_LIMIT
from engine.treasure.bots import habits
from engine.treasure.bots.fast_rules import SHERIFF, Table
from engine.treasure.bots.seat import CARD, numbers
from engine.treasure.cards import FACES
from engine.treasure.view import TreasureView


class Greedy:
    def __init__(self, seed: int = 0) -> None:
        """It leaves nothing to luck, so every seed plays alike."""

    def choose(self, view: View) -> Action:
        legal = choices(view, "treasure")
        assert isinstance(view, TreasureView)
        board = view.board
        if len(legal) == 1 or board.phase == "defend":
            return legal[0]  # Blocks come before allowing.
        table = as_seen(view)
        me = table.seats[board.active]
        if board.theft and board.phase == "loot":
            return do.Loot(CARD[habits.best_loot(table, board.theft.victim)])
        if board.theft:
            return do.Forfeit(CARD[habits.least_wanted(me, numbers(board.theft.cards))])
        if board.phase == "take":
            return do.Take(CARD[habits.best_take(table)])
        if board.phase == "act" and (action := _take_or_play(table)):
            return action
        if len(me.hand) > HAND_LIMIT:
            return do.Discard(CARD[habits.least_wanted(me, me.hand)])
        return do.EndTurn()


def as_seen(view: TreasureView) -> Table:
    """The table with empty rival hands and a deck of stand-ins."""
    board = view.board
    hands = [view.hand if seat == view.seat else () for seat in range(len(board.players))]
    return Table(board, hands, FACES[:1] * board.deck_size, seed=0)


def _take_or_play(table: Table) -> Action | None:
    if table.taken == 1 and not table.acted and (card := habits.second_take(table)):
        return do.Take(CARD[card])
    if not (best := habits.next_play(table)):
        return None
    _, victim, three = best
    if victim == SHERIFF:
        return do.Rob(CARD[three[2]])
    return do.Steal(victim, *sorted(CARD[card] for card in three))
