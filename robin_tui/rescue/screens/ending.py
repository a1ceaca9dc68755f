"""The end of a campaign."""

from textual.geometry import Size

from engine.rescue.ballads import greenwood
from engine.rescue.board import Board
from engine.rescue.view import RescueView
from robin_tui.drawing.spans import (
    Block,
    Line,
    Span,
    beside,
    fit,
    framed,
    joined,
    line,
    padded,
    width_of,
    wrap,
)
from robin_tui.rescue import cards
from robin_tui.rescue.portraits import face, portrait
from robin_tui.rescue.scoring import last_band
from robin_tui.rescue.screens.book import aim_line
from robin_tui.screens.ending import EndingScreen
from robin_tui.session.base import Session
from robin_tui.session.frame import Frame
from robin_tui.widgets.breakpoints import REGULAR, TOWERING, VAST
from robin_tui.widgets.scorecard import LABEL_WIDTH, WIDEST, Passage, is_roomy

ACROSS = 3


class LastBands(Passage):
    """Who stormed the castle: a line for each band, or their faces where there is room."""

    def passage(self, window: Size) -> Block:
        board: Board = self.view.board
        seats = range(len(board.outlaws))
        if window.width < REGULAR:
            return [row for seat in seats for row in self._stacked(seat, window.width - 2)]
        if not is_roomy(window) or not self.pictures:
            return [self._in_a_line(seat, min(window.width - 2, WIDEST)) for seat in seats]
        large = window.width >= VAST and window.height >= TOWERING
        if len(seats) > ACROSS and not large:
            return [self._in_a_line(seat, min(window.width - 6, WIDEST - 4)) for seat in seats]
        bands = [self._with_faces(seat, large) for seat in seats]
        rows = (
            beside(bands[at : at + ACROSS], gap=6 if large else 4)
            for at in range(0, len(bands), ACROSS)
        )
        return [fit(spans, window.width, "centre") for row in rows for spans in (line(), *row)]

    def _in_a_line(self, seat: int, width: int) -> Line:
        board: Board = self.view.board
        leader = board.outlaws[seat].leader
        assert leader is not None
        values = joined(cards.brings(last_band(board, seat), short=width < 100))
        who = line(
            fit(self._player(seat), LABEL_WIDTH - 1), " ", fit(leader.name, 14, role="leader")
        )
        return fit(line(who, self._renown(seat), " ", values), width)

    def _stacked(self, seat: int, width: int) -> Block:
        values = joined(cards.brings(last_band(self.view.board, seat), short=True))
        rows = [self._title(seat), *(line("  ", row) for row in wrap(values, width - 2))]
        return [fit(row, width) for row in rows]

    def _title(self, seat: int) -> Line:
        leader = self.view.board.outlaws[seat].leader
        return line(self._player(seat), Span(f" as {leader.name}", "leader"), self._renown(seat))

    def _with_faces(self, seat: int, large: bool) -> Block:
        outlaw = self.view.board.outlaws[seat]
        people = (outlaw.leader, *outlaw.drawn)
        if large:
            faces = [[*portrait(card), *_caption(card.name)] for card in people]
            width = 54
        else:
            faces = [face(card) for card in people]
            width = 34
        values = padded(cards.listed(last_band(self.view.board, seat), width, 2), 2)
        centred = [fit(row, width, "centre") for row in (self._title(seat), *values)]
        return [centred[0], *beside(faces, gap=1), *centred[1:]]

    def _player(self, seat: int) -> Span:
        return Span(self.seating.names[seat], "bold")

    def _renown(self, seat: int) -> Span:
        board: Board = self.view.board
        if not self.view.options.traits.rivalry or board.outcome is None:
            return Span("")
        star = "★" if seat in board.outcome.winners else " "
        return Span(f" {star}{board.outlaws[seat].renown:2} renown", "accent bold")


class Epilogue(Passage):
    """How a ballad's story ends, its goal and flourish, and the companion whom it has won."""

    def passage(self, window: Size) -> Block:
        report = self.seating.report
        if report is None:
            return []
        width = min(window.width - 2, WIDEST)
        roomy = is_roomy(window)
        if roomy:
            width -= 4
        won = greenwood.content().companion(report.companion) if report.companion else None
        picture = portrait(won, roomy) if won and self.pictures else []
        room = width - width_of(picture[0]) - 2 if picture else width
        story = line(report.card.story, role="italic")
        aims = [aim_line(aim.label, aim.sentence, aim.done, "✗") for aim in report.card.aims]
        news = line(" ".join(report.news), role="good bold")
        if window.width < REGULAR:
            rows = [row for part in (story, *aims) for row in wrap(part, width)]
            rows += beside([picture, wrap(news, room)], gap=2)
        else:
            gap = [line()] if roomy else []
            words = [row for part in (*aims, news) for row in wrap(part, room)]
            rows = beside([picture, [*wrap(story, room), *gap, *words]], gap=2)
        if roomy:
            return framed(rows, width + 4, role="accent")
        return [fit(row, width) for row in (line(), *rows, line())]


def campaign_ending(session: Session, frame: Frame) -> EndingScreen:
    assert isinstance(frame.view, RescueView)
    board = frame.view.board
    if board.ballad and board.outcome:
        landscape = "camp" if board.outcome.winners else "defeat"
        return EndingScreen(session, frame, landscape, LastBands(), Epilogue())
    landscape = "victory" if board.robin_free else "defeat"
    return EndingScreen(session, frame, landscape, LastBands())


def _caption(name: str) -> Block:
    if len(name) > 10:
        name = "- ".join(name.rsplit("-", 1))
    return [fit(row, 10, "centre") for row in padded(wrap(name, 10), 2)]
