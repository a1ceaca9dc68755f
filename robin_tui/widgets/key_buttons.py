"""A screen's keys as buttons two lines high, for a screen that is tapped."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from textual.binding import Binding

from robin_tui.drawing.spans import Block, Span, aimed, beside, cells, fit

NARROWEST = 4
WIDEST = 18
FIRST = ("Step", "Hint", "Undo", "Boost", "Send", "Back", "Leave", "Menu")
"""These are on the first page, however few fit."""
LAST = ("Back", "Leave", "Menu")
PAIRS = {
    "←→": (("left", "←"), ("right", "→")),
    "+/-": (("minus", "-"), ("plus", "+")),
    ", .": (("comma", ","), ("full_stop", ".")),
}
"""Where one entry of the bar stands for two keys."""
BY_TOUCH = {"Arrows", "↑↓", "Choose"}
"""A tap or a swipe does what the keys with these signs or labels do."""


class KeyButton(NamedTuple):
    key: str
    sign: str
    label: str

    @property
    def width(self) -> int:
        return max(NARROWEST, cells(self.sign), cells(self.label))


MORE = KeyButton("", "»", "More")


def buttons_for(bindings: Iterable[Binding]) -> Iterator[KeyButton]:
    for binding in bindings:
        sign = binding.key_display or ""
        if binding.action == "back":
            yield KeyButton(binding.key, "←", "Back")
        elif binding.show and not BY_TOUCH & {sign, binding.description}:
            for key, half in PAIRS.get(sign, [(binding.key, sign)]):
                yield KeyButton(key, half, binding.description)


def pages(buttons: Iterable[KeyButton], width: int) -> list[list[KeyButton]]:
    """If they do not all fit, each page ends with `MORE`."""
    ranked = sorted(buttons, key=lambda button: button.label not in FIRST)
    if _width_of(ranked) <= width:
        return [_in_order(ranked)]
    filled: list[list[KeyButton]] = [[]]
    for button in ranked:
        if _width_of([*filled[-1], button, MORE]) > width:
            filled.append([])
        filled[-1].append(button)
    return [[*_in_order(page), MORE] for page in filled]


def draw(page: Sequence[KeyButton], width: int) -> Block:
    """The buttons share out the width that is spare."""
    spare = width - _width_of(page)
    blocks = []
    for index, button in enumerate(page):
        share = spare // (len(page) - index)
        spare -= share
        size = max(button.width, min(button.width + share, WIDEST))
        label = fit(button.label, size, "centre", role="bold on_band")
        sign = fit(Span(button.sign, "accent on_band"), size, "centre", role="on_band")
        blocks.append(aimed([label, sign], button))
    return [fit(row, width, "centre") for row in beside(blocks, gap=1)]


def _in_order(page: Iterable[KeyButton]) -> list[KeyButton]:
    return sorted(page, key=lambda button: button.label in LAST)


def _width_of(page: Sequence[KeyButton]) -> int:
    return sum(button.width + 1 for button in page) - 1
