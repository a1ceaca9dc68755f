"""Each band's trackers and tokens, and the cards that they come from."""

from textual.geometry import Size
from textual.reactive import reactive

from engine.rescue.board import BAND_SIZE, Band, Board
from engine.rescue.cards import SKILLS
from engine.rescue.strength import band_on
from engine.team.calls import TokenCall
from robin_tui.drawing.spans import (
    Block,
    Line,
    Span,
    beside,
    centred,
    fit,
    joined,
    line,
    width_of,
    window,
)
from robin_tui.rescue import cards
from robin_tui.rescue.wording.terms import TRACKERS
from robin_tui.session.frame import Scene
from robin_tui.widgets.view_canvas import ViewCanvas

COLUMNS = (*TRACKERS, *SKILLS, "mead")
NAME_WIDTH = 20
TO_CHOOSE = Span(" to choose", "dim")


def band_so_far(board: Board, seat: int, turned: int) -> Band:
    """A band's trackers while only some of its cards lie face up."""
    outlaw = board.outlaws[seat]
    if board.phase == "scheme" and outlaw.leader:  # The bands are not drawn yet.
        share, values = BAND_SIZE / max(BAND_SIZE, len(outlaw.villagers)), {}
        for name in (*TRACKERS, *SKILLS):
            drawn = share * sum(card.value(name) for card in outlaw.villagers)
            values[name] = outlaw.leader.value(name) + round(drawn)
        return Band(**values, mead=board.bands[seat].mead)
    if turned >= BAND_SIZE or not outlaw.leader:
        return board.bands[seat]
    return band_on(board, board.day, outlaw.leader, outlaw.drawn[:turned])


class BandTrackers(ViewCanvas):
    turned = reactive(BAND_SIZE)
    """How many cards of each band count so far."""

    def lines_needed(self, window: Size) -> int:
        return 1 + len(self.view.board.outlaws)

    def paint(self, width: int, height: int) -> Block:
        scene, board = self.scene, self.view.board
        seats = range(len(board.outlaws))
        heading = [Span(f"{name.title():>{len(name) + 1}}", _ink(name)) for name in COLUMNS]
        shown = window(len(seats), height - 1, board.turn.seat)
        room = min(NAME_WIDTH, width - width_of(heading))
        corner = fit(" Cards, on average" if board.phase == "scheme" else "", room, role="dim")
        lines = [line(corner, heading), *(self._line(scene, seats[y], room) for y in shown)]
        if board.phase == "turn" and len(lines) < height and self.app.size.height < 50:
            lines += _company(board, width, height - len(lines))
        return lines

    def _line(self, scene: Scene, seat: int, room: int) -> Line:
        board: Board = scene.view.board
        band, spans = band_so_far(board, seat, self.turned), seat_name(scene, seat, room)
        calls = {
            c.skill: c for c in scene.seating.calls if isinstance(c, TokenCall) and c.seat == seat
        }
        for name in COLUMNS:
            value = band.value(name)
            used = board.phase == "turn" and seat == board.turn.seat and name in board.turn.used
            spent = used or (name in TRACKERS and not _yet_to_play(board, seat))
            role = "dim strike" if used else "dim" if spent or not value else f"{_ink(name)} bold"
            call = calls.get(name) if value else None  # type: ignore[call-overload]
            word = "" if call is None else "mine " if call.mine else "take "
            text = f"{word}{value or ('0' if name in TRACKERS else '·')}"
            spans += fit([Span(text, role)], len(name) + 1, "right")
        return spans


def seat_name(scene: Scene, seat: int, width: int) -> Line:
    board, active = scene.view.board, seat == scene.view.to_act
    renown = f" ★{board.outlaws[seat].renown}" if scene.view.options.traits.rivalry else ""
    note = scene.seating.note(seat)
    name = line(
        Span(scene.names[seat], "accent bold" if active else "bold"),
        Span(f" {note}" if note else "", "dim"),
    )
    pointer = Span("▶" if active else " ", "accent bold")
    return line(pointer, fit(name, width - 1 - len(renown)), Span(renown, "accent bold"))


def _ink(name: str) -> str:
    return "skill" if name in SKILLS else "jolliness" if name == "mead" else name


def _yet_to_play(board: Board, seat: int) -> bool:
    count = len(board.outlaws)
    order = (seat - board.starter) % count >= (board.turn.seat - board.starter) % count
    return order or board.phase not in ("turn", "ruse")


def _company(board: Board, width: int, height: int) -> Block:
    """The active band, as far as spare lines allow."""
    outlaw = board.outlaws[board.turn.seat]
    band = [card for card in (outlaw.leader, *outlaw.drawn) if card]
    if height >= 3:
        lines = [cards.in_a_line(card, width // 2 - 1) for card in band]
        return [line(" ", row) for row in beside([lines[:3], lines[3:]])]
    names = (Span(card.name, "leader" if card.kind == "leader" else "dim") for card in band)
    return [line(" ", joined(names, ", "))]


class BandCards(ViewCanvas):
    """The cards of the band whose turn it is."""

    def paint(self, width: int, height: int) -> Block:
        board: Board = self.view.board
        outlaw = board.outlaws[board.turn.seat if board.phase != "starter" else board.starter]
        band = [card for card in (outlaw.leader, *outlaw.drawn) if card]
        return [line(" ", row) for row in cards.spread(band, width - 1, self.pictures)]


class Leaders(ViewCanvas):
    """Who leads each band so far, on one line, with each rival's renown."""

    def paint(self, width: int, height: int) -> Block:
        board, scene = self.view.board, self.scene
        each = min(36, width // len(board.outlaws))
        seats = []
        for seat, outlaw in enumerate(board.outlaws):
            leader = Span(f" {outlaw.leader.name}", "leader") if outlaw.leader else TO_CHOOSE
            seats.append([seat_name(scene, seat, min(each, 18)), fit(leader, each)])
        return centred(beside(seats), width)[:height]
