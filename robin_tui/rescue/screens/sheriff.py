"""The Sheriff's secret swaps and his ruses."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.reactive import reactive

from engine import Action
from engine.rescue import actions as do
from engine.rescue.variants.sheriff import Mark, Reinforce
from engine.rescue.view import RescueView
from robin_tui.rescue.screens.keys import SHEET_KEYS
from robin_tui.rescue.widgets.day_bar import DayBar, TwistLine
from robin_tui.rescue.widgets.desk import desk
from robin_tui.rescue.widgets.guard_row import GuardRow
from robin_tui.rescue.widgets.previews import CardPreview
from robin_tui.rescue.widgets.trackers import BandCards, BandTrackers
from robin_tui.screens.game import GameScreen
from robin_tui.session.cursor import Aim
from robin_tui.session.options import BACK, Grid, Option, TakeBack, grid
from robin_tui.widgets.canvas import UNSET


class SheriffScreen(GameScreen):
    DEFAULT_CLASSES = "rows"
    BINDINGS = [Binding("e", "select('e')", "Select Done or Wait", False, "e"), *SHEET_KEYS]

    view: reactive[RescueView] = reactive(UNSET, repaint=False)

    def compose(self) -> ComposeResult:
        table = (SheriffScreen.view, SheriffScreen.seating)
        yield DayBar().data_bind(*table)
        yield TwistLine().data_bind(*table)
        for row in range(3):
            yield GuardRow(row).data_bind(*table, SheriffScreen.aim)
        yield desk(
            CardPreview(self.presenter),
            BandTrackers().data_bind(*table),
            BandCards().data_bind(*table),
        )
        yield from self.footer()

    def on_mount(self) -> None:
        self.set_class(len(self.view.board.outlaws) > 3, "-crowded")

    def options(self) -> Grid:
        view, rows = self.view, self.view.board.rows
        guards = [
            [Option(action=Mark(y, x)) for x in range(len(row.guards))]
            for y, row in enumerate(rows)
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
