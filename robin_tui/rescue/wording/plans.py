"""A plan for the day, in words."""

from itertools import groupby

from engine.rescue.board import Board
from engine.rescue.bots.plans.chances import Chances, Prospect
from engine.rescue.bots.plans.following import next_move, row_of
from engine.rescue.orders import MOST_BOOST, attribute_of, remaining
from engine.rescue.view import RescueView
from engine.team.calls import Order, PlanCall
from robin_tui.rescue.wording.figure import short_prize
from robin_tui.rescue.wording.log import passed_on
from robin_tui.rescue.wording.terms import row_name
from robin_tui.session.presenter import Names
from robin_tui.text.words import capital, listed, percent, some, uncapital

SELDOM = 0.05
"""A chance to clear a row that is smaller than this is not what the line is for."""
MOSTLY = 0.5


def sampled(board: Board, chance: float) -> str:
    """While any guard is face down, trials cannot show that something is certain."""
    if any(guard.face_down for row in board.rows for guard in row.guards):
        chance = min(max(chance, 0.001), 0.999)
    return percent(chance)


def line(board: Board, order: Order, prospect: Prospect | None = None) -> str:
    """As in "Brawn on row 3 with 2 Jolliness"."""
    row = row_name(board, prospect.row if prospect else row_of(board, order))
    match order.deed:
        case "scout":
            return f"Scout {row}"
        case "move":
            return f"Pray a guard from {row} to {row_name(board, order.to)}"
        case "defeat":
            return f"Defeat a guard of {row} by Prayer"
    text = f"{order.deed.title()} on {row}"
    if board.at_castle and not prospect:
        text = f"{order.deed.title()} on the first row"
    if order.boost is None:
        spent = prospect.spent if prospect else {}
        tokens = [name.title() for name in ("prayer", "cookery") if spent.get(name, 0) >= MOSTLY]
        return f"{text} ({', '.join(tokens)})" if tokens else text
    boost = "all" if order.boost == MOST_BOOST else order.boost
    amounts = (("Jolliness", boost), ("Cookery", order.cooks))
    fixed = [f"{count} {what}" for what, count in amounts if count]
    return f"{text} with {listed(fixed) if fixed else 'no boost'}"


def outcome(board: Board, order: Order, prospect: Prospect) -> str:
    """As in "81% frees Dame Sidony" and "beats about two"."""
    if not prospect.made:
        return "never comes to it"
    if prospect.clears >= SELDOM:
        return f"{sampled(board, prospect.clears)} {short_prize(board, prospect.row)}"
    if prospect.made < MOSTLY:
        return "seldom comes to it"
    if not attribute_of(order):
        return ""
    if beaten := round(prospect.beaten):
        return f"beats about {some(beaten, 'guard')}"
    return "likely to fail"


def means(order: Order, prospect: Prospect) -> str:
    """What an attack is likely to have and to spend."""
    if not prospect.strength:
        return ""
    text = f"It has about {prospect.strength:.0f} {order.deed.title()}"
    spent = [f"{round(n)} {what.title()}" for what, n in prospect.spent.items() if round(n)]
    if spent:
        text += f", and spends about {listed(spent)}"
    return f"{text}."


def passing(chances: Chances, seat: int) -> str:
    brawn, jolliness = map(round, chances.passed.get(seat, (0, 0)))
    return f"passes about {passed_on(brawn, jolliness)}" if brawn or jolliness else ""


def in_short(view: RescueView, plan: PlanCall, names: Names) -> str:
    """What remains of it, a seat at a time."""
    turns = []
    for seat, orders in groupby(remaining(view, plan), key=lambda order: order.seat):
        lines = ", then ".join(_within(line(view.board, order), order) for order in orders)
        turns.append(f"{names[seat]}: {lines}")
    return ". ".join(turns)


def _within(text: str, order: Order) -> str:
    return text if attribute_of(order) else uncapital(text)


def spoilt(board: Board, order: Order) -> str:
    """Why a line is given up, from the board at that time."""
    row = row_of(board, order)
    if not board.rows[row].guards:
        return f"{capital(row_name(board, row))} has fallen already, so the plan spares an attack."
    if attribute_of(order):
        attack = f"{order.deed.title()} on {row_name(board, row)}"
        return f"That spoils the plan: {attack} is all but hopeless now."
    return f"That spoils the plan: there is no way to {uncapital(line(board, order))} now."


def asks(view: RescueView, plan: PlanCall, names: Names) -> list[str]:
    """For the person whose turn it is: what is spoilt, or else what to leave to the others."""
    board = view.board
    orders = remaining(view, plan)
    steps, _, given_up = next_move(board, orders)
    if given_up or steps or board.phase != "turn" or board.pending:
        return [spoilt(board, order) for order in given_up]
    heirs = (order.seat for order in orders if order.deed == "brawn")
    heir = next(heirs, None)
    if heir is None or "brawn" in board.turn.used:
        return []
    return [f"The plan counts on your Brawn for {names[heir]}."]
