"""The seat's own cards, with their runs and sets marked."""

from itertools import groupby

from engine.treasure import actions as do
from engine.treasure.board import HAND_LIMIT
from engine.treasure.cards import Card, Cards
from engine.treasure.view import TreasureView
from robin_tui.drawing.spans import Block, Line, Span, aimed, beside, centred, fit, line
from robin_tui.treasure.pictures import PictureSize
from robin_tui.treasure.spotting import in_runs, in_sets
from robin_tui.treasure.widgets.card import card_back, card_face, largest
from robin_tui.widgets.view_canvas import AimCanvas

FULLEST = HAND_LIMIT + 2
"""A turn can add two cards. Cards keep their size as a hand grows."""
LEAST_SHOWN = 4
"""Of a card that the next one covers: enough for its name, and for a finger."""


class Hand(AimCanvas):
    def paint(self, width: int, height: int) -> Block:
        view: TreasureView = self.view
        size = largest(FULLEST, width, height - 1)
        if view.seat is None:
            count = min(HAND_LIMIT, width // (size.width + 2))
            backs = beside([card_back(size, self.pictures)] * count)
            return _captioned(backs, "Hands are hidden.", width, height)
        hand = view.hand
        chosen = list(self._chosen())
        if width >= FULLEST * (size.width + 2) or height < 2 * (size.height + 3):
            rows = self._row(hand, chosen, size, width)
        else:
            first, second = _in_two(hand, width // (size.width + 2))
            rows = [*self._row(first, chosen, size, width), *self._row(second, chosen, size, width)]
        if in_runs(hand):
            return centred(rows, width, height)
        caption = f"{self.seating.names[view.seat]}'s hand"
        if not hand:
            caption += " is empty"
        return _captioned(rows, caption, width, height)

    def _row(self, cards: Cards, chosen: list[Card], size: PictureSize, width: int) -> Block:
        """Where they do not fit, each covers a part of the last. Those lit leave `chosen`."""
        whole = size.width + 2
        widths = _showing(len(cards), whole, width)
        sets = in_sets(self.view.hand)
        faces = []
        for card, shown in zip(cards, widths, strict=True):
            if lit := card in chosen:
                chosen.remove(card)
            note = Span(" set ", "skill bold reverse") if card in sets else None
            face = card_face(card, size, self.pictures, lit, note, whole - shown)
            faces.append(aimed(face, self._target(card)))
        rows = beside(faces)
        if cards and (runs := in_runs(self.view.hand)):
            rows.append(_brackets(cards, runs, widths))
        return [fit(row, width) for row in centred(rows, width)]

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


def _showing(count: int, whole: int, width: int) -> list[int]:
    """How much of each card shows. The last is whole, if that leaves enough of the others."""
    if count and width - whole >= LEAST_SHOWN * (count - 1):
        return [*[min(whole, (width - whole) // max(1, count - 1))] * (count - 1), whole]
    return [(width + index) // count for index in range(count)]


def _in_two(hand: Cards, across: int) -> tuple[Cards, Cards]:
    """If it can be, it is parted between two kinds, so that no run is."""
    if len(hand) <= across:
        return hand, ()
    places = range(len(hand) - across, across + 1)
    between = (at for at in reversed(places) if hand[at - 1].kind != hand[at].kind)
    at = next(between, across)
    return hand[:at], hand[at:]


def _captioned(cards: Block, caption: str, width: int, height: int) -> Block:
    return centred(
        [*centred(cards, width), fit(caption, width, "centre", role="dim")], width, height
    )


def _brackets(hand: Cards, runs: set[Card], widths: list[int]) -> Line:
    """One under each stretch of cards that are in a run."""
    spans: Line = []
    remaining = iter(widths)
    for (_, in_run), stretch in groupby(hand, lambda card: (card.kind, card in runs)):
        width = sum(next(remaining) for _ in stretch)
        if in_run:
            middle = fit(" run ", width - 2, "centre", "═", "good bold")
            spans += line("╘", middle, "╛", role="good bold")
        else:
            spans += fit("", width)
    return spans
