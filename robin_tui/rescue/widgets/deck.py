"""A player's deck, and what a choice would do to their best four and to the team's prospects."""

from collections.abc import Collection
from math import ceil

from textual.geometry import Size
from textual.reactive import reactive

from engine.rescue import actions as do
from engine.rescue import forecast
from engine.rescue.board import Bidding, Board, Cards
from engine.rescue.cards import SKILLS
from engine.rescue.forecast import Forecast
from engine.rescue.rules.days import named
from engine.rescue.variants.rivals import Auction
from robin_tui.drawing.spans import (
    Block,
    Line,
    Span,
    beside,
    centred,
    clip,
    fit,
    joined,
    line,
    width_of,
)
from robin_tui.rescue import cards
from robin_tui.rescue.options import cards_on_offer
from robin_tui.rescue.wording.forecast import castle, course, standing
from robin_tui.rescue.wording.terms import TRACKERS, worth
from robin_tui.session.frame import Scene
from robin_tui.widgets.view_canvas import AimCanvas, ViewCanvas

CARD_ROWS = 3
NAME_ROWS = 7


def owner_of(scene: Scene) -> int:
    """Whose deck is on the table: the viewer's, or else that of whoever is choosing."""
    board = scene.view.board
    viewer = scene.seating.own_seat
    if viewer is None:
        viewer = scene.view.seat
    seats = (viewer, board.to_act, board.starter)
    return next(int(seat) for seat in seats if seat is not None and seat < len(board.outlaws))


class Deck(ViewCanvas):
    """One player's villagers, with the best four first."""

    def _deck(self) -> Cards:
        outlaw = self.view.board.outlaws[owner_of(self.scene)]
        return tuple(sorted(outlaw.villagers, key=worth))

    def lines_needed(self, window: Size) -> int:
        count = len(self._deck())
        if size := self._card_size(window.width):
            return ceil(count / cards.across(size, window.width - 1)) * (size.height + 1)
        return 1 + min(NAME_ROWS, ceil(count / max(2, window.width // 40)))

    def _card_size(self, width: int) -> cards.CardSize | None:
        """The largest that the CSS leaves room for. None if the deck must be listed by name."""
        room = self.styles.max_height
        if room is None or not self.pictures:
            return None
        for size in (cards.WIDE, cards.CHIP):
            if CARD_ROWS * (size.height + 1) <= room.value:
                fits = len(self._deck()) <= CARD_ROWS * cards.across(size, width - 1)
                return size if fits else None
        return None

    def paint(self, width: int, height: int) -> Block:
        board = self.view.board
        seat = owner_of(self.scene)
        deck = self._deck()
        best = forecast.party(board, board.outlaws[seat].leader, deck).villagers
        deck = (*best, *(card for card in deck if card not in best))
        title = self._title(seat, len(deck), width)
        if size := self._card_size(width):
            return [title, *centred(cards.spread(deck, width - 1, True, size), width)]
        lines = max(1, height - 1)
        each = width // max(2, ceil(len(deck) / lines))
        names = [line(" ", cards.in_a_line(card, each - 1)) for card in deck]
        columns = [names[first : first + lines] for first in range(0, len(names), lines)]
        return [title, *beside(columns)]

    def _title(self, seat: int, count: int, width: int) -> Line:
        whose = Span(f" {self.seating.names[seat]}'s deck ", "accent bold")
        led = []
        if leader := self.view.board.outlaws[seat].leader:
            led = joined([Span(f"{leader.name}:", "leader"), *cards.brings(leader)])
        in_full = line(whose, Span(f"of {count}, the best four first. ", "dim"), led)
        if count and width_of(in_full) <= width:
            return in_full
        return clip(line(whose, led), width)


class Prospects(AimCanvas):
    """What the castle is likely to need, and what the selected card does about it."""

    kept: reactive[Cards | None] = reactive(None, init=False)
    """While refining: the deck as it would be."""

    def paint(self, width: int, height: int) -> Block:
        board = self.view.board
        seat = owner_of(self.scene)
        now = forecast.forecast(board)
        if now is None:
            return []
        then = self._changed(board, seat) or now
        best = _best_four(now, then, seat, board, "{old} → {new}")
        if width_of(best) > width:
            best = _best_four(now, then, seat, board, "{change:+}", TRACKERS)
        return [clip(best, width), goal(now, then, width)][-height:]

    def _changed(self, board: Board, seat: int) -> Forecast | None:
        match self.aim.option.action, board.pending:
            case _, Bidding(villager):
                return forecast.with_recruit(board, seat, villager)
            case do.Recruit(name) | Auction(name), _ if board.phase in ("recruit", "auction"):
                for card in board.rescued:
                    if card.name == name:
                        return forecast.with_recruit(board, seat, card)
                return None
            case do.Lead(name), _ if name in (card.name for card in cards_on_offer(board)):
                leader = named(cards_on_offer(board), name)
                return forecast.with_leader(board, board.to_act or 0, leader)
        if self.kept and set(self.kept) <= set(board.outlaws[seat].villagers):
            return forecast.with_deck(board, seat, self.kept)
        return None


def _best_four(
    now: Forecast,
    then: Forecast,
    seat: int,
    board: Board,
    form: str,
    steady: Collection[str] = (*TRACKERS, *SKILLS),
) -> Line:
    """What changes, or else the `steady` values."""
    if board.phase == "leaders":
        return []
    before = now.parties[seat].band
    after = then.parties[seat].band
    parts = []
    for name in (*TRACKERS, *SKILLS):
        old = before.value(name)
        new = after.value(name)
        ink = cards.ink_of(name)
        if old != new:
            change = form.format(old=old, new=new, change=new - old)
            parts.append(Span(f"{name.title()} {change}", f"{ink} bold"))
        elif old and before == after and name in steady:
            parts.append(Span(f"{name.title()} {old}", ink))
    spans = fit(" Best four", 12, role="accent bold")
    if then is not now and before == after and board.phase != "refine":
        spans.append(Span("no better: ", "dim"))
    return spans + joined(parts, "  ")


def goal(now: Forecast, then: Forecast, width: int) -> Line:
    """On a wide line, a bar too: what the bands bring, what is to come, and what is needed."""
    spans = line(Span(" The castle ", "accent bold"), castle(now, then).removeprefix("The castle "))
    at_length = Span(f". {course(then)}", "dim")
    if width_of([*spans, at_length]) > width:
        return line(spans, Span(f": {standing(then)}", "dim"))
    spans.append(at_length)
    cells = min(40, width - width_of(spans) - 4)
    if cells < 10:
        return spans
    scale = cells / max(then.need, then.expected, then.bring, 1)
    brought = round(then.bring * scale)
    coming = round(max(then.bring, then.expected) * scale)
    needed = round(then.need * scale)
    gauge = "█" * brought + "▒" * (coming - brought) + "·" * (cells - coming + 1)
    castle_mark = Span("♜", "accent")
    return line(spans, "  ", line(gauge[:needed], castle_mark, gauge[needed + 1 :], role="good"))
