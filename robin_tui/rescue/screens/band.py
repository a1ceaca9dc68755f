"""Drawing the bands: the cards are turned one by one, and the trackers count up."""

from textual.app import ComposeResult
from textual.reactive import reactive

from engine.rescue.board import BAND_SIZE
from robin_tui.rescue.screens.base import SHEET_KEYS, TABLE, CampaignScreen
from robin_tui.rescue.widgets.bands import BandTrackers
from robin_tui.rescue.widgets.dealt import DealtBands
from robin_tui.widgets.prompt import Prompt

TURN_SECONDS = 0.3


class BandScreen(CampaignScreen):
    BINDINGS = SHEET_KEYS

    turned = reactive(BAND_SIZE, repaint=False)

    def compose_phase(self) -> ComposeResult:
        self.turned = 0 if self.seating.animate else BAND_SIZE
        yield DealtBands().data_bind(*TABLE, BandScreen.turned)
        yield BandTrackers().data_bind(*TABLE, BandScreen.turned)
        yield Prompt(self.presenter, classes="brief").data_bind(
            *TABLE, BandScreen.aim, BandScreen.question
        )

    def on_mount(self) -> None:
        if self.turned < BAND_SIZE:
            self.set_interval(TURN_SECONDS, self.turn_one, repeat=BAND_SIZE - 1)

    def turn_one(self) -> None:
        self.turned += 1
