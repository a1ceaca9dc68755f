"""Bots as allies: the calls that they follow and make, and the expert's advice on both."""

from collections.abc import Iterable

from engine.actions import Action
from engine.bots import new_bot
from engine.errors import IllegalActionError
from engine.game import Bot, View
from engine.games import game_named
from engine.team.calls import CallAdvice, Calls, Decision, LoanAdvice, Orders, PlanCall
from engine.team.protocols import Voice
from engine.team.talk import active_view, standing

LISTENERS = ("greedy", "expert")
"""The bots that hear calls and make them."""


def decide(bot: str | Bot, view: View, calls: Calls = (), seed: int = 0) -> Decision:
    """The whole next move of a bot, or of the built-in bot of this name and seed."""
    if isinstance(bot, str):
        if bot in LISTENERS and game_named(view.options.game).has_calls:
            return _voice(view).decide(bot, view, standing(view, calls), seed)
        bot = new_bot(view.options.game, bot, seed)
    return Decision((bot.choose(view),))


def planned(view: View, calls: Calls) -> tuple[Action, ...]:
    """What the standing plan asks next of the seat that is to act, if anything."""
    for call in calls:
        if isinstance(call, PlanCall) and standing(view, (call,)):
            return _voice(view).planned(view, call)
    return ()


def speak(bot: str | Bot, view: View, calls: Calls = ()) -> Calls:
    """The new calls, one at most, of a bot that waits while an ally decides. It makes no search."""
    if bot not in LISTENERS or active_view(view) is view:
        return ()
    return _voice(view).speak(view, standing(view, calls))


def advise_call(view: View, calls: Calls = (), seed: int = 0) -> CallAdvice:
    """The call that the expert would make from this seat while an ally decides."""
    if active_view(view) is view:
        return CallAdvice()
    return _voice(view).advise(view, standing(view, calls), seed)


def advise_plan(view: View) -> Orders:
    """The expert's plan for the rest of the day."""
    return _voice(view).advise_plan(view)


def advise_loan(view: View, steps: Iterable[Action], seed: int = 0) -> LoanAdvice:
    """Whether this seat should lend the tokens of its own that the active ally's steps spend."""
    if active_view(view) is view:
        raise IllegalActionError("No ally is asking for a token.")
    return _voice(view).advise_loan(view, tuple(steps), seed)


def _voice(view: View) -> Voice:
    return game_named(view.options.game).voice()
