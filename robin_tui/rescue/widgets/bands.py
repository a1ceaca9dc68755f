"""The band whose turn it is, and a line for each of the others."""

from collections.abc import Iterable, Iterator
from math import ceil

from textual.geometry import Size
from textual.reactive import reactive

from engine.rescue.bets import ATTRIBUTE_OF, OPENINGS
from engine.rescue.board import BAND_SIZE, Band, Board
from engine.rescue.cards import ATTRIBUTES, SKILLS
from engine.rescue.orders import yet_to_attack
from engine.rescue.strength import band_on
from engine.rescue.view import RescueView
from engine.team.calls import TokenCall
from robin_tui.drawing.spans import (
    Block,
    Line,
    Span,
    aimed,
    beside,
    centred,
    clip,
    fit,
    joined,
    line,
    width_of,
)
from robin_tui.rescue import cards
from robin_tui.rescue.wording import sums
from robin_tui.rescue.wording.in_force import knack
from robin_tui.rescue.wording.terms import TRACKERS, colour, counted, of_band
from robin_tui.session.frame import Scene
from robin_tui.session.presenter import Look
from robin_tui.widgets.breakpoints import REGULAR
from robin_tui.widgets.prompt import CURSOR
from robin_tui.widgets.view_canvas import AimCanvas, ViewCanvas

TOKENS = (*SKILLS, "mead")
SHORT = {"cookery": "Cook", "scouting": "Scout", "prayer": "Pray", "mead": "Mead"}
LONGEST_NAME = 16
TO_CHOOSE = Span(" to choose", "dim")


def active_seat(board: Board) -> int:
    return board.starter if board.phase in ("scheme", "starter") else board.turn.seat


def band_so_far(board: Board, seat: int, turned: int = BAND_SIZE) -> Band:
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


def seat_name(scene: Scene, seat: int, width: int = LONGEST_NAME) -> Line:
    """With a rival's renown, and a word such as "away"."""
    after = []
    if note := scene.seating.notes.get(seat):
        after.append(Span(f" {note}", "dim"))
    if scene.view.options.traits.rivalry:
        after.append(Span(f" ★{scene.view.board.outlaws[seat].renown}", "accent bold"))
    role = "accent bold" if seat == scene.view.to_act else "bold"
    return clip(Span(scene.names[seat], role), max(4, width - width_of(after))) + after


def _tokens(scene: Scene, seat: int, band: Band, short: bool = False) -> list[Line]:
    called = {
        str(call.skill): " (kept)" if call.mine else " (offered)"
        for call in scene.seating.calls
        if isinstance(call, TokenCall) and call.seat == seat
    }
    tokens = []
    for name in TOKENS:
        if count := band.value(name):
            text = counted(name, count) + called.get(name, "")
            if short:
                text = counted(SHORT[name], count).replace(" ", "")
            tokens.append([Span(text, cards.ink_of(name))])
    return tokens


def _gains(view: RescueView, seat: int, name: str) -> list[sums.Term]:
    return sums.gains(view.board, seat, name) if view.board.outlaws[seat].drawn else []


def _first_that_fits(ways: Iterable[Line], width: int) -> Line:
    """Or else the last, cut short."""
    way: Line = []
    for way in ways:
        if width_of(way) <= width:
            break
    return clip(way, width)


class OwnBand(AimCanvas):
    """Its figures are where the cursor chooses an attack. Under them is the selected one's sum."""

    def paint(self, width: int, height: int) -> Block:
        scene = self.scene
        seat = active_seat(self.view.board)
        band = band_so_far(self.view.board, seat)
        tokens = [joined(_tokens(scene, seat, band, short), "  ") for short in (False, True)]
        name = line(" ", seat_name(scene, seat), " ")
        if self.view.board.phase == "scheme":
            name.append(Span("on average ", "dim"))
        if self.screen.outer_size.width < REGULAR:
            below = [line(name, " ", each) for each in tokens]
            return [*self._buttons(seat, band, width), _first_that_fits(below, width)][:height]
        if self.touch:
            rest = [name, _first_that_fits(tokens, width - 50)]
            return beside([self._buttons(seat, band, 48), rest], gap=1)
        ways = self._ways(name, seat, band, tokens)
        return [_first_that_fits(ways, width), clip(self._sum(seat), width)][:height]

    def _ways(self, name: Line, seat: int, band: Band, tokens: list[Line]) -> Iterator[Line]:
        """From the fullest to the shortest."""
        in_full, in_short = tokens
        yield line(name, self._figures(seat, band, "  ", "in full"), "  ", in_full)
        tight = self._figures(seat, band, "", "in full")
        yield line(name, tight, "  ", in_full)
        yield line(name, tight, "  ", in_short)
        yield line(name, self._figures(seat, band, "", "in short"), "  ", in_short)
        yield line(self._figures(seat, band, "", ""), in_short)

    def _is_selected(self, name: str) -> bool:
        option = self.aim.option
        return name in (option.id, ATTRIBUTE_OF.get(type(option.action)))  # type: ignore[arg-type]

    def _role(self, name: str) -> str:
        board: Board = self.view.board
        if self._is_selected(name):
            return CURSOR
        if board.phase == "turn" and name in board.turn.used:
            return "dim strike on_band"
        return f"{name} bold on_band"

    def _target(self, name: str) -> object:
        if name in OPENINGS:
            return OPENINGS[name](self.aim.row or 0)
        return next((tab for tab in self.aim.tabs if tab.id == name), None)

    def _label(self, name: str) -> str:
        board: Board = self.view.board
        if self._is_selected(name):
            return f"▶{name.title()}"
        used = board.phase == "turn" and name in board.turn.used
        return f"{'✗' if used else ' '}{name.title()}"

    def _figures(self, seat: int, band: Band, gap: str, gains: str) -> Line:
        parts = []
        for name in TRACKERS:
            text = f"{self._label(name)} {band.value(name)} "
            spans = [Span(text, self._role(name), self._target(name))]
            for why, amount in self._gains(seat, name) if gains else ():
                said = f"{amount} {why}" if gains == "in full" else f"{amount} extra"
                spans.append(Span(f"({said}) ", "dim on_band"))
            parts.append(spans)
        return joined(parts, gap)

    def _gains(self, seat: int, name: str) -> list[sums.Term]:
        return self.per_view(_gains, seat, name)

    def _buttons(self, seat: int, band: Band, width: int) -> Block:
        buttons = []
        for name in TRACKERS:
            added = sum(amount for _, amount in self._gains(seat, name))
            value = str(band.value(name)) + (f" ({added:+})" if added else "")
            size = (width + 1) // len(TRACKERS) - 1
            rows = [
                fit(text, size, "centre", role=self._role(name))
                for text in (self._label(name), value)
            ]
            buttons.append(aimed(rows, self._target(name)))
        return beside(buttons, gap=1)

    def _sum(self, seat: int) -> Line:
        """Or who is in the band, if there is nothing to add up."""
        board: Board = self.view.board
        names = self.seating.names
        for name in filter(self._is_selected, TRACKERS):
            if ":" in (text := sums.sum_of(self.view, seat, name, names)):
                return line(" ", colour(text))
        if self.screen.query_one(BandCards).display:
            return []
        band = of_band(board.outlaws[seat])
        members = (Span(card.name, "leader" if card.kind == "leader" else "dim") for card in band)
        return line(" ", joined(members, Span(", ", "dim")))


