"""Calls: the talk between allies, made short. docs/team.md describes them.

A call is public, is not a move and changes no rule. These are the data alone, which msgspec can
store; `engine.team` makes calls, lets them lapse and has bots answer them.
"""

from typing import Literal

from msgspec import Struct

from engine.actions import Action
from engine.judge.advice import Advice


class _Call(Struct, frozen=True, tag_field="kind"):
    seat: int
    """Who calls."""
    day: int


class RowCall(_Call, frozen=True, tag="row"):
    """Go for this row or, if `mine`, leave it to me."""

    row: int
    mine: bool = False


class PassCall(_Call, frozen=True, tag="pass"):
    """Leave me your Brawn, or your Jolliness."""

    tracker: Literal["brawn", "jolliness"]


class TokenCall(_Call, frozen=True, tag="token"):
    """Take my tokens of this skill without asking or, if `mine`, leave them to me."""

    skill: Literal["cookery", "scouting", "prayer"]
    mine: bool = False


class VillagerCall(_Call, frozen=True, tag="villager"):
    """I want this recruit."""

    name: str


class TryCall(_Call, frozen=True, tag="try"):
    """A whole move for the seat that is to act."""

    to: int
    steps: tuple[str, ...]
    moment: int
    """The length of the log when it was suggested."""


Deed = Literal["wit", "brawn", "stealth", "scout", "move", "defeat"]


class Order(Struct, frozen=True, omit_defaults=True):
    """One line of a plan. Which guards it takes on is settled when its time comes."""

    seat: int
    deed: Deed
    row: int
    """At the castle, an attack or a Prayer that defeats goes to whichever row is first by then."""
    boost: int | None = None
    """The most Jolliness, and then Mead, that an attack spends. With None, it spends whatever is
    worth it, tokens too, but for those that later lines count on."""
    cooks: int = 0
    """The most Cookery tokens, beside a fixed `boost`."""
    to: int = 0
    """The row into which Prayer moves a guard."""


Orders = tuple[Order, ...]
"""In the order of the turns."""


class PlanCall(_Call, frozen=True, tag="plan"):
    """The rest of the day. A table has one plan at a time."""

    orders: Orders
    moment: int
    """The length of the log when it was sent."""


Call = RowCall | PassCall | TokenCall | VillagerCall | TryCall | PlanCall
Calls = tuple[Call, ...]
"""The calls that stand, the oldest first."""

Refusal = Literal["loses", "unable", "late", "overruled", "spoilt"]
"""It would throw the game away; nothing of the bot's is worth trying there; the caller's turn is
over; a later call asks for something else; a line of the plan can no longer be carried out."""


class Answer(Struct, frozen=True):
    """What a bot does about one call."""

    call: Call
    refusal: Refusal | None = None
    chances: tuple[float, float] | None = None
    """For "loses" at the castle: the estimated chance to win by following, and by declining."""
    order: Order | None = None
    """The line of a plan that is spoilt."""

    @property
    def followed(self) -> bool:
        return self.refusal is None


class Decision(Struct, frozen=True):
    """A bot's next move, and what it has to say."""

    steps: tuple[Action, ...]
    """Each is legal after the one before, and only the last may reveal anything."""
    answers: tuple[Answer, ...] = ()
    """To the calls that bear on this move."""
    calls: Calls = ()
    """Its own new calls, to be made before the steps are played."""


class CallAdvice(Struct, frozen=True):
    """What the expert would say while an ally decides."""

    call: Call | None = None
    advice: Advice | None = None
    """What it would do in the ally's place, if the call suggests that."""


class LoanAdvice(Struct, frozen=True):
    """Whether the expert would lend the tokens that an ally's move asks for."""

    lend: bool
    advice: Advice
    """Between the move that was asked for and the best without those tokens."""
