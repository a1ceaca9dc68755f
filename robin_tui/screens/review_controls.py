"""The review's panel under the table: its keys, and the chart in small."""

from textual.binding import Binding

from robin_tui.drawing.spans import Block, Span, aimed, apart, line
from robin_tui.screens.messages import Go
from robin_tui.session.review.review_session import ReviewSession
from robin_tui.widgets import chart
from robin_tui.widgets.breakpoints import is_narrow
from robin_tui.widgets.canvas import Canvas

ANALYSIS = "analyse"


def _key(keys: str, id: str, label: str = "", shown: str = "", about: str = "") -> Binding:
    """One with no label is only in the help, and one that is not `shown` goes with the last."""
    return Binding(keys, f"choose('{id}')", label, bool(label), shown or None, tooltip=about)


class ReviewControls(Canvas, can_focus=True):
    BINDINGS = [
        _key("right,space", "step", "Step", "←→", "One move back or on"),
        _key("left", "unstep"),
        _key("down", "next", "Turn", "↑↓", "One turn back or on"),
        _key("up", "previous"),
        _key("full_stop,pagedown", "skip", "Jump", ", .", "One day or round back or on"),
        _key("comma,pageup", "rewind"),
        _key("home", "start", "", "Home End", "To the start, or the end"),
        _key("end", "end"),
        _key("a", "analyse", "Analysis", "a", "The chart, the swings and the turning points"),
        _key("t", "try", "", "t", "Try again from here, as a new practice game"),
        _key("x", "uncover", "", "x", "Show or cover the hidden cards"),
        _key("s", "seat", "", "s", "Look from the next seat"),
        _key("c", "pause", "", "c", "Cancel the analysis, or go on with it"),
        Binding("enter,m", "screen.menu", "Menu", key_display="Enter"),
        _key("q,escape,backspace", "leave", "Leave", "q"),
    ]

    def __init__(self, session: ReviewSession) -> None:
        super().__init__("panel")
        self.session = session

    def on_mount(self) -> None:
        self._unsubscribe = self.session.subscribe(self.refresh)

    def on_unmount(self) -> None:
        self._unsubscribe()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "choose" or any(o.id == parameters[0] for o in self.session.offered())

    async def action_choose(self, id: str) -> None:
        self.app.post_message(Go(await self.session.choose(id)))

    async def on_canvas_clicked(self, message: Canvas.Clicked) -> None:
        message.stop()
        if message.target == ANALYSIS:
            await self.action_choose(ANALYSIS)
        elif isinstance(message.target, tuple):
            self.session.analysis.go_to(message.target[1])

    def paint(self, width: int, height: int) -> Block:
        review = self.session.review
        analysis = self.session.analysis
        timeline = review.timeline
        chance = review.story.chance(timeline.index)
        where = line(Span(f" Step {timeline.index} of {timeline.last}", "bold"))
        estimate = "" if chance is None else f"  {review.player} wins about {chance}% "
        if is_narrow(self):
            where = line(Span(f" {timeline.index}/{timeline.last}", "bold"))
            estimate = "" if chance is None else f" {chance}% "
        top = apart(line(where, Span(f"  {review.next_move()}", "dim")), estimate, width)
        if not timeline.finished:
            return [top, line(" The analysis waits until the game is over.", role="dim")]
        if not analysis.complete:
            return [top, line(" ", chart.progress(review, analysis.running, width - 2))]
        columns = chart.steps_across(review, width - 2)
        bars = chart.bars(review.story, columns, height - 1, timeline.index)
        if self.touch:  # A bar is too thin to tap, so all of them lead to the large chart.
            return aimed([top, *(line(" ", row) for row in bars)], ANALYSIS)
        return [top, *(line(" ", row) for row in bars)]
