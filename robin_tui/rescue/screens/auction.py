"""The rivals' auction of today's rescued villagers."""

from textual.app import ComposeResult

from engine.rescue import actions as do
from engine.rescue.board import Bidding
from engine.rescue.variants.rivals import Auction, Bid
from robin_tui.rescue import cards
from robin_tui.rescue.options import cards_on_offer
from robin_tui.rescue.screens.base import SHEET_KEYS, TABLE, SpreadScreen
from robin_tui.rescue.widgets.bands import Leaders
from robin_tui.rescue.widgets.card_spread import CardSpread
from robin_tui.rescue.widgets.deck import BestFour, Deck
from robin_tui.rescue.widgets.desk import desk
from robin_tui.rescue.widgets.previews import CardPreview
from robin_tui.session.options import Grid, Option, grid


class AuctionScreen(SpreadScreen):
    BINDINGS = SHEET_KEYS

    def compose_phase(self) -> ComposeResult:
        yield CardSpread(Auction, cards.OFFERED).data_bind(*TABLE, AuctionScreen.aim)
        yield Leaders().data_bind(*TABLE)
        yield Deck().data_bind(*TABLE)
        yield BestFour().data_bind(*TABLE, AuctionScreen.aim)
        yield desk(CardPreview(self.presenter))

    def options(self) -> Grid:
        if isinstance(self.view.board.pending, Bidding):
            bids = [Option(f"Bid {a.renown}", a) for a in self.view.legal if isinstance(a, Bid)]
            return grid([Option("Pass", do.Pass()), *bids, *self.tabs])
        lots = [Option(action=Auction(card.name)) for card in cards_on_offer(self.view.board)]
        return grid(lots, self.tabs)
