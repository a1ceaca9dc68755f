"""A bot's whole move, worked out from its view alone. These functions run on a worker."""

from msgspec.structs import replace

from engine import Event, State, View, team
from engine.flow import Steps, flow_of
from engine.team.calls import Calls, Decision


def bots_move(name: str, view: View, calls: Calls) -> Decision:
    """The bot's steps up to the first that gives the others something to see.

    A bot's seed is its seat, so a daily or a chosen seed plays alike for everyone.
    """
    decision = team.decide(name, view, calls, view.seat or 0)
    if view.discreet:
        return decision
    state, events = _imagined(view.sample(0), decision.steps)
    while _goes_on(state, view, events) and not flow_of(state.game).sight(events):
        more = team.decide(name, state.view(view.seat), calls, view.seat or 0)
        decision = Decision(
            decision.steps + more.steps,
            decision.answers + more.answers,
            decision.calls + more.calls,
        )
        state, events = _imagined(state, more.steps)
    return decision


def known_plan(name: str, view: View, calls: Calls, steps: Steps) -> Steps:
    """These steps and those that the bot will make next, up to its attack or anything revealed."""
    state, events = _imagined(view.sample(0), steps)
    while _goes_on(state, view, events) and not any(event.lifts_refusals for event in events):
        now = replace(state.view(view.seat), events=events)
        more = bots_move(name, now, calls).steps
        state, events = _imagined(state, more)
        if state.to_act == view.seat:
            steps += more
    return steps


def _imagined(state: State, steps: Steps) -> tuple[State, tuple[Event, ...]]:
    events: tuple[Event, ...] = ()
    for step in steps:
        state = state.apply(step)
        events += state.events
    return state, events


def _goes_on(state: State, view: View, events: tuple[Event, ...]) -> bool:
    """The seat is still to act, and the imagined cards have not yet shown."""
    return state.to_act == view.seat and not any(event.final for event in events)
