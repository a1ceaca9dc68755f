"""A turn: taking cards, robbing the Sheriff, starting a theft, and discarding."""

from textual.app import ComposeResult
from textual.binding import Binding

from engine import Action
from engine.treasure import actions as do
from engine.treasure.board import HAND_LIMIT
from engine.treasure.cards import Cards, outright, runs, sets
from engine.treasure.view import TreasureView
from robin_tui.screens.game import GameScreen
from robin_tui.session.cursor import Aim
from robin_tui.session.options import BACK, Grid, Option, grid
from robin_tui.treasure.screens.layout import SHEET_KEYS, table_around
from robin_tui.treasure.widgets.market import Market
from robin_tui.treasure.wording.log import short
from robin_tui.treasure.wording.previews import safety


class TurnScreen(GameScreen):
    DEFAULT_CLASSES = "treasure"
    BINDINGS = [Binding("e", "select('e')", "End turn", key_display="e"), *SHEET_KEYS]

    def compose(self) -> ComposeResult:
        yield from table_around(Market())
        yield from self.footer()

    def options(self) -> Grid:
        view: TreasureView = self.view
        board = view.board
        takes = [Option(action=do.Take(card)) for card in dict.fromkeys(board.open)]
        discards = [Option(action=do.Discard(card)) for card in dict.fromkeys(view.hand)]
        if board.phase != "act":
            return grid(takes if board.phase == "take" else discards, self.tabs)
        robberies = [Option(f"Rob {short(rob.cards)}", rob) for rob in map(do.Rob, runs(view.hand))]
        thefts = map(self._theft, sorted(sets(view.hand), key=outright, reverse=True))
        end = Option("End turn", do.EndTurn(), key="e")
        if len(view.hand) > HAND_LIMIT and not board.must_act:
            about = f"End your turn by discarding down to {HAND_LIMIT} cards."
            end = Option(
                "Discard and end", id="discard", opens=grid(discards, [BACK]), key="e", about=about
            )
        may_take = board.taken == 1 and not board.acted
        return grid(takes if may_take else [], [*robberies, *thefts, end, *self.tabs])

    def _theft(self, three: Cards) -> Option:
        board = self.view.board
        title = f"Steal {short(three)}"
        if not board.victims:
            others = [seat for seat in range(len(board.players)) if seat != board.active]
            richest = max(others, key=lambda seat: len(board.players[seat].loose))
            return Option(title, do.Steal(richest, *three))
        if len(board.victims) == 1:
            return Option(title, do.Steal(board.victims[0], *three))
        names = self.seating.names
        victims = [Option(names[seat][:12], do.Steal(seat, *three)) for seat in board.victims]
        about = f"Steal a treasure that is not safe. {safety(three)} Next, choose from whom."
        return Option(title, id=f"steal {three}", opens=grid([*victims, BACK]), about=about)

    def preselect(self, before: Aim) -> Action | str | None:
        """A robbery or a theft; failing that, a second card that allows one; or else the end."""
        view: TreasureView = self.view
        if view.board.phase != "act":
            return None
        if not any(isinstance(action, do.Rob | do.Steal) for action in view.legal):
            for action in view.legal:
                if isinstance(action, do.Take):
                    return action
        tab = next(tab for tab in self.options()[-1] if tab.usable(view))
        return tab.action or tab.id