class BandCards(ViewCanvas):
    """The cards of the band whose turn it is."""

    def paint(self, width: int, height: int) -> Block:
        board: Board = self.view.board
        band = of_band(board.outlaws[active_seat(board)])
        size = cards.CardSize(min(28, width // 5 - 1), 9 if height >= 9 and width >= 140 else 6)
        drawn = (cards.wide(card, size, self.pictures, knack(board, card)) for card in band)
        return beside([[[]], *drawn], gap=1)


class Allies(ViewCanvas):
    """Those who have yet to attack, in order, and then those who have. None is ever left out."""

    target = Look("n")

    def seats(self) -> list[int]:
        board: Board = self.view.board
        count = len(board.outlaws)
        return [(active_seat(board) + step) % count for step in range(1, count)]

    def lines_needed(self, window: Size) -> int:
        return len(self.seats())

    def paint(self, width: int, height: int) -> Block:
        seats = self.seats()
        if not seats or not height:
            return []
        columns = ceil(len(seats) / height)
        each = width // columns
        ways = list(zip(*map(self._ways, seats), strict=True))
        best = next((way for way in ways if max(map(width_of, way)) <= each), ways[-1])
        if height == 1 and best is ways[-1]:  # Whoever is next matters most.
            return [clip(joined([ways[-2][0], *best[1:]], ""), width)]
        lines = [fit(words, each) for words in best]
        return [line(*lines[first : first + columns]) for first in range(0, len(seats), columns)]

    def band_of(self, seat: int) -> Band:
        return band_so_far(self.view.board, seat)

    def place_of(self, seat: int) -> str:
        board: Board = self.view.board
        if board.phase not in ("turn", "ruse"):
            return ""
        if not yet_to_attack(board, seat):
            return "Done"
        return "Next" if seat == board.next_to_attack else "Then"

    def _ways(self, seat: int) -> list[Line]:
        """From the fullest to the shortest."""
        scene = self.scene
        band = self.band_of(seat)
        place = self.place_of(seat)
        longest = max(width_of(seat_name(scene, other)) for other in self.seats())
        lead = line(Span(f" {place} ", "dim"), fit(seat_name(scene, seat), longest))
        brief = line(Span(" ✓" if place == "Done" else " ", "dim"), seat_name(scene, seat, 8))
        shown: tuple[str, ...] = TRACKERS if band.jolliness else ATTRIBUTES
        if place == "Done":
            shown = ()
        full = [[Span(f"{name.title()} {band.value(name)}", name)] for name in shown]
        short = [[Span(f"{name[0].upper()}{band.value(name)}", name)] for name in shown]
        return [
            joined([lead, *full, *_tokens(scene, seat, band)], "  "),
            joined([lead, *full, *_tokens(scene, seat, band)]),
            joined([lead, *full, *_tokens(scene, seat, band, short=True)]),
            joined([lead, *short, *_tokens(scene, seat, band)]),
            joined([brief, *short, *_tokens(scene, seat, band, short=True)]),
            joined([brief, *short]),
            brief,
        ]


class BandTrackers(Allies):
    """Every band, counting up as its cards are turned."""

    turned = reactive(BAND_SIZE)

    def seats(self) -> list[int]:
        return list(range(len(self.view.board.outlaws)))

    def band_of(self, seat: int) -> Band:
        return band_so_far(self.view.board, seat, self.turned)

    def place_of(self, seat: int) -> str:
        return ""


class Leaders(ViewCanvas):
    """Who leads each band so far, with each rival's renown."""

    def paint(self, width: int, height: int) -> Block:
        board = self.view.board
        scene = self.scene
        each = min(36, width // len(board.outlaws))
        seats = []
        for seat, outlaw in enumerate(board.outlaws):
            leader = Span(f" {outlaw.leader.name}", "leader") if outlaw.leader else TO_CHOOSE
            pointer = Span("▶" if seat == self.view.to_act else " ", "accent bold")
            seats.append([line(pointer, seat_name(scene, seat, each - 1)), fit(leader, each)])
        return centred(beside(seats), width)[:height]
