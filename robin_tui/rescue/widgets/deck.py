"""A player's deck, and what a choice would do to their best four."""

from collections.abc import Collection
from math import ceil

from textual.geometry import Size
from textual.reactive import reactive

from engine.rescue import actions as do
from engine.rescue import forecast
from engine.rescue.board import BAND_SIZE, Band, Bidding, Board, Cards
from engine.rescue.cards import SKILLS, Card
from engine.rescue.variants.rivals import Auction
from robin_tui.drawing.spans import (
    Block,
    Line,
    Span,
    beside,
    centred,
    clip,
    fit,
    flowed,
    joined,
    line,
    width_of,
)
from robin_tui.rescue import cards
from robin_tui.rescue.wording.terms import TRACKERS, names_of, worth
from robin_tui.session.frame import Scene
from robin_tui.widgets.breakpoints import REGULAR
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
        best = forecast.party_of(board, seat).villagers
        deck = (*best, *(card for card in deck if card not in best))
        title = self._title(seat, len(deck), width)
        if size := self._card_size(width):
            return [title, *centred(cards.spread(deck, width - 1, True, size), width)]
        lines = max(1, height - 1)
        columns = max(2, ceil(len(deck) / lines))
        if width < REGULAR:  # The best four, at least.
            columns = 1
        each = width // columns
        names = [line(" ", cards.in_a_line(card, each - 1)) for card in deck]
        firsts = range(0, len(names), lines)[:columns]
        return [title, *beside(names[first : first + lines] for first in firsts)]

    def _title(self, seat: int, count: int, width: int) -> Line:
        whose = Span(f" {self.seating.names[seat]}'s deck ", "accent bold")
        led = []
        if leader := self.view.board.outlaws[seat].leader:
            led = joined([Span(f"{leader.name}:", "leader"), *cards.brings(leader)])
        in_full = line(whose, Span(f"of {count}, the best four first. ", "dim"), led)
        if count and width_of(in_full) <= width:
            return in_full
        if count and width < REGULAR:
            return clip(line(whose, Span(f"of {count}. The best four:", "dim")), width)
        return clip(line(whose, led), width)


class BestFour(AimCanvas):
    """What the selected card does to the band that the player would take to the castle."""

    kept: reactive[Cards | None] = reactive(None, init=False)
    """While refining: the deck as it would be."""

    def paint(self, width: int, height: int) -> Block:
        board = self.view.board
        seat = owner_of(self.scene)
        outlaw = board.outlaws[seat]
        now = forecast.party_of(board, seat)
        then = now
        if recruit := self._recruit(board):
            then = forecast.party_of(board, seat, recruit)
        elif self.kept and len(self.kept) >= BAND_SIZE and set(self.kept) <= set(outlaw.villagers):
            then = forecast.party(board, outlaw.leader, self.kept)
        lead = fit(" Best four", 12, role="accent bold")
        if not recruit and now.band != then.band:
            lead = line(" Picks against the best four: ", role="bad bold")
        if recruit and now.band == then.band:
            lead.append(Span("no better: ", "dim"))
        changes = line(lead, _changes(now.band, then.band, "{old} → {new}", (*TRACKERS, *SKILLS)))
        if len(flowed(changes, width, gap="")) > height:
            changes = line(lead, _changes(now.band, then.band, "{change:+}", TRACKERS))
        if recruit and now.band != then.band and (ousted := forecast.ousted(board, seat, recruit)):
            in_full = line(changes, Span(f"   in place of {names_of(ousted)}", "dim"))
            if width_of(in_full) <= width:
                return [in_full]
        return flowed(changes, width, gap="")[:height] if height > 1 else [clip(changes, width)]

    def _recruit(self, board: Board) -> Card | None:
        match self.aim.option.action, board.pending:
            case _, Bidding(villager):
                return villager
            case do.Recruit(name) | Auction(name), _:
                return next((card for card in board.rescued if card.name == name), None)
        return None


def _changes(before: Band, after: Band, form: str, steady: Collection[str]) -> Line:
    """What changes, or else the `steady` values."""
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
    return joined(parts, "  ")
