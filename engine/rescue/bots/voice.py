"""What a bot says to its allies, and what the expert advises a seat to say."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.flow import Steps
from engine.judge.advice import Advice, Plan
from engine.piles import put
from engine.rescue import actions as do
from engine.rescue.board import Board, Turn
from engine.rescue.bots import greedy
from engine.rescue.bots.ally import Ally
from engine.rescue.bots.decks import Decks
from engine.rescue.bots.expert import Expert
from engine.rescue.bots.explain import explain
from engine.rescue.bots.outlook import Outlook
from engine.rescue.bots.plans.drafting import draft
from engine.rescue.bots.plans.following import next_move
from engine.rescue.bots.reckoning import Reckoning
from engine.rescue.bots.spending import clears
from engine.rescue.bots.tactics import END_TURN
from engine.rescue.calls import active_view, allies, suggestion
from engine.rescue.cards import Skill
from engine.rescue.moves import trace
from engine.rescue.orders import remaining, seats_to_come, yet_to_attack
from engine.rescue.view import RescueView
from engine.team.calls import (
    CallAdvice,
    Calls,
    Decision,
    LoanAdvice,
    Orders,
    PassCall,
    PlanCall,
    RowCall,
    TokenCall,
    TryCall,
    VillagerCall,
)

CONFIDENT = 0.8
"""The odds at which a seat claims a row, or asks for the Brawn that would clear one."""
WORTH_ASKING = 2.0
"""The strength that a villager must add to a deck before its owner calls for that recruit."""

FLEETING: tuple[Skill, ...] = ("prayer", "scouting")
"""The tokens that are lost at nightfall."""


def decide(bot: str, view: RescueView, calls: Calls, seed: int) -> Decision:
    """The bot's move, with its answers to the calls that stand."""
    steps, answers = Ally(bot, view, seed).heed(calls)
    if steps == END_TURN:
        return Decision(steps, tuple(answers), _parting_offer(view.board, calls))
    return Decision(steps, tuple(answers))


def _parting_offer(board: Board, calls: Calls) -> Calls:
    """A bot that ends its turn points out a token that would be lost at nightfall."""
    if not allies(board) or board.next_to_attack is None or not board.open_rows:
        return ()
    for skill in FLEETING:
        offer = TokenCall(board.turn.seat, board.day, skill)
        if board.band.value(skill) and offer not in calls:
            return (offer,)
    return ()


def planned(view: RescueView, plan: PlanCall) -> Steps:
    return next_move(view.board, remaining(view, plan)).steps


def speak(view: RescueView, calls: Calls) -> Calls:
    """One call that the seat wants to make, of a kind that it has not made yet."""
    assert view.seat is not None
    said = {type(call) for call in calls if call.seat == view.seat}
    wishes = _wishes(view.board, view.seat, calls)
    return tuple(call for call in wishes if type(call) not in said)[:1]


def _wishes(board: Board, seat: int, calls: Calls) -> Iterator[RowCall | PassCall | VillagerCall]:
    if board.phase == "recruit":
        taken = {call.name for call in calls if isinstance(call, VillagerCall)}
        decks = Decks(board)
        gains = {card: decks.gain(seat, card) for card in board.rescued}
        best = max(gains, key=gains.__getitem__)
        assert board.to_act is not None
        needed = max(WORTH_ASKING, decks.gain(board.to_act, best))
        if best.name not in taken and gains[best] >= needed:
            yield VillagerCall(seat, board.day, best.name)
    if board.phase != "turn" or board.pending is not None or not yet_to_attack(board, seat):
        return
    planned = any(isinstance(call, PlanCall) for call in calls)
    if planned or not board.turn.attacks_left or not board.open_rows:
        return
    discussed = {call.row for call in calls if isinstance(call, RowCall)}
    row = _sure_of(board, seat, 0)
    if row is not None and row not in discussed and len(board.open_rows) > 1:
        yield RowCall(seat, board.day, row, mine=True)
    passable = seat == board.next_to_attack and "brawn" not in board.turn.used
    decisive = passable and row is None and _sure_of(board, seat, board.band.brawn) is not None
    if decisive and _sure_of(board, board.turn.seat, 0) is None:
        yield PassCall(seat, board.day, "brawn")


def _sure_of(board: Board, seat: int, brawn: int) -> int | None:
    """The row that this seat would clear at once, given so much more Brawn and no tokens."""
    bare = tuple(replace(band, cookery=0, prayer=0, mead=0) for band in board.bands)
    bands = put(bare, seat, replace(bare[seat], brawn=bare[seat].brawn + brawn))
    turn = board.turn if seat == board.turn.seat else Turn(seat)
    outlook = Outlook(replace(board, bands=bands, turn=turn), Reckoning(board.unseen))
    attack = outlook.best_attack()
    if attack and attack.chance >= CONFIDENT and clears(outlook, attack):
        return attack.row
    return None


def advise(view: RescueView, calls: Calls, seed: int) -> CallAdvice:
    """The expert's move for the ally, or else a wish of this seat's own."""
    active = active_view(view)
    suggested = any(isinstance(call, TryCall) and call.seat == view.seat for call in calls)
    wishes = speak(view, calls)
    if len(active.legal) == 1 or suggested:
        return CallAdvice(next(iter(wishes), None))
    advice = Expert(seed).advise(active).settled()
    for wish in wishes:
        if isinstance(wish, VillagerCall) and advice.action != do.Recruit(wish.name):
            return CallAdvice(wish)
    return CallAdvice(suggestion(view, advice.best.steps), advice)


def advise_plan(view: RescueView) -> Orders:
    return draft(view) if seats_to_come(view.board) else ()


def advise_loan(view: RescueView, steps: Steps, seed: int) -> LoanAdvice:
    """Lend, unless the ally's best move without this seat's tokens is clearly better."""
    assert view.seat is not None
    active = active_view(view)
    trace(active, steps)
    without = greedy.move(active.refused_by([view.seat]).board, None, seed)
    if without == steps:
        return LoanAdvice(True, Advice(Plan(steps)))
    advice = explain(active, Advice(Plan(steps), Plan(without)))
    return LoanAdvice(advice.verdict != "disputed", advice.settled())
