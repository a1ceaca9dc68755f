"""Rescuing Robin Hood, as plain mode sees it."""

from collections.abc import Sequence

from engine import Event
from engine.rescue.board import Outwitting
from engine.rescue.view import RescueView
from robin_tui.plain.narrator import Narrator
from robin_tui.rescue.plain import attacks, menus, typed
from robin_tui.rescue.plain.brief import BRIEF
from robin_tui.rescue.plain.lookups import TOPICS
from robin_tui.rescue.wording import story, table
from robin_tui.session.presenter import Names


def _story(before: RescueView | None, events: Sequence[Event], names: Names) -> list[str]:
    """Of the steps of a Wit attack only the latest is told, since it sums them up."""
    events = [*(event for event in events[:-1] if event.kind != "outwitted"), *events[-1:]]
    return story.story(events, names, at_castle=before is not None and before.board.at_castle)


NARRATOR = Narrator(
    story=_story,
    describe=table.describe,
    brief=BRIEF,
    choices=menus.choices,
    typed=typed.typed,
    caution=attacks.caution,
    usage=list(typed.USAGE.values()),
    topics=TOPICS,
    example="brawn 2, for row 2",
    bearings="Guards stand in numbered places. The highest place is the end of the row.",
    midway=lambda view: isinstance(view.board.pending, Outwitting),
    interim=("outwitted", "boosted", "drank"),
)
