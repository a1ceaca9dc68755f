"""What the screens of a campaign share."""

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.reactive import reactive

from engine.rescue.view import RescueView
from robin_tui.rescue.widgets.bands import Allies, BandCards, OwnBand
from robin_tui.rescue.widgets.card_spread import CardSpread
from robin_tui.rescue.widgets.day_bar import DayBar, TwistLine
from robin_tui.rescue.widgets.desk import desk
from robin_tui.rescue.widgets.guard_row import GuardRow
from robin_tui.screens.game import GameScreen
from robin_tui.session.frame import Question
from robin_tui.widgets.canvas import UNSET
from robin_tui.widgets.prompt import Prompt

TABLE = (GameScreen.view, GameScreen.seating)
"""The reactives that every widget of the table is bound to."""

SHEET_KEYS: list[BindingType] = [
    Binding("n", "read('n')", "Every row's totals, and how each band's are made up", False, "n"),
    Binding("d", "read('d')", "Decks, unseen guards, Sherwood and jail, piles", False, "d g f v"),
    *(Binding(key, f"read('{key}')", show=False) for key in "gfv"),
    Binding("r", "read('r')", "Today's twists and powers, and the castle's forecast", False, "r"),
]


class CampaignScreen(GameScreen):
    """The day and its twists, over the widgets of one phase."""

    view: reactive[RescueView] = reactive(UNSET, repaint=False)

    def compose(self) -> ComposeResult:
        yield DayBar().data_bind(*TABLE, GameScreen.chance)
        yield TwistLine().data_bind(*TABLE)
        yield from self.compose_phase()
        yield from self.footer()

    def compose_phase(self) -> ComposeResult:
        raise NotImplementedError


class SpreadScreen(CampaignScreen):
    """Its cards are one row for the cursor, however many rows they take on the screen."""

    DEFAULT_CLASSES = "cards"

    def action_move(self, down: int, right: int) -> None:
        if down and self.cursor.seek(self.query_one(CardSpread).neighbour(down)):
            self.moved()
        else:
            super().action_move(down, right)


class RowsScreen(CampaignScreen):
    """The three rows of guards, over a desk with the bands and a prompt."""

    DEFAULT_CLASSES = "rows"

    def compose_rows(self, prompt: Prompt) -> ComposeResult:
        self.add_class(f"-outlaws-{len(self.view.board.outlaws)}")
        for row in range(3):
            yield GuardRow(row).data_bind(*TABLE, GameScreen.aim)
        band = [BandCards().data_bind(*TABLE), OwnBand().data_bind(*TABLE, GameScreen.aim)]
        yield desk(prompt, above=band, below=[Allies().data_bind(*TABLE)])

    def watch_question(self, before: Question, question: Question) -> None:
        """In a small window, the expert's hint has the allies' lines too."""
        if _advises(before) != _advises(question):
            self.query(Allies).set_class(_advises(question), "-advising")


def _advises(question: Question) -> bool:
    return question.hint is not None and question.hint.lead == "Hint" and bool(question.hint.text)
