"""What the prompt says of the latest moves."""

from robin_tui.drawing.spans import Block, Span
from robin_tui.live.updates import SeatUpdate
from robin_tui.session.frame import RECAP
from robin_tui.session.presenter import Presenter

STORY_LINES = 4


def story(presenter: Presenter, update: SeatUpdate, talk: Block) -> Block:
    """For a player who waits. What a bot said of its move comes before what came of it."""
    view = update.view
    names = update.meta.names
    told = list(map(presenter.colour, presenter.story(view.log, names, STORY_LINES)))
    latest = len(presenter.story(view.events, names)) if update.moved else 0
    at = max(0, len(told) - latest)
    return [*told[:at], *talk, *told[at:]]


def last_move(presenter: Presenter, update: SeatUpdate) -> Block:
    """For a player who decides: one line, or two in a game that has just been resumed."""
    view = update.view
    names = update.meta.names
    count = len(presenter.story(view.events, names))
    told = presenter.story(view.log, names, min(count, 2) or 2)
    if count:
        told = [" ".join(told)]
    return [[Span(text, "dim", RECAP)] for text in told]
