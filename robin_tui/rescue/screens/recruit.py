"""Recruiting: today's rescued villagers over the player's own deck."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.reactive import reactive

from engine import Action
from engine.rescue import actions as do
from engine.rescue.view import RescueView
from robin_tui.rescue import cards
from robin_tui.rescue.options import cards_on_offer
from robin_tui.rescue.screens.keys import SHEET_KEYS
from robin_tui.rescue.widgets.card_spread import CardSpread
from robin_tui.rescue.widgets.day_bar import DayBar, TwistLine
from robin_tui.rescue.widgets.deck import Deck, Prospects
from robin_tui.rescue.widgets.desk import desk
from robin_tui.rescue.widgets.previews import CardPreview
from robin_tui.screens.game import GameScreen
from robin_tui.session.cursor import Aim
from robin_tui.session.options import Grid, Option, grid
from robin_tui.widgets.canvas import UNSET


class RecruitScreen(GameScreen):
    DEFAULT_CLASSES = "cards"
    BINDINGS = [Binding("e", "select('e')", "Select Pass", False, "e"), *SHEET_KEYS]

    view: reactive[RescueView] = reactive(UNSET, repaint=False)

    def compose(self) -> ComposeResult:
        table = (RecruitScreen.view, RecruitScreen.seating)
        yield DayBar().data_bind(*table)
        yield TwistLine().data_bind(*table)
        yield CardSpread(do.Recruit, cards.OFFERED).data_bind(*table, RecruitScreen.aim)
        yield Deck().data_bind(*table)
        yield Prospects().data_bind(*table, RecruitScreen.aim)
        yield desk(CardPreview(self.presenter))
        yield from self.footer()

    def options(self) -> Grid:
        recruits = [
            Option(action=do.Recruit(card.name)) for card in cards_on_offer(self.view.board)
        ]
        passing = [Option("Pass", do.Pass(), key="e")] if self.question.kind == "move" else []
        return grid(recruits, [*passing, *self.tabs])

    def preselect(self, before: Aim) -> Action | None:
        return before.option.action if isinstance(before.option.action, do.Recruit) else None
