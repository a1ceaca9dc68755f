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
        share = BAND_SIZE / max(BAND_SIZE, len(outlaw.villagers))
        values = {}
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
        scene = self.scene
        board = self.view.board
        heading = [Span(f" {name.title()}", cards.ink_of(name)) for name in COLUMNS]
        room = min(NAME_WIDTH, width - width_of(heading))
        corner = fit(" Cards, on average" if board.phase == "scheme" else "", room, role="dim")
        lines = [line(corner, heading)]
        for seat in window(len(board.outlaws), height - 1, board.turn.seat):
            lines.append(self._line(scene, seat, room))
        if board.phase == "turn" and len(lines) < height and not self._cards_are_shown():
            lines += _company(board, width, height - len(lines))
        return lines

    def _cards_are_shown(self) -> bool:
        return any(isinstance(other, BandCards) and other.display for other in self.siblings)

    def _line(self, scene: Scene, seat: int, room: int) -> Line:
        board: Board = scene.view.board
        band = band_so_far(board, seat, self.turned)
        called: dict[str, str] = {
            call.skill: "mine" if call.mine else "take"
            for call in scene.seating.calls
            if isinstance(call, TokenCall) and call.seat == seat
        }
        spans = seat_name(scene, seat, room)
        for name in COLUMNS:
            value = band.value(name)
            text = str(value)
            if value and name in called:
                text = f"{called[name]} {value}"
            elif not value and name not in TRACKERS:
                text = "·"
            spans += fit(Span(text, _role(board, seat, name, value)), len(name) + 1, "right")
        return spans


def seat_name(scene: Scene, seat: int, width: int) -> Line:
    if seat == scene.view.to_act:
        pointer = "▶"
        name = line(scene.names[seat], role="accent bold")
    else:
        pointer = " "
        name = line(scene.names[seat], role="bold")
    if note := scene.seating.note(seat):
        name.append(Span(f" {note}", "dim"))
    renown = ""
    if scene.view.options.traits.rivalry:
        renown = f" ★{scene.view.board.outlaws[seat].renown}"
    return line(pointer, fit(name, width - 1 - len(renown)), renown, role="accent bold")


def _role(board: Board, seat: int, name: str, value: int) -> str:
    if board.phase == "turn" and seat == board.turn.seat and name in board.turn.used:
        return "dim strike"
    if not value or (name in TRACKERS and not _yet_to_play(board, seat)):
        return "dim"
    return f"{cards.ink_of(name)} bold"


def _yet_to_play(board: Board, seat: int) -> bool:
    count = len(board.outlaws)
    order = (seat - board.starter) % count >= (board.turn.seat - board.starter) % count
    return order or board.phase not in ("turn", "ruse")


def _company(board: Board, width: int, height: int) -> Block:
    """The active band, as far as spare lines allow."""
    band = cards.of_band(board.outlaws[board.turn.seat])
    if height >= 3:
        lines = [cards.in_a_line(card, width // 2 - 1) for card in band]
        return [line(" ", row) for row in beside([lines[:3], lines[3:]])]
    names = (Span(card.name, "leader" if card.kind == "leader" else "dim") for card in band)
    return [line(" ", joined(names, ", "))]


class BandCards(ViewCanvas):
    """The cards of the band whose turn it is."""

    def paint(self, width: int, height: int) -> Block:
        board: Board = self.view.board
        seat = board.starter if board.phase == "starter" else board.turn.seat
        band = cards.of_band(board.outlaws[seat])
        return [line(" ", row) for row in cards.spread(band, width - 1, self.pictures)]


class Leaders(ViewCanvas):
    """Who leads each band so far, on one line, with each rival's renown."""

    def paint(self, width: int, height: int) -> Block:
        board = self.view.board
        scene = self.scene
        each = min(36, width // len(board.outlaws))
        seats = []
        for seat, outlaw in enumerate(board.outlaws):
            leader = Span(f" {outlaw.leader.name}", "leader") if outlaw.leader else TO_CHOOSE
            seats.append([seat_name(scene, seat, min(each, 18)), fit(leader, each)])
        return centred(beside(seats), width)[:height]
