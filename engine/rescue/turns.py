"""What a player may do in a turn, and doing it (rules 19–28)."""

from itertools import combinations_with_replacement

from msgspec.structs import replace

from engine.actions import Action
from engine.rescue import actions as do
from engine.rescue import attacks, skills
from engine.rescue.board import Board, Moving, Outwitting, Scouting, Smiting, Sneaking
from engine.rescue.cards import ATTRIBUTES
from engine.rescue.play import Play

_OPENINGS = {"wit": do.AttackWit, "brawn": do.AttackBrawn, "stealth": do.Sneak}


def legal_actions(board: Board) -> list[Action]:
    if board.pending is not None:
        return _next_steps(board)
    turn, band = board.turn, board.band
    open_rows = board.open_rows
    if not turn.attacks_left or not open_rows:
        return [do.EndTurn()]
    unused = [attribute for attribute in ATTRIBUTES if attribute not in turn.used]
    actions: list[Action] = [_OPENINGS[name](row) for name in unused for row in open_rows]
    if band.jolliness:
        actions += [do.Boost(attribute) for attribute in unused]
    if band.mead:
        actions.append(do.Drink())
    praying = []
    for owner in board.lenders:
        tokens = board.bands[owner]
        if tokens.cookery:
            actions += [do.Cook(owner, attribute) for attribute in unused]
        if tokens.scouting:
            actions += [do.Scout(owner, row) for row in range(3) if skills.face_down(board, row)]
        if tokens.prayer:
            praying.append(owner)
    if praying:
        actions += _prayers(board, praying, open_rows)
    actions.append(do.EndTurn())
    return actions


def lenders(board: Board) -> range:
    return board.lenders


def _prayers(board: Board, owners: list[int], open_rows: list[int]) -> list[Action]:
    sources = [row for row in range(3) if skills.can_move_from(board, row)]
    actions: list[Action] = [do.PrayMove(owner, row) for owner in owners for row in sources]
    for owner, second in combinations_with_replacement(owners, 2):
        if owner != second or board.bands[owner].prayer > 1:
            actions += [
                do.PrayDefeat(owner, second, row) for row in open_rows if skills.mortals(board, row)
            ]
    return actions


def _next_steps(board: Board) -> list[Action]:
    match board.pending:
        case Sneaking(picks=picks) as sneaking:
            more: list[Action] = [do.Pick(p) for p in attacks.stealth_targets(board, sneaking)]
            return [*more, do.AttackStealth()] if picks else more
        case Scouting(row=row, picks=picks):
            return [do.Pick(place) for place in skills.face_down(board, row) if place not in picks]
        case Moving(row=row, picks=(picked,)):
            return [do.Put(*spot) for spot in skills.destinations(board, row, picked)]
        case Moving(row=row) | Smiting(row=row):
            return [do.Pick(place) for place in skills.mortals(board, row)]
    return [do.PressOn(), do.Stop()]


def act(play: Play, action: Action) -> None:
    """Carry out any action of a turn but ending it."""
    board = play.board
    match action, board.pending:
        case do.Pick(place), Sneaking() | Moving() as choice:
            board.pending = replace(choice, picks=(*choice.picks, place))
        case do.Pick(place), Scouting() as scouting:
            skills.scout(play, replace(scouting, picks=(*scouting.picks, place)))
        case do.Pick(place), Smiting() as smiting:
            skills.smite(play, smiting, place)
        case do.Boost(attribute), _:
            skills.boost(play, attribute)
        case do.Cook(owner, attribute), _:
            skills.cook(play, owner, attribute)
        case do.AttackWit(row), _:
            attacks.face(play, row, 1)
        case do.PressOn(), Outwitting(row, faced):
            attacks.face(play, row, faced + 1)
        case do.Stop(), Outwitting(row, faced):
            attacks.resolve(play, "wit", row, attacks.outermost(board, row, faced))
        case do.AttackBrawn(row), _:
            attacks.resolve(play, "brawn", row, range(len(board.rows[row].guards)))
        case do.Sneak(row), _:
            board.pending = Sneaking(row)
        case do.AttackStealth(), Sneaking(row, picks):
            attacks.resolve(play, "stealth", row, sorted(picks))
        case do.Scout(owner, row), _:
            skills.scout(play, Scouting(row, owner))
        case do.PrayMove(owner, row), _:
            board.pending = Moving(row, owner)
        case do.Put(row, place), Moving() as moving:
            skills.move(play, moving, row, place)
        case do.PrayDefeat(owner, second, row), _:
            board.pending = Smiting(row, (owner, second))
        case do.Drink(), _:
            skills.drink(play)
