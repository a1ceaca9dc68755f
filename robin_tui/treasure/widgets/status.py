"""The line above the table, and the box below it."""

from engine.treasure.board import Board
from robin_tui.drawing.spans import Block, Line, Span
from robin_tui.text.words import some
from robin_tui.treasure.wording.previews import explain
from robin_tui.widgets.bars import StatusBar
from robin_tui.widgets.prompt import Prompt


class TurnBar(StatusBar):
    def status(self) -> tuple[Line, Line]:
        board: Board = self.view.board
        ending = Span(
            _how_near_the_end(board, not self.seating.caption),
            "" if board.second_deck is None else "bad bold",
        )
        caption = [Span(f"  {self.seating.caption}   ", "dim")] if self.seating.caption else []
        stock = Span(f"Coin stock {board.stock} ", "gold")
        return [Span(f" Turn {board.turn}   ", "bold"), ending], [*caption, stock]


def _how_near_the_end(board: Board, in_full: bool) -> str:
    if board.second_deck is None:
        discards = f". Discards: {len(board.discards)}" if in_full else ""
        return f"First of two decks: {board.deck_size} left{discards}"
    return f"Last deck: the game ends in {some(board.deck_size + len(board.open), 'card')}"


class MovePrompt(Prompt):
    def preview(self, lines: int) -> Block:
        return explain(self.scene)
