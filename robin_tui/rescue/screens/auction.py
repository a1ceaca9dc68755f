"""The rivals' auction of today's rescued villagers."""

from textual.app import ComposeResult
from textual.reactive import reactive

from engine.rescue import actions as do
from engine.rescue.board import Bidding
from engine.rescue.variants.rivals import Auction, Bid
from engine.rescue.view import RescueView
from robin_tui.rescue import cards
from robin_tui.rescue.options import cards_on_offer
from robin_tui.rescue.screens.keys import SHEET_KEYS
from robin_tui.rescue.widgets.card_spread import CardSpread
from robin_tui.rescue.widgets.day_bar import DayBar, TwistLine
from robin_tui.rescue.widgets.deck import Deck, Prospects
from robin_tui.rescue.widgets.desk import desk
from robin_tui.rescue.widgets.previews import CardPreview
from robin_tui.rescue.widgets.trackers import Leaders
from robin_tui.screens.game import GameScreen
from robin_tui.session.options import Grid, Option, grid
from robin_tui.widgets.canvas import UNSET


class AuctionScreen(GameScreen):
    DEFAULT_CLASSES = "cards"
    BINDINGS = SHEET_KEYS

    view: reactive[RescueView] = reactive(UNSET, repaint=False)

    def compose(self) -> ComposeResult:
        table = (AuctionScreen.view, AuctionScreen.seating)
        yield DayBar().data_bind(*table)
        yield TwistLine().data_bind(*table)
        yield CardSpread(Auction, cards.OFFERED).data_bind(*table, AuctionScreen.aim)
        yield Leaders().data_bind(*table)
        yield Deck().data_bind(*table)
        yield Prospects().data_bind(*table, AuctionScreen.aim)
        yield desk(CardPreview(self.presenter))
        yield from self.footer()

    def options(self) -> Grid:
        if isinstance(self.view.board.pending, Bidding):
            bids = [Option(f"Bid {a.renown}", a) for a in self.view.legal if isinstance(a, Bid)]
            return grid([Option("Pass", do.Pass()), *bids, *self.tabs])
        return grid(
            [Option(action=Auction(card.name)) for card in cards_on_offer(self.view.board)],
            self.tabs,
        )
