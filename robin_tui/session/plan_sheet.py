"""A plan that is being laid out, and the changes that can be made to it."""

from collections import Counter
from dataclasses import dataclass

from msgspec.structs import replace

from engine import IllegalActionError
from engine.piles import put
from engine.rescue.board import Board
from engine.rescue.bots.plans.chances import Chances
from engine.rescue.orders import (
    MOST_BOOST,
    attribute_of,
    check,
    most_boost,
    seats_to_come,
    with_order,
)
from engine.team.calls import Deed, Order, Orders


@dataclass(frozen=True)
class Slot:
    """A line of the plan, or the place for a seat's next one."""

    seat: int
    index: int | None = None


@dataclass(frozen=True)
class PlanSheet:
    """Each change gives new orders, or raises an IllegalActionError that says why not."""

    board: Board
    orders: Orders = ()
    chances: Chances | None = None
    """None while they are being worked out, or if the player wants no odds."""

    @property
    def slots(self) -> list[Slot]:
        slots = []
        for seat in seats_to_come(self.board):
            own = (index for index, order in enumerate(self.orders) if order.seat == seat)
            slots += [*(Slot(seat, index) for index in own), Slot(seat)]
        return slots

    def adding(self, seat: int, deed: Deed) -> Orders:
        """On the row that the plan was last about."""
        board = self.board
        place = board.place_in_order(seat)
        earlier = [order for order in self.orders if board.place_in_order(order.seat) <= place]
        row = earlier[-1].row if earlier and not board.at_castle else board.open_rows[0]
        order = Order(seat, deed, row)
        if deed == "move":
            order = replace(order, to=self._next_row(0, but=row, step=-1))
        return self.checked(with_order(board, self.orders, order))

    def without(self, index: int) -> Orders:
        return self.orders[:index] + self.orders[index + 1 :]

    def with_deed(self, index: int, deed: Deed) -> Orders:
        """If the seat's other attack is of this kind, the two change places."""
        order = self._attack(index)
        orders = list(self.orders)
        for at, other in enumerate(orders):
            if (other.seat, other.deed) == (order.seat, deed):
                orders[at] = replace(other, deed=order.deed)
        orders[index] = replace(order, deed=deed)
        return self.checked(tuple(orders))

    def on_row(self, index: int, row: int | None = None) -> Orders:
        """By default, on the next that has guards."""
        order = self.orders[index]
        if self.board.at_castle and order.deed not in ("scout", "move"):
            raise IllegalActionError("At the castle, it goes to whichever row is first by then.")
        if row is None:
            row = self._next_row(order.row)
        to = order.row if order.deed == "move" and order.to == row else order.to
        return self._changed(index, replace(order, row=row, to=to))

    def elsewhere(self, index: int) -> Orders:
        """Prayer moves its guard into the next row that could take him."""
        order = self.orders[index]
        return self._changed(index, replace(order, to=self._next_row(order.to, but=order.row)))

    def boosted(self, index: int, points: int) -> Orders:
        """Below none at all, the attack goes back to spending whatever is worth it."""
        order = self._attack(index)
        if order.boost is None:
            return self._changed(index, replace(order, boost=max(0, points)))
        if order.boost + points < 0:
            return self._changed(index, replace(order, boost=None, cooks=0))
        return self._changed(index, replace(order, boost=order.boost + points))

    def cooked(self, index: int) -> Orders:
        """One more token, or none again if there are no more."""
        order = self._attack(index)
        more = replace(order, boost=order.boost or 0, cooks=order.cooks + 1)
        try:
            return self._changed(index, more)
        except IllegalActionError:
            if not order.cooks:
                raise
        return self._changed(index, replace(order, cooks=0))

    def checked(self, orders: Orders) -> Orders:
        check(self.board, orders)
        asked = _boosts(self.orders)
        for seat, points in _boosts(orders).items():
            most = most_boost(self.board, seat)
            if most is not None and points > max(most, asked[seat]):
                raise IllegalActionError(f"That band can have {most} Jolliness and Mead at most.")
        return orders

    def _attack(self, index: int) -> Order:
        if not attribute_of(self.orders[index]):
            raise IllegalActionError("That is for an attack, and this line spends a token.")
        return self.orders[index]

    def _changed(self, index: int, order: Order) -> Orders:
        return self.checked(put(self.orders, index, order))

    def _next_row(self, row: int, but: int | None = None, step: int = 1) -> int:
        rows = self.board.rows
        onward = ((row + step * count) % len(rows) for count in range(1, len(rows) + 1))
        return next((other for other in onward if rows[other].guards and other != but), row)


def _boosts(orders: Orders) -> Counter[int]:
    """By seat, the Jolliness that its lines fix."""
    points = Counter[int]()
    for order in orders:
        if order.boost and order.boost != MOST_BOOST:
            points[order.seat] += order.boost
    return points
