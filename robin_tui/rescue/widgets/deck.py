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


def owner_of(scene: Scene) -> int:
    """Whose deck is on the table: the viewer's, or else that of whoever is choosing."""
    board, seat = scene.view.board, scene.seating.own_seat
    seats = (scene.view.seat if seat is None else seat, board.to_act, board.starter)
    return next(int(seat) for seat in seats if seat is not None and seat < len(board.outlaws))


class Deck(ViewCanvas):
    """The best four stand first."""

    def _deck(self) -> Cards:
        outlaw = self.view.board.outlaws[owner_of(self.scene)]
        return tuple(sorted(outlaw.villagers, key=worth))

    def lines_needed(self, window: Size) -> int:
        count = len(self._deck())
        size = self._size_for(window)
        if size is None:
            most = 4 if window.height < 34 else 7
            return 1 + min(most, ceil(count / max(2, window.width // 40)))
        lines = min(3, ceil(count / cards.across(size, window.width - 1)))
        return lines * (size.height + 1)

    def _size_for(self, window: Size) -> cards.CardSize | None:
        if not self.pictures or window.height < 34 or window.width < 110:
            return None
        size = cards.CHIP if window.height < 50 else cards.WIDE
        return size if len(self._deck()) <= 3 * cards.across(size, window.width - 1) else None

    def paint(self, width: int, height: int) -> Block:
        board, seat = self.view.board, owner_of(self.scene)
        deck, leader = self._deck(), board.outlaws[seat].leader
        best = forecast.party(board, leader, deck).villagers
        deck = (*best, *(card for card in deck if card not in best))
        whose = Span(f" {self.seating.names[seat]}'s deck ", "accent bold")
        led = joined([Span(f"{leader.name}:", "leader"), *cards.brings(leader)]) if leader else []
        order = Span(f"of {len(deck)}, the best four first. " if deck else "", "dim")
        title = line(whose, order, led)
        title = title if width_of(title) <= width else clip(line(whose, led), width)
        if size := self._size_for(self.app.size):
            return [title, *centred(cards.spread(deck, width - 1, True, size), width)]
        lines = max(1, height - 1)
        each = width // max(2, ceil(len(deck) / lines))
        names = [line(" ", cards.in_a_line(card, each - 1)) for card in deck]
        return [
            title,
            *beside(names[first : first + lines] for first in range(0, len(names), lines)),
        ]


class Prospects(AimCanvas):
    """What the castle is likely to need, and what the selected card does about it."""

    kept: reactive[Cards | None] = reactive(None, init=False)
    """While refining: the deck as it would be."""

    def paint(self, width: int, height: int) -> Block:
        board, seat = self.view.board, owner_of(self.scene)
        now, then = forecast.forecast(board), self._changed(board, seat)
        if now is None:
            return []
        best = _best_four(now, then or now, seat, board, "{old} → {new}")
        if width_of(best) > width:
            best = _best_four(now, then or now, seat, board, "{change:+}", TRACKERS)
        return [clip(best, width), goal(now, then or now, width)][-height:]

    def _changed(self, board: Board, seat: int) -> Forecast | None:
        match self.aim.option.action, board.pending:
            case _, Bidding(villager):
                return forecast.with_recruit(board, seat, villager)
            case do.Recruit(name) | Auction(name), _ if board.phase in ("recruit", "auction"):
                offered = [card for card in board.rescued if card.name == name]
                return forecast.with_recruit(board, seat, offered[0]) if offered else None
            case do.Lead(name), _ if name in (card.name for card in cards_on_offer(board)):
                return forecast.with_leader(
                    board, board.to_act or 0, named(cards_on_offer(board), name)
                )
        theirs = self.kept and set(self.kept) <= set(board.outlaws[seat].villagers)
        return forecast.with_deck(board, seat, self.kept) if self.kept and theirs else None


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
    before, after = now.parties[seat].band, then.parties[seat].band
    parts = []
    for name in (*TRACKERS, *SKILLS):
        old, new, ink = before.value(name), after.value(name), "skill" if name in SKILLS else name
        if old != new:
            change = form.format(old=old, new=new, change=new - old)
            parts.append(Span(f"{name.title()} {change}", f"{ink} bold"))
        elif old and before == after and name in steady:
            parts.append(Span(f"{name.title()} {old}", ink))
    same = "no better: " if then is not now and before == after and board.phase != "refine" else ""
    return line(fit(" Best four", 12, role="accent bold"), Span(same, "dim"), joined(parts, "  "))


def goal(now: Forecast, then: Forecast, width: int) -> Line:
    """On a wide line, a bar too: what the bands bring, what is to come, and what is needed."""
    spans = line(Span(" The castle ", "accent bold"), castle(now, then).removeprefix("The castle "))
    at_length = Span(f". {course(then)}", "dim")
    if width_of([*spans, at_length]) > width:
        return line(spans, Span(f": {standing(then)}", "dim"))
    spans.append(at_length)
    cells = min(40, width - width_of(spans) - 4)
    scale = cells / max(then.need, then.expected, then.bring, 1)
    brought, coming = round(then.bring * scale), round(max(then.bring, then.expected) * scale)
    gauge = [*["█"] * brought, *["▒"] * (coming - brought), *["·"] * (cells - coming + 1)]
    mark = round(then.need * scale)
    left, right = ("".join(part) for part in (gauge[:mark], gauge[mark + 1 :]))
    drawn = line("  ", Span(left, "good"), Span("♜", "accent"), Span(right, "good"))
    return line(spans, drawn) if cells >= 10 else spans
