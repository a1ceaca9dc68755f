"""Recruiting: today's rescued villagers over the player's own deck."""

from textual.app import ComposeResult
from textual.binding import Binding

from engine import Action
from engine.rescue import actions as do
from robin_tui.rescue import cards
from robin_tui.rescue.options import cards_on_offer
from robin_tui.rescue.screens.base import SHEET_KEYS, TABLE, SpreadScreen
from robin_tui.rescue.widgets.card_spread import CardSpread
from robin_tui.rescue.widgets.deck import BestFour, Deck
from robin_tui.rescue.widgets.desk import desk
from robin_tui.rescue.widgets.previews import CardPreview
from robin_tui.session.cursor import Aim
from robin_tui.session.options import Grid, Option, grid


class RecruitScreen(SpreadScreen):
    BINDINGS = [Binding("e", "select('e')", "Select Pass", False, "e"), *SHEET_KEYS]

    def compose_phase(self) -> ComposeResult:
        yield CardSpread(do.Recruit, cards.OFFERED).data_bind(*TABLE, RecruitScreen.aim)
        yield Deck().data_bind(*TABLE)
        yield BestFour().data_bind(*TABLE, RecruitScreen.aim)
        yield desk(CardPreview(self.presenter))

    def options(self) -> Grid:
        recruits = [
            Option(action=do.Recruit(card.name)) for card in cards_on_offer(self.view.board)
        ]
        if self.question.kind == "move":
            return grid(recruits, [Option("Pass", do.Pass(), key="e"), *self.tabs])
        return grid(recruits, self.tabs)

    def preselect(self, before: Aim) -> Action | None:
        return before.option.action if isinstance(before.option.action, do.Recruit) else None
