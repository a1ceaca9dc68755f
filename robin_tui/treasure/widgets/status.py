"""The line above the table, and the box below it."""

from engine.treasure.board import Board
from robin_tui.drawing.spans import Block, Line, Span
from robin_tui.text.words import counted, some
from robin_tui.treasure.wording.previews import explain
from robin_tui.widgets.bars import StatusBar
from robin_tui.widgets.breakpoints import is_narrow
from robin_tui.widgets.prompt import Prompt


class TurnBar(StatusBar):
    def status(self) -> tuple[Line, Line]:
        board: Board = self.view.board
        caption = self.seating.caption
        if is_narrow(self):
            turn = Span(f" Turn {board.turn}  ", "bold")
            return [turn, _in_brief(board)], [Span(f"Stock {board.stock}", "gold")]
        left = [Span(f" Turn {board.turn}   ", "bold"), _how_near_the_end(board, not caption)]
        right = [Span(f"Coin stock {board.stock} ", "gold")]
        if caption:
            right.insert(0, Span(f"  {caption}   ", "dim"))
        return left, right


def _how_near_the_end(board: Board, in_full: bool) -> Span:
    if board.second_deck is not None:
        left = board.deck_size + len(board.open)
        if not left:
            return Span("Last turn: no card is left", "bad bold")
        return Span(f"Last deck: the game ends in {some(left, 'card')}", "bad bold")
    text = f"First of two decks: {board.deck_size} left"
    if in_full:
        text += f". Discards: {len(board.discards)}"
    return Span(text)


def _in_brief(board: Board) -> Span:
    if board.second_deck is None:
        return Span("Deck 1 of 2")
    left = board.deck_size + len(board.open)
    return Span(f"Last {counted(left, 'card')}" if left else "Last turn", "bad bold")


class MovePrompt(Prompt):
    def preview(self, lines: int) -> Block:
        return explain(self.scene)
