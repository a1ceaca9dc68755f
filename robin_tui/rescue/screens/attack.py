"""Resolving attacks: the three rows, their odds, and what the player can spend."""

import sys

from textual.app import ComposeResult
from textual.binding import Binding

from engine import Action
from engine.rescue import actions as do
from engine.rescue.bets import likeliest_attack
from engine.rescue.board import Moving, Outwitting, Scouting, Smiting, Sneaking
from engine.rescue.cards import ATTRIBUTES
from engine.rescue.view import RescueView
from engine.team.calls import RowCall
from robin_tui.rescue import choices
from robin_tui.rescue.screens.base import SHEET_KEYS, CampaignScreen, rows_over
from robin_tui.rescue.widgets.day_bar import twists_in_sight
from robin_tui.rescue.widgets.previews import AttackPreview
from robin_tui.session.base import Session
from robin_tui.session.cursor import Aim
from robin_tui.session.frame import Frame
from robin_tui.session.options import Grid, Option, grid

PREPARATIONS = (do.Boost, do.Drink, do.SpendsToken, do.Pick, do.Put)


class AttackScreen(CampaignScreen):
    DEFAULT_CLASSES = "rows"
    BINDINGS = [
        Binding("w", "select('w')", "Select Wit, Brawn or Stealth", False, "w b s"),
        Binding("b", "select('b')", show=False),
        Binding("s", "select('s')", show=False),
        Binding("j", "select('j')", "Select Jolliness, Tokens or End turn", False, "j t e"),
        Binding("t", "select('t')", show=False),
        Binding("e", "select('e')", show=False),
        Binding(
            "plus,equals_sign",
            "boost(1)",
            "Boost",
            key_display="+/-",
            tooltip="One Jolliness on or off the selected attack",
        ),
        Binding("minus", "boost(-1)", show=False),
        Binding("asterisk", f"boost({sys.maxsize})", "All your Jolliness on it", False, "*"),
        Binding(
            "k",
            "cook",
            "Cookery",
            key_display="k",
            tooltip="A Cookery token on it: the easiest to get, and the least missed",
        ),
        Binding(
            "a",
            "sneak_past(True)",
            "Whole row",
            key_display="a",
            tooltip="Pick the whole row for Stealth",
        ),
        Binding(
            "x",
            "sneak_past(False)",
            "Best bet",
            key_display="x",
            tooltip="Pick the best bet for Stealth",
        ),
        *SHEET_KEYS,
    ]

    _row_left: int | None = None
    """The row on which something was under way until the last move."""

    def __init__(self, session: Session, frame: Frame) -> None:
        super().__init__(session, frame)
        outlaws = len(self.view.board.outlaws)
        self.set_class(outlaws > 3, "-crowded")
        self.set_class(outlaws <= 3 and not twists_in_sight(self.scene), "-roomy")

    def compose_phase(self) -> ComposeResult:
        return rows_over(AttackPreview(self.presenter))

    def watch_view(self, before: RescueView | None, view: RescueView) -> None:
        self._row_left = getattr(before and before.board.pending, "row", None)

    def options(self) -> Grid:
        board = self.view.board
        names = self.seating.names
        if board.phase == "starter":
            seats = range(len(board.outlaws))
            return grid([*(Option(names[seat], do.StartWith(seat)) for seat in seats), *self.tabs])
        if isinstance(board.pending, Outwitting):
            return grid(
                [Option("Stop", do.Stop(), key="s"), Option("Press on", do.PressOn()), *self.tabs]
            )
        if board.pending:
            return choices.picking(self.view, self.tabs)
        end = Option("End turn", do.EndTurn(), key="e")
        return choices.attacks(board, [*choices.means(self.scene), end, *self.tabs])

    def preselect(self, before: Aim) -> Action | str | None:
        view = self.view
        last = self.question.last
        selected = before.option.action
        match view.board.pending:
            case Sneaking(row):
                if isinstance(selected, do.Pick | do.AttackStealth):
                    return selected
                return do.Pick(len(view.board.rows[row].guards) - 1)
            case Outwitting():
                return do.PressOn() if view.odds(do.PressOn()) == 1 else do.Stop()
            case Scouting() | Moving() | Smiting():
                return view.legal[-1]
        if view.board.phase != "turn" or len(view.legal) == 1:
            return view.legal[0]
        aimed = None
        if last is None or isinstance(last, PREPARATIONS):
            if selected in view.legal and not isinstance(selected, do.SpendsToken | do.EndTurn):
                return selected
            aimed = before.row if self._row_left is None else self._row_left
        return self._likeliest(aimed) or self._last_hope() or do.EndTurn()

    def _last_hope(self) -> str | None:
        """The tab that might still make an attack possible."""
        board = self.view.board
        if not board.turn.attacks_left:
            return None
        if board.band.jolliness or board.band.mead:
            return "jolliness"
        return "tokens" if board.band.cookery else None

    def _likeliest(self, row: int | None) -> Action | None:
        """While a player prepares an attack, the cursor keeps to their row and their attribute.

        Otherwise it keeps off a row that an ally has claimed.
        """
        board = self.view.board
        unused = [name for name in ATTRIBUTES if name not in board.turn.used]
        just_boosted = getattr(self.question.last, "attribute", None)
        boosted = [name for name in unused if name == just_boosted]
        calls = (call for call in self.seating.calls if call.seat != board.turn.seat)
        claimed = {call.row for call in calls if isinstance(call, RowCall) and call.mine}
        unclaimed = [aimed for aimed in board.open_rows if aimed not in claimed]
        rows = [aimed for aimed in board.open_rows if aimed == row] or unclaimed or board.open_rows
        preferred = likeliest_attack(board, boosted or unused, rows)
        return preferred or likeliest_attack(board, unused, board.open_rows)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action not in ("boost", "cook", "sneak_past"):
            return super().check_action(action, parameters)
        board = self.view.board
        if not self.question.takes_moves or board.phase != "turn":
            return False
        if board.pending and not isinstance(board.pending, Sneaking):
            return False
        if action == "sneak_past":
            selected = self.aim.option.action
            return isinstance(board.pending, Sneaking) or isinstance(selected, do.Sneak)
        return action == "boost" or any(board.bands[seat].cookery for seat in board.lenders)

    def watch_aim(self, before: Aim, aim: Aim) -> None:
        if isinstance(before.option.action, do.Sneak) != isinstance(aim.option.action, do.Sneak):
            self.refresh_bindings()

    async def action_boost(self, points: int) -> None:
        await self.play(choices.boosting(self.view, self.aim.option.action, points))

    async def action_cook(self) -> None:
        await self.play(choices.cooking(self.scene))

    async def action_sneak_past(self, everyone: bool) -> None:
        await self.play(choices.sneaking_past(self.view, self.aim.option.action, everyone))
        self.app.call_later(self.point_at, (do.AttackStealth(),))
