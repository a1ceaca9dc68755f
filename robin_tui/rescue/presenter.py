"""Rescuing Robin Hood, as the shared screens see it."""

from collections.abc import Hashable

from msgspec.structs import replace

from engine import State, View
from engine.rescue.variants.sheriff import Plans
from engine.rescue.view import RescueView
from engine.team.calls import TokenCall, VillagerCall
from robin_tui.rescue import beats, meaning, scoring, sheets
from robin_tui.rescue.wording import (
    calls,
    caution,
    coach,
    decisions,
    help,
    log,
    plans,
    story,
    terms,
    verdict,
)
from robin_tui.session.presenter import Presenter, TeamTalk

HEADINGS = {
    TokenCall: "Tokens: offer yours",
    VillagerCall: "Villagers: who recruits whom",
}


def chapter(view: RescueView) -> tuple[str, Hashable]:
    board = view.board
    title = f"Day {board.day}" if board.day else "Leaders"
    return title, (board.day, board.phase, board.to_act)


def uncover(state: State, seat: int | None) -> View:
    """The guards as the Sheriff would see them."""
    hidden = state.position.hidden
    return replace(state.view(seat), secret=Plans(hidden.rows, hidden.marked, hidden.swaps))


PRESENTER = Presenter(
    tell=log.tell,
    label=log.label,
    question=log.question,
    consequence=coach.consequence,
    coach=coach.coach,
    kind_of=decisions.kind_of,
    caution=caution.caution,
    rule=help.rule,
    rules=list(help.RULES.items()),
    verdict=verdict.verdict,
    colour=terms.colour,
    sheets=sheets.sheets,
    chapter=chapter,
    uncover=uncover,
    scorecard=scoring.scorecard,
    beats=beats.beats,
    opening=beats.opening,
    narrate=story.story,
    team=TeamTalk(
        item=calls.item,
        speech=calls.speech,
        plan=calls.plan,
        plan_asks=plans.asks,
        spoken=story.spoken,
        request=calls.request,
        coach_call=coach.coach_call,
        coach_loan=coach.coach_loan,
        meant=meaning.meant,
        heading=lambda call: HEADINGS[type(call)],
        dawn=("bands_drawn", "starter_chosen"),
    ),
)
