"""The middle of the table: the deck, the open cards, the discards and the Sheriff's coins."""

from engine.treasure import actions as do
from engine.treasure.board import OPEN_CARDS, Board
from engine.treasure.cards import KINDS, Card
from engine.treasure.events import Robbed
from robin_tui.drawing.spans import Block, Span, aimed, beside, centred, fit, joined, line
from robin_tui.treasure import pictures
from robin_tui.treasure.pictures import SMALL, PictureSize
from robin_tui.treasure.spotting import completes
from robin_tui.treasure.widgets.card import card_back, card_face, largest, place
from robin_tui.treasure.wording.log import SUITS, colour, short
from robin_tui.widgets.breakpoints import is_narrow
from robin_tui.widgets.view_canvas import AimCanvas


class Market(AimCanvas):
    """What an open card would complete is said under it, or at the side if the cards are small."""

    def paint(self, width: int, height: int) -> Block:
        board: Board = self.view.board
        size = largest(OPEN_CARDS + 1, width - (4 if is_narrow(self) else 8), height - 1)
        if board.deck_size:
            deck = card_back(size, self.pictures, "Deck", str(board.deck_size))
        else:
            deck = place(size, "Deck", "0")
        cards = beside((self._open_card(index, size) for index in range(OPEN_CARDS)), gap=1)
        if is_narrow(self):
            return centred(beside([deck, cards], gap=2), width, height)
        if size == SMALL:
            side = (width - OPEN_CARDS * (size.width + 3)) // 2 - 2
            left = beside([_legend(), deck], gap=4)
            parts = [[fit(row, side, "right") for row in left], cards, self._notes(side)]
            return centred(beside(parts, gap=2), width, height)
        parts = [deck, cards]
        if width >= 5 * (size.width + 5):
            parts.append(self._discards(size))
        if self.pictures and width >= 116 and height >= 10:
            parts.insert(0, self._sheriff())
        return centred(beside(parts, gap=4 if width < 126 else 6), width, height)

    def _open_card(self, index: int, size: PictureSize) -> Block:
        board: Board = self.view.board
        if index >= len(board.open):
            return place(size)
        card = board.open[index]
        lit = self.aim.option.action == do.Take(card) and board.open.index(card) == index
        picture = list(card_face(card, size, self.pictures, lit))
        if size != SMALL:
            made = joined(self._made(card, brief=True), ", ")
            picture.append(fit(made, size.width + 2, "centre"))
        elif is_narrow(self):
            words = [span._replace(text=span.text.split()[0]) for span in self._made(card)]
            picture.append(fit(joined(words), size.width + 2, "centre"))
        return aimed(picture, do.Take(card))

    def _made(self, card: Card, brief: bool = False) -> list[Span]:
        """The run and the set that taking the card would complete."""
        run, three = completes(self.view.hand, card)
        made = []
        if run:
            made.append(Span(f"run {'-'.join(str(each.value) for each in run)}", "good bold"))
        if three:
            made.append(Span("set" if run and brief else f"set of {card.value}s", "skill bold"))
        return made

    def _notes(self, width: int) -> Block:
        notes = [
            line(colour(short([card])), ": ", joined(made, ", "))
            for card in dict.fromkeys(self.view.board.open)
            if (made := self._made(card))
        ]
        return [fit(note, width) for note in ([], *notes)]

    def _discards(self, size: PictureSize) -> Block:
        discards = self.view.board.discards
        counts = [
            Span(f"{SUITS[kind]} {sum(card.kind == kind for card in discards):2}", kind)
            for kind in KINDS
        ]
        return place(size, "Discards", str(len(discards)), counts)

    def _sheriff(self) -> Block:
        purse = fit(f"{self.view.board.stock or 'No'} coins left", 16, "centre", role="gold")
        cry = []
        if any(isinstance(event, Robbed) for event in self.view.events):
            cry = fit(" Robbed! ", 16, "centre", role="bad bold")
        return [*pictures.sheriff(), purse, cry]


def _legend() -> Block:
    return [[], *(line(f"{SUITS[kind]} {kind.title()}", role=kind) for kind in KINDS)]
