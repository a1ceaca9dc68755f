"""Every seat's hideout, score and coins: side by side, or a line each where that is too tight."""

from engine.treasure import actions as do
from engine.treasure import events as did
from engine.treasure.board import Board
from robin_tui.drawing.spans import (
    DOUBLE,
    HEAVY,
    ROUND,
    Block,
    Line,
    Span,
    aimed,
    beside,
    centred,
    clip,
    fit,
    framed,
    line,
    padded,
    width_of,
    wrap,
)
from robin_tui.text.words import counted
from robin_tui.treasure.beats import Getaway
from robin_tui.treasure.widgets.hoard import Hoard, inside
from robin_tui.treasure.wording.log import colour, short
from robin_tui.widgets.view_canvas import AimCanvas

MARIAN = Span("Maid Marian", "green bold reverse")
NARROWEST = 18
LOWEST = 6
"""The least that a hideout's own frame needs."""


class Hideouts(AimCanvas):
    def paint(self, width: int, height: int) -> Block:
        seats = range(len(self.view.board.players))
        each = width // len(seats)
        if each >= NARROWEST and height >= LOWEST:
            held = [wrap(self._seen(seat), each - 2) for seat in seats]
            lines = max(0, min(height - LOWEST, max(1, *map(len, held))))
            panels = (self._panel(s, each, height, padded(held[s], lines)) for s in seats)
            return centred(beside(panels), width)
        if len(seats) <= height:
            return centred([self._row(seat, width) for seat in seats], width, height)
        rows = [self._row(seat, width // 2) for seat in seats]
        half = (len(seats) + 1) // 2
        return centred(beside([rows[:half], rows[half:]]), width, height)

    @property
    def _victim(self) -> int | None:
        """Who is being stolen from, or would be by the selected move."""
        for mark in self.seating.marks:
            if isinstance(mark, Getaway):
                return mark.theft.victim
        if theft := self.view.board.theft:
            return int(theft.victim)
        action = self.aim.option.action
        if isinstance(action, do.Steal) and action in self.view.legal:
            return action.victim
        return None

    def _hoard(self, seat: int) -> Hoard:
        action = self.aim.option.action
        exposed = seat == self._victim
        wanted = None
        if exposed and isinstance(action, do.Loot):
            wanted = action.card
        fresh = []
        for event in self.view.events:
            if isinstance(event, did.Stole) and event.seat == seat:
                fresh.append(event.card)
            elif isinstance(event, did.Robbed) and event.seat == seat:
                fresh.append(event.cards[-1])
        return Hoard(self.view.board.players[seat], wanted, tuple(fresh), exposed)

    def _standing(self, seat: int) -> tuple[str, str, str]:
        """The mark before a seat's name, and the role and edges of its frame."""
        board: Board = self.view.board
        if seat == self._victim:
            return "!", "bad", HEAVY
        mark = "▶" if seat == board.active and not board.outcome else ""
        if seat == board.marian:
            return mark, "green", DOUBLE
        if mark:
            return mark, "accent", HEAVY
        return mark, "edge", ROUND

    def _owner(self, seat: int, width: int) -> Line:
        mark, role, _ = self._standing(seat)
        name = Span(mark + self.seating.names[seat], f"{role} bold" if mark else "bold")
        note = self.seating.note(seat)
        noted = line(name, Span(f" {note}", "dim"))
        if note and width_of(noted) <= width:
            return noted
        return clip(name, width)

    def _seen(self, seat: int) -> Line:
        """What everyone saw go into another seat's hand."""
        player = self.view.board.players[seat]
        if not player.known or seat == self.view.seat:
            return []
        lead = "Holds " if len(player.known) == player.held else "Seen "
        return line(Span(lead, "dim"), colour(short(player.known)))

    def _row(self, seat: int, width: int) -> Line:
        player = self.view.board.players[seat]
        score = Span(f"{player.score:3} ", "bold")
        if width >= 70:
            coins = Span(f"{counted(player.coins, 'coin'):>9} ", "gold")
            spans = line(" ", fit(self._owner(seat, 14), 14), score, coins)
            marian = line(" ", MARIAN)
            cards = [Span(counted(player.held, "card"), "dim")]
        else:
            spans = line(" ", fit(self._owner(seat, 9), 9), score)
            marian = line(" ", MARIAN._replace(text="Marian"))
            cards = []
        if seat != self.view.board.marian:
            marian = []
        room = width - width_of(spans) - width_of(marian) - 1
        treasures = clip(self._hoard(seat).text(room), room)
        spare = room - width_of(treasures)
        hand = _first_to_fit(spare - 2, self._seen(seat) or cards, cards, [])
        row = line(spans, treasures, marian, fit(hand, spare, "right"), " ")
        return self._aimed([row], seat)[0]

    def _panel(self, seat: int, width: int, height: int, held: Block) -> Block:
        player = self.view.board.players[seat]
        inner = width - 2
        _, role, edges = self._standing(seat)
        points = counted(player.score, "point") if width >= 30 else player.score
        score = Span(f" {points} ", "bold")
        name = line(" ", self._owner(seat, inner - len(score.text) - 2), " ")
        head = line(fit(name, inner - len(score.text), fill=edges[4], role=role), score)
        guarded = seat == self.view.board.marian
        coins = Span(counted(player.coins, "coin"), "gold")
        feet = [line(coins, Span(f", {counted(player.held, 'card')}", "dim")), [coins]]
        if guarded:
            feet = [*(line(MARIAN, " ", foot) for foot in feet), [MARIAN]]
        elif not held and seat == self._victim and (seen := self._seen(seat)):
            feet = [clip(seen, inner)]
        room = inner, height - 2 - len(held)
        body = [
            *inside(self._hoard(seat), seat, guarded, self.pictures, *room),
            *(fit(row, inner, "centre") for row in held),
        ]
        foot = _first_to_fit(inner, *feet)
        return self._aimed(framed(body, width, head, foot, role, edges, pad=0), seat)

    def _aimed(self, block: Block, seat: int) -> Block:
        """While a victim is being chosen, a click on a hideout chooses its seat."""
        if not self.aim.trail:
            return block
        for tab in self.aim.tabs:
            if isinstance(tab.action, do.Steal) and tab.action.victim == seat:
                return aimed(block, tab.action)
        return block


def _first_to_fit(width: int, *choices: Line) -> Line:
    return next((spans for spans in choices if width_of(spans) <= width), choices[-1])
