"""What a seat's client is told about a game in progress."""

from typing import Literal

from msgspec import Struct

from engine import View, team
from engine.flow import Steps
from engine.team.calls import Answer, Call, Calls, TryCall
from robin_tui.deals.seating import SaveMeta

Reply = Literal["yes", "turn", "always", "no"]
REPLIES: dict[Reply, str] = {
    "yes": "Lend it",
    "turn": "Lend all turn",
    "always": "Always lend",
    "no": "Refuse",
}


class Request(Struct, frozen=True):
    """`seat` would like to spend tokens of `owner`'s."""

    seat: int
    owner: int
    steps: Steps
    """As much of the plan as is known. One answer covers all of it."""
    revision: int


class Proposal(Struct, frozen=True):
    """The move that an ally who asks first would like to make."""

    seat: int
    steps: Steps


class Remark(Struct, frozen=True):
    """Something said at the table: a call, a bot's answer to one, or a bot's plan."""

    seat: int
    what: Call | Answer | Steps
    view: View
    """The speaker's view at the time. Only allies speak, so it holds no secret."""


class SeatUpdate(Struct, frozen=True):
    view: View
    revision: int
    """Changes whenever this client's decision does. A move quotes it."""
    moved: bool
    """The view's events have just happened."""
    meta: SaveMeta
    request: Request | None = None
    refused: frozenset[int] = frozenset()
    curtain: int | None = None
    """The seat that is to take over this keyboard. Meanwhile the view is a watcher's."""
    stand_ins: frozenset[int] = frozenset()
    absent: frozenset[int] = frozenset()
    before: View | None = None
    """The same seat's view before the move, without its events."""
    deciding: bool = False
    """This client has a move to choose."""
    automatic: bool = False
    """The seat to act has no choice, so the table will move for it."""
    proposal: Proposal | None = None
    ahead: bool = False
    """The view is as it will be at this seat's turn, and the choice is held until then."""
    held: Steps = ()
    """This seat's whole choice, which waits for its turn."""
    waiting_for: frozenset[int] = frozenset()
    """The people who could decide something now."""
    caller: int | None = None
    """The seat in whose name this client makes calls, if it can."""
    said: tuple[Remark, ...] = ()
    """What was said since the last update."""
    aim: Steps = ()
    """The move that an ally at another terminal has selected."""

    @property
    def calls(self) -> Calls:
        return self.meta.calls

    @property
    def acting(self) -> View | None:
        """The view of the ally who is to act, with its legal actions and odds."""
        active = team.active_view(self.view)
        return None if active is self.view else active

    @property
    def suggestion(self) -> Steps:
        """The latest move that is suggested to the seat that is to act, or else the plan's."""
        if self.ahead:
            return ()
        tries = [call for call in self.calls if isinstance(call, TryCall)]
        steps = team.steps_of(self.view, tries[-1]) if tries else self.planned
        return () if any(self.refused & {*step.owners} for step in steps) else steps

    @property
    def planned(self) -> Steps:
        """What the table's plan asks of this client next."""
        return team.planned(self.view.refused_by(self.refused), self.calls) if self.deciding else ()

    @property
    def bots_turn(self) -> bool:
        """Whether the next move is made by a bot, or by the table itself."""
        seat = self.view.to_act
        if self.automatic:
            return True
        return seat is not None and bool(self.meta.seats[seat].bot or seat in self.stand_ins)

    @property
    def has_allies(self) -> bool:
        """Whether this client has bots on its team, to whom the Allies setting applies."""
        bots = (self.meta.seats[seat].bot for seat in team.allies(self.view))
        return self.caller is not None and any(bots)
