"""The table as plain text, for `print(view)`. Seats count from 1, as in actions."""

from collections.abc import Iterator

from engine.treasure.board import Board
from engine.treasure.cards import Cards


def lines(board: Board, hand: Cards | None) -> Iterator[str]:
    yield f"open: {_names(board.open)}; {board.deck_size} to draw, {board.stock} coins to rob"
    for seat, player in enumerate(board.players):
        parts = [f"score {player.score}", f"holds {player.held}"]
        if player.loose:
            parts.append(f"loose {_names(player.loose)}")
        if player.safe:
            parts.append(f"safe {_names(player.safe)}")
        if seat == board.marian:
            parts.append("with Marian")
        yield f"seat {seat + 1}: {'; '.join(parts)}"
    if board.theft:
        yield f"theft from seat {board.theft.victim + 1}: {_names(board.theft.cards)}"
    if hand is not None:
        yield f"hand: {_names(hand)}"


def _names(cards: Cards) -> str:
    return ", ".join(map(str, cards)) or "none"
