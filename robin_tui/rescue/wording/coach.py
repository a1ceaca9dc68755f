"""The expert's advice in a player's words, with the exact odds of what it plans."""

from collections import Counter

from engine import Action, team
from engine.advice import Advice, Plan
from engine.calls import CallAdvice, LoanAdvice
from engine.rescue import actions as do
from engine.rescue import odds
from engine.rescue.board import Keeping, Outwitting, Sneaking
from engine.rescue.days import named
from engine.rescue.skills import face_down
from engine.rescue.variants.rivals import Auction
from engine.rescue.view import RescueView
from robin_tui.presenter import Names
from robin_tui.rescue.options import cards_on_offer
from robin_tui.rescue.wording import calls
from robin_tui.rescue.wording.log import ATTACKS, label, passed_on
from robin_tui.rescue.wording.previews import prize
from robin_tui.rescue.wording.terms import names_of, reach, row_name, values_of
from robin_tui.words import capital, listed, number, percent, prospects, some, uncapital

_BOOSTS = {do.Boost: "Jolliness", do.Drink: "Mead", do.Cook: "Cookery"}


def coach(view: RescueView, advice: Advice, names: Names) -> str:
    best = capital(_plan(view, advice.best, names))
    other = _plan(view, advice.runner_up, names) if advice.runner_up else best
    return (
        f"{best}." if capital(other) == best else f"{best}. Next best: {other}.{prospects(advice)}"
    )


def consequence(view: RescueView, action: Action, names: Names, with_odds: bool) -> str:
    board = view.board
    match action, board.pending:
        case do.Lead(name) | do.Recruit(name) | do.Keep(name) | Auction(name), _:
            return values_of(named(cards_on_offer(board), name))
        case do.Pick(place), Sneaking(row, picks) if with_odds:
            return f"{percent(odds.chance(board, 'stealth', row, (*picks, place)))} with him"
        case do.Sneak(row) | do.AttackWit(row), _ if with_odds:
            attribute = ATTACKS[type(action)]
            count, chance = reach(board, attribute, row)
            return f"{percent(chance)} for {some(count, 'guard')}"
    if not (target := odds.target(board, action)):
        return ""
    gain = _gain(view, target[1], len(list(target[2])))
    return f"{percent(view.odds(action) or 0)}, {gain}" if with_odds else gain


def _plan(view: RescueView, plan: Plan, names: Names) -> str:
    """The steps are tried on an imagined deal. None but the last reveals anything."""
    state, views = view.sample(0), []
    for step in plan.steps:
        if step not in state.legal_actions():
            break
        seen = state.view(view.seat)
        assert isinstance(seen, RescueView)
        views.append((seen, step))
        state = state.apply(step)
        if any(event.final for event in state.events):
            break
    if not views:
        return label(view, plan.steps[0], names)
    spent = Counter(_BOOSTS[type(step)] for _, step in views if type(step) in _BOOSTS)
    parts = [text for seen, step in views if (text := _step(seen, step, names))]
    if not parts:
        return label(*views[0], names)
    boosts = listed(f"{count} {name}" for name, count in spent.items())
    return (f"spend {boosts}, then " if spent else "") + ", then ".join(parts)


def _step(view: RescueView, action: Action, names: Names) -> str:
    board = view.board
    if (target := odds.target(board, action)) and not isinstance(action, do.Stop):
        attribute, row, places = target
        count, chance = len(list(places)), percent(view.odds(action) or 0)
        if isinstance(action, do.AttackWit) and count < len(board.rows[row].guards):
            count, likely = reach(board, "wit", row)
            chance = percent(likely)
        name = (
            "press on"
            if isinstance(action, do.PressOn)
            else f"{attribute.title()} on {row_name(board, row)}"
        )
        shown = sum(board.rows[row].guards[place].face_down for place in places)
        hopeless = f"but it turns {number(shown)} up" if shown else "it can only fail"
        gain = hopeless if chance == "0%" else _gain(view, row, count)
        return f"{name}: {chance}, {gain}"
    match action, board.pending:
        case do.Stop(), Outwitting(faced=faced):
            return f"stop and defeat {some(faced, 'guard')}"
        case do.EndTurn(), _ if board.next_to_attack is not None and board.open_rows:
            gift = passed_on(board.brawn_passed_on, board.band.jolliness)
            return f"end the turn and pass {gift} to {names[board.next_to_attack]}"
        case do.PrayMove(row=row) | do.PrayDefeat(row=row), _:
            verb = "move" if isinstance(action, do.PrayMove) else "defeat"
            frees = f", which {_gain(view, row, 1)}" * (len(board.rows[row].guards) == 1)
            return f"Prayer to {verb} a guard of {row_name(board, row)}{frees}"
        case do.Scout(row=row), _:
            unknown = len(face_down(board, row))
            return f"Scouting on {row_name(board, row)}, which has {number(unknown)} face down"
        case do.Put(row, place), _:
            return f"put him in {row_name(board, row)}, at place {place + 1}"
        case do.Lead(name) | do.Recruit(name) | Auction(name), _:
            return f"{name}, for {values_of(named(cards_on_offer(board), name))}"
        case do.Refine(), Keeping(kept):
            leaving = [card for card in cards_on_offer(board) if card not in kept]
            if len(leaving) >= len(kept):
                return f"keep {names_of(kept)}"
            return f"keep all but {names_of(leaving)}" if leaving else "keep them all"
        case do.Boost() | do.Drink() | do.Cook() | do.Sneak() | do.Pick() | do.Keep(), _:
            return ""
    return uncapital(label(view, action, names))


def _gain(view: RescueView, row: int, defeated: int) -> str:
    board = view.board
    if defeated < len(board.rows[row].guards):
        return f"defeats {number(defeated)}" + ("" if board.at_castle else " but frees nobody")
    villagers = len(board.rows[row].villagers)
    return f"frees {number(villagers)}" if villagers else prize(board, row)


def coach_call(view: RescueView, advice: CallAdvice, names: Names) -> str:
    """The hint while an ally decides."""
    if advice.call is None:
        return "There is nothing to call just now."
    if advice.advice is None:
        return f"Call: {calls.speech(view, advice.call, names)}"
    return f"Suggest: {coach(team.active_view(view), advice.advice, names)}"


def coach_loan(view: RescueView, advice: LoanAdvice, names: Names) -> str:
    """The hint at a token request."""
    verdict = "Lend it." if advice.lend else "Refuse."
    return f"{verdict} {coach(team.active_view(view), advice.advice, names)}"
