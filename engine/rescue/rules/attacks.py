"""Wit, Brawn and Stealth (rules 26–28)."""

from collections.abc import Sequence
from operator import attrgetter

from msgspec.structs import replace

from engine.rescue.board import Board, Outwitting, Sneaking
from engine.rescue.cards import Attribute
from engine.rescue.events import AttackFailed, AttackWon, Outwitted
from engine.rescue.rules import rows, twisting
from engine.rescue.rules.play import Play


def outermost(board: Board, row: int, count: int) -> range:
    """The places of the first guards that a Wit attack faces, in that order."""
    end = len(board.rows[row].guards) - 1
    return range(end, end - count, -1)


def face(play: Play, row: int, count: int) -> None:
    """Wit faces its `count`th guard: it fails, can go no further, or leaves a choice."""
    board = play.board
    places = outermost(board, row, count)
    guards = play.turn_up(row, places)
    last = count == board.reach("wit", row)
    if last or sum([guard.wit for guard in guards]) > board.band.wit:
        resolve(play, "wit", row, places)
    else:
        board.pending = Outwitting(row, count)
        play.tell(Outwitted(board.turn.seat, "wit", row, board.band.wit, guards, tuple(places)))


def resolve(play: Play, attribute: Attribute, row: int, places: Sequence[int]) -> None:
    """Turn these guards up. They are defeated if their total is at most the band's."""
    board = play.board
    turn = board.turn
    strength = board.band.value(attribute)
    guards = play.turn_up(row, places)
    total = sum(map(attrgetter(attribute), guards))
    won = total <= strength
    if attribute == "brawn" and won:
        turn = replace(turn, brawn_spent=total)
    elif attribute == "brawn":
        turn = replace(turn, brawn_failed=True)
    board.turn = replace(turn, used=(*turn.used, attribute))
    board.pending = None
    result = AttackWon if won else AttackFailed
    play.tell(result(turn.seat, attribute, row, strength, guards, tuple(places)))
    if won:
        rows.defeat(play, row, places)
    if board.terms().has_triggers:
        twisting.trigger(play, attribute if won else "failure", row, len(guards))
        rows.turn_up_ends(play)


def stealth_targets(board: Board, sneaking: Sneaking) -> list[int]:
    """The guards that can still be picked. The Sheriff comes only after all of his (rule 36)."""
    guards = board.rows[sneaking.row].guards
    picks = sneaking.picks
    if picks and not board.terms().allows("stealth", len(picks) + 1):
        return []
    free = [*range(len(guards))]
    for place in picks:
        free.remove(place)
    if guards[0].kind == "sheriff" and len(free) > 1:
        return free[1:]
    return free
