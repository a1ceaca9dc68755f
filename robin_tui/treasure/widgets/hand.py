"""The seat's own cards, with their runs and sets marked."""

from itertools import groupby

from engine.treasure import actions as do
from engine.treasure.board import HAND_LIMIT
from engine.treasure.cards import Card, Cards
from engine.treasure.view import TreasureView
from robin_tui.drawing.spans import Block, Line, Span, aimed, beside, centred, fit, line
from robin_tui.treasure.spotting import in_runs, in_sets
from robin_tui.treasure.widgets.card import card_back, card_face, largest
from robin_tui.widgets.view_canvas import AimCanvas

FULLEST = HAND_LIMIT + 2
"""A turn can add two cards. Cards keep their size as a hand grows."""


class Hand(AimCanvas):
    def paint(self, width: int, height: int) -> Block:
        view: TreasureView = self.view
        size = largest(FULLEST, width, height - 1)
        if view.seat is None:
            backs = beside([card_back(size, self.pictures)] * HAND_LIMIT)
            return _captioned(backs, "Hands are hidden.", width, height)
        cards = []
        chosen = list(self._chosen())
        sets = in_sets(view.hand)
        for card in view.hand:
            if lit := card in chosen:
                chosen.remove(card)
            note = Span(" set ", "skill bold reverse") if card in sets else None
            cards.append(aimed(card_face(card, size, self.pictures, lit, note), self._target(card)))
        if runs := in_runs(view.hand):
            brackets = _brackets(view.hand, runs, size.width + 2)
            return centred([*beside(cards), brackets], width, height)
        caption = f"{self.seating.names[view.seat]}'s hand"
        if not cards:
            caption += " is empty"
        return _captioned(beside(cards), caption, width, height)

    def _target(self, card: Card) -> do.Block | do.Discard:
        if self.view.board.phase == "defend":
            return do.Block(card)
        return do.Discard(card)

    def _chosen(self) -> Cards:
        """The cards that the selection is about."""
        option = self.aim.option
        action = option.opens[0][0].action if option.opens else option.action
        if isinstance(action, do.Rob | do.Steal):
            return action.cards
        if isinstance(action, do.Discard | do.Block) and not option.opens:
            return (action.card,)
        return ()


def _captioned(cards: Block, caption: str, width: int, height: int) -> Block:
    return centred(
        [*centred(cards, width), fit(caption, width, "centre", role="dim")], width, height
    )


def _brackets(hand: Cards, runs: set[Card], each: int) -> Line:
    """One under each stretch of cards that are in a run."""
    spans: Line = []
    for (_, in_run), stretch in groupby(hand, lambda card: (card.kind, card in runs)):
        width = each * len(list(stretch))
        if in_run:
            middle = fit(" run ", width - 2, "centre", "═", "good bold")
            spans += line("╘", middle, "╛", role="good bold")
        else:
            spans += fit("", width)
    return spans
