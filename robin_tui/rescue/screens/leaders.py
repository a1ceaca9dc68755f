"""Choosing a leader."""

from textual.app import ComposeResult

from engine.rescue import actions as do
from robin_tui.rescue import cards
from robin_tui.rescue.options import cards_on_offer
from robin_tui.rescue.screens.base import SHEET_KEYS, TABLE, SpreadScreen
from robin_tui.rescue.widgets.bands import Leaders
from robin_tui.rescue.widgets.card_spread import CardSpread
from robin_tui.rescue.widgets.desk import desk
from robin_tui.rescue.widgets.previews import CardPreview
from robin_tui.session.options import Grid, Option, grid


class LeadersScreen(SpreadScreen):
    BINDINGS = SHEET_KEYS

    def compose_phase(self) -> ComposeResult:
        yield CardSpread(do.Lead, cards.LEADERS).data_bind(*TABLE, LeadersScreen.aim)
        yield Leaders().data_bind(*TABLE)
        yield desk(CardPreview(self.presenter))

    def options(self) -> Grid:
        leaders = [Option(action=do.Lead(card.name)) for card in cards_on_offer(self.view.board)]
        return grid(leaders, self.tabs)
