"""A move that a waiting player puts together, step by step, to suggest to an ally."""

from engine import Action, IllegalActionError, View
from engine.flow import Steps, flow_of


def view_after(acting: View, steps: Steps) -> View | None:
    """The ally's view after these steps, or None if they are a whole move.

    They are tried on an imagined deal, and a move is whole before any of that could show.
    """
    state = acting.sample(0)
    flow = flow_of(acting.options.game)
    for step in steps:
        state = state.apply(step)
        shows = flow.sight(state.events) or any(event.final for event in state.events)
        if shows or state.to_act != acting.to_act:
            return None
    return state.view(acting.to_act)


def without(steps: Steps, step: Action | None) -> Steps:
    """With the latest such step taken back, or else the last."""
    places = [place for place, made in enumerate(steps) if step in (None, made)]
    if not places:
        raise IllegalActionError("That is for your ally to take back.")
    return steps[: places[-1]] + steps[places[-1] + 1 :]
