"""How the treasure game runs at a table."""

from engine.flow import Flow, Steps
from engine.treasure import actions as do
from engine.treasure.view import TreasureView


class TreasureFlow(Flow):
    sights = {
        **dict.fromkeys(("took", "allowed"), 0.6),
        "turn_ended": 0.5,
        **dict.fromkeys(("robbed", "theft_tried", "theft_forced", "blocked"), 1.0),
        **dict.fromkeys(("stole", "locked", "marian_moved"), 1.2),
    }

    def forced(self, view: TreasureView) -> Steps:
        """A defence is never forced: answering at once would show that the hand cannot block."""
        if view.board.phase == "forfeit" and len(view.legal) == 1:
            return view.legal
        return view.legal if view.legal == (do.EndTurn(),) else ()
