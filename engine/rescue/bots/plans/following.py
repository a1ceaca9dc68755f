"""The steps that carry a plan out, on the table as it stands by then.

A line says who attacks which row with what. Within that, guards and boosts are chosen as `greedy`
would choose them, counting on the attacks that the plan has still to come.
"""

from typing import NamedTuple

from msgspec.structs import replace

from engine.flow import Steps
from engine.piles import put
from engine.rescue import actions as do
from engine.rescue.board import Board, Outwitting
from engine.rescue.bots import tactics
from engine.rescue.bots.outlook import TRIFLE, Outlook, by_gain
from engine.rescue.bots.reckoning import Reckoning
from engine.rescue.bots.spending import unstinting
from engine.rescue.cards import Attribute
from engine.rescue.orders import attribute_of, tokens_for
from engine.rescue.rules import skills
from engine.team.calls import Order, Orders

HOPELESS = 0.1
"""The odds below which a planned attack is given up."""


class Next(NamedTuple):
    steps: Steps = ()
    """None, if no line of the active seat's can be carried out."""
    order: Order | None = None
    spoilt: Orders = ()
    """Its lines before that one."""


def next_move(board: Board, orders: Orders, reckoning: Reckoning | None = None) -> Next:
    """`orders` are the lines that remain."""
    if board.phase != "turn" or not board.open_rows or not board.turn.attacks_left:
        return Next()
    reckoning = reckoning or Reckoning(board.unseen)
    spoilt: Orders = ()
    for index, order in enumerate(orders):
        if order.seat != board.turn.seat:
            break
        if steps := _steps(board, reckoning, order, orders[index + 1 :]):
            return Next(steps, order, spoilt)
        if board.pending is None:
            spoilt += (order,)
    return Next(spoilt=spoilt)


def outlook_before(board: Board, reckoning: Reckoning, later: Orders) -> Outlook:
    """The active band's turn without what these lines count on, and with their rows in hand."""
    spare = replace(board)
    for skill, count in tokens_for(later).items():
        _keep(spare, skill, sum(band.value(skill) for band in board.bands) - count)
    if owed := sum(order.boost or 0 for order in later):
        coming = sum(board.bands[seat].jolliness for seat in {order.seat for order in later})
        if any(order.seat == board.turn.seat for order in later):
            coming -= board.band.jolliness
        _limit(spare, jolliness=max(0, board.band.jolliness - max(0, owed - coming)))
    outlook = Outlook(spare, reckoning)
    if not board.at_castle:
        planned = {order.row for order in later if attribute_of(order)}
        outlook.keenness.update(dict.fromkeys(planned.intersection(outlook.rows), 1.0))
    return outlook


def free_outlook(board: Board, reckoning: Reckoning, orders: Orders) -> Outlook:
    """For an attack that the plan leaves free. Brawn is kept if a later band is to use it."""
    later = tuple(order for order in orders if order.seat != board.turn.seat)
    outlook = outlook_before(board, reckoning, later)
    if any(order.deed == "brawn" for order in later):
        outlook.unused = [name for name in outlook.unused if name != "brawn"]
    return outlook


def row_of(board: Board, order: Order) -> int:
    """The row that the line is about by now."""
    sticks = order.deed in ("scout", "move") and board.rows[order.row].guards
    if board.at_castle and board.open_rows and not sticks:
        return board.open_rows[0]
    return order.row


def _limit(board: Board, **amounts: int) -> None:
    board.bands = put(board.bands, board.turn.seat, replace(board.band, **amounts))


def _keep(board: Board, skill: str, count: int) -> None:
    """Leave only so many of these tokens on the board, the active band's own first."""
    for seat in sorted(board.lenders, key=lambda seat: (seat != board.turn.seat, -seat)):
        kept = max(0, min(count, board.bands[seat].value(skill)))
        board.bands = put(board.bands, seat, replace(board.bands[seat], **{skill: kept}))
        count -= kept


def _steps(board: Board, reckoning: Reckoning, order: Order, later: Orders) -> Steps:
    row = row_of(board, order)
    name = attribute_of(order)
    if isinstance(board.pending, Outwitting) and (name, row) == ("wit", board.pending.row):
        return tactics.ways_to_finish(outlook_before(board, reckoning, later))[0]
    if board.pending or not board.rows[row].guards or name in board.turn.used:
        return ()
    if name is None:
        sequel = (attribute_of(other) for other in later if row_of(board, other) == row)
        return _spend(Outlook(board, reckoning), order, next(filter(None, sequel), "brawn"))
    if order.boost is None:
        outlook = outlook_before(board, reckoning, later)
    else:
        outlook = _with_fixed_boosts(board, reckoning, order, later)
    outlook.unused = [name]
    outlook.rows = [row]
    attack = max(outlook.attacks_in_view(), key=by_gain, default=None)
    if attack is None or attack.chance < HOPELESS:
        return ()
    if order.boost is None:
        outlook, attack = unstinting(outlook, attack)
    return tactics.preparation(outlook, attack) or tactics.attack_steps(outlook, attack)


def _with_fixed_boosts(board: Board, reckoning: Reckoning, order: Order, later: Orders) -> Outlook:
    """They are spent as far as they help, at no price, and nothing else is."""
    allowed = replace(board)
    jolliness = min(order.boost or 0, board.band.jolliness)
    _limit(allowed, jolliness=jolliness, mead=min((order.boost or 0) - jolliness, board.band.mead))
    for skill, count in (("cookery", order.cooks), ("scouting", 0), ("prayer", 0)):
        _keep(allowed, skill, count)
    uncounted = tuple(replace(o, boost=None, cooks=0) for o in later if attribute_of(o))
    outlook = outlook_before(allowed, reckoning, uncounted)
    outlook.purse = [(extra, TRIFLE * extra) for extra, _ in outlook.purse]
    return outlook


def _spend(outlook: Outlook, order: Order, sequel: Attribute) -> Steps:
    """A token goes to the guards who matter most to the attack that follows."""
    board = outlook.board
    row = row_of(board, order)
    if order.deed == "scout":
        able = outlook.scouts and skills.face_down(board, row)
        return tactics.scout_steps(outlook, row, sequel) if able else ()
    priests = outlook.priests
    worst = outlook.reckoning.heaviest(sequel, board.rows[row].guards)
    if not worst or board.warden(row) or len(priests) < tokens_for((order,))["prayer"]:
        return ()
    if order.deed == "defeat":
        first, second = sorted(priests[:2])
        return do.PrayDefeat(first, second, row), do.Pick(worst[0])
    if order.to == row or order.to not in skills.receiving_rows(board, row):
        return ()
    return do.PrayMove(priests[0], row), do.Pick(worst[0]), tactics.put_away(board, order.to)
