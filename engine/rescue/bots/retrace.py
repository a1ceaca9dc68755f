"""Going back to where the present move began.

The expert keeps no memory, yet follows a plan through: at each step it retraces the steps so far,
finds the same plan from the same position, and goes on with it.
"""

from msgspec.structs import replace

from engine.actions import Action
from engine.flow import Steps
from engine.rescue import actions as do
from engine.rescue.board import Hidden, Position
from engine.rescue.bots.tactics import steps_so_far
from engine.rescue.events import Boosted, Cooked, Drank
from engine.rescue.rules.play import Play
from engine.rescue.variants.sheriff import Mark
from engine.rescue.view import RescueView


def retrace(view: RescueView) -> tuple[RescueView, Steps]:
    """The view before the steps that revealed nothing, and those steps."""
    if view.secret and view.secret.marked:
        return replace(view, secret=replace(view.secret, marked=None)), (Mark(*view.secret.marked),)
    board = replace(view.board)
    steps = steps_so_far(board)
    if steps:
        board.pending = None
    if board.phase != "turn" or board.pending is not None:
        return view, ()
    play = Play(Position(board, Hidden(seed="")))
    for event in reversed(view.log):
        step: Action
        match event:
            case Boosted(seat, attribute):
                step = do.Boost(attribute)
                play.give(seat, jolliness=1, **{attribute: -1})
            case Cooked(seat, owner, attribute, amount):
                step = do.Cook(owner, attribute)
                play.give(seat, **{attribute: -amount})
                play.give(owner, cookery=1)
            case Drank(seat) if not board.at_castle:  # There, drinking is a move of its own.
                step = do.Drink()
                play.give(seat, mead=1, jolliness=-1)
            case _:
                break
        steps = (step, *steps)
    return replace(view, board=board), steps
