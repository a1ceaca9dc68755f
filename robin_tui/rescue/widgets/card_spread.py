"""The cards that a player chooses among."""

from collections.abc import Callable, Sequence
from math import ceil

from textual.reactive import reactive

from engine import Action
from engine.rescue.board import Bidding, Cards
from engine.rescue.cards import Card
from engine.team.calls import VillagerCall
from robin_tui.drawing.landscapes import Hour
from robin_tui.drawing.spans import Block, Span, aimed, beside, padded, window
from robin_tui.rescue import cards
from robin_tui.rescue.cards import CardSize
from robin_tui.rescue.options import cards_on_offer
from robin_tui.widgets.scenery import in_the_forest
from robin_tui.widgets.view_canvas import AimCanvas


class CardSpread(AimCanvas):
    """At the richest of its `sizes` at which all fit. If none does, it follows the cursor."""

    marks: reactive[dict[str, cards.Mark]] = reactive(dict, init=False)
    """By name."""

    def __init__(
        self,
        choose: Callable[[str], Action],
        sizes: Sequence[CardSize],
        columns: Callable[[int, int], int] | None = None,
    ) -> None:
        """`columns`, given the width and the count, fixes how many stand side by side."""
        super().__init__()
        self.choose, self.sizes, self.columns = choose, sizes, columns

    def paint(self, width: int, height: int) -> Block:
        offered = cards_on_offer(self.view.board)
        if not offered:
            return []
        pictured = (cards.GRAND, cards.BANNER)
        for size in (size for size in self.sizes if self.pictures or size not in pictured):
            most = cards.across(size, width)
            columns = self.columns(width, len(offered)) if self.columns else most
            lines = ceil(len(offered) / columns)
            if columns <= most and lines * size.height <= height:
                break
        else:
            return self._following(offered, width, height)
        drawn = [self._card(card, size) for card in offered]
        picture = cards.in_rows(drawn, columns if self.columns else ceil(len(offered) / lines))
        hour: Hour = "night" if self.view.board.day else "dusk"
        return in_the_forest(picture, width, height, self.pictures, hour)

    def _following(self, offered: Cards, width: int, height: int) -> Block:
        size = self.sizes[-1]
        size = size if size.height <= height else size._replace(height=max(4, height))
        at = next((x for x, card in enumerate(offered) if self._is_selected(card)), 0)
        if self.columns:
            step = columns = self.columns(width, len(offered))
            lines = window(ceil(len(offered) / columns), height // size.height, at // columns)
        else:
            step, columns = 1, cards.across(size, width - 2)
            lines = window(len(offered), columns, at)
        shown = offered[lines.start * step : lines.stop * step]
        picture = cards.in_rows([self._card(card, size) for card in shown], columns)
        before, after = ("▲", "▼") if self.columns else ("‹", "›")
        more = [(before, lines.start > 0), (after, lines.stop * step < len(offered))]
        left, right = (
            [*padded([], len(picture) // 2), [Span(sign if on else " ", "accent bold")]]
            for sign, on in more
        )
        sides = [picture, [*left, *right[-1:]]] if self.columns else [left, picture, right]
        return in_the_forest(beside(sides), width, height, self.pictures)

    def _is_selected(self, card: Card) -> bool:
        pending = self.view.board.pending
        if isinstance(pending, Bidding):
            return card == pending.villager
        return self.aim.option.action == self.choose(card.name)

    def _card(self, card: Card, size: CardSize) -> Block:
        calls = (
            c for c in self.seating.calls if isinstance(c, VillagerCall) and c.name == card.name
        )
        foot = next((f"{self.seating.names[call.seat]} wants" for call in calls), "")
        mark = self.marks.get(card.name, "")
        block = cards.draw(card, size, self.pictures, self._is_selected(card), mark, foot)
        return aimed(block, self.choose(card.name))
