"""The middle of the table: the deck, the open cards, the discards and the Sheriff's coins."""

from engine.treasure import actions as do
from engine.treasure.board import OPEN_CARDS, Board
from robin_tui.drawing.spans import Block, Line, Span, aimed, beside, centred, fit, joined
from robin_tui.treasure import pictures
from robin_tui.treasure.pictures import SMALL, Size
from robin_tui.treasure.spotting import completes
from robin_tui.treasure.widgets.card import card_back, card_face, empty_place, largest
from robin_tui.widgets.canvas import AimCanvas
from robin_tui.words import some

NOTE_WIDTH = 14
"""Beside a small card."""


class Market(AimCanvas):
    def paint(self, width: int, height: int) -> Block:
        board: Board = self.view.board
        size = largest(OPEN_CARDS + 1, width - 8, height - 1)
        count = str(board.deck_size)
        deck = card_back(size, self.pictures, "Deck", count)
        parts = [deck if board.deck_size else empty_place(size, "Deck", count)]
        parts += [self._open_card(index, size) for index in range(OPEN_CARDS)]
        if size != SMALL and width >= 5 * (size.width + 4):
            parts.append(self._discards(size))
        if self.pictures and width >= 116 and height >= 9:
            parts.insert(0, self._sheriff())
        return centred(beside(parts, gap=2 if width < 126 else 4), width, height)

    def _open_card(self, index: int, size: Size) -> Block:
        board: Board = self.view.board
        if index >= len(board.open):
            return _noted(empty_place(size), [], size)
        card = board.open[index]
        lit = self.aim.option.action == do.Take(card) and board.open.index(card) == index
        run, three = completes(self.view.hand, card)
        notes = [Span(f"run {'-'.join(str(c.value) for c in run)}", "good bold")] if run else []
        if three:
            notes.append(
                Span("set" if run and size != SMALL else f"set of {card.value}s", "skill bold")
            )
        return aimed(_noted(card_face(card, size, self.pictures, lit), notes, size), do.Take(card))

    def _discards(self, size: Size) -> Block:
        return empty_place(size, "Discards", str(len(self.view.board.discards)))

    def _sheriff(self) -> Block:
        purse = fit(some(self.view.board.stock, "coin") + " left", 16, "centre", role="gold")
        return [*pictures.sheriff(), purse]


def _noted(card: Block, notes: list[Span], size: Size) -> Block:
    """What an open card would complete stands beside a small one, and under a larger."""
    if size != SMALL:
        return [*card, fit(joined(notes, ", "), size.width + 2, "centre")]
    lines: list[Line] = [[], *([Span(f" ◀ {note.text}", note.role)] for note in notes)]
    return beside([card, [fit(note, NOTE_WIDTH) for note in lines]])
