"""Calls, bots' plans and token requests in words. Any seat's view will do, or a watcher's.

What is spoken comes without its speaker's name, for the caller to put in front.
"""

from collections.abc import Sequence
from fractions import Fraction

from engine import Action, team
from engine.rescue import actions as do
from engine.rescue import odds
from engine.rescue.bets import chance_to_clear
from engine.rescue.board import Board, Moving, Smiting
from engine.rescue.cards import ATTRIBUTES, Attribute
from engine.rescue.moves import Move, skill_of, trace
from engine.rescue.rules.skills import face_down
from engine.rescue.view import RescueView
from engine.team.calls import Answer, Call, PassCall, PlanCall, RowCall, TokenCall, VillagerCall
from robin_tui.rescue.wording import plans
from robin_tui.rescue.wording.moves import goal, stake_of, summary, title
from robin_tui.rescue.wording.terms import counted, row_name
from robin_tui.session.presenter import Names
from robin_tui.text.words import capital, listed, number, percent


def item(view: RescueView, call: Call, names: Names, with_odds: bool = True) -> str:
    """The call as a menu lists it: "Leave row 2 to me"."""
    match call:
        case RowCall(row=row, mine=mine):
            name = row_name(view.board, row)
            return f"Leave {name} to me" if mine else f"Go for {name}"
        case PassCall(tracker=tracker):
            return f"Leave me your {tracker.title()}"
        case TokenCall(skill=skill, mine=True):
            return f"Leave my {skill.title()} to me"
        case TokenCall(skill=skill):
            return f"Take my {skill.title()} without asking"
        case VillagerCall(name=name):
            return f"Leave {name} to me"
        case PlanCall():
            return f"A plan. {plans.in_short(view, call, names)}"
    return f"Try this: {summary(trace(view, team.steps_of(view, call)), names, with_odds)}"


def speech(view: RescueView, call: Call, names: Names, with_odds: bool = True) -> str:
    """The call as it is said. A suggestion can be worded only while it stands."""
    return f"{item(view, call, names, with_odds)}."


def plan(view: RescueView, steps: Sequence[Action], names: Names, with_odds: bool = True) -> str:
    """The move that the active seat is about to make, from the view before its first step."""
    return f"{capital(summary(trace(view, steps), names, with_odds))}."


def answer(view: RescueView, said: Answer, names: Names) -> str:
    """A bot's reply to a call, from the view before its move."""
    call = said.call
    caller = names[said.call.seat]
    if said.followed:
        return _agreement(view.board, call, caller)
    match said.refusal, said.chances:
        case "loses", (following, declining):
            why = f"we would win about {following:.0%} that way, and {declining:.0%} mine"
        case "loses", _:
            why = "that deck is far too weak for the castle"
        case "unable", _ if isinstance(call, RowCall):
            why = f"I have no attack worth making on {row_name(view.board, call.row)}"
        case "spoilt", _ if said.order:
            return plans.spoilt(view.board, said.order)
        case "late", _:
            why = "your turn is over, so I cannot leave it to you"
        case _:
            why = "a later call asks for something else"
    return f"Sorry, {caller}: {why}."


def _agreement(board: Board, call: Call, caller: str) -> str:
    match call:
        case RowCall(row=row, mine=True):
            return f"{capital(row_name(board, row))} is yours, {caller}."
        case RowCall(row=row):
            return f"{capital(row_name(board, row))} it is, {caller}."
        case PassCall(tracker=tracker):
            return f"I will pass my {tracker.title()} on, {caller}."
        case TokenCall(skill=skill):
            return f"I will leave your {skill.title()} alone, {caller}."
        case VillagerCall(name=name):
            return f"{name} is yours, {caller}."
        case PlanCall():
            return f"I follow your plan, {caller}."
    return f"As you say, {caller}."


