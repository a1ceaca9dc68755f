"""The review's panel under the table: its keys, and the chart in small."""

from collections.abc import Callable, Mapping

from textual.binding import Binding

from robin_tui.drawing.spans import Block, Span, apart, line
from robin_tui.session.review.analysing import Analysing
from robin_tui.widgets import chart
from robin_tui.widgets.canvas import Canvas
from robin_tui.widgets.controls import call

Commands = Mapping[str, Callable[[], object]]


def _key(keys: str, command: str, label: str = "", shown: str = "", about: str = "") -> Binding:
    """One with no label is only in the help, and one that is not `shown` goes with the last."""
    action = f"command('{command}')"
    return Binding(keys, action, label, bool(label), shown or None, tooltip=about)


class ReviewControls(Canvas, can_focus=True):
    BINDINGS = [
        _key("right,space", "step on", "Step", "←→", "One move back or on"),
        _key("left", "step back"),
        _key("down", "turn on", "Turn", "↑↓", "One turn back or on"),
        _key("up", "turn back"),
        _key("full_stop,pagedown", "part on", "Jump", ", .", "One day or round back or on"),
        _key("comma,pageup", "part back"),
        _key("home", "start", "", "Home End", "To the start, or the end"),
        _key("end", "end"),
        _key("a", "story", "Analysis", "a", "The chart, the swings and the turning points"),
        _key("t", "try again", "", "t", "Try again from here, as a new practice game"),
        _key("x", "cards", "", "x", "Show or cover the hidden cards"),
        _key("s", "seat", "", "s", "Look from the next seat"),
        _key("c", "analysis", "", "c", "Cancel the analysis, or go on with it"),
        Binding("enter,m", "screen.menu", "Menu", key_display="Enter"),
        _key("q,escape,backspace", "leave", "Leave", "q"),
    ]

    def __init__(
        self, analysing: Analysing, commands: Commands, changed: Callable[[], object]
    ) -> None:
        """A key works only if its command is among these."""
        super().__init__("panel")
        self.analysing, self.commands, self._changed = analysing, commands, changed

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "command" or parameters[0] in self.commands

    async def action_command(self, name: str) -> None:
        await call(self.commands[name])
        self._changed()

    def on_canvas_clicked(self, message: Canvas.Clicked) -> None:
        message.stop()
        if isinstance(message.target, tuple):
            self.analysing.review.timeline.go(message.target[1])
            self._changed()

    def paint(self, width: int, height: int) -> Block:
        review = self.analysing.review
        timeline, chance = review.timeline, review.story.chance(review.timeline.index)
        where = line(Span(f" Step {timeline.index} of {timeline.last}", "bold"))
        estimate = "" if chance is None else f"  {review.player} wins about {chance}% "
        top = apart(line(where, Span(f"  {review.next_move()}", "dim")), estimate, width)
        if not timeline.finished:
            return [top, line(" The analysis waits until the game is over.", role="dim")]
        if not self.analysing.complete:
            return [top, line(" ", chart.progress(review, self.analysing.running))]
        columns = chart.steps_across(review, width - 2)
        bars = chart.bars(review.story, columns, height - 1, timeline.index)
        return [top, *(line(" ", row) for row in bars)]
