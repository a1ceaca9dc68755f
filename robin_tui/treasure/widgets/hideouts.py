"""Every seat's hideout, score and coins: side by side, or a line each where that is too tight."""

from math import ceil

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
    apart,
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
from robin_tui.widgets.breakpoints import is_narrow
from robin_tui.widgets.view_canvas import AimCanvas

MARIAN = Span("Maid Marian", "green bold reverse")
BRIEF_MARIAN = MARIAN._replace(text="Marian")
NARROWEST = 18
LOWEST = 6
"""The least that a hideout's own frame needs."""
ROOM_FOR_MARIAN = 10
"""From this height, she can have a line of her own."""


class Hideouts(AimCanvas):
    def paint(self, width: int, height: int) -> Block:
        seats = range(len(self.view.board.players))
        across = len(seats)
        if is_narrow(self):
            across = min(across, width // NARROWEST)
        each = width // across
        tall = height // ceil(len(seats) / across)
        if each >= NARROWEST and tall >= LOWEST:
            groups = (seats[at : at + across] for at in range(0, len(seats), across))
            blocks = (centred(self._panels(group, each, tall), width) for group in groups)
            return [row for block in blocks for row in block]
        if is_narrow(self) and 2 * len(seats) <= height:
            return centred([row for s in seats for row in self._two_rows(s, width)], width, height)
        columns = ceil(len(seats) / max(1, height))
        down = ceil(len(seats) / columns)
        rows = [self._row(seat, width // columns) for seat in seats]
        return centred(beside(rows[at : at + down] for at in seats[::down]), width, height)

    def _panels(self, seats: range, each: int, height: int) -> Block:
        held = {seat: wrap(self._seen(seat), each - 2) for seat in seats}
        lines = max(0, min(height - LOWEST, max(1, *map(len, held.values()))))
        return beside(self._panel(seat, each, height, padded(held[seat], lines)) for seat in seats)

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
        return Hoard(self.view.board.players[seat], wanted, tuple(fresh), exposed, self.touch)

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
        else:
            spans = line(" ", fit(self._owner(seat, 9), 9), score)
            marian = line(" ", BRIEF_MARIAN)
        cards = [Span(counted(player.held, "card"), "dim")]
        if seat != self.view.board.marian:
            marian = []
        room = width - width_of(spans) - width_of(marian) - 1
        for_treasures = room - (width_of(cards) + 1 if width >= 70 else 0)
        treasures = clip(self._hoard(seat).text(for_treasures), for_treasures)
        spare = room - width_of(treasures)
        seen = self._seen(seat)
        if seen and len(player.known) < player.held:
            seen.append(Span(f" of {player.held}", "dim"))
        hand = _first_to_fit(spare - 1, seen or cards, cards, [])
        row = line(spans, treasures, marian, fit(hand, spare, "right"), " ")
        return row if self.touch else self._aimed([row], seat)[0]

    def _two_rows(self, seat: int, width: int) -> Block:
        player = self.view.board.players[seat]
        marian = line(" ", BRIEF_MARIAN) if seat == self.view.board.marian else []
        purse = self._purse(seat)
        room = width - width_of(marian) - width_of(purse) - 7
        who = line(Span(f" {player.score:3} ", "bold"), self._owner(seat, room), marian)
        treasures = self._hoard(seat).text(width - 6)
        seen = _first_to_fit(width - 8 - width_of(treasures), self._seen(seat), [])
        rows = [apart(who, purse, width - 1), apart(line("     ", treasures), seen, width - 1)]
        return self._aimed(rows, seat)

    def _purse(self, seat: int) -> Line:
        player = self.view.board.players[seat]
        coins = Span(counted(player.coins, "coin"), "gold")
        return line(coins, Span(f", {counted(player.held, 'card')}", "dim"))

    def _panel(self, seat: int, width: int, height: int, held: Block) -> Block:
        player = self.view.board.players[seat]
        inner = width - 2
        _, role, edges = self._standing(seat)
        points = counted(player.score, "point") if width >= 30 else player.score
        score = Span(f" {points} ", "bold")
        name = line(" ", self._owner(seat, inner - len(score.text) - 2), " ")
        head = line(fit(name, inner - len(score.text), fill=edges[4], role=role), score)
        guarded = seat == self.view.board.marian
        coins, cards = purse = self._purse(seat)
        count = cards._replace(text=cards.text.removeprefix(","))
        feet = [purse, [coins, count]]
        if guarded and height >= ROOM_FOR_MARIAN and inner < width_of(line(MARIAN, " ", purse)):
            held = [[MARIAN], *filter(None, held)]
        elif guarded:
            feet = [line(MARIAN, " ", purse), line(BRIEF_MARIAN, " ", purse), [BRIEF_MARIAN, count]]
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
