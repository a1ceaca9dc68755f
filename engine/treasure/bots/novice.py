"""A beginner's bot: it robs and steals whenever it can, however little that earns."""

from engine.actions import Action
from engine.bots import choices
from engine.game import View
from engine.treasure import actions as do
from engine.treasure.bots.greedy import Greedy
from engine.treasure.view import TreasureView


class Novice:
    def __init__(self, seed: int = 0) -> None:
        self._greedy = Greedy(seed)

    def choose(self, view: View) -> Action:
        """The richest play on offer. With none, it takes, blocks and discards as `greedy` does."""
        legal = choices(view, "treasure")
        assert isinstance(view, TreasureView)
        prizes = {action: _prize(view, action) for action in legal}
        best = max(prizes, key=lambda action: prizes[action])
        return best if prizes[best] else self._greedy.choose(view)


def _prize(view: TreasureView, action: Action) -> int:
    """The value of the treasure that the action goes for, or 0 if it is no robbery or theft."""
    match action:
        case do.Rob(top):
            return top.value
        case do.Steal(victim):
            return max(card.value for card in view.board.players[victim].loose)
    return 0
