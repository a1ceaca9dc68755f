"""What a plan is laid out for: a live table, or a lesson."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from engine import View, team
from engine.rescue.orders import seats_to_come
from engine.rescue.view import RescueView
from engine.team.calls import Call, Calls, Orders, PlanCall
from robin_tui.deals.seating import Seat
from robin_tui.session.frame import Explanation

ABOUT = "Lay out everybody's attacks, and see each row's chance of falling."


@dataclass(frozen=True)
class Desk:
    seats: tuple[Seat, ...]
    view: Callable[[], View]
    """The planner's own, as the table stands now."""
    calls: Callable[[], Calls]
    send: Callable[[Call], Awaitable[None]]
    withdraw: Callable[[Call], Awaitable[None]]
    draft: Callable[[], Awaitable[Orders]]
    """What a hint fills in."""
    subscribe: Callable[[Callable[[], object]], Callable[[], None]] | None = None
    """To changes of the table, if it can move on meanwhile."""
    explanation: Explanation | None = None
    caption: str = ""
    unsent: list[PlanCall] = field(default_factory=list)
    """Holds the player's own plan while they look at the table."""


def can_plan(view: View) -> bool:
    if not isinstance(view, RescueView) or view.seat not in team.allies(view):
        return False
    return bool(seats_to_come(view.board))
