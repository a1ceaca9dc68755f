"""Where the cursor starts in a turn. That need not be the best move, but is never ruinous."""

from engine import Action
from engine.rescue import actions as do
from engine.rescue.bets import likeliest_attack
from engine.rescue.board import Board, Moving, Outwitting, Scouting, Smiting, Sneaking
from engine.rescue.bots import greedy
from engine.rescue.cards import ATTRIBUTES
from engine.rescue.view import RescueView
from engine.team.calls import RowCall
from robin_tui.session.frame import Scene

PREPARATIONS = (do.Boost, do.Drink, do.SpendsToken, do.Pick, do.Put)


def first_choice(
    scene: Scene, last: Action | None, selected: Action | None, row: int | None
) -> Action | str | None:
    """An action, or the id of a tab. Before `last` was played, `selected` was, in `row`."""
    view: RescueView = scene.view
    board = view.board
    match board.pending:
        case Sneaking(sneaked):
            if isinstance(selected, do.Pick | do.AttackStealth):
                return selected
            return do.Pick(len(board.rows[sneaked].guards) - 1)
        case Outwitting() | Moving(picks=(_,)):
            return _sensible(board)
        case Scouting() | Moving() | Smiting():
            return view.legal[-1]
    if board.phase != "turn" or len(view.legal) == 1:
        return view.legal[0]
    preparing = last is None or isinstance(last, PREPARATIONS)
    repeatable = not isinstance(selected, do.SpendsToken | do.EndTurn)
    if preparing and repeatable and selected in view.legal:
        return selected
    if board.at_castle and not board.robin_free:
        return _with_care(board)
    return _likeliest(scene, last, row if preparing else None) or _last_hope(board) or do.EndTurn()


def _sensible(board: Board) -> Action:
    return greedy.move(board, None, seed=0)[0]


def _with_care(board: Board) -> Action | str:
    """A wasted attack here can lose the campaign, so spending comes first if it is due."""
    step = _sensible(board)
    if isinstance(step, do.Boost | do.Drink):
        return "jolliness"
    if isinstance(step, do.SpendsToken):
        return "tokens"
    return step


def _last_hope(board: Board) -> str | None:
    """The tab that might still make an attack possible."""
    if board.band.jolliness or board.band.mead:
        return "jolliness"
    return "tokens" if board.band.cookery else None


def _likeliest(scene: Scene, last: Action | None, row: int | None) -> Action | None:
    """While a player prepares an attack, the cursor keeps to their row and their attribute.

    Otherwise it keeps off a row that an ally has claimed.
    """
    board: Board = scene.view.board
    unused = [name for name in ATTRIBUTES if name not in board.turn.used]
    boosted = [name for name in unused if name == getattr(last, "attribute", None)]
    calls = (call for call in scene.seating.calls if call.seat != board.turn.seat)
    claimed = {call.row for call in calls if isinstance(call, RowCall) and call.mine}
    unclaimed = [aimed for aimed in board.open_rows if aimed not in claimed]
    rows = [aimed for aimed in board.open_rows if aimed == row] or unclaimed or board.open_rows
    preferred = likeliest_attack(board, boosted or unused, rows)
    return preferred or likeliest_attack(board, unused, board.open_rows)
