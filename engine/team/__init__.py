"""Playing as a team, in any game: making calls, and bots that answer them.

A game in which nobody is an ally has no calls, and every function here says so.
"""

from collections.abc import Iterable, Sequence
from importlib import import_module
from types import ModuleType
from typing import TypeVar

from engine.actions import Action
from engine.bots import new_bot
from engine.errors import IllegalActionError
from engine.game import Bot, View, rules_of
from engine.team.calls import (
    Call,
    CallAdvice,
    Calls,
    Decision,
    LoanAdvice,
    PassCall,
    RowCall,
    TokenCall,
    TryCall,
)

V = TypeVar("V", bound=View)

GAMES_WITH_CALLS = ("rescue",)
LISTENERS = ("greedy", "expert")
"""The bots that hear calls and make them."""


def _part(view: View, name: str) -> ModuleType:
    return import_module(f"engine.{view.options.game}.{name}")


def allies(view: View) -> Sequence[int]:
    """The seats that may call to each other; none in a game or variant without calls."""
    if view.options.game not in GAMES_WITH_CALLS:
        return ()
    seats: Sequence[int] = _part(view, "calls").allies(view.board)
    return seats


def possible(view: View, calls: Calls = ()) -> Calls:
    """The calls that this seat can make now and has not. `suggestion` makes the fifth kind."""
    if view.seat not in allies(view):
        return ()
    every = _part(view, "calls").possible(view.board, view.seat)
    return tuple(call for call in every if call not in calls)


def suggestion(view: View, steps: Iterable[Action | str]) -> TryCall:
    """This seat's call for the ally who is to act to make these steps."""
    if view.seat not in allies(view) or view.to_act not in allies(view):
        raise IllegalActionError("There is no ally to suggest a move to.")
    if view.seat == view.to_act:
        raise IllegalActionError("It is your own move.")
    actions = tuple(map(rules_of(view.options.game).action, steps))
    call: TryCall = _part(view, "calls").suggestion(view, actions)
    return call


def steps_of(view: View, call: TryCall) -> tuple[Action, ...]:
    return tuple(map(rules_of(view.options.game).action, call.steps))


def make(view: View, calls: Calls, call: Call) -> Calls:
    """The calls with this one too, in place of any that its caller made on the same matter."""
    if not standing(view, (call,)):
        raise IllegalActionError("That call cannot be made now.")
    return (*(other for other in calls if _matter(other) != _matter(call)), call)


def withdraw(calls: Calls, call: Call) -> Calls:
    return tuple(other for other in calls if other != call)


def _matter(call: Call) -> object:
    match call:
        case RowCall(row=about) | PassCall(tracker=about) | TokenCall(skill=about):
            return call.seat, type(call), about
    return call.seat, type(call)


def standing(view: View, calls: Calls) -> Calls:
    """Those that have not lapsed. Any seat's view will do, or a watcher's."""
    seats = allies(view) if calls else ()
    return tuple(c for c in calls if c.seat in seats and _part(view, "calls").stands(view, c))


def offered(view: View, calls: Calls, steps: Iterable[Action], owner: int) -> bool:
    """Whether the owner has offered, or suggested spending, all that the steps take of theirs."""
    if owner not in allies(view):
        return False
    own = tuple(call for call in calls if call.seat == owner)
    return bool(_part(view, "calls").offered(own, [s for s in steps if owner in s.owners]))


def active_view(view: V) -> V:
    """The view of the ally who is to act, legal actions included, which is public between allies.

    It is this view itself if no ally of this seat is to act.
    """
    seats = allies(view)
    if view.seat == view.to_act or view.seat not in seats or view.to_act not in seats:
        return view
    active: V = _part(view, "moves").active_view(view)
    return active


def decide(bot: str | Bot, view: View, calls: Calls = (), seed: int = 0) -> Decision:
    """The whole next move of a bot, or of the built-in bot of this name and seed."""
    if view.options.game in GAMES_WITH_CALLS and bot in LISTENERS:
        decision: Decision = _part(view, "bots.ally").decide(bot, view, standing(view, calls), seed)
        return decision
    player = new_bot(view.options.game, bot, seed) if isinstance(bot, str) else bot
    return Decision((player.choose(view),))


def speak(bot: str | Bot, view: View, calls: Calls = ()) -> Calls:
    """The new calls, one at most, of a bot that waits while an ally decides. It makes no search."""
    if bot not in LISTENERS or active_view(view) is view:
        return ()
    new: Calls = _part(view, "bots.voice").speak(view, standing(view, calls))
    return new


def advise_call(view: View, calls: Calls = (), seed: int = 0) -> CallAdvice:
    """The call that the expert would make from this seat while an ally decides."""
    if active_view(view) is view:
        return CallAdvice()
    advice: CallAdvice = _part(view, "bots.voice").advise(view, standing(view, calls), seed)
    return advice


def advise_loan(view: View, steps: Iterable[Action], seed: int = 0) -> LoanAdvice:
    """Whether this seat should lend what the active ally's steps spend of its own."""
    if active_view(view) is view:
        raise IllegalActionError("No ally is asking for a token.")
    advice: LoanAdvice = _part(view, "bots.voice").advise_loan(view, tuple(steps), seed)
    return advice
