"""The expert's advice in a player's words: the plan, and why it beats the runner-up."""

from collections.abc import Iterator

from engine import Action
from engine.judge.advice import Advice, Plan, Reason
from engine.team.calls import Calls
from engine.treasure import actions as do
from engine.treasure.cards import outright
from engine.treasure.view import TreasureView
from robin_tui.session.presenter import Names
from robin_tui.text.hints import HURRIED, figures, fitting, gap
from robin_tui.text.words import capital, listed, uncapital
from robin_tui.treasure.spotting import chance_of_block, completes
from robin_tui.treasure.wording.log import label, name, run

_MERITS = {
    "safe": "banks more points",
    "loose": "wins more treasure",
    "treasures": "builds towards a safe three",
    "cards": "keeps more cards",
    "runs": "builds better runs",
    "sets": "readies a theft",
}
_GERUNDS = {"take": "taking", "rob": "robbing", "steal": "stealing", "end": "ending"}


def coach(view: TreasureView, advice: Advice, names: Names, standing: Calls = ()) -> str:
    """The reason is shortened, and then the plan's wording, until both fit."""
    steps = _steps(view, advice.best, names)
    plans = [_chain(steps[:count]) for count in range(min(3, len(steps)), 0, -1)]
    if made := _made(view, advice.best):
        plans.insert(0, _chain([f"{steps[0]}, for {made}", *steps[1:]]))
    if isinstance(advice.action, do.Steal):  # Which three decides whether it can be blocked.
        theft = label(view, advice.action, names) + _doom(view, advice.action)
        plans.insert(0, _chain([theft, *steps[1:2]]))
    reasons = list(_why(view, advice, names))
    # A second card is taken for the sake of a play, which is therefore the last thing to go.
    groups = [plans]
    if _play(advice.best):
        groups = [plans[:-1], plans[-1:]]
    texts = [(plan, reason) for group in groups for reason in reasons for plan in group]
    return fitting(f"{capital(plan)}. {reason}".strip() for plan, reason in texts)


def _chain(steps: list[str]) -> str:
    first, *later = steps
    if later:
        return f"{first}, then {listed(later)}"
    return first


def _play(plan: Plan) -> Action | None:
    return next((step for step in plan.steps if isinstance(step, do.Rob | do.Steal)), None)


def _made(view: TreasureView, plan: Plan) -> str:
    """The run or set that the plan completes, if it only takes a card and ends the turn."""
    if not isinstance(plan.steps[0], do.Take) or _play(plan) or plan.steps[1:] != (do.EndTurn(),):
        return ""
    new_run, new_set = completes(view.hand, plan.steps[0].card)
    if new_run:
        return f"the run {run(new_run)}"
    return f"three {new_set[0].value}s" if new_set else ""


def _steps(view: TreasureView, plan: Plan, names: Names) -> list[str]:
    """The plan's steps in words. Ending the turn is left out, and two takes are joined."""
    steps = [plan.steps[0], *(step for step in plan.steps[1:] if step != do.EndTurn())]
    taken = [name(step.card) for step in steps if isinstance(step, do.Take)]
    rest = [_step(view, step, names) for step in steps if not isinstance(step, do.Take)]
    return [f"take {listed(taken)}", *rest] if taken else rest


def _step(view: TreasureView, step: Action, names: Names) -> str:
    match step:
        case do.Steal(victim=victim):
            return f"steal from {names[victim]} with three {step.first.value}s{_doom(view, step)}"
        case do.Rob():
            return f"rob with {run(step.cards)}"
        case do.Loot(card):
            return f"loot {name(card)}"
    return uncapital(label(view, step, names))


def _doom(view: TreasureView, theft: do.Steal) -> str:
    certain = chance_of_block(view, theft.victim, theft.first.value) == 1
    if certain and not outright(theft.cards):
        return " (they can block)"
    return ""


def _rival(view: TreasureView, best: Plan, other: Plan, names: Names) -> str:
    """The runner-up as a noun, by the first thing that it does differently."""
    ours = _steps(view, best, names)
    theirs = _steps(view, other, names)
    own = next((step for step in theirs if step not in ours), None)
    if own is None:
        extra = next((step for step in ours if step not in theirs), None)
        if extra and _play(other):
            return "stopping sooner"
        if extra:
            return f"not {_gerund(extra.split()[0])}"
        return "the same with other cards"
    verb, _, rest = own.partition(" ")
    if verb == "take" and (play := _play(other)) and play not in best.steps:
        rest += " to rob" if isinstance(play, do.Rob) else " to steal"
    elif verb == "take" and _play(best) and not _play(other):
        rest += " and waiting"
    return f"{_gerund(verb)} {rest}"


def _gerund(verb: str) -> str:
    return _GERUNDS.get(verb, f"{verb}ing")


def _why(view: TreasureView, advice: Advice, names: Names) -> Iterator[str]:
    if advice.verdict == "hurried":
        yield HURRIED
        return
    if advice.runner_up is None:
        yield _no_choice(view, advice.action)
        return
    rival = _rival(view, advice.best, advice.runner_up, names)
    if advice.verdict is None:
        yield f"Next best: {rival}."
    elif advice.verdict != "clear":
        if advice.reasons and advice.drawbacks:
            this = _merit(advice.reasons[0], names)
            that = _merit(advice.drawbacks[0], names)
            yield f"{capital(rival)} is as good: this {this}, that {that}."
        yield f"{capital(rival)} is as good."
    elif advice.reasons:
        yield from _reason(advice.reasons[0], rival, names)
    else:
        yield f"It does a little better than {rival} in trials, though no one thing stands out."


def _no_choice(view: TreasureView, action: Action) -> str:
    if isinstance(action, do.Allow) and view.board.theft:
        return f"You hold no {view.board.theft.cards[0].value} to block it with."
    return "There is no other choice." if len(view.legal) == 1 else ""


def _merit(reason: Reason, names: Names) -> str:
    if reason.subject is not None:
        return f"holds {names[reason.subject]} back"
    return _MERITS[reason.what]


def _reason(reason: Reason, rival: str, names: Names) -> Iterator[str]:
    best, other = figures(reason)
    match reason.what:
        case "wins":
            yield f"Chance to win {best}, against {other} after {rival}."
        case "sets":
            yield f"Next turn you hold a set in {best} of trials, against {other} after {rival}."
        case "runs":
            yield f"Next turn your hand is nearer to a good run than after {rival}."
        case _:
            yield f"A round on, {_standing(reason, names)} on average than after {rival}."
            yield f"A round on, {_standing(reason, names)} than by {rival}."
    if reason.what != "wins":
        yield f"That {_merit(reason, names)}, compared with {rival}."
        yield f"That {_merit(reason, names)}."


def _standing(reason: Reason, names: Names) -> str:
    size = gap(reason)
    plural = "" if size == "1" else "s"
    if reason.subject is not None:
        return f"{names[reason.subject]} has {size} point{plural} less"
    return {
        "safe": f"you have {size} more point{plural} safe from theft",
        "loose": f"you have {size} more point{plural} in loose treasure",
        "treasures": f"you have {size} more treasure{plural} towards a safe three",
        "cards": f"you hold {size} more card{plural}",
    }[reason.what]
