"""Choosing a leader."""

from textual.app import ComposeResult
from textual.reactive import reactive

from engine.rescue import actions as do
from engine.rescue.view import RescueView
from robin_tui.rescue import cards
from robin_tui.rescue.options import cards_on_offer
from robin_tui.rescue.screens.keys import SHEET_KEYS
from robin_tui.rescue.widgets.card_spread import CardSpread
from robin_tui.rescue.widgets.day_bar import DayBar, TwistLine
from robin_tui.rescue.widgets.deck import Prospects
from robin_tui.rescue.widgets.desk import desk
from robin_tui.rescue.widgets.previews import CardPreview
from robin_tui.rescue.widgets.trackers import Leaders
from robin_tui.screens.game import GameScreen
from robin_tui.session.options import Grid, Option, grid
from robin_tui.widgets.canvas import UNSET


class LeadersScreen(GameScreen):
    DEFAULT_CLASSES = "cards"
    BINDINGS = SHEET_KEYS

    view: reactive[RescueView] = reactive(UNSET, repaint=False)

    def compose(self) -> ComposeResult:
        table = (LeadersScreen.view, LeadersScreen.seating)
        yield DayBar().data_bind(*table)
        yield TwistLine().data_bind(*table)
        yield CardSpread(do.Lead, cards.LEADERS).data_bind(*table, LeadersScreen.aim)
        yield Leaders().data_bind(*table)
        yield Prospects().data_bind(*table, LeadersScreen.aim)
        yield desk(CardPreview(self.presenter))
        yield from self.footer()

    def options(self) -> Grid:
        return grid(
            [Option(action=do.Lead(card.name)) for card in cards_on_offer(self.view.board)],
            self.tabs,
        )
