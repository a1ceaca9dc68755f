"""The table that a turn and a theft are both played on."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from robin_tui.screens.game import GameScreen
from robin_tui.treasure.widgets.hand import Hand
from robin_tui.treasure.widgets.hideouts import Hideouts
from robin_tui.treasure.widgets.status import MovePrompt, TurnBar
from robin_tui.widgets.canvas import AimCanvas
from robin_tui.widgets.log import GameLog


class TreasureScreen(GameScreen):
    """The hideouts are above and the hand below. A subclass says what lies between them."""

    BINDINGS = [
        Binding("d", "read('d')", "Discards, unseen cards, cards seen in hands", False, "d g p"),
        *(Binding(key, f"read('{key}')", show=False) for key in "gp"),
    ]
    MIDDLE: type[AimCanvas]

    def compose(self) -> ComposeResult:
        table = GameScreen.view, GameScreen.seating
        yield TurnBar().data_bind(*table)
        yield Hideouts().data_bind(*table, GameScreen.aim)
        with Horizontal(id="middle"):
            yield self.MIDDLE().data_bind(*table, GameScreen.aim)
            yield GameLog().data_bind(*table)
        yield Hand().data_bind(*table, GameScreen.aim)
        yield MovePrompt().data_bind(*table, GameScreen.aim, GameScreen.question)
        yield from self.footer()
