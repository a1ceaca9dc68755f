"""What a player may do in a turn, and doing it (rules 19–28)."""

from functools import cache, lru_cache
from itertools import combinations_with_replacement, starmap

from engine.actions import Action
from engine.rescue import actions as do
from engine.rescue.board import Board, Moving, Outwitting, Pending, Scouting, Smiting, Sneaking
from engine.rescue.cards import ATTRIBUTES, Attribute
from engine.rescue.rules import attacks, skills
from engine.rescue.rules.play import Play

_OPENINGS = {"wit": do.AttackWit, "brawn": do.AttackBrawn, "stealth": do.Sneak}


def legal_actions(board: Board) -> list[Action]:
    if board.pending is not None:
        return _next_steps(board)
    turn = board.turn
    if not turn.attacks_left or not (open_rows := board.open_rows):
        return [do.EndTurn()]
    band = board.band
    unused = _unused(turn.used)
    actions = [*_openings(unused, *open_rows)]
    if band.jolliness:
        actions += _boosts(unused)
    if band.mead:
        actions.append(do.Drink())
    praying = []
    scoutable = None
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
def _boosts(attributes: tuple[Attribute, ...]) -> tuple[Action, ...]:
    return tuple(map(do.Boost, attributes))


_pick_at = cache(do.Pick)


@lru_cache(maxsize=1024)
def _picks(*places: int) -> tuple[Action, ...]:
    return tuple(map(_pick_at, places))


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
    choice = board.pending
    if type(choice) is Sneaking:
        more = _picks(*attacks.stealth_targets(board, choice))
        return [*more, do.AttackStealth()] if choice.picks else [*more]
    if type(choice) is Scouting:
        places = skills.face_down(board, choice.row)
        return [do.Pick(place) for place in places if place not in choice.picks]
    if type(choice) is Moving and choice.picks:
        return [*starmap(do.Put, skills.destinations(board, choice.row, choice.picks[0]))]
    if type(choice) is Moving or type(choice) is Smiting:
        return [*map(do.Pick, skills.mortals(board, choice.row))]
    return [do.PressOn(), do.Stop()]


def act(play: Play, action: Action) -> None:
    """Carry out any action of a turn but ending it."""
    board = play.board
    # For a Struct, `isinstance` and `match` are several times slower than `type`.
    if board.pending is not None:
        _take_next_step(play, action, board.pending)
    elif type(action) is do.Sneak:
        board.pending = Sneaking(action.row)
    elif type(action) is do.AttackWit:
        attacks.face(play, action.row, 1)
    elif type(action) is do.AttackBrawn:
        attacks.resolve(play, "brawn", action.row, range(len(board.rows[action.row].guards)))
    elif type(action) is do.Boost:
        skills.boost(play, action.attribute)
    elif type(action) is do.Cook:
        skills.cook(play, action.owner, action.attribute)
    elif type(action) is do.Scout:
        skills.scout(play, Scouting(action.row, action.owner))
    elif type(action) is do.PrayMove:
        board.pending = Moving(action.row, action.owner)
    elif type(action) is do.PrayDefeat:
        board.pending = Smiting(action.row, (action.owner, action.second))
    elif type(action) is do.Drink:
        skills.drink(play)


def _take_next_step(play: Play, action: Action, choice: Pending) -> None:
    if type(action) is do.Pick:
        _pick(play, choice, action.place)
    elif type(choice) is Sneaking:
        attacks.resolve(play, "stealth", choice.row, sorted(choice.picks))
    elif type(choice) is Outwitting:
        row = choice.row
        faced = choice.faced
        if type(action) is do.PressOn:
            attacks.face(play, row, faced + 1)
        else:
            attacks.resolve(play, "wit", row, attacks.outermost(play.board, row, faced))
    elif type(choice) is Moving and type(action) is do.Put:
        skills.move(play, choice, action.row, action.place)


def _pick(play: Play, choice: Pending, place: int) -> None:
    if type(choice) is Sneaking:
        play.board.pending = Sneaking(choice.row, (*choice.picks, place))
    elif type(choice) is Scouting:
        skills.scout(play, Scouting(choice.row, choice.owner, (*choice.picks, place)))
    elif type(choice) is Moving:
        play.board.pending = Moving(choice.row, choice.owner, (place,))
    elif type(choice) is Smiting:
        skills.smite(play, choice, place)
