"""What the screens of a campaign share."""

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.reactive import reactive

from engine.rescue.view import RescueView
from robin_tui.rescue.widgets.day_bar import DayBar, TwistLine
from robin_tui.rescue.widgets.desk import desk
from robin_tui.rescue.widgets.guard_row import GuardRow
from robin_tui.rescue.widgets.trackers import BandCards, BandTrackers
from robin_tui.screens.game import GameScreen
from robin_tui.widgets.canvas import UNSET
from robin_tui.widgets.prompt import Prompt

TABLE = (GameScreen.view, GameScreen.seating)
"""The reactives that every widget of the table is bound to."""

SHEET_KEYS: list[BindingType] = [
    Binding(
        "d", "read('d')", "Decks, unseen guards, Sherwood, prisoners, piles", False, "d g f p v"
    ),
    *(Binding(key, f"read('{key}')", show=False) for key in "gfpv"),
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


def rows_over(prompt: Prompt) -> ComposeResult:
    """The three rows of guards, over a desk with this prompt and the bands."""
    for row in range(3):
        yield GuardRow(row).data_bind(*TABLE, GameScreen.aim)
    yield desk(prompt, BandTrackers().data_bind(*TABLE), BandCards().data_bind(*TABLE))
