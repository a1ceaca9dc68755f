"""Drawing the bands: the cards are turned one by one, and the trackers count up."""

from textual.app import ComposeResult
from textual.reactive import reactive

from engine.rescue.board import BAND_SIZE
from engine.rescue.view import RescueView
from robin_tui.rescue.screens.keys import SHEET_KEYS
from robin_tui.rescue.widgets.day_bar import DayBar, TwistLine
from robin_tui.rescue.widgets.dealt import DealtBands
from robin_tui.rescue.widgets.deck import Prospects
from robin_tui.rescue.widgets.trackers import BandTrackers
from robin_tui.screens.game import GameScreen
from robin_tui.widgets.canvas import UNSET
from robin_tui.widgets.prompt import Prompt

TURN_SECONDS = 0.3


class BandScreen(GameScreen):
    BINDINGS = SHEET_KEYS

    view: reactive[RescueView] = reactive(UNSET, repaint=False)
    turned = reactive(BAND_SIZE, repaint=False)

    def compose(self) -> ComposeResult:
        table = (BandScreen.view, BandScreen.seating)
        self.turned = 0 if self.seating.animate else BAND_SIZE
        yield DayBar().data_bind(*table)
        yield TwistLine().data_bind(*table)
        yield DealtBands().data_bind(*table, BandScreen.turned)
        yield BandTrackers().data_bind(*table, BandScreen.turned)
        yield Prospects().data_bind(*table)
        yield Prompt(self.presenter, classes="brief").data_bind(
            *table, BandScreen.aim, BandScreen.question
        )
        yield from self.footer()

    def on_mount(self) -> None:
        if self.turned < BAND_SIZE:
            self.set_interval(TURN_SECONDS, self.turn_one, repeat=BAND_SIZE - 1)

    def turn_one(self) -> None:
        self.turned += 1
