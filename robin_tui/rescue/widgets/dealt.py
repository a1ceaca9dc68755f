"""The morning's bands, as they are turned up."""

from textual.reactive import reactive

from engine.rescue.board import BAND_SIZE, Board
from robin_tui.drawing.spans import Block, Span, aimed, bar, beside, centred, fit, line, width_of
from robin_tui.rescue import cards
from robin_tui.rescue.cards import CardSize
from robin_tui.rescue.widgets.bands import band_so_far
from robin_tui.rescue.widgets.deck import owner_of
from robin_tui.rescue.wording.in_force import knack
from robin_tui.rescue.wording.terms import TRACKERS, of_band
from robin_tui.widgets.breakpoints import REGULAR
from robin_tui.widgets.scenery import in_the_forest
from robin_tui.widgets.view_canvas import ViewCanvas

FULL_TRACKER = 24
ALLIES_FROM = 120
"""The width that five of an ally's cards need."""
OWN_SIZES = (cards.LARGE, cards.TALL, CardSize(15, 11), CardSize(15, 10), CardSize(15, 6))


class DealtBands(ViewCanvas):
    """The player's own five cards as large as they can be, and the allies' if there is room."""

    turned = reactive(BAND_SIZE)

    def paint(self, width: int, height: int) -> Block:
        board = self.view.board
        own = owner_of(self.scene)
        if width < REGULAR:
            return centred(self._in_a_column(board, own, width, height), width, height)
        fitting = (s for s in OWN_SIZES if cards.across(s, width) >= 5 and s.height <= height)
        size = next(fitting, OWN_SIZES[-1])
        picture = self._band(board, own, size)
        inner = 5 * (size.width + 1) - 1
        if height - len(picture) >= 3:
            picture += [[], *self._meters(board, own, inner)]
        if self.pictures and width >= ALLIES_FROM:
            picture += self._allies(board, own, height - len(picture))
        inner = max(map(width_of, picture))
        panel = [fit(line(" ", row), inner + 2) for row in [[], *picture, []]]
        if len(panel) <= height and inner + 2 <= width:
            picture = aimed(panel, "band")
        return in_the_forest(picture, width, height, self.pictures, "dusk")

    def _in_a_column(self, board: Board, seat: int, width: int, height: int) -> Block:
        size = cards.CardSize(width // 2 - 1, 6) if height >= 18 else cards.SMALL
        band = of_band(board.outlaws[seat])
        drawn = [cards.back(size)] * len(band)
        for place, card in enumerate(band[: self.turned + 1]):
            if size == cards.SMALL:
                drawn[place] = cards.draw(card, size, self.pictures)
            else:
                drawn[place] = cards.wide(card, size, self.pictures, knack(board, card))
        return cards.in_rows(drawn, 2)

    def _allies(self, board: Board, own: int, height: int) -> Block:
        """All of their bands, or none."""
        allies = [seat for seat in range(len(board.outlaws)) if seat != own]
        for size in (cards.WIDE, cards.CHIP):
            if len(allies) * (size.height + 1) <= height:
                picture = []
                for seat in allies:
                    picture.append(line(self.seating.names[seat], role="accent bold"))
                    picture += self._band(board, seat, size)
                return picture
        return []

    def _band(self, board: Board, seat: int, size: CardSize) -> Block:
        band = of_band(board.outlaws[seat])
        face_up = [
            cards.draw(card, size, self.pictures, rule=knack(board, card))
            for card in band[: self.turned + 1]
        ]
        backs = [cards.back(size)] * (len(band) - len(face_up))
        return beside(face_up + backs, gap=1)

    def _meters(self, board: Board, seat: int, width: int) -> Block:
        band = band_so_far(board, seat, self.turned)
        each = width // 2
        meters = []
        for name in TRACKERS:
            value = band.value(name)
            label = Span(f"{name.title():>10} {value:>2} ", f"{name} bold")
            meters.append(fit(line(label, bar(value / FULL_TRACKER, each - 16, name)), each))
        return beside([meters[:2], meters[2:]])
