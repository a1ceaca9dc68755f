"""The gallery's wall of cards, and the close look at one of them."""

from collections.abc import Sequence
from functools import lru_cache

from textual.reactive import reactive

from robin_tui.drawing.pixels import enlarged, to_block
from robin_tui.drawing.spans import (
    Block,
    Span,
    aimed,
    beside,
    centred,
    fit,
    framed,
    joined,
    padded,
    wrap,
)
from robin_tui.gallery.exhibits import Exhibit, Section
from robin_tui.widgets.breakpoints import is_narrow
from robin_tui.widgets.canvas import UNSET, Canvas

WORDS_LINES = 12
"""About what a close-up has beside its picture, with its frame."""


class Wall(Canvas):
    """Every section, under its heading. It scrolls by whole rows to keep `chosen` in sight."""

    sections: reactive[Sequence[Section]] = reactive(tuple, init=False)
    chosen: reactive[Exhibit] = reactive(UNSET, init=False)
    _top = 0

    @property
    def large(self) -> bool:
        return self.size.width >= 76 and self.size.height >= 28

    @property
    def card_width(self) -> int:
        if self.large:
            return 18
        return 12 if self.pictures else 16

    def rows(self) -> list[list[Exhibit]]:
        across = max(1, (self.size.width - 1) // (self.card_width + 1))
        return [
            section.exhibits[first : first + across]
            for section in self.sections
            for first in range(0, len(section.exhibits), across)
        ]

    def paint(self, width: int, height: int) -> Block:
        rows = self.rows()
        headings = {section.exhibits[0]: section for section in self.sections}
        tall = len(self._card(self.chosen)) + 1
        at = next(index for index, row in enumerate(rows) if self.chosen in row)
        self._top = min(at, max(self._top, at + 1 - height // tall))
        span = max(map(len, rows)) * (self.card_width + 1) - 1
        self._top = max(0, min(self._top, len(rows) - height // tall))
        lines: Block = []
        for row in rows[self._top : self._top + height // tall + 1]:
            if section := headings.get(row[0]):
                title = Span(f"{section.title} ", "accent bold")
                lines.append(fit(title, span, fill="─", role="edge"))
            else:
                lines.append(fit("", span))
            lines += beside(map(self._card, row), gap=1)
        return centred(lines[:height], width)

    def _card(self, exhibit: Exhibit) -> Block:
        lit = exhibit is self.chosen
        return _card(exhibit, self.card_width, self.large, self.pictures, lit)


@lru_cache(maxsize=128)
def _card(exhibit: Exhibit, width: int, large: bool, pictured: bool, lit: bool) -> Block:
    if lit:
        name = Span(f"▶{exhibit.name}", "accent reverse bold")
    else:
        name = Span(exhibit.name, f"{exhibit.role} bold on_band")
    role = name.role
    names = [[name]] if large else padded(wrap(name, width), 2)
    plate = [fit(row, width, "centre", role=role) for row in names]
    if pictured:
        return aimed([*to_block(exhibit.pixels(large, width)), *plate], exhibit)
    facts = [fit(row, width, "centre") for row in padded(exhibit.facts, 4)]
    return aimed([*plate, *facts], exhibit)


class CloseUp(Canvas):
    """One card, with all that there is to say of it."""

    chosen: reactive[Exhibit] = reactive(UNSET, init=False)

    def paint(self, width: int, height: int) -> Block:
        exhibit = self.chosen
        inner = width - 2
        paragraphs = [
            [Span(exhibit.name, "bold")],
            joined(exhibit.facts, ", "),
            [],
            [Span(exhibit.remark, "italic")],
        ]
        if exhibit.power:
            paragraphs += [[], *exhibit.power]
        if is_narrow(self):
            return self._lying(paragraphs, width, height)
        words = [row for part in paragraphs for row in wrap(part, inner - 2) or [[]]]
        if self.pictures and len(words) > height - 2 - 8:  # The large picture matters more.
            words = [row for part in paragraphs for row in wrap(part, inner)]
        spare = height - 2 - len(words)
        picture = []
        if self.pictures and spare >= 5:
            times = max(1, min(inner // 16, spare // 8))
            pixels = exhibit.pixels(spare >= 8, inner // times)
            picture = to_block(enlarged(pixels, times))
        if spare > len(picture):
            words.insert(0, [])
        body = [fit(row, inner, "centre") for row in (*picture, *words, [])]
        card = framed(body[: height - 2], width, exhibit.kind, role=exhibit.role, pad=0)
        tallest = len(picture) + WORDS_LINES  # So that the picture stays put from card to card.
        return [[]] * max(0, min((height - tallest) // 2, height - len(card))) + card

    def _lying(self, paragraphs: Block, width: int, height: int) -> Block:
        """The words are beside the picture, which gives way if they need its room."""
        exhibit = self.chosen
        for large, across in ((True, 16), (False, 10), (False, 0)):
            picture = to_block(exhibit.pixels(large, across)) if across and self.pictures else []
            room = width - 4 - (across + 1 if picture else 0)
            words = [row for part in paragraphs for row in wrap(part, room)]
            if len(words) <= height - 2:
                break
        body = padded(beside([picture, words], gap=1), height - 2)
        return framed(body, width, exhibit.kind, role=exhibit.role)
