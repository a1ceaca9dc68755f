"""Which calls an outlaw can make, and how long each stands."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from engine.actions import Action
from engine.errors import EngineError
from engine.game import rules_of
from engine.rescue.board import Board
from engine.rescue.cards import SKILLS
from engine.rescue.moves import skill_of, trace
from engine.rescue.orders import is_sound, remaining, yet_to_attack
from engine.rescue.view import RescueView
from engine.team.calls import (
    Call,
    Calls,
    PassCall,
    PlanCall,
    RowCall,
    TokenCall,
    TryCall,
    VillagerCall,
)

DAYTIME = ("starter", "ruse", "turn")


def allies(board: Board) -> range:
    """The outlaws, unless they are rivals or there is only one."""
    if board.lending and len(board.outlaws) > 1:
        return range(len(board.outlaws))
    return range(0)


def active_view(view: RescueView) -> RescueView:
    """The view of the seat that is to act. An outlaw has no secrets, so anybody can make it."""
    if view.seat == view.to_act and view.legal:
        return view
    return replace(view, seat=view.to_act, legal=view.sample(0).legal_actions(), secret=None)


def possible(board: Board, seat: int) -> Iterator[Call]:
    """Those that a plan cannot say. Bots, who make no plans, ask for rows and Brawn too."""
    for call in _standing(board, seat):
        if isinstance(call, VillagerCall) or (isinstance(call, TokenCall) and not call.mine):
            yield call


def _standing(board: Board, seat: int) -> Iterator[Call]:
    day = board.day
    if board.phase in DAYTIME:
        for row, held in enumerate(board.rows):
            if held.guards:
                yield RowCall(seat, day, row)
                yield RowCall(seat, day, row, mine=True)
        if yet_to_attack(board, seat):
            yield PassCall(seat, day, "brawn")
            yield PassCall(seat, day, "jolliness")
        for skill in SKILLS:
            if board.bands[seat].value(skill):
                yield TokenCall(seat, day, skill)
                yield TokenCall(seat, day, skill, mine=True)
        for held in board.rows:
            yield from (VillagerCall(seat, day, villager.name) for villager in held.villagers)
    yield from (VillagerCall(seat, day, villager.name) for villager in board.rescued)


def stands(view: RescueView, call: Call) -> bool:
    """A call lapses with its day, and sooner if its row, token or villager is gone."""
    if isinstance(call, PlanCall):
        today = call.day == view.board.day and is_sound(view.board, call.orders)
        return today and bool(remaining(view, call))
    if not isinstance(call, TryCall):
        return call in _standing(view.board, call.seat)
    if (call.day, call.to, call.moment) != (view.board.day, view.to_act, len(view.log)):
        return False
    if call.to == call.seat or call.to not in allies(view.board):
        return False
    try:
        trace(view, tuple(map(rules_of("rescue").action, call.steps)))
    except EngineError:
        return False
    return True


def suggestion(view: RescueView, steps: Sequence[Action]) -> TryCall:
    assert view.seat is not None and view.to_act is not None
    trace(view, steps)
    return TryCall(view.seat, view.board.day, view.to_act, tuple(map(str, steps)), len(view.log))


def offered(calls: Calls, steps: Sequence[Action]) -> bool:
    """Whether one owner's calls cover these steps, which spend that owner's tokens.

    Whoever has sent the plan lends to it, since its chances count on that.
    """
    if any(isinstance(call, PlanCall) for call in calls):
        return True
    free = {call.skill for call in calls if isinstance(call, TokenCall) and not call.mine}
    others = Counter(str(step) for step in steps if skill_of(step) not in free)
    suggested = (Counter(call.steps) for call in calls if isinstance(call, TryCall))
    return not others or any(others <= texts for texts in suggested)
