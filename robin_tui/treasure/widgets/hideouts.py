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
from robin_tui.treasure.beats import Getaway
from robin_tui.treasure.widgets.hoard import Hoard, inside
from robin_tui.treasure.wording.log import colour, short
from robin_tui.widgets.view_canvas import AimCanvas

MARIAN = Span("Maid Marian", "green bold reverse")
NARROWEST, LOWEST = 18, 6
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
        rows, half = [self._row(seat, width // 2) for seat in seats], (len(seats) + 1) // 2
        return centred(beside([rows[:half], rows[half:]]), width, height)

    @property
    def _victim(self) -> int | None:
        """Who is being stolen from, or would be by the selected move."""
        for mark in self.seating.marks:
            if isinstance(mark, Getaway):
                return mark.theft.victim
        theft, action = self.view.board.theft, self.aim.option.action
        if theft:
            return int(theft.victim)
        return action.victim if isinstance(action, do.Steal) and action in self.view.legal else None

    def _hoard(self, seat: int) -> Hoard:
        action, exposed = self.aim.option.action, seat == self._victim
        wanted = action.card if isinstance(action, do.Loot) and exposed else None
        fresh = [
            event.card if isinstance(event, did.Stole) else event.cards[-1]
            for event in self.view.events
            if isinstance(event, did.Stole | did.Robbed) and event.seat == seat
        ]
        return Hoard(self.view.board.players[seat], wanted, tuple(fresh), exposed)

    def _standing(self, seat: int) -> tuple[str, str, str]:
        """The mark before a seat's name, and the role and edges of its frame."""
        board: Board = self.view.board
        if seat == self._victim:
            return "!", "bad", HEAVY
        mark = "▶" if seat == board.active and not board.outcome else ""
        if seat == board.marian:
            return mark, "green", DOUBLE
        return (mark, "accent", HEAVY) if mark else (mark, "edge", ROUND)

    def _owner(self, seat: int, width: int) -> Line:
        mark, role, _ = self._standing(seat)
        name = Span(mark + self.seating.names[seat], f"{role} bold" if mark else "bold")
        note = self.seating.note(seat)
        noted = line(name, Span(f" {note}", "dim"))
        return noted if note and width_of(noted) <= width else clip(name, width)

    def _seen(self, seat: int) -> Line:
        """What everyone saw go into another seat's hand."""
        player = self.view.board.players[seat]
        if not player.known or seat == self.view.seat:
            return []
        lead = "Holds " if len(player.known) == player.held else "Seen "
        return line(Span(lead, "dim"), colour(short(player.known)))

    def _row(self, seat: int, width: int) -> Line:
        player, roomy = self.view.board.players[seat], width >= 70
        name = 14 if roomy else 9
        spans = line(" ", fit(self._owner(seat, name), name), Span(f"{player.score:3} ", "bold"))
        if roomy:
            spans.append(Span(f"{_count(player.coins, 'coin'):>9} ", "gold"))
        marian = []
        if seat == self.view.board.marian:
            marian = line(" ", MARIAN if roomy else MARIAN._replace(text="Marian"))
        room = width - width_of(spans) - width_of(marian) - 1
        treasures = clip(self._hoard(seat).text(room), room)
        cards = [Span(_count(player.held, "card"), "dim")] if roomy else []
        spare = room - width_of(treasures)
        hand = _first_to_fit(spare - 2, self._seen(seat) or cards, cards, [])
        return self._aimed([line(spans, treasures, marian, fit(hand, spare, "right"), " ")], seat)[
            0
        ]

    def _panel(self, seat: int, width: int, height: int, held: Block) -> Block:
        player, inner = self.view.board.players[seat], width - 2
        _, role, edges = self._standing(seat)
        score = Span(f" {_count(player.score, 'point') if width >= 30 else player.score} ", "bold")
        name = line(" ", self._owner(seat, inner - len(score.text) - 2), " ")
        head = line(fit(name, inner - len(score.text), fill=edges[4], role=role), score)
        guarded = seat == self.view.board.marian
        coins, cards = Span(_count(player.coins, "coin"), "gold"), _count(player.held, "card")
        feet = [line(coins, Span(f", {cards}", "dim")), [coins]]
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
        for tab in self.aim.tabs if self.aim.trail else ():
            if isinstance(tab.action, do.Steal) and tab.action.victim == seat:
                return aimed(block, tab.action)
        return block


def _first_to_fit(width: int, *choices: Line) -> Line:
    return next((spans for spans in choices if width_of(spans) <= width), choices[-1])


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}" + ("" if number == 1 else "s")
