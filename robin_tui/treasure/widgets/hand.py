"""The seat's own cards, with their runs and sets marked."""

from engine.treasure import actions as do
from engine.treasure.cards import Card, Cards
from engine.treasure.view import TreasureView
from robin_tui.drawing.spans import Block, Line, Span, aimed, beside, centred, fit, line
from robin_tui.treasure.spotting import in_runs, in_sets
from robin_tui.treasure.widgets.card import card_back, card_face, largest
from robin_tui.widgets.canvas import AimCanvas

FULLEST = 11
"""Nine cards and the two that a turn can add. Cards keep their size as a hand grows."""


class Hand(AimCanvas):
    def paint(self, width: int, height: int) -> Block:
        view: TreasureView = self.view
        size = largest(FULLEST, width, height - 1)
        if view.seat is None:
            cards, caption = [card_back(size, self.pictures)] * 9, "Hands are hidden."
        else:
            cards, chosen = [], list(self._chosen())
            runs, sets = in_runs(view.hand), in_sets(view.hand)
            for card in view.hand:
                if lit := card in chosen:
                    chosen.remove(card)
                mark = _mark(card in runs, card in sets, size.width + 2)
                face = card_face(card, size, self.pictures, lit)
                cards.append(aimed([*face, mark], self._target(card)))
            caption = f"{self.seating.names[view.seat]}'s hand" + ("" if cards else " is empty")
            if runs or sets:
                return centred(beside(cards), width, height)
        faces = centred(beside(cards)[: size.height + 2], width)
        return centred([*faces, fit(caption, width, "centre", role="dim")], width, height)

    def _target(self, card: Card) -> do.Block | do.Discard:
        return do.Block(card) if self.view.board.phase == "defend" else do.Discard(card)

    def _chosen(self) -> Cards:
        """The cards that the selection is about."""
        option = self.aim.option
        action = option.opens[0][0].action if option.opens else option.action
        if isinstance(action, do.Rob | do.Steal):
            return action.cards
        if isinstance(action, do.Discard | do.Block) and not option.opens:
            return (action.card,)
        return ()


def _mark(in_run: bool, in_set: bool, width: int) -> Line:
    if in_run and in_set:
        return fit(line(Span("run", "good bold"), "+", Span("set", "skill bold")), width, "centre")
    if in_run:
        return fit("run", width, "centre", "═", "good bold")
    return fit("set", width, "centre", "·", "skill bold") if in_set else []
