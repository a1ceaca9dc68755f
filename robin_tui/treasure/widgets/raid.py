"""A theft: the three cards played, the one that blocks them, and the thief running home."""

from engine.treasure import actions as do
from engine.treasure import events as did
from engine.treasure.board import Board, Theft
from engine.treasure.cards import Card, outright
from robin_tui.drawing.spans import Block, Span, aimed, apart, beside, centred, fit, line, wrap
from robin_tui.treasure import pictures
from robin_tui.treasure.beats import Getaway
from robin_tui.treasure.pictures import SMALL
from robin_tui.treasure.widgets.card import card_face, largest
from robin_tui.treasure.wording.log import name
from robin_tui.widgets.breakpoints import is_narrow
from robin_tui.widgets.view_canvas import AimCanvas

WORDS_WIDTH = 30


class Raid(AimCanvas):
    def paint(self, width: int, height: int) -> Block:
        for mark in self.seating.marks:
            if isinstance(mark, Getaway):
                return self._getaway(mark, width, height)
        if theft := self.view.board.theft:
            return self._attempt(theft, width, height)
        return []

    def _attempt(self, theft: Theft, width: int, height: int) -> Block:
        board: Board = self.view.board
        block = self._blocking_card()
        count = 4 if block else 3
        if is_narrow(self):
            size = largest(count, width - 2, height - 2)
        else:
            size = largest(count, width - WORDS_WIDTH - 4, height)
        action = self.aim.option.action
        lit = theft.cards.index(action.card) if isinstance(action, do.Forfeit) else None
        cards = [
            aimed(card_face(card, size, self.pictures, index == lit), do.Forfeit(card))
            for index, card in enumerate(theft.cards)
        ]
        thief, victim = (self.seating.names[seat] for seat in (board.active, theft.victim))
        if block:
            verdict = Span(f"Blocked with {name(block)}!", "good bold")
        elif outright(theft.cards):
            verdict = Span("Three symbols: no defence.")
        elif board.phase == "loot":
            verdict = Span("Not blocked.")
        else:
            verdict = Span(f"Any {theft.cards[0].value} blocks it.")
        news = Span(f"{thief} is stealing from {victim}!", "bad bold")
        if is_narrow(self):
            blocker = card_face(block, size, self.pictures) if block else []
            played = centred(beside([beside(cards), blocker], gap=2), width)
            rows = [fit(news, width, "centre"), *played, fit(verdict, width, "centre")]
            return centred(rows[-height:], width, height)
        room = width - 6 - count * (size.width + 2)
        words = [[], *wrap(news, room)[:2], [verdict]]
        if self.pictures and size != SMALL and size.height + 2 >= len(words) + 4:
            words += [[], *beside(map(pictures.symbol, theft.cards), gap=2)]
        parts = [beside(cards), words]
        if block:
            parts.append(card_face(block, size, self.pictures))
        return centred(beside(parts, gap=2), width, height)

    def _blocking_card(self) -> Card | None:
        match self.view.log:
            case [*_, did.Blocked(card=card)]:
                return card
        return None

    def _getaway(self, mark: Getaway, width: int, height: int) -> Block:
        theft = mark.theft
        names = self.seating.names
        if self.pictures:
            return pictures.getaway(theft.seat, theft.victim, theft.card, mark.along, width, height)
        gain = Span(f" {names[theft.seat]} +{theft.card.value} ", "good bold")
        loss = Span(f" {names[theft.victim]} -{theft.card.value} ", "bad bold")
        prize = Span(name(theft.card), f"{theft.card.kind} bold")
        trail = round(mark.along * (width - 14))
        if theft.seat > theft.victim:
            path = fit(line(" ", ">" * trail, " ", prize), width)
            ends = apart(loss, gain, width)
        else:
            path = fit(line(prize, " ", "<" * trail, " "), width, "right")
            ends = apart(gain, loss, width)
        return centred([path, ends], width, height)
