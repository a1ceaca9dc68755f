"""Which lines a plan can have, and which of them are still to come."""

from collections import Counter
from itertools import takewhile

from engine.errors import IllegalActionError
from engine.rescue import events as did
from engine.rescue.board import Board, Outwitting, Sneaking
from engine.rescue.cards import ATTRIBUTES, Attribute, Skill
from engine.rescue.rules.castle import castle_bonus
from engine.rescue.view import RescueView
from engine.team.calls import Order, Orders, PlanCall

MOST_ORDERS = 40
MOST_BOOST = 99
_DEEDS = {did.Scouted: "scout", did.GuardMoved: "move", did.PrayedAway: "defeat"}


def attribute_of(order: Order) -> Attribute | None:
    """None for a line that spends a token."""
    return order.deed if order.deed in ATTRIBUTES else None


def tokens_for(orders: Orders) -> Counter[Skill]:
    """Those that these lines name."""
    tokens = Counter[Skill]()
    for order in orders:
        tokens["cookery"] += order.cooks
        tokens["scouting"] += order.deed == "scout"
        tokens["prayer"] += {"move": 1, "defeat": 2}.get(order.deed, 0)
    return +tokens


def yet_to_attack(board: Board, seat: int) -> bool:
    """Whether this seat's turn of the day has still to begin."""
    if board.phase not in ("ruse", "turn"):
        return board.phase == "starter"
    mine = board.place_in_order(seat)
    now = board.place_in_order(board.turn.seat)
    return mine > now or (mine == now and board.phase == "ruse")


def seats_to_come(board: Board) -> list[int]:
    """Those who still have an attack to make today, in order."""
    if board.phase not in ("ruse", "turn") or not board.open_rows:
        return []
    count = len(board.outlaws)
    order = [(board.starter + step) % count for step in range(count)]
    return [seat for seat in order[order.index(board.turn.seat) :] if attacks_of(board, seat)]


def attacks_of(board: Board, seat: int) -> int:
    """How many the seat has yet to begin."""
    if seat != board.turn.seat:
        return board.terms(seat).attacks
    return board.turn.attacks_left - isinstance(board.pending, Outwitting | Sneaking)


def used_by(board: Board, seat: int) -> tuple[str, ...]:
    if seat != board.turn.seat:
        return ()
    if isinstance(board.pending, Outwitting):
        return (*board.turn.used, "wit")
    if isinstance(board.pending, Sneaking):
        return (*board.turn.used, "stealth")
    return board.turn.used


def most_boost(board: Board, seat: int) -> int | None:
    """All the Jolliness and Mead that could reach the seat. None if rules may add more."""
    coming = seats_to_come(board)
    before = {board.turn.seat, *coming[: coming.index(seat) + 1]}
    if board.lore or any(board.terms(one).twists for one in before):
        return None
    most = sum(board.bands[one].jolliness + board.bands[one].mead for one in before)
    if board.at_castle:
        most += castle_bonus(board) + board.robin.jolliness
    return most


def is_sound(board: Board, orders: Orders) -> bool:
    """Whether its seats, rows and amounts exist at all, since a plan may come from a file."""
    return len(orders) <= MOST_ORDERS and all(
        order.seat in range(len(board.outlaws))
        and {order.row, order.to} <= {0, 1, 2}
        and 0 <= (order.boost or 0) <= MOST_BOOST
        and 0 <= order.cooks <= MOST_BOOST
        for order in orders
    )


def remaining(view: RescueView, plan: PlanCall) -> Orders:
    """A line is done once its seat has made such an attack or spent such a token, anywhere."""
    board = view.board
    if board.phase not in ("ruse", "turn") or not board.open_rows:
        return ()
    since = reversed(view.log[plan.moment :])
    this_turn = takewhile(lambda event: not isinstance(event, did.TurnBegan), since)
    done = Counter(_DEEDS.get(type(event), "") for event in this_turn)
    done.update(board.turn.used)
    left = []
    for order in plan.orders:
        if yet_to_attack(board, order.seat):
            left.append(order)
        elif order.seat == board.turn.seat and board.turn.attacks_left:
            if done[order.deed]:
                done[order.deed] -= 1
            else:
                left.append(order)
    return tuple(left)


def still_to_begin(view: RescueView, plan: PlanCall) -> Orders:
    """Without an attack that is under way."""
    board = view.board
    return tuple(o for o in remaining(view, plan) if o.deed not in used_by(board, o.seat))


def with_order(board: Board, orders: Orders, order: Order) -> Orders:
    """The line comes after its seat's others. A token goes before the seat's last attack."""
    own = [other for other in orders if other.seat == order.seat]
    attacks = [other for other in own if attribute_of(other)]
    place = len(own)
    if not attribute_of(order) and attacks and len(attacks) >= attacks_of(board, order.seat):
        place = own.index(attacks[-1])
    own.insert(place, order)
    others = [other for other in orders if other.seat != order.seat]
    return tuple(sorted([*others, *own], key=lambda each: board.place_in_order(each.seat)))


def check(board: Board, orders: Orders) -> None:
    """Raises IllegalActionError if the rules could never allow all of these lines."""
    if not is_sound(board, orders):
        raise IllegalActionError(f"A plan has {MOST_ORDERS} lines at most.")
    for seat in dict.fromkeys(order.seat for order in orders):
        _check_turn(board, seat, [order for order in orders if order.seat == seat])
    for order in orders:
        _check_rows(board, order)
    for skill, needed in tokens_for(orders).items():
        if needed > (there := sum(band.value(skill) for band in board.bands)):
            raise IllegalActionError(f"That needs {needed} {skill.title()}; the team has {there}.")


def _check_turn(board: Board, seat: int, orders: list[Order]) -> None:
    if seat not in seats_to_come(board):
        raise IllegalActionError("That band has had its attacks today.")
    attacks = [order.deed for order in orders if attribute_of(order)]
    for name, count in Counter([*used_by(board, seat), *attacks]).items():
        if count > 1:
            raise IllegalActionError(f"A band attacks with {name.title()} only once in a turn.")
    if len(attacks) > attacks_of(board, seat):
        raise IllegalActionError("That band has no attack to spare.")


def _check_rows(board: Board, order: Order) -> None:
    follows_the_siege = board.at_castle and order.deed not in ("scout", "move")
    if not board.rows[order.row].guards and not follows_the_siege:
        raise IllegalActionError("That row has no guards.")
    if order.deed == "move" and (order.to == order.row or not board.rows[order.to].guards):
        raise IllegalActionError("Prayer moves a guard into another row that has guards.")
