"""How long it takes to play the rest of a day out, so that every search takes about as long."""

from engine.rescue.board import Board

ORDINARY_MOVE = 600
"""The ways to boost and pray, times the guards, at which a move begins to take longer to find."""


def effort(board: Board) -> float:
    """In attacks."""
    attacks = board.attacks_to_come if board.rows else 0
    if board.phase in ("starter", "scheme", "road"):
        attacks = 2 * len(board.outlaws)
    tokens = sum(band.scouting + band.prayer for band in board.bands)
    return max(2, attacks + tokens / 2) * max(1.0, _breadth(board) / ORDINARY_MOVE)


def _breadth(board: Board) -> float:
    """Roughly how many options one greedy move weighs."""
    bands = board.bands
    boosts = sum(band.jolliness + band.cookery + band.mead for band in bands)
    guards = sum(len(board.rows[row].guards) for row in board.open_rows)
    prayers = min(guards, len(board.open_rows) * sum(band.prayer for band in bands))
    return boosts * prayers / 2 + 4 * guards
