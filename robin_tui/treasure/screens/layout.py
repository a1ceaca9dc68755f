"""The table that a turn and a theft are both played on."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from robin_tui.screens.game import GameScreen
from robin_tui.treasure.presenter import PRESENTER
from robin_tui.treasure.widgets.hand import Hand
from robin_tui.treasure.widgets.hideouts import Hideouts
from robin_tui.treasure.widgets.status import MovePrompt, TurnBar
from robin_tui.widgets.log import GameLog
from robin_tui.widgets.view_canvas import AimCanvas

SHEET_KEYS = [
    Binding("d", "read('d')", "Discards, unseen cards, cards seen in hands", False, "d g p"),
    *(Binding(key, f"read('{key}')", show=False) for key in "gp"),
]


def table_around(middle: AimCanvas) -> ComposeResult:
    """The hideouts above it and the hand below. Call it while a screen composes."""
    table = GameScreen.view, GameScreen.seating
    yield TurnBar().data_bind(*table, GameScreen.chance)
    yield Hideouts().data_bind(*table, GameScreen.aim)
    with Horizontal(id="middle"):
        yield middle.data_bind(*table, GameScreen.aim)
        yield GameLog(PRESENTER).data_bind(*table)
    yield Hand().data_bind(*table, GameScreen.aim)
    yield MovePrompt(PRESENTER).data_bind(*table, GameScreen.aim, GameScreen.question)
