"""The table and the piles in sentences."""

from collections import Counter

from engine.treasure.board import Board
from engine.treasure.cards import KINDS, Cards
from engine.treasure.view import TreasureView
from robin_tui.session.presenter import Names
from robin_tui.text.words import listed, number, some
from robin_tui.treasure.wording.log import spelt, three


def describe(view: TreasureView, names: Names) -> list[str]:
    """Each line changes only when its subject does."""
    board = view.board
    lines = [_deck(board), f"The Sheriff has {some(board.stock, 'coin')}."]
    lines += [_hideout(board, seat, names) for seat in range(len(board.players))]
    if board.theft:
        victim = names[board.theft.victim]
        lines.append(f"{names[board.active]} plays {three(board.theft.cards)} against {victim}.")
    if view.hand:
        lines.append(f"Your hand: {spelt(view.hand)}.")
    if board.open and board.phase == "take":
        lines.append(f"Open: {spelt(board.open)}.")
    return lines


def _deck(board: Board) -> str:
    if board.second_deck is None:
        return f"The first of two decks has {some(board.deck_size, 'card')} left."
    return f"Last deck: the game ends in {some(board.deck_size + len(board.open), 'card')}."


def _hideout(board: Board, seat: int, names: Names) -> str:
    player = board.players[seat]
    parts = [f"{names[seat]} has {some(player.score, 'point')}."]
    if player.loose:
        protected = "With Maid Marian" if seat == board.marian else "Can be stolen"
        parts.append(f"{protected}: {spelt(player.loose)}.")
    elif seat == board.marian:
        parts.append("Maid Marian is there.")
    if player.safe:
        parts.append(f"Safe: {spelt(player.safe)}.")
    return " ".join(parts)


def discards(view: TreasureView, names: Names) -> list[str]:
    return _counts("The discard pile has", view.board.discards)


def unseen(view: TreasureView, names: Names) -> list[str]:
    return _counts(
        "In the deck, or unseen in a hand:", view.unplaced() + (view.board.second_deck or ())
    )


def _counts(opening: str, cards: Cards) -> list[str]:
    lines = [f"{opening} {some(len(cards), 'card')}."]
    for kind in KINDS:
        counts = Counter(card.value for card in cards if card.kind == kind)
        values = (f"{number(n)} of value {value}" for value, n in sorted(counts.items()))
        if counts:
            lines.append(f"{kind.title()}: {listed(values)}.")
    return lines


def hands(view: TreasureView, names: Names) -> list[str]:
    lines = []
    for name, player in zip(names, view.board.players, strict=True):
        line = f"{name} has {some(player.held, 'card')} and {some(player.coins, 'coin')}."
        if player.known:
            line += f" Seen going into that hand: {spelt(player.known)}."
        lines.append(line)
    return lines
