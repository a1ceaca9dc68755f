"""A fresh deal of a ballad from a game of it, since the file that it came from may be gone."""

from msgspec.structs import replace

from engine import State
from engine.rescue.board import Board
from engine.rescue.cards import Kit
from engine.rescue.rules import leaders
from robin_tui.text.errors import RobinError

NO_BEGINNING = "This save no longer has its ballad's beginning. Start the ballad from its file."


def redeal(game: State, seed: int) -> State:
    """What the ballad's file would deal from this seed, with the same options."""
    old: Board = next(game.history()).position.board
    if any(outlaw.leader for outlaw in old.outlaws):
        raise RobinError(NO_BEGINNING)
    options = replace(game.options, first=None)
    everyone = [*old.spare_leaders, *(card for outlaw in old.outlaws for card in outlaw.offer)]
    piles = (everyone, old.box, *old.piles, *old.unseen, (old.robin, old.castle, old.sheriff))
    kit = Kit(options.cards, tuple(card for pile in piles for card in pile), old.layouts)
    position = leaders.set_up(options, len(old.outlaws), old.schedule, kit, str(seed), old.lore)
    board = position.board
    board.variant = old.variant
    board.wings = old.wings
    if len(old.outlaws[0].offer) == 1:  # The ballad appoints its leaders.
        board.outlaws = old.outlaws
        board.spare_leaders = old.spare_leaders
    else:
        pairs = zip(board.outlaws, old.outlaws, strict=True)
        board.outlaws = tuple(replace(new, drawn=given.drawn) for new, given in pairs)
    return State.at(options, position)
