"""Choosing tomorrow's road."""

from textual.app import ComposeResult

from engine.rescue import actions as do
from robin_tui.rescue.screens.base import SHEET_KEYS, TABLE, CampaignScreen
from robin_tui.rescue.widgets.deck import Deck
from robin_tui.rescue.widgets.desk import desk
from robin_tui.rescue.widgets.previews import CardPreview
from robin_tui.rescue.widgets.roads import Roads
from robin_tui.session.options import Grid, Option, grid


class RoadScreen(CampaignScreen):
    DEFAULT_CLASSES = "cards"
    BINDINGS = SHEET_KEYS

    def compose_phase(self) -> ComposeResult:
        yield Roads().data_bind(*TABLE, RoadScreen.aim)
        yield Deck().data_bind(*TABLE)
        yield desk(CardPreview(self.presenter))

    def options(self) -> Grid:
        roads = enumerate(self.view.board.roads)
        return grid([*(Option(road.title, do.TakeRoad(at)) for at, road in roads), *self.tabs])
