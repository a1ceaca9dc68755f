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
    beside,
    centred,
    clip,
    fit,
    framed,
    line,
    width_of,
    wrap,
)
from robin_tui.treasure.beats import Getaway
from robin_tui.treasure.widgets.hoard import Hoard, inside
from robin_tui.treasure.wording.log import colour, short
from robin_tui.widgets.canvas import AimCanvas

MARIAN = Span("Maid Marian", "green bold reverse")
NARROWEST, LOWEST = 18, 6
"""The least that a hideout's own frame needs."""


class Hideouts(AimCanvas):
    def paint(self, width: int, height: int) -> Block:
        seats = range(len(self.view.board.players))
        each = width // len(seats)
        if each < NARROWEST or height < LOWEST:
            return centred([self._row(seat, width) for seat in seats], width, height)
        return centred(beside(self._panel(seat, each, height) for seat in seats), width)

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
        known = self.view.board.players[seat].known
        return colour(short(known)) if known and seat != self.view.seat else []

    def _row(self, seat: int, width: int) -> Line:
        player = self.view.board.players[seat]
        figures = line(
            Span(f"{player.score:3}", "bold"),
            Span(f"{_count(player.coins, 'coin'):>10}", "gold"),
            Span(f"{_count(player.held, 'card'):>9}  ", "dim"),
        )
        marian = line(" ", MARIAN) if seat == self.view.board.marian else []
        room = width - 16 - width_of(figures) - width_of(marian)
        treasures = fit(self._hoard(seat).text(room), room)
        return line(" ", fit(self._owner(seat, 14), 14), figures, treasures, marian, " ")

    def _panel(self, seat: int, width: int, height: int) -> Block:
        player, inner = self.view.board.players[seat], width - 2
        _, role, edges = self._standing(seat)
        points = _count(player.score, "point") if width >= 34 else player.score
        score = Span(f" {points} ", "bold")
        name = line(" ", self._owner(seat, inner - width_of([score]) - 2), " ")
        head = line(fit(name, inner - width_of([score]), fill=edges[4], role=role), score)
        guarded = seat == self.view.board.marian
        coins, cards = Span(_count(player.coins, "coin"), "gold"), _count(player.held, "card")
        feet = [
            line(coins, Span(f", {cards}", "dim")),
            line(coins, Span(f" {cards}", "dim")),
            [coins],
        ]
        if guarded:
            feet = [*(line(MARIAN, " ", foot) for foot in feet), [MARIAN]]
        seen, below = self._seen(seat), Block()
        if height > LOWEST + 1:
            held = wrap(line(Span("Holds ", "dim"), seen), inner) if seen else [[]]
            below = [fit(row, inner, "centre") for row in held[: height - LOWEST]]
        elif seen:
            feet.insert(0, line(feet[0], Span(": ", "dim"), seen))
        foot = next((foot for foot in feet if width_of(foot) <= inner), feet[-1])
        room = inner, height - 2 - len(below)
        body = inside(self._hoard(seat), seat, guarded, self.pictures, *room)
        return framed([*body, *below], width, head, foot, role, edges, pad=0)


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}" + ("" if number == 1 else "s")
