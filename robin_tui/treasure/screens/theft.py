"""A theft: blocking it, paying for a blocked one, and choosing the loot."""

from textual.app import ComposeResult

from engine import Action
from engine.treasure import actions as do
from robin_tui.screens.game import GameScreen
from robin_tui.session.cursor import Aim
from robin_tui.session.options import Grid, Option, grid
from robin_tui.treasure.screens.layout import SHEET_KEYS, table_around
from robin_tui.treasure.widgets.raid import Raid
from robin_tui.treasure.wording.log import short


class TheftScreen(GameScreen):
    DEFAULT_CLASSES = "treasure"
    BINDINGS = [*SHEET_KEYS]

    def compose(self) -> ComposeResult:
        yield from table_around(Raid())
        yield from self.footer()

    def options(self) -> Grid:
        return grid([*(Option(_tab(action), action) for action in self.view.legal), *self.tabs])

    def preselect(self, before: Aim) -> Action | None:
        """The richest loot."""
        loot = [action for action in self.view.legal if isinstance(action, do.Loot)]
        return max(loot, key=lambda action: action.card.value, default=None)


def _tab(action: Action) -> str:
    match action:
        case do.Block(card):
            return f"Block with {short([card])}"
        case do.Forfeit(card) | do.Loot(card):
            return short([card])
    return "Allow it"
