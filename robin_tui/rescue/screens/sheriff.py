"""The Sheriff's secret swaps and his ruses."""

from textual.app import ComposeResult
from textual.binding import Binding

from engine import Action
from engine.rescue import actions as do
from engine.rescue.variants.sheriff import Mark, Reinforce
from robin_tui.rescue.screens.base import SHEET_KEYS, RowsScreen
from robin_tui.rescue.widgets.previews import CardPreview
from robin_tui.session.cursor import Aim
from robin_tui.session.options import BACK, Grid, Option, TakeBack, grid


class SheriffScreen(RowsScreen):
    BINDINGS = [Binding("e", "select('e')", "Select Done or Wait", False, "e"), *SHEET_KEYS]

    def compose_phase(self) -> ComposeResult:
        return self.compose_rows(CardPreview(self.presenter))

    def options(self) -> Grid:
        view = self.view
        guards = [
            [Option(action=Mark(y, x)) for x in range(len(row.guards))]
            for y, row in enumerate(view.board.rows)
        ]
        if view.secret and view.secret.marked:
            back = Option(BACK.label, id=BACK.id, steps=(TakeBack(),), about="Choose another.")
            return grid(*guards, [back, *self.tabs])
        more = [Option(f"Reinforce {a.row + 1}", a) for a in view.legal if isinstance(a, Reinforce)]
        done = Option("Done" if view.board.phase == "scheme" else "Wait", do.Pass(), key="e")
        return grid(*guards, [done, *more, *self.tabs])

    def preselect(self, before: Aim) -> Action:
        if self.view.secret and (marked := self.view.secret.marked):
            marks = [action for action in self.view.legal if isinstance(action, Mark)]
            return min(marks, key=lambda mark: abs(mark.row - marked[0]))
        return do.Pass()
