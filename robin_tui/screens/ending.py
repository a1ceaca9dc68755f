"""How a game ended, and what to do next."""

from textual.app import ComposeResult
from textual.binding import Binding

from robin_tui.drawing.spans import Block, Span, centred
from robin_tui.presenter import presenter_of
from robin_tui.screens.game import GameScreen
from robin_tui.widgets.canvas import ViewCanvas
from robin_tui.widgets.prompt import Prompt


class Verdict(ViewCanvas):
    def paint(self, width: int, height: int) -> Block:
        headline, *story = presenter_of(self.view.options.game).verdict(
            self.view, self.seating.names
        )
        return centred(
            [[Span(headline, "accent bold")], *([Span(s)] for s in story)], width, height
        )


class EndingScreen(GameScreen):
    BINDINGS = [
        Binding("r", "run('r')", "Review", key_display="r"),
        Binding("q", "run('q')", "Leave", key_display="q"),
    ]

    def compose(self) -> ComposeResult:
        yield Verdict().data_bind(GameScreen.view, GameScreen.seating)
        yield Prompt().data_bind(
            GameScreen.view, GameScreen.seating, GameScreen.aim, GameScreen.question
        )
        yield from self.footer()
