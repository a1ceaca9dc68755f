"""The cards that a decision is about."""

from engine.rescue.board import Board, Cards, Keeping
from robin_tui.rescue.wording.terms import worth


def cards_on_offer(board: Board) -> Cards:
    """What a phase that is about cards chooses among."""
    seat = board.to_act or 0
    if board.phase == "leaders":
        return board.outlaws[seat].offer or board.spare_leaders
    if board.phase == "refine":
        return tuple(sorted(board.outlaws[seat].villagers, key=worth))
    return tuple(sorted(board.rescued, key=worth))


def refines_by_dropping(board: Board) -> bool:
    """Whether the player names those who go: if they are fewer, and nobody has been kept yet."""
    if isinstance(board.pending, Keeping) and board.pending.kept:
        return False
    owned = board.outlaws[board.to_act or 0].villagers
    return len(owned) < 2 * board.today.keep
