"""Making calls, and letting them lapse."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from engine.actions import Action
from engine.errors import IllegalActionError
from engine.game import View, rules_of
from engine.games import game_named
from engine.team.calls import Call, Calls, PassCall, PlanCall, RowCall, TokenCall, TryCall
from engine.team.protocols import CallRules

V = TypeVar("V", bound=View)


def _rules(view: View) -> CallRules:
    return game_named(view.options.game).call_rules()


def allies(view: View) -> Sequence[int]:
    """The seats that may call to each other; none in a game or variant without calls."""
    if not game_named(view.options.game).has_calls:
        return ()
    return _rules(view).allies(view.board)


def possible(view: View, calls: Calls = ()) -> Calls:
    """The calls that this seat can make now and has not, but for plans and suggestions."""
    if view.seat is None or view.seat not in allies(view):
        return ()
    every = _rules(view).possible(view.board, view.seat)
    return tuple(call for call in every if call not in calls)


def suggestion(view: View, steps: Iterable[Action | str]) -> TryCall:
    """This seat's call for the ally who is to act to make these steps."""
    if view.seat not in allies(view) or view.to_act not in allies(view):
        raise IllegalActionError("There is no ally to suggest a move to.")
    if view.seat == view.to_act:
        raise IllegalActionError("It is your own move.")
    actions = tuple(map(rules_of(view.options.game).action, steps))
    return _rules(view).suggestion(view, actions)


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
        case PlanCall():
            return PlanCall
    return call.seat, type(call)


def standing(view: View, calls: Calls) -> Calls:
    """The calls that have not lapsed. Any seat's view will do, or a watcher's."""
    if not calls:
        return ()
    seats = allies(view)
    return tuple(call for call in calls if call.seat in seats and _rules(view).stands(view, call))


def offered(view: View, calls: Calls, steps: Iterable[Action], owner: int) -> bool:
    """Whether the owner has offered, or suggested spending, all that the steps take of theirs."""
    if owner not in allies(view):
        return False
    own = tuple(call for call in calls if call.seat == owner)
    borrowing = [step for step in steps if owner in step.owners]
    return _rules(view).offered(own, borrowing)


def active_view(view: V) -> V:
    """The view of the ally who is to act, legal actions included, which is public between allies.

    It is this view itself if no ally of this seat is to act.
    """
    seats = allies(view)
    if view.seat == view.to_act or view.seat not in seats or view.to_act not in seats:
        return view
    active: V = _rules(view).active_view(view)
    return active
