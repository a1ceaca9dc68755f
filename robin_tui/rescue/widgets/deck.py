"""A player's deck, and what a choice would do to their best four and to the team's prospects."""

from math import ceil

from textual.geometry import Size
from textual.reactive import reactive

from engine.rescue import actions as do
from engine.rescue import forecast
from engine.rescue.board import Bidding, Board, Cards
from engine.rescue.cards import SKILLS
from engine.rescue.days import named
from engine.rescue.forecast import Forecast
from engine.rescue.variants.rivals import Auction
from robin_tui.drawing.spans import Block, Line, Span, bar, beside, centred, fit, joined, line
from robin_tui.frame import Scene
from robin_tui.rescue import cards
from robin_tui.rescue.options import cards_on_offer
from robin_tui.rescue.wording.terms import TRACKERS, worth
from robin_tui.widgets.canvas import AimCanvas, ViewCanvas


def owner_of(scene: Scene) -> int:
    """Whose deck is on the table: the viewer's, or else that of whoever is choosing."""
    board, seat = scene.view.board, scene.seating.own_seat
    seat = scene.view.seat if seat is None else seat
    return int(seat if seat is not None and seat < len(board.outlaws) else board.to_act or 0)


class Deck(ViewCanvas):
    """The best four stand first, and are starred."""

    def _deck(self) -> Cards:
        outlaw = self.view.board.outlaws[owner_of(self.scene)]
        return tuple(sorted(outlaw.villagers, key=worth))

    def lines_needed(self, window: Size) -> int:
        count = len(self._deck())
        size = self._size_for(window)
        if size is None:
            return 1 + min(5 if window.height < 34 else 7, ceil(count / (window.width // 26)))
        lines = min(3, ceil(count / cards.across(size, window.width - 1)))
        return 1 + lines * size.height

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
        title = line(
            Span(f" {self.seating.names[seat]}'s deck ", "accent bold"),
            Span(f"{len(deck)} villagers, the best four first. " if deck else "", "dim"),
            Span(f"{leader.name}: " if leader else "", "leader"),
            joined(cards.brings(leader), " ") if leader else [],
        )
        if size := self._size_for(self.app.size):
            return [title, *centred(cards.spread(deck, width - 1, True, size, 0), width)]
        each = width // (width // 26)
        names = [line(" ", cards.in_a_line(card, each - 1)) for card in deck]
        lines = max(1, height - 1)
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
        return [_best_four(now, then or now, seat, board), goal(now, then or now, width)][-height:]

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
        return forecast.with_deck(board, seat, self.kept) if self.kept else None


def _best_four(now: Forecast, then: Forecast, seat: int, board: Board) -> Line:
    if board.phase == "leaders":
        return []
    before, after = now.parties[seat].band, then.parties[seat].band
    parts = []
    for name in (*TRACKERS, *SKILLS):
        old, new, ink = before.value(name), after.value(name), "skill" if name in SKILLS else name
        if old != new:
            parts.append(Span(f"{name.title()} {old} → {new}", f"{ink} bold"))
        elif old and before == after:
            parts.append(Span(f"{name.title()} {old}", ink))
    same = "no better: " if then is not now and before == after and board.phase != "refine" else ""
    return line(fit(" Best four", 12, role="accent bold"), Span(same, "dim"), joined(parts, "  "))


def goal(now: Forecast, then: Forecast, width: int) -> Line:
    bands = "the bands" if len(now.parties) > 1 else "your band"
    change = f" → {then.bring}" if then.bring != now.bring else ""
    spans = line(
        fit(" The castle", 12, role="accent bold"),
        f"needs about {now.need}; {bands} would bring ",
        Span(f"{now.bring}{change}", "bold"),
    )
    if then.expected > then.bring:
        spans.append(
            Span(
                f", {then.expected} by then"
                if width < 110
                else f" today, and about {then.expected} with the recruits to come",
                "dim",
            )
        )
    if width >= 120:
        spans += line(
            "  ", bar(min(1, then.bring / max(1, now.need)), 12 if width < 150 else 30, "good")
        )
    return spans
