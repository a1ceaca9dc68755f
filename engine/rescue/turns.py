"""What a player may do in a turn, and doing it (rules 19–28)."""

from functools import cache
from itertools import combinations_with_replacement, starmap

from msgspec.structs import replace

from engine.actions import Action
from engine.rescue import actions as do
from engine.rescue import attacks, skills
from engine.rescue.board import Board, Moving, Outwitting, Pending, Scouting, Smiting, Sneaking
from engine.rescue.cards import ATTRIBUTES, Attribute
from engine.rescue.play import Play

_OPENINGS = {"wit": do.AttackWit, "brawn": do.AttackBrawn, "stealth": do.Sneak}


def legal_actions(board: Board) -> list[Action]:
    if board.pending is not None:
        return _next_steps(board)
    turn, band = board.turn, board.band
    open_rows = board.open_rows
    if not turn.attacks_left or not open_rows:
        return [do.EndTurn()]
    unused = _unused(turn.used)
    actions = list(_openings(unused, *open_rows))
    if band.jolliness:
        actions += map(do.Boost, unused)
    if band.mead:
        actions.append(do.Drink())
    praying, scoutable = [], None
    for owner in board.lenders:
        tokens = board.bands[owner]
        if tokens.cookery:
            actions += _cooking(owner, unused)
        if tokens.scouting:
            scoutable = scoutable or skills.scoutable(board)
            actions += _scouting(owner, *scoutable)
        if tokens.prayer:
            praying.append(owner)
    if praying:
        actions += _prayers(board, praying, open_rows)
    actions.append(do.EndTurn())
    return actions


@cache
def _unused(used: tuple[Attribute, ...]) -> tuple[Attribute, ...]:
    return tuple(attribute for attribute in ATTRIBUTES if attribute not in used)


@cache
def _openings(attributes: tuple[Attribute, ...], *rows: int) -> tuple[Action, ...]:
    return tuple(_OPENINGS[attribute](row) for attribute in attributes for row in rows)


@cache
def _cooking(owner: int, attributes: tuple[Attribute, ...]) -> tuple[Action, ...]:
    return tuple(do.Cook(owner, attribute) for attribute in attributes)


@cache
def _scouting(owner: int, *rows: int) -> tuple[Action, ...]:
    return tuple(do.Scout(owner, row) for row in rows)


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
        case Sneaking() as sneaking:
            more = map(do.Pick, attacks.stealth_targets(board, sneaking))
            return [*more, do.AttackStealth()] if sneaking.picks else [*more]
        case Scouting(row=row, picks=picks):
            return [do.Pick(place) for place in skills.face_down(board, row) if place not in picks]
        case Moving(row=row, picks=(picked,)):
            return [*starmap(do.Put, skills.destinations(board, row, picked))]
        case Moving(row=row) | Smiting(row=row):
            return [*map(do.Pick, skills.mortals(board, row))]
    return [do.PressOn(), do.Stop()]


def act(play: Play, action: Action) -> None:
    """Carry out any action of a turn but ending it."""
    board = play.board
    if board.pending is not None:
        _take_next_step(play, action, board.pending)
        return
    match action:
        case do.Sneak():
            board.pending = Sneaking(action.row)
        case do.AttackWit():
            attacks.face(play, action.row, 1)
        case do.AttackBrawn(row=row):
            attacks.resolve(play, "brawn", row, range(len(board.rows[row].guards)))
        case do.Boost():
            skills.boost(play, action.attribute)
        case do.Cook():
            skills.cook(play, action.owner, action.attribute)
        case do.Scout():
            skills.scout(play, Scouting(action.row, action.owner))
        case do.PrayMove():
            board.pending = Moving(action.row, action.owner)
        case do.PrayDefeat(owner, second, row):
            board.pending = Smiting(row, (owner, second))
        case do.Drink():
            skills.drink(play)


def _take_next_step(play: Play, action: Action, choice: Pending) -> None:
    match choice, action:
        case Sneaking() | Moving(), do.Pick():
            play.board.pending = replace(choice, picks=(*choice.picks, action.place))
        case Sneaking(), _:
            attacks.resolve(play, "stealth", choice.row, sorted(choice.picks))
        case Scouting(), do.Pick():
            skills.scout(play, replace(choice, picks=(*choice.picks, action.place)))
        case Moving(), do.Put():
            skills.move(play, choice, action.row, action.place)
        case Outwitting(row, faced), do.PressOn():
            attacks.face(play, row, faced + 1)
        case Outwitting(row, faced), _:
            attacks.resolve(play, "wit", row, attacks.outermost(play.board, row, faced))
        case Smiting(), do.Pick(place):
            skills.smite(play, choice, place)
