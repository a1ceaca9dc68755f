"""The warning before an attack, or tokens that could still free a row, go to waste."""

from fractions import Fraction
from itertools import product

from engine import Action
from engine.rescue import actions as do
from engine.rescue.board import Band, Board
from engine.rescue.cards import ATTRIBUTES
from engine.rescue.skills import COOKERY_BONUS
from engine.rescue.turns import lenders
from engine.rescue.view import RescueView
from robin_tui.presenter import Names
from robin_tui.rescue.wording.log import ATTACKS
from robin_tui.rescue.wording.terms import chance_to_clear, reach, row_name


def caution(view: RescueView, action: Action, names: Names) -> str:
    board = view.board
    if not _is_last_chance(board, action):
        return _unused_attack(board, action)
    bands = tuple(board.bands[seat] for seat in lenders(board))
    certain = action.row if isinstance(action, do.AttackBrawn) and view.odds(action) == 1 else None
    for row in board.open_rows:
        if row != certain and _prayer_could_clear(board, row, sum(band.prayer for band in bands)):
            return f"Prayer could still clear {row_name(board, row)}, and is lost after this."
    if isinstance(action, do.AttackWit | do.AttackBrawn | do.Sneak):
        name, spare = ATTACKS[type(action)], _boosts_to_lose(board, bands)
        if chance_to_clear(board, name, action.row, spare) > chance_to_clear(
            board, name, action.row
        ):
            return f"{spare} more {name.title()} is there to be spent, and is lost after this."
    return _unused_attack(board, action)


def _unused_attack(board: Board, action: Action) -> str:
    """Unused Brawn is passed on, so keeping that is no waste while somebody can have it."""
    if not isinstance(action, do.EndTurn) or not board.turn.attacks_left:
        return ""
    kept = ("brawn",) * (board.next_to_attack is not None)
    for name, row in product(ATTRIBUTES, board.open_rows):
        if name not in board.turn.used + kept and reach(board, name, row)[1] >= Fraction(1, 2):
            return f"You could still attack {row_name(board, row)} with {name.title()}."
    return ""


def _is_last_chance(board: Board, action: Action) -> bool:
    """After this action, nobody can spend the tokens that the player can spend now."""
    if board.phase != "turn" or board.pending is not None or not board.turn.attacks_left:
        return False
    if board.lending and board.next_to_attack is not None:
        return False
    attack = isinstance(action, do.AttackWit | do.AttackBrawn | do.Sneak)
    return isinstance(action, do.EndTurn) or (attack and board.turn.attacks_left == 1)


def _prayer_could_clear(board: Board, row: int, prayers: int) -> bool:
    guards = board.rows[row].guards
    somewhere_to_move = sum(bool(other.guards) for other in board.rows) > 1
    cost = len(guards) * (1 if somewhere_to_move else 2)
    return cost <= prayers and not any(guard.fixed for guard in guards)


def _boosts_to_lose(board: Board, bands: tuple[Band, ...]) -> int:
    """Jolliness is lost at nightfall. Mead and Cookery keep, unless there is no tomorrow."""
    jolliness = board.band.jolliness if board.next_to_attack is None else 0
    keeps = board.band.mead + COOKERY_BONUS * sum(band.cookery for band in bands)
    return jolliness + keeps * board.at_castle
