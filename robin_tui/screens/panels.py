"""The strip that some sessions have under the table. If it has the focus, its keys come first."""

from textual.widget import Widget

from robin_tui.session.base import Session
from robin_tui.session.lessons.exercise_session import ExerciseSession
from robin_tui.session.playing.play_session import PlaySession
from robin_tui.widgets.explanation import ExplanationPanel


def panel_for(session: Session) -> Widget | None:
    if session.company:
        from robin_tui.screens.chat import TablePanel

        return TablePanel(session.company)
    if isinstance(session, ExerciseSession):
        return ExplanationPanel(session.presenter.colour, points=session.exercise.points)
    if isinstance(session, PlaySession):
        return ExplanationPanel(session.presenter.colour, "Tip: ") if session.tips else None
    from robin_tui.session.planning.plan_session import PlanSession

    if isinstance(session, PlanSession):
        return ExplanationPanel(session.presenter.colour, points=False)
    from robin_tui.screens.review_controls import ReviewControls
    from robin_tui.session.review.review_session import ReviewSession

    return ReviewControls(session) if isinstance(session, ReviewSession) else None
