"""The morning's bands, as they are turned up."""

from textual.reactive import reactive

from engine.rescue.board import BAND_SIZE, Board
from robin_tui.drawing.spans import Block, Span, aimed, bar, beside, fit, line, width_of
from robin_tui.rescue import cards
from robin_tui.rescue.cards import CardSize
from robin_tui.rescue.widgets.deck import owner_of
from robin_tui.rescue.widgets.trackers import band_so_far
from robin_tui.rescue.wording.terms import TRACKERS
from robin_tui.widgets.scenery import in_the_forest
from robin_tui.widgets.view_canvas import ViewCanvas

FULL_TRACKER = 24
OWN_SIZES = (cards.LARGE, cards.TALL, CardSize(15, 11), CardSize(15, 10), CardSize(15, 6))


class DealtBands(ViewCanvas):
    """The player's own five cards as large as they can be, and the allies' if there is room."""

    turned = reactive(BAND_SIZE)

    def paint(self, width: int, height: int) -> Block:
        board, own = self.view.board, owner_of(self.scene)
        fitting = (s for s in OWN_SIZES if cards.across(s, width) >= 5 and s.height <= height)
        size = next(fitting, OWN_SIZES[-1])
        picture = self._band(board, own, size)
        inner = 5 * (size.width + 1) - 1
        if height - len(picture) >= 3:
            picture += [[], *self._meters(board, own, inner)]
        allies = [seat for seat in range(len(board.outlaws)) if seat != own]
        for small in (cards.WIDE, cards.CHIP) if self.pictures and width >= 120 else ():
            if len(picture) + len(allies) * (small.height + 1) <= height:
                for seat in allies:
                    picture += [
                        line(self.seating.names[seat], role="accent bold"),
                        *self._band(board, seat, small),
                    ]
                break
        inner = max(map(width_of, picture))
        panel = [fit(line(" ", row), inner + 2) for row in [[], *picture, []]]
        roomy = len(panel) <= height and inner + 2 <= width
        return in_the_forest(
            aimed(panel, "band") if roomy else picture, width, height, self.pictures, "dusk"
        )

    def _band(self, board: Board, seat: int, size: CardSize) -> Block:
        outlaw = board.outlaws[seat]
        band = [card for card in (outlaw.leader, *outlaw.drawn) if card]
        return beside(
            (
                cards.draw(card, size, self.pictures) if x <= self.turned else cards.back(size)
                for x, card in enumerate(band)
            ),
            gap=1,
        )

    def _meters(self, board: Board, seat: int, width: int) -> Block:
        band, each = band_so_far(board, seat, self.turned), width // 2
        meters = [
            fit(
                line(
                    Span(f"{name.title():>10} {band.value(name):>2} ", f"{name} bold"),
                    bar(min(1, band.value(name) / FULL_TRACKER), each - 16, name),
                ),
                each,
            )
            for name in TRACKERS
        ]
        return beside([meters[:2], meters[2:]])
