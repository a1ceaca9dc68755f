"""Whose tokens a move spends, and how a boost is paid for. Keys and typed moves both use this."""

from collections.abc import Collection

from engine import IllegalActionError
from engine.flow import Steps
from engine.rescue import actions as do
from engine.rescue.board import Board
from engine.rescue.calls import yet_to_attack
from engine.rescue.cards import Attribute, Skill


def owners(
    board: Board, skill: Skill, asked: Collection[int], refused: Collection[int]
) -> list[int]:
    """A seat for each token, in the order to spend them: the easiest to get, and the least missed.

    The `asked` would have to be asked first.
    """

    def cost(seat: int) -> tuple[bool, bool, bool]:
        return seat in asked, yet_to_attack(board, seat), seat == board.turn.seat

    seats = sorted((seat for seat in board.lenders if seat not in refused), key=cost)
    return [seat for seat in seats for _ in range(board.bands[seat].value(skill))]


def points(board: Board) -> int:
    return board.band.jolliness + board.band.mead


def boosts(board: Board, name: Attribute, count: int) -> Steps:
    """Jolliness first, then Mead."""
    if count > points(board):
        raise IllegalActionError(f"You have {points(board)} to spend, in Jolliness and Mead.")
    jolly = min(count, board.band.jolliness)
    return (do.Boost(name),) * jolly + (do.Drink(), do.Boost(name)) * (count - jolly)
