"""Resolving attacks: the three rows, their odds, and what the player can spend."""

import sys

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Input

from engine import Action
from engine.rescue import actions as do
from engine.rescue.board import Outwitting, Sneaking
from engine.rescue.view import RescueView
from robin_tui.rescue import choices
from robin_tui.rescue.first_choice import first_choice
from robin_tui.rescue.screens.base import SHEET_KEYS, RowsScreen
from robin_tui.rescue.widgets.previews import AttackPreview
from robin_tui.session.cursor import Aim
from robin_tui.session.options import Grid, Option, grid


class AttackScreen(RowsScreen):
    BINDINGS = [
        Binding("1", "aim_at(0)", "Aim at a row", False, "1 2 3"),
        Binding("2", "aim_at(1)", show=False),
        Binding("3", "aim_at(2)", show=False),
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

    def compose_phase(self) -> ComposeResult:
        return self.compose_rows(AttackPreview(self.presenter))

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
        row = before.row if self._row_left is None else self._row_left
        return first_choice(self.scene, self.question.last, before.option.action, row)

    def action_aim_at(self, row: int) -> None:
        puts = (put for put in self.view.legal if isinstance(put, do.Put) and put.row == row)
        if self.cursor.aims:
            self.cursor.y = row
        else:
            self.cursor.seek(next(puts, None))
        self.moved()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action not in ("boost", "cook", "sneak_past"):
            return super().check_action(action, parameters)
        board = self.view.board
        typing = isinstance(self.focused, Input)
        if not self.question.takes_moves or board.phase != "turn" or typing:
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
