"""Whose tokens a move spends, and how a boost is paid for. Keys and typed moves both use this."""

from engine import IllegalActionError
from engine.flow import Steps
from engine.rescue import actions as do
from engine.rescue.board import Board
from engine.rescue.cards import Attribute, Skill
from engine.rescue.orders import yet_to_attack
from robin_tui.session.frame import Scene


def owners(scene: Scene, skill: Skill) -> list[int]:
    """A seat for each token, in the order to spend them: the easiest to get, the least missed.

    The player's own come first while a knack pays for spending them.
    """
    board: Board = scene.view.board
    seating = scene.seating
    pays = board.terms().stakes(skill).reward > 0

    def cost(seat: int) -> tuple[bool, ...]:
        own = seat == board.turn.seat
        return seat in seating.asked, not (own and pays), yet_to_attack(board, seat), own

    seats = sorted((seat for seat in board.lenders if seat not in seating.refused), key=cost)
    return [seat for seat in seats for _ in range(board.bands[seat].value(skill))]


def points(board: Board) -> int:
    return board.band.jolliness + board.band.mead


def boosts(board: Board, name: Attribute, count: int) -> Steps:
    """Jolliness first, then Mead."""
    if count > points(board):
        raise IllegalActionError(f"You have {points(board)} to spend, in Jolliness and Mead.")
    jolly = min(count, board.band.jolliness)
    return (do.Boost(name),) * jolly + (do.Drink(), do.Boost(name)) * (count - jolly)
