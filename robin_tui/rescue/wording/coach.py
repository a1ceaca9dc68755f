"""The expert's advice in a player's words: the move, and why it beats the runner-up."""

from engine import Action
from engine.judge.advice import Advice
from engine.rescue import actions as do
from engine.rescue import odds
from engine.rescue.bets import ATTRIBUTE_OF, best_bet
from engine.rescue.board import Board, Sneaking
from engine.rescue.cards import Card
from engine.rescue.moves import Move, trace
from engine.rescue.rules.days import named
from engine.rescue.variants.rivals import Auction
from engine.rescue.view import RescueView
from engine.team.calls import Call, CallAdvice, Calls, LoanAdvice, PassCall, VillagerCall
from robin_tui.rescue.wording import calls, roads
from robin_tui.rescue.wording.moves import summary, title
from robin_tui.rescue.wording.previews import prize
from robin_tui.rescue.wording.reasons import why
from robin_tui.rescue.wording.sequel import sequels
from robin_tui.rescue.wording.terms import values_of
from robin_tui.session.presenter import Names
from robin_tui.text.hints import fitting
from robin_tui.text.words import capital, number, percent, some


def coach(view: RescueView, advice: Advice, names: Names, standing: Calls = ()) -> str:
    """The hint at the seat's own decision."""
    wishes = [call for call in standing if isinstance(call, VillagerCall)]
    for wish in wishes:
        if wish.seat != view.seat and advice.action == do.Recruit(wish.name):
            return _hint(view, advice, names, despite=f", despite {names[wish.seat]}'s call")
    return _hint(view, advice, names)


def coach_call(view: RescueView, advice: CallAdvice, names: Names) -> str:
    """The hint while an ally decides."""
    if advice.call is None:
        return "There is nothing more to call just now."
    if advice.advice is None:
        return f"Call: {calls.speech(view, advice.call, names)} {_motive(view, advice.call)}"
    return _hint(view, advice.advice, names, "Suggest: ")


def _motive(view: RescueView, call: Call) -> str:
    match call:
        case VillagerCall():
            return "That recruit suits your deck best, and no less than theirs."
        case PassCall():
            return "With it you should clear a row."
    return "You should clear it with one attack."


def coach_loan(view: RescueView, advice: LoanAdvice, names: Names) -> str:
    """The hint at a token request."""
    if advice.lend:
        return _hint(view, advice.advice, names, "Lend it, for: ")
    return _hint(view, advice.advice, names, "Refuse. Better: ")


def _hint(
    view: RescueView, advice: Advice, names: Names, opening: str = "", despite: str = ""
) -> str:
    """The move, the plan and the reason. Each is shortened, and the reason is the first to go."""
    best = trace(view, advice.best.steps)
    other = trace(view, advice.runner_up.steps) if advice.runner_up else None
    reasons = list(why(view, advice, best, other, names))
    plans = list(sequels(view, advice.best, names)) or [""]
    wordings = _wordings(best, names)
    if not opening:
        wordings = list(map(capital, wordings))
    endings = [f"{plan} {reason}".strip() for reason in reasons for plan in plans]
    if view.board.at_castle:  # There the whole plan matters more than a full reason.
        endings = [f"{plan} {reason}".strip() for plan in plans for reason in reasons]
    if advice.best.sequel:
        endings += plans
    moves = [f"{opening}{text}{despite}." for text in wordings]
    return fitting(f"{move} {ending}".strip() for move in moves for ending in endings)


def _wordings(move: Move, names: Names) -> list[str]:
    texts = [summary(move, names), title(move, names)]
    match move.deed:
        case do.Lead(name) | do.Recruit(name) | Auction(name):
            texts.insert(0, f"{texts[0]} ({values_of(_card(move.board, name))})")
        case do.Keep() | do.Refine():
            texts.append(f"keep the strongest {number(move.board.today.keep)}")
    return texts


def _card(board: Board, name: str) -> Card:
    """A leader or a villager that the seat to act can choose."""
    outlaw = board.outlaws[board.to_act or 0]
    return named((*outlaw.offer, *board.spare_leaders, *board.rescued, *outlaw.villagers), name)


def consequence(view: RescueView, action: Action, names: Names, with_odds: bool) -> str:
    board = view.board
    match action, board.pending:
        case do.Lead(name) | do.Recruit(name) | do.Keep(name) | Auction(name), _:
            return values_of(_card(board, name))
        case do.TakeRoad(road), _:
            return roads.summary(board, board.roads[road])
        case do.Pick(place), Sneaking(row, picks) if with_odds:
            return f"{percent(odds.chance(board, 'stealth', row, (*picks, place)))} with him"
        case do.Sneak(row) | do.AttackWit(row), _ if with_odds:
            places, chance = best_bet(board, ATTRIBUTE_OF[type(action)], row)
            return f"{percent(chance)} for {some(len(places), 'guard')}"
    if not (target := odds.target(board, action)):
        return ""
    _, row, targets = target
    gain = _gain(view, row, len(list(targets)))
    if with_odds:
        return f"{percent(view.odds(action) or 0)}, {gain}"
    return gain


def _gain(view: RescueView, row: int, defeated: int) -> str:
    board = view.board
    if defeated < len(board.rows[row].guards):
        if board.at_castle:
            return f"defeats {number(defeated)}"
        return f"defeats {number(defeated)} but frees nobody"
    villagers = len(board.rows[row].villagers)
    return f"frees {number(villagers)}" if villagers else prize(board, row)
