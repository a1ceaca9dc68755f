"""The cards that a decision is about."""

from engine.rescue.board import Board, Cards
from robin_tui.rescue.wording.terms import worth


def cards_on_offer(board: Board) -> Cards:
    """What a phase that is about cards chooses among."""
    seat = board.to_act or 0
    if board.phase == "leaders":
        return board.outlaws[seat].offer or board.spare_leaders
    if board.phase == "refine":
        return tuple(sorted(board.outlaws[seat].villagers, key=worth))
    return tuple(sorted(board.rescued, key=worth))
