"""The cards that a player chooses among."""

from collections.abc import Callable, Sequence
from math import ceil

from textual.reactive import reactive

from engine import Action
from engine.rescue.board import Bidding, Cards
from engine.rescue.cards import Card
from engine.team.calls import VillagerCall
from robin_tui.drawing.landscapes import Hour
from robin_tui.drawing.spans import Block, Line, Span, aimed, beside, centred, fit, padded, window
from robin_tui.rescue import cards
from robin_tui.rescue.cards import CardSize
from robin_tui.rescue.options import cards_on_offer
from robin_tui.rescue.wording.in_force import knack
from robin_tui.widgets.scenery import in_the_forest
from robin_tui.widgets.view_canvas import AimCanvas


class CardSpread(AimCanvas):
    """In the first of its `sizes` at which all cards fit. If none does, it scrolls."""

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
        self.choose = choose
        self.sizes = sizes
        self.columns = columns
        self._across = 0
        """How many stand side by side as it was last painted, if all of them fit."""

    def neighbour(self, down: int) -> Action | None:
        """The choice of the card under or over the selected one, if there is such a row."""
        offered = cards_on_offer(self.view.board)
        at = next((x for x, card in enumerate(offered) if self._is_selected(card)), None)
        if at is None or not self._across:
            return None
        if at // self._across + down not in range(ceil(len(offered) / self._across)):
            return None
        return self.choose(offered[min(at + down * self._across, len(offered) - 1)].name)

    def paint(self, width: int, height: int) -> Block:
        offered = cards_on_offer(self.view.board)
        self._across = 0
        if not offered:
            return []
        for size in self.sizes:
            if size in (cards.GRAND, cards.BANNER) and not self.pictures:
                continue
            if columns := self._columns_that_fit(size, len(offered), width, height):
                self._across = columns
                picture = self._rows(offered, size, columns)
                hour: Hour = "night" if self.view.board.day else "dusk"
                return in_the_forest(picture, width, height, self.pictures, hour)
        return in_the_forest(self._scrolled(offered, width, height), width, height, self.pictures)

    def _columns_that_fit(self, size: CardSize, count: int, width: int, height: int) -> int | None:
        if size.width > width:
            return None
        most = cards.across(size, width)
        if self.columns:
            columns = self.columns(width, count)
        else:
            columns = ceil(count / ceil(count / most))  # Rows of even length.
        if columns <= most and ceil(count / columns) * size.height <= height:
            return columns
        return None

    def _scrolled(self, offered: Cards, width: int, height: int) -> Block:
        """The cards near the cursor: up and down if the columns are fixed, or else sideways."""
        size = self.sizes[-1]
        room = height - 2 if self.touch and not self.columns else height
        if size.height > room:
            size = size._replace(height=max(4, room))
        at = next((x for x, card in enumerate(offered) if self._is_selected(card)), 0)
        if self.columns:
            columns = self.columns(width, len(offered))
            count = ceil(len(offered) / columns)
            shown = window(count, height // size.height, at // columns)
            picture = self._rows(
                offered[shown.start * columns : shown.stop * columns], size, columns
            )
            arrows = [_arrow("▲", shown.start > 0), _arrow("▼", shown.stop < count)]
            return beside([picture, padded([], len(picture) // 2) + arrows])
        if self.touch:
            return self._paged(offered, size, at, width)
        columns = cards.across(size, width - 2)
        shown = window(len(offered), columns, at)
        picture = self._rows(offered[shown.start : shown.stop], size, columns)
        above = padded([], len(picture) // 2)
        left = [*above, _arrow("‹", shown.start > 0)]
        right = [*above, _arrow("›", shown.stop < len(offered))]
        return beside([left, picture, right])

    def _paged(self, offered: Cards, size: CardSize, at: int, width: int) -> Block:
        """With buttons for the cards before and after."""
        shown = window(len(offered), cards.across(size, width), at)
        picture = self._rows(offered[shown.start : shown.stop], size, len(shown))
        buttons = []
        for sign, place in (("‹", shown.start - 1), ("›", shown.stop)):
            target = self.choose(offered[place % len(offered)].name)
            rows = [fit(text, 8, "centre", role="accent bold on_band") for text in (sign, "")]
            buttons.append(aimed(rows, target))
        count = [[Span(f"{at + 1} of {len(offered)}", "dim")]]
        return [
            *centred(picture, width),
            *centred(beside([buttons[0], count, buttons[1]], 2), width),
        ]

    def _rows(self, shown: Cards, size: CardSize, columns: int) -> Block:
        return cards.in_rows([self._card(card, size) for card in shown], columns)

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
        rule = knack(self.view.board, card)
        block = cards.draw(card, size, self.pictures, self._is_selected(card), mark, foot, rule)
        return aimed(block, self.choose(card.name))


def _arrow(sign: str, more: bool) -> Line:
    return [Span(sign if more else " ", "accent bold")]
