"""Choices that people at a shared table make at the same time, held until each one's turn."""

from msgspec.structs import replace

from engine import EngineError, IllegalActionError, State
from engine.flow import Steps, flow_of
from engine.game import rules_of
from robin_tui.deals.seating import Held, SaveMeta


def steps_of(state: State, meta: SaveMeta, seat: int) -> Steps:
    """What the seat has chosen ahead. Steps that a save holds but the rules refuse are dropped."""
    texts = next((held.steps for held in meta.held if held.seat == seat), ())
    if not texts:
        return ()
    start = _start(state, seat)
    if start is None:
        return ()
    try:
        steps = tuple(map(rules_of(state.game).action, texts))
        _after(start, seat, steps)
    except EngineError:
        return ()
    return steps


def choosing(state: State, meta: SaveMeta, seat: int) -> State | None:
    """The game as this seat chooses in it ahead of its turn; None if it has no more to choose."""
    steps = steps_of(state, meta, seat)
    if seat == state.to_act and not steps:
        return None
    start = _start(state, seat)
    if start is None or flow_of(state.game).forced(start.view(seat)):
        return None
    return _after(start, seat, steps)


def holding(state: State, meta: SaveMeta, seat: int, more: Steps) -> SaveMeta:
    """With these steps added to the seat's choice."""
    now = choosing(state, meta, seat)
    if now is None:
        raise IllegalActionError("You have chosen. Undo to choose again.")
    _after(now, seat, more)
    texts = tuple(map(str, (*steps_of(state, meta, seat), *more)))
    return replace(meta, held=(*released(meta, seat).held, Held(seat, texts)))


def released(meta: SaveMeta, seat: int) -> SaveMeta:
    return replace(meta, held=tuple(held for held in meta.held if held.seat != seat))


def waiting_for(state: State, meta: SaveMeta) -> frozenset[int]:
    """The people who have something to decide: the one to act, and any who may choose ahead."""
    shared = len(meta.people) > 1
    return frozenset(
        seat
        for seat in meta.people
        if seat == state.to_act or (shared and choosing(state, meta, seat))
    )


def _start(state: State, seat: int) -> State | None:
    if seat not in range(state.players):
        return None
    return state if seat == state.to_act else flow_of(state.game).ahead(state, seat)


def _after(state: State, seat: int, steps: Steps) -> State | None:
    """None once the choice is whole: what would follow it must not be seen."""
    for count, step in enumerate(steps, 1):
        later = state.apply(step)
        if later.events or later.to_act != seat:
            if count < len(steps):
                raise IllegalActionError("That is more than one choice.")
            return None
        state = later
    return state