def request(
    view: RescueView, steps: Sequence[Action], owner: int, names: Names, with_odds: bool = True
) -> list[str]:
    """Who asks for what, the plan, and what the tokens do to its odds."""
    move = trace(view, steps)
    your = yours = f"{names[owner]}'s"
    if view.seat == owner:
        your = "your"
        yours = "yours"
    tokens = listed(counted(skill, count) for skill, count in move.tokens(owner).items())
    asking = f"{names[view.board.turn.seat]} asks for {your} {tokens}"
    if move.attempt and (prayers := _prayers(move)):
        asking += f", to {listed(title(prayer, names) for prayer in prayers)}"
    lines = [f"{asking}.", f"The plan: {summary(move, names, with_odds)}."]
    if with_odds and (effect := difference(move, owner, yours)):
        lines.append(effect)
    return lines


def _prayers(move: Move) -> list[Move]:
    """The move as far as the last step of each of its Prayers."""
    return [
        Move(move.steps[:count], move.views[:count])
        for count, (step, view) in enumerate(zip(move.steps, move.views, strict=True), 1)
        if isinstance(step, do.Put) or isinstance(view.board.pending, Smiting)
    ]


def difference(move: Move, owner: int, yours: str = "yours") -> str:
    """What this seat's tokens do to the odds of the move, or of the attack that it prepares."""
    board = move.board
    last = move.steps[-1]
    if (stake := stake_of(move)) and (attempt := move.attempt):
        name = attempt.attribute
        size = len(board.rows[stake.row].guards)
        places = range(size - stake.guards, size) if name == "wit" else attempt.places
        bare = board.band.value(name) - _lent(move, owner, name)
        before = odds.chance(board, name, stake.row, places, bare)
        if move.tokens(owner)["prayer"]:
            start = move.views[0].board
            alone = all(owner in step.owners for step in move.steps if skill_of(step) == "prayer")
            if not alone or stake.guards < size:
                return ""  # The same attack cannot be made without it.
            before = chance_to_clear(start, name, stake.row, bare - start.band.value(name))
        return f"With {yours} {percent(stake.chance)}; without, {percent(before)}."
    match last, board.pending:
        case do.Put(row), Moving(row=source, picks=(place,)) if row != source:
            return _without_guard(board, source, place)
        case do.Pick(place), Smiting(row=row):
            return _without_guard(board, row, place)
    if isinstance(move.deed, do.Scout):
        hidden = len(face_down(board, move.deed.row))
        shown = min(hidden, board.terms(owner).scouted)
        if shown == hidden:
            return "It turns up all that is face down there."
        return f"It turns up {number(shown)} of the {number(hidden)} face down there."
    raised = [(name, _lent(move, owner, name)) for name in ATTRIBUTES]
    return " ".join(
        f"{capital(yours)} adds {lent} {name.title()}." for name, lent in raised if lent
    )


def _lent(move: Move, owner: int, name: Attribute) -> int:
    """The strength that the owner's Cookery adds."""
    return move.steps.count(do.Cook(owner, name)) * move.board.terms(owner).cookery


def _without_guard(board: Board, row: int, place: int) -> str:
    """The best odds of clearing the row with all its guards, and without this one."""
    everyone = range(len(board.rows[row].guards))
    aim = goal(board, row, len(everyone))
    if len(everyone) == 1:
        return f"He is the last guard there, so that is sure to {aim}."
    rest = [other for other in everyone if other != place]
    unused = [name for name in ATTRIBUTES if name not in board.turn.used]
    spare = board.band.jolliness

    def chance(name: Attribute, places: Sequence[int]) -> Fraction:
        return odds.chance_to_defeat(board, name, row, places, spare)

    name = max(unused, key=lambda name: chance(name, rest))
    before = percent(chance(name, everyone))
    after = percent(chance(name, rest))
    if before == after:
        return f"That leaves {number(len(rest))} of the {number(len(everyone))} guards there."
    means = name.title()
    if spare:
        means += " and Jolliness"
    return f"{means} would then have {after} to {aim}; without, {before}."
